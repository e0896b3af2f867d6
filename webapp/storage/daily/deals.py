"""One deal for each date, which every process shares."""

from contextlib import suppress
from datetime import date

from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from webapp import threads
from webapp.games import daily
from webapp.games.daily import Deal
from webapp.games.position import Position
from webapp.games.registry import DAILY
from webapp.storage.daily.models import DealRow
from webapp.storage.store import Store


def deal_for(store: Store, day: date) -> Deal:
    while not (deal := _stored(store, day)):
        with threads.turn(about=day):
            if not _stored(store, day):  # Whoever had the turn before may have chosen it.
                _keep(store, day, threads.run_behind(daily.choose, DAILY, store.rng))
    return deal


def _stored(store: Store, day: date) -> Deal | None:
    query = select(DealRow).filter_by(day=day.isoformat())
    if not (row := store.transact(lambda connection: connection.execute(query).first())):
        return None
    return Deal(Position.opening(DAILY.game, 2, row.options).play_all(row.shuffles), row.par)


def _keep(store: Store, day: date, deal: Deal) -> None:
    options, shuffles = deal.position.options, deal.position.moves
    new = insert(DealRow).values(
        day=day.isoformat(), options=options, shuffles=shuffles, par=deal.par
    )
    with suppress(IntegrityError):  # Another process was first, and its deal stands.
        store.transact(lambda connection: connection.execute(new))
