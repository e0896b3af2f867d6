"""What is being asked of a table's people, as one phone sees it."""

from typing import NamedTuple

from webapp.tables import names, timers
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.seats import (
    asking,
    knocking,
    retyping,
)
from webapp.tables.seats.state import SeatRequest
from webapp.tables.table import Table
from webapp.tables.this_game import benching
from webapp.tables.views.players import PlayerView, ViewOf

#: More would push the game off the screen. The rest come up as these are answered.
_REQUESTS_SHOWN = 2


class Asking(NamedTuple):
    player: PlayerView
    by: str
    by_me: bool
    may_approve: bool
    may_refuse: bool
    #: Only the seat's own phone can approve.
    up_to_holder: bool
    seconds_left: int | None
    #: `by` is only what a phone with no seat says of itself.
    stranger: bool
    number: int


class KnockView(NamedTuple):
    number: int
    #: Only what its phone says of itself.
    name: str
    #: One of the table's people who is so called, and whom this phone could vouch for.
    namesake: str | None


class BenchingView(NamedTuple):
    player: PlayerId
    name: str
    by: str
    may_agree: bool
    may_drop: bool


class Retyped(NamedTuple):
    id: PlayerId
    name: str
    new_name: str


def seat_requests(table: Table, phone: Phone, now: float, view_of: ViewOf) -> list[Asking]:
    """Those that this phone can answer, and any that is about to move a seat."""
    every = (_asking(table, phone, now, view_of, each) for each in table.requests)
    shown = [each for each in every if each.may_refuse or each.seconds_left is not None]
    shown.sort(key=lambda each: (not each.by_me, each.seconds_left is None))
    return shown[:_REQUESTS_SHOWN]


def _asking(
    table: Table, phone: Phone, now: float, view_of: ViewOf, request: SeatRequest
) -> Asking:
    person, approvers = table.person(request.player), asking.approvers(table, request)
    return Asking(
        player=view_of(person),
        by=table.name_of(request.by) or request.name,
        by_me=request.by == phone,
        may_approve=phone in approvers,
        may_refuse=asking.may_refuse(table, phone, request),
        up_to_holder=approvers == {person.phone},
        seconds_left=timers.seconds_until(request.due, now),
        stranger=request.by not in table.phones,
        number=request.number,
    )


def knock_to_answer(table: Table, phone: Phone) -> KnockView | None:
    if not (knock := knocking.to_answer(table, phone)):
        return None
    namesake = knocking.namesake(table, phone, knock)
    return KnockView(knock.number, knock.name, namesake.name if namesake else None)


def proposed_benching(table: Table, phone: Phone) -> BenchingView | None:
    if not (proposal := table.this_game.benching):
        return None
    return BenchingView(
        player=proposal.player,
        name=table.player(proposal.player).name,
        by=table.name_beside(proposal.by),
        may_agree=phone in benching.seconders(table, proposal),
        may_drop=benching.may_drop(table, phone, proposal),
    )


def retyped_names(table: Table, phone: Phone) -> tuple[Retyped, ...]:
    return tuple(
        Retyped(
            player.id,
            player.name,
            name or names.distinct("", [], table.players.index(player) + 1),
        )
        for player, name in retyping.asked_of(table, phone)
    )
