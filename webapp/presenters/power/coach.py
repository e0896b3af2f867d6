"""The coach's page for a game of POWER."""

from collections.abc import Sequence

from webapp.games.power.coach.calls import Answered, Remark
from webapp.games.power.moves import Character
from webapp.games.protocol import Seat
from webapp.presenters.coach import hedged
from webapp.presenters.parts import Model


class Reply(Model, frozen=True):
    seat: Seat
    #: The viewer's moment at which it was still to be given.
    moment: int
    called: bool
    odds: float
    remark: Remark | None


class Case(Model, frozen=True):
    moment: int
    seat: Seat
    character: Character
    true: bool
    replies: tuple[Reply, ...]


class Coaching(Model, frozen=True):
    #: Each with only the replies that have a remark.
    notable: tuple[Case, ...]
    cases: tuple[Case, ...]


def page(claims: Sequence[Answered], names: tuple[str, ...]) -> Coaching:
    notable = (_case(claim, only_remarks=True) for claim in claims)
    return Coaching(tuple(case for case in notable if case.replies), tuple(map(_case, claims)))


def _case(claim: Answered, only_remarks: bool = False) -> Case:
    replies = tuple(
        Reply(each.seat, each.moment, each.called, hedged(each.odds.bluff), each.remark)
        for each in claim.answers
        if each.remark or not only_remarks
    )
    return Case(claim.moment, claim.seat, claim.character, claim.true, replies)
