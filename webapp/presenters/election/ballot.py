"""Election's board: the scores, the ten rows, and the card to be laid."""

from typing import Any

from webapp.games.election.cards import Rank
from webapp.games.election.moves import Keep
from webapp.games.election.state import Event, Happened
from webapp.games.election.view import View
from webapp.games.protocol import Hint, Seat
from webapp.presenters import parts
from webapp.presenters.election.count import Interlude, interlude
from webapp.presenters.election.rows import Row, controls, shown_rows
from webapp.presenters.election.scores import IN_A_SENTENCE, ON_A_SCORE, Party, told_apart
from webapp.presenters.election.tiles import tile
from webapp.presenters.parts import Control, Forms, Model, Name, Waiting
from webapp.tables.board import Board

_EVENTS_TOLD = 3


class Drawn(Model, frozen=True):
    name: str
    rank: Rank
    hint_for: Seat | None


class Joker(Model, frozen=True):
    name: str
    swap: Control
    keep: Control
    hint_for: Seat | None


class Latest(Model, frozen=True):
    """What has just happened, and at most one line that explains a card."""

    names: tuple[str, ...]
    events: tuple[Event, ...]
    #: Someone else is answering a joker.
    joker: bool
    first_ace: bool


class Ballot(Model, frozen=True):
    forms: Forms
    round: int
    rounds: int
    turn: Seat | None
    two_sided: bool
    parties: tuple[Party, ...]
    drew: Rank | None
    rows: tuple[Row, ...]
    latest: Latest
    may_look: bool
    interlude: Interlude | None
    # The dock has one of these four.
    cover: Name | None
    waiting: Waiting | None
    joker: Joker | None
    drawn: Drawn | None
    #: Who else on this phone may check their cards.
    may_check: tuple[Name, ...]


def present(board: Board, forms: Forms, hint: Hint[Any] | None) -> Ballot:
    view: View = board.view
    latest, playing = view.latest, not board.interlude
    seat = board.acting[0] if board.acting and playing else None
    cover = parts.cover(board) if playing else None
    tiles = map(tile, view.contests if playing else ())
    taps = None if seat is None else controls(view, forms)
    return Ballot(
        forms=forms,
        round=view.round,
        rounds=view.options.rounds,
        turn=view.turn,
        two_sided=two_sided(board),
        parties=_parties(board),
        drew=view.drawn,
        rows=shown_rows(tiles, latest, taps, view.joker, hint and hint.move),
        latest=_latest(board, latest, seat),
        may_look=bool(board.covered),
        interlude=None if playing else interlude(board),
        cover=cover,
        waiting=parts.waiting(board) if playing and seat is None and not cover else None,
        joker=_joker(board, forms, seat) if seat is not None and view.joker else None,
        drawn=_drawn(board, seat),
        may_check=_may_check(board) if playing and board.covered else (),
    )


def two_sided(board: Board) -> bool:
    """The phone can lie flat between its two players."""
    return len(board.held) == 2 and not board.view.options.face_down


def _parties(board: Board) -> tuple[Party, ...]:
    view: View = board.view
    names, ahead = told_apart(board.names, ON_A_SCORE), [0] * len(board.names)
    for each in () if view.scored else view.contests:
        if each.leader is not None and all(each.laid):
            ahead[each.leader] += each.vote.votes
    return tuple(
        [
            Party(Seat(n), names[n], total, ahead[n], n == view.turn, n in board.away)
            for n, total in enumerate(view.totals)
        ]
    )


def _latest(board: Board, latest: tuple[Event, ...], acting: Seat | None) -> Latest:
    """A joker is news only until it has been answered."""
    view: View = board.view
    earlier = [event for event in latest[-_EVENTS_TOLD:-1] if event.kind is not Happened.JOKER]
    joker = view.joker and acting is None
    names = told_apart(board.names, IN_A_SENTENCE)
    return Latest(names, (*earlier, *latest[-1:]), joker, not joker and view.first_ace)


def _may_check(board: Board) -> tuple[Name, ...]:
    names = told_apart(board.names, ON_A_SCORE)
    return tuple(Name(seat, names[seat]) for seat in board.covered if seat != board.cover)


def _joker(board: Board, forms: Forms, seat: Seat) -> Joker:
    swap, keep = forms.move(f"{seat} swap"), forms.move(str(Keep(seat)))
    return Joker(told_apart(board.names, ON_A_SCORE)[seat], swap, keep, parts.hint_for(board))


def _drawn(board: Board, seat: Seat | None) -> Drawn | None:
    if seat is None or not board.view.drawn:
        return None
    name = told_apart(board.names, ON_A_SCORE)[seat]
    return Drawn(name, board.view.drawn, parts.hint_for(board))
