"""A night that has been ended, as one phone sees it."""

from typing import NamedTuple

from webapp.tables import names
from webapp.tables.identity import Phone
from webapp.tables.next_game import night
from webapp.tables.standings.past import Who
from webapp.tables.standings.scores import NEW_EVENING_AFTER
from webapp.tables.standings.state import Podium
from webapp.tables.table import Table


class NightView(NamedTuple):
    podium: Podium
    names: dict[Who, str]
    may_play_on: bool


def night_view(table: Table, phone: Phone, now: float) -> NightView | None:
    """On a later evening the last result is back, with the all-time score."""
    podium = table.next_game.podium
    if not podium or now - table.series.ended_at >= NEW_EVENING_AFTER:
        return None
    records, called = table.standings.records(), dict[Who, str]()
    # A joined record goes by whoever has a seat, and so does a name that two people have had.
    for person in table.people:
        called.setdefault(records.get(person.id, person.id), person.name)
    called |= {each.who: each.who for each in podium.placed if isinstance(each.who, str)}
    wanted = {each.who for each in podium.placed}.union(*(it.holders for it in podium.awards))
    shown = [*(who for who in called if who in wanted), *(wanted - called.keys())]
    unique = names.seat_names(called.get(who, "") for who in shown)
    may_play_on = night.may_play_on(table, phone, now)
    return NightView(podium, dict(zip(shown, unique, strict=True)), may_play_on)
