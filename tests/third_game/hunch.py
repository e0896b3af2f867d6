"""Hunch: each player has a secret number, and one guesses whether theirs is the higher."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.games.lesson import Lesson, Step
from webapp.games.notation import checked_options, number
from webapp.games.protocol import Game, Hint, IllegalMove, Level, MalformedMove
from webapp.presenters import parts
from webapp.presenters.parts import Control, Forms, Model, Name, Presenter, Waiting

GUESSES = ("higher", "lower")


@dataclass(frozen=True)
class Options:
    first: int = 0
    top: int = 9


class Move(NamedTuple):
    seat: int | None
    words: tuple

    def __str__(self):
        return " ".join(map(str, ("*" if self.seat is None else self.seat, *self.words)))


@dataclass(frozen=True)
class State:
    options: Options
    numbers: tuple = ()
    log: tuple = ()
    winners: tuple = ()


class View(NamedTuple):
    seat: int | None
    number: int | None
    top: int
    log: tuple


def parse(seat, words):
    match words:
        case ["deal", one, other] if seat is None:
            return Move(None, ("deal", number(one, "card"), number(other, "card")))
        case [guess] if seat is not None and guess in GUESSES:
            return Move(seat, (guess,))
    raise MalformedMove("Guess higher or lower.")


def waiting(state):
    return (state.options.first,) if state.numbers and not state.winners else ()


def apply(state, move):
    if move.seat is None and not state.numbers:
        return replace(state, numbers=move.words[1:], log=(Move(None, ("deal",)),))
    if move.seat not in waiting(state):
        raise IllegalMove("It is not your turn.")
    right = (state.numbers[move.seat] == max(state.numbers)) == (move.words == ("higher",))
    return replace(state, log=(*state.log, move), winners=(move.seat if right else 1 - move.seat,))


def chance(state, rng):
    if not state.numbers:
        return Move(None, ("deal", *rng.sample(range(1, state.options.top + 1), 2)))
    return None


def view(state, seat):
    mine = state.numbers[seat] if seat is not None and state.numbers else None
    return View(seat, mine, state.options.top, state.log)


def bot(view, rng):
    return Move(view.seat, (GUESSES[view.number <= view.top // 2],))


GAME = Game(
    name="hunch",
    seats=range(2, 3),
    winner_starts=True,
    read_options=lambda given, seats: Options(
        **checked_options(given, {"first": range(seats), "top": (9, 99)})
    ),
    start=lambda seats, options: State(options),
    parse=parse,
    apply=apply,
    legal=lambda state: [Move(seat, (guess,)) for seat in waiting(state) for guess in GUESSES],
    waiting=waiting,
    chance=chance,
    silence=lambda state: (),
    winners=lambda state: state.winners,
    still_in=lambda state: (0, 1),
    view=view,
    needs_cover=lambda state: True,
    log=lambda state: state.log,
    interludes=lambda state: 0,
    summary=lambda state: {"numbers": state.numbers},
    bots=dict.fromkeys(Level, bot),
    hint=lambda view, rng: Hint(bot(view, rng), "odds"),
    cards={},
    lesson=Lesson({}, ("* deal 8 3",), (Step("guess", "0 higher"),)),
    recap=lambda states: [*states][-1].numbers,
    reveal=lambda state: state.numbers,
)


class Guessing(Model, frozen=True):
    forms: Forms
    number: int | None
    guesses: tuple[Control, ...]
    cover: Name | None
    waiting: Waiting


class Top(Model, frozen=True):
    top: int


def board(board, forms, hint):
    guesses = tuple(forms.move(f"{seat} {guess}") for seat in board.acting for guess in GUESSES)
    return Guessing(forms, board.view.number, guesses, parts.cover(board), parts.waiting(board))


PRESENTER = Presenter(
    board=board,
    final=lambda board: Top(board.view.top),
    cards=lambda board: Top(board.view.top),
    options=lambda chosen: Top(chosen["top"]),
)
