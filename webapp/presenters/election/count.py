"""A round's count, once it is done: between rounds, and at the end of a lesson."""

from itertools import takewhile

from webapp.games.election.state import Contest, Event, Happened
from webapp.games.election.view import View
from webapp.presenters.election.news import Setting, setting
from webapp.presenters.election.scores import ON_A_SCORE, Party, standing, told_apart
from webapp.presenters.election.tiles import Tile, face_up
from webapp.presenters.parts import Model
from webapp.tables.views.board import Board

_ANSWERS = (Happened.SWAPPED, Happened.KEPT, Happened.USED_TRICK)


class Count(Model, frozen=True):
    round: int
    names: tuple[str, ...]
    tiles: tuple[Tile, ...]
    captured: tuple[int, ...]
    closing: tuple[Event, ...]
    #: The contests whose result a marker changed.
    explained: tuple[Contest, ...]


class Interlude(Model, frozen=True):
    """The last round's count, over the new round until this phone dismisses it."""

    count: Count
    names: tuple[str, ...]
    parties: tuple[Party, ...]
    starter: str
    level: bool
    opening_jokers: tuple[Event, ...]
    setting: Setting
    may_dismiss: bool


class Final(Model, frozen=True):
    names: tuple[str, ...]
    parties: tuple[Party, ...]
    count: Count


def interlude(board: Board) -> Interlude:
    view: View = board.view
    result = view.results[board.interlude - 1]
    return Interlude(
        count=_count(board, board.interlude),
        names=told_apart(board.names, ON_A_SCORE),
        parties=standing(view, board.levels),
        starter="" if result.next_starter is None else board.names[result.next_starter],
        level=result.totals.count(max(result.totals)) > 1,
        opening_jokers=tuple(
            event
            for event in view.log
            if event.kind is Happened.OPENING_JOKER and event.round == board.interlude + 1
        ),
        setting=setting(view),
        may_dismiss=board.seated,
    )


def final(board: Board) -> Final:
    view: View = board.view
    return Final(told_apart(board.names, ON_A_SCORE), standing(view), _count(board, view.round))


def closing(view: View, number: int) -> tuple[Event, ...]:
    """What was done just before a round's last card, which its count would otherwise hide."""
    *before, _last_card, _scored = [event for event in view.log if event.round == number]
    last_turn = list(takewhile(lambda event: event.kind is not Happened.LAID, reversed(before)))
    return tuple(event for event in reversed(last_turn) if event.kind in _ANSWERS)


def _count(board: Board, number: int) -> Count:
    view: View = board.view
    result = view.results[number - 1]
    tiles = tuple(map(face_up, result.contests))
    explained = tuple(each for each in result.contests if each.markers and each.changed_by)
    return Count(number, board.names, tiles, result.captured, closing(view, number), explained)
