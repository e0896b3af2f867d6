"""A count as it is played out: what is turned and when, and the totals row by row."""

from msgspec.structs import replace

from webapp.games.election.stakes import of_last_card
from webapp.games.election.state import Event, Happened
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.presenters.election.count import closing
from webapp.presenters.election.last_card import LastCard, last_card
from webapp.presenters.election.scores import ON_A_SCORE, Party, standing, told_apart
from webapp.presenters.election.tiles import Tile, face_up
from webapp.presenters.parts import Model
from webapp.tables.views.board import Board

# Milliseconds, the same on phones and the TV so that neither gives the other away.
_FIRST_ROW, _EACH_ROW, _ON_THE_TOTALS = 500, 250, 1200
# A deciding card is turned at its player's tap. A bot's waits until the stakes have been read.
_TURNED_BY_HAND, _TURNED_BY_A_BOT, _ON_THE_CARD = 300, 2600, 700


class Step(Model, frozen=True):
    tile: Tile
    #: Whose cards here the room has yet to see.
    unseen: tuple[Seat, ...]
    #: Who has just laid the last card here, face up.
    laid_by: Seat | None
    #: When a deciding card is turned. Any other is turned as its row is counted.
    turn_at: int | None
    count_at: int
    #: By seat, once this row is counted.
    totals: tuple[int, ...]


class Tally(Model, frozen=True):
    round: int
    rounds: int
    names: tuple[str, ...]
    #: As they stood before the count.
    parties: tuple[Party, ...]
    steps: tuple[Step, ...]
    last_card: LastCard | None
    #: Told here only if neither the stakes nor the next screen take its place.
    closing: tuple[Event, ...]
    lasts: int
    on_tv: bool
    #: The screen that follows has the same rows and parties, so they need not be sent twice.
    borrows: bool


def present(board: Board) -> Tally | None:
    view: View = board.public_view
    # Quick players can be well into the next round by a TV's next screen.
    due = view.results and board.waiting if board.on_tv else board.interlude
    return _tally(board) if due or view.scored else None


def _tally(board: Board) -> Tally:
    view: View = board.public_view
    number, result, stakes = len(view.results), view.results[-1], of_last_card(view)
    last = next(e for e in reversed(view.log) if e.kind is Happened.LAID and e.round == number)
    totals = list(result.totals_before)
    parties = tuple(replace(each, total=totals[each.seat]) for each in standing(view, board.levels))
    turn_at = _TURNED_BY_A_BOT if last.seat in board.bots else _TURNED_BY_HAND
    start = _FIRST_ROW + (turn_at + _ON_THE_CARD if stakes else 0)

    steps = []
    for slot, contest in enumerate(result.contests):
        if contest.leader is not None:
            totals[contest.leader] += contest.worth
        step = Step(face_up(contest), (), None, None, start + slot * _EACH_ROW, tuple(totals))
        if view.options.face_down:
            step = replace(step, unseen=view.seats)
        elif stakes and slot == stakes.slot:
            step = replace(step, unseen=(stakes.seat,), turn_at=turn_at)
        elif slot in last.slots:
            step = replace(step, laid_by=last.seat)
        steps.append(step)
    return Tally(
        round=number,
        rounds=view.options.rounds,
        names=board.names if board.on_tv else told_apart(board.names, ON_A_SCORE),
        parties=parties,
        steps=tuple(steps),
        last_card=last_card(stakes, board.names),
        closing=() if stakes or board.interlude else closing(view, number),
        lasts=steps[-1].count_at + _ON_THE_TOTALS,
        on_tv=board.on_tv,
        borrows=bool(board.interlude),
    )
