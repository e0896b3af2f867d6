"""Showing a hand on a shared phone: on record first, and only in answer to that very request."""

from flask import session

from webapp.games.phrases import say
from webapp.games.protocol import Seat
from webapp.tables import play
from webapp.tables.refusals import Stale
from webapp.tables.table import Table
from webapp.web.at_table import change
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

_TICKET_SECONDS = 15


def put_on_record(seat: Seat, prompt: str, hint: bool) -> Table:
    table = change(play.look, seat, prompt, hint)
    if not play.may_uncover(table, this_phone(), seat, table.game_in_play().prompt, hint):
        raise Stale(say("The game moved on before those cards could be shown."))
    return table


def issue_ticket(table: Table, seat: Seat, hint: bool) -> None:
    """Without JavaScript, a look is a ticket for one page: any other is covered."""
    prompt = table.game_in_play().prompt
    session["ticket"] = [table.code, prompt, seat, hint, services().store.now()]


def spend_ticket(table: Table) -> str:
    if not (ticket := session.pop("ticket", None)):
        return ""
    code, prompt, seat, hint, issued_at = ticket
    fresh = services().store.now() - issued_at < _TICKET_SECONDS
    if not (
        fresh and code == table.code and play.may_uncover(table, this_phone(), seat, prompt, hint)
    ):
        return ""
    return screens.uncovered(table, seat, hint)
