"""A table that has been joined to another, whose regulars its link leads on to that one."""

from contextlib import suppress

from flask import Response, request, url_for

from webapp.games.phrases import say
from webapp.tables.refusals import Damaged, Refusal, UnknownTable
from webapp.tables.seats import access, rights
from webapp.tables.standings import joining
from webapp.tables.table import Table
from webapp.web.phones import is_background, this_phone
from webapp.web.rendering import screens
from webapp.web.services import services


def _joined_to(table: Table) -> Table | None:
    if code := table.standings.moved_to:
        with suppress(UnknownTable, Damaged):
            home = services().store.get(code)
            return home if joining.has_taken_in(home, table) and not home.access.deleted else None
    return None


def _new_home(table: Table) -> Table | None:
    """For a phone that is at home there too."""
    home = _joined_to(table)
    return home if home and joining.shares_its_past(home, table, this_phone()) else None


def turn_away_guests(table: Table) -> None:
    """They would wait for players who are all led elsewhere."""
    if not access.belongs(table, this_phone()) and _joined_to(table):
        raise Refusal(
            say("This table has been joined to another. Ask one of its players for the new link.")
        )


def lends_its_games(table: Table) -> bool:
    """Whether this request is for one of its games, from someone at the table that counts them."""
    looking_back = (request.endpoint or "").startswith("table.past_games.")
    return looking_back and bool(_new_home(table))


def lead_on(table: Table) -> Response | None:
    """To the other table, where the next game would count. One in play here is finished here."""
    if not table.standings.moved_to or table.playing:
        return None
    if home := _new_home(table):
        if request.method == "POST":
            return screens.go_to(screens.path_of(home))
        if is_background():
            return Response(status=410)  # The page loads itself again, and is then led on.
        return screens.go_to(url_for(request.endpoint or "", code=home.code))
    if rights.is_regular(table, this_phone()) and _is_gone(table):
        services().store.change(table.code, lambda table: joining.pointing(table, at=None))
    return None


def _is_gone(table: Table) -> bool:
    """The table that it was joined to no longer exists, or no longer counts it."""
    assert table.standings.moved_to
    try:
        return not joining.has_taken_in(services().store.get(table.standings.moved_to), table)
    except (UnknownTable, Damaged):
        return True
