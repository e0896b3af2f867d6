"""Election's board: the scores, the ten rows, and the card to be laid."""

from typing import Any

from webapp.games.election.cards import Rank
from webapp.games.election.moves import Keep, Place, Slot, Swap
from webapp.games.election.state import SEATS, Event, Happened, RoundResult, other
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Hint, Seat
from webapp.presenters import parts
from webapp.presenters.parts import Control, Forms, Model, Name, Waiting
from webapp.tables.board import Board

_EVENTS_TOLD = 3


class Party(Model, frozen=True):
    seat: Seat
    name: str
    total: int
    #: The votes that it leads on in this round.
    ahead: int = 0
    to_move: bool = False
    away: bool = False


class Row(Model, frozen=True):
    contest: SeenContest
    control: Control | None
    #: It is ticked along with another row, not chosen alone.
    paired: bool
    advised: bool
    #: The row that its vote card has just come from.
    swapped_from: Slot | None
    #: Who laid the last card, if it was here.
    laid_by: Seat | None


class Drawn(Model, frozen=True):
    name: str
    rank: Rank
    hint_for: Seat | None


class Joker(Model, frozen=True):
    name: str
    swap: Control
    keep: Control
    hint_for: Seat | None


class Interlude(Model, frozen=True):
    """The last round's count, over the new round until this phone dismisses it."""

    round: int
    result: RoundResult
    parties: tuple[Party, ...]
    starter: str
    level: bool
    opening_jokers: tuple[Event, ...]
    may_dismiss: bool


class Ballot(Model, frozen=True):
    forms: Forms
    names: tuple[str, ...]
    round: int
    rounds: int
    turn: Seat | None
    two_sided: bool
    parties: tuple[Party, ...]
    drew: Rank | None
    rows: tuple[Row, ...]
    latest: tuple[Event, ...]
    first_ace: bool
    may_look: bool
    interlude: Interlude | None
    # The dock has one of these four.
    cover: Name | None
    waiting: Waiting | None
    joker: Joker | None
    drawn: Drawn | None
    #: Who else on this phone may check their cards.
    may_check: Name | None


class Final(Model, frozen=True):
    parties: tuple[Party, ...]
    #: None if the game stopped in mid-round.
    last_round: RoundResult | None


def present(board: Board, forms: Forms, hint: Hint[Any] | None) -> Ballot:
    view: View = board.view
    latest, playing = view.latest, not board.interlude
    seat = board.acting[0] if board.acting and playing else None
    cover = parts.cover(board) if playing else None
    return Ballot(
        forms=forms,
        names=board.names,
        round=view.round,
        rounds=view.options.rounds,
        turn=view.turn,
        two_sided=two_sided(board),
        parties=tuple([_party(board, each) for each in SEATS]),
        drew=view.drawn,
        rows=_rows(view, latest, forms, seat, hint) if playing else (),
        latest=_told(latest),
        first_ace=view.first_ace,
        may_look=bool(board.covered),
        interlude=None if playing else _interlude(board),
        cover=cover,
        waiting=parts.waiting(board) if playing and seat is None and not cover else None,
        joker=_joker(board, forms, seat) if seat is not None and view.joker else None,
        drawn=_drawn(board, seat),
        may_check=cover and parts.named(board, other(cover.seat)),
    )


def final(board: Board) -> Final:
    view: View = board.view
    return Final(_standing(board, view.totals), view.results[-1] if view.scored else None)


def two_sided(board: Board) -> bool:
    """The phone can lie flat between its two players."""
    return len(board.held) == 2 and not board.view.options.face_down


def _party(board: Board, seat: Seat) -> Party:
    view: View = board.view
    ahead = 0 if view.scored else view.leading(seat)
    return Party(
        seat, board.names[seat], view.totals[seat], ahead, seat == view.turn, seat in board.away
    )


def _standing(board: Board, totals: tuple[int, ...]) -> tuple[Party, ...]:
    return tuple(Party(seat, board.names[seat], totals[seat]) for seat in SEATS)


def _rows(
    view: View, latest: tuple[Event, ...], forms: Forms, seat: Seat | None, hint: Hint[Any] | None
) -> tuple[Row, ...]:
    advised = _slots_of(hint.move) if hint else ()
    swapped = latest[-1].slots if latest and latest[-1].kind is Happened.SWAPPED else ()
    came_from = dict(zip(swapped, reversed(swapped), strict=True))
    laid = {event.slots[0]: event.seat for event in latest if event.kind is Happened.LAID}
    rows = []
    for index, contest in enumerate(view.contests):
        slot, control = Slot(index), None
        if seat is not None and view.joker:
            control = forms.word("slot", str(slot))
        elif seat is not None and not contest.laid[seat]:
            control = forms.move(str(Place(seat, slot)))
        rows.append(
            Row(contest, control, view.joker, slot in advised, came_from.get(slot), laid.get(slot))
        )
    return tuple(rows)


def _slots_of(move: object) -> tuple[Slot, ...]:
    match move:
        case Place(slot=slot):
            return (slot,)
        case Swap(low=low, high=high):
            return low, high
    return ()


def _told(latest: tuple[Event, ...]) -> tuple[Event, ...]:
    """A joker is news only until it has been answered."""
    earlier = [event for event in latest[-_EVENTS_TOLD:-1] if event.kind is not Happened.JOKER]
    return (*earlier, *latest[-1:])


def _joker(board: Board, forms: Forms, seat: Seat) -> Joker:
    swap, keep = forms.move(f"{seat} swap"), forms.move(str(Keep(seat)))
    return Joker(board.names[seat], swap, keep, parts.hint_for(board))


def _drawn(board: Board, seat: Seat | None) -> Drawn | None:
    if seat is None or not board.view.drawn:
        return None
    return Drawn(board.names[seat], board.view.drawn, parts.hint_for(board))


def _interlude(board: Board) -> Interlude:
    view: View = board.view
    result = view.results[board.interlude - 1]
    return Interlude(
        round=board.interlude,
        result=result,
        parties=_standing(board, result.totals),
        starter="" if result.next_starter is None else board.names[result.next_starter],
        level=len(set(result.totals)) == 1,
        opening_jokers=tuple(
            event
            for event in view.log
            if event.kind is Happened.OPENING_JOKER and event.round == board.interlude + 1
        ),
        may_dismiss=board.seated,
    )
