"""The deal of the day: its page, and the way to this phone's one table for it."""

from contextlib import suppress
from datetime import date
from functools import partial

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.registry import DAILY
from webapp.presenters import daily as presenter
from webapp.storage.daily import days, deals
from webapp.storage.daily.attempt_rows import AlreadyBegun, has_begun
from webapp.tables.daily import attempts, dates
from webapp.web import phones
from webapp.web.http import fields
from webapp.web.i18n import formats
from webapp.web.i18n.languages import this_language
from webapp.web.rendering import screens
from webapp.web.services import services
from webapp.web.storage_quota import charged

routes = Blueprint("daily", __name__, url_prefix="/daily")

#: Set by the page's script: by how many minutes the phone's clock is ahead of UTC.
_ZONE_COOKIE = "utc_offset"


@routes.get("", strict_slashes=False)
def show() -> str | Response:
    store, phone = services().store, phones.this_phone()
    now, ahead, day = store.now(), _minutes_ahead(), _day_asked_for()
    own, current = days.of_phone(store, phone), dates.on_earth(now)
    if day not in own and day not in current:
        return screens.go_to(url_for(".show"))
    tablemates = days.tablemates(store, phone) if day in own else {}
    page = presenter.day_page(
        day,
        dates.today(now, ahead or 0),
        own,
        tablemates,
        days.of_phones(store, tablemates, day),
        tuple(each for each in current if each != day and ahead is None),
        formats.first_weekday(this_language().locale),
    )
    moved = day not in own and store.transact(lambda connection: has_begun(connection, phone, day))
    return render_template("daily/page.html", page=page, now=now, moved=moved, game=DAILY.game.name)


@routes.post("")
def play() -> Response:
    phones.require_cookie()
    store, phone, day = services().store, phones.this_phone(), _day_asked_for()
    services().limits.moves.spend(phone)
    if not days.attempt_at(store, phone, day):
        if day not in dates.on_earth(store.now()):  # Its page was left open for days.
            return screens.go_to(url_for(".show"))
        with suppress(AlreadyBegun):  # By a second tap, or before a move to another phone.
            _begin(day)
    if not (attempt := days.attempt_at(store, phone, day)):
        raise AlreadyBegun
    if not attempt.code:
        return screens.go_to(url_for(".show", date=day.isoformat()))
    return screens.go_to(url_for("table.screen.show", code=attempt.code))


def _begin(day: date) -> None:
    app = services()
    app.limits.new_tables.spend(phones.address())
    begin = partial(
        attempts.begin,
        phone=phones.this_phone(),
        name=phones.remembered_name(),
        day=day,
        deal=deals.deal_for(app.store, day),
        rng=app.store.rng,
    )
    app.store.open(DAILY.game.name, charged(begin))


def _day_asked_for() -> date:
    if not (written := request.values.get("date")):
        return dates.today(services().store.now(), _minutes_ahead() or 0)
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise fields.Garbled from None


def _minutes_ahead() -> int | None:
    return request.cookies.get(_ZONE_COOKIE, type=int)
