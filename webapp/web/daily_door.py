"""The door's rules for a table of the day's deal. A route that is not listed here is refused."""

from flask import request

from webapp.games.phrases import say
from webapp.storage.daily import days
from webapp.tables.refusals import NotAllowed
from webapp.tables.table import Table
from webapp.web.phones import this_phone
from webapp.web.services import services

_TO_PLAY = {
    "table.screen.show",
    "table.screen.here",
    "table.stream.events",
    "table.background.glance",
    "table.play.move",
    "table.play.dismiss",
    "table.play.hurry",
    "table.sheets.game_sheet",
    "table.sheets.house_rules",
}
_SHEETS = ("menu", "settings")
_ONCE_FINISHED = ("table.past_games.", "table.tv.", "table.rivalry.download")


def has_finished(table: Table) -> bool:
    """Whether this phone has finished that day, at this table or at its own."""
    assert table.daily
    if (phone := this_phone()) in table.phones:
        return not table.playing
    attempt = days.attempt_at(services().store, phone, table.daily.day)
    return bool(attempt and attempt.finish)


def is_a_tablemates(table: Table) -> bool:
    return not table.phones.isdisjoint(days.tablemates(services().store, this_phone()))


def check_route(table: Table) -> None:
    """For a phone that may see the table."""
    route = request.endpoint or ""
    sheet = route == "table.sheets.plain_sheet" and (request.view_args or {})["name"]
    if route in _TO_PLAY or sheet in _SHEETS:
        return
    if not route.startswith(_ONCE_FINISHED):
        raise NotAllowed(say("The deal of the day is played once, alone and unaided."))
    if not has_finished(table):
        raise NotAllowed(say("The record stays sealed until the game is over."))
