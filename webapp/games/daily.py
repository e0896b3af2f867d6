"""Choosing a deal of the day: one in which play matters, and what the hard bot makes of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from webapp.games.giving_way import giving_way
from webapp.games.position import AnyGame, Position
from webapp.games.protocol import Level, Seat

PLAYER, RIVAL = Seat(0), Seat(1)
#: The bots that stand for careless play. The one that comes closest to par is tried first.
_CARELESS = (Level.EASY, Level.EASY, Level.EASY, "random")
#: A player is waiting, so after this many deals any will do whose par beats careless play at all.
_PATIENCE = 40


class Mark(StrEnum):
    """How one contest went for the player, best first. The letters are stored."""

    WON = "W"
    TIED = "T"
    LOST = "L"


@dataclass(frozen=True, kw_only=True)
class DailyGame:
    game: AnyGame
    options: Mapping[str, object]
    #: For a finished game: how each of its contests went for a seat.
    marks: Callable[[Any, Seat], Sequence[Mark]]
    #: The least by which careless play has to fall below par.
    gap: int


class Deal(NamedTuple):
    #: After the shuffles, and before any player's move.
    position: Position
    par: int


def replies(position: Position) -> Random:
    """The rival's random source. The shuffles are among the moves, so it is as secret as they."""
    return Random("\n".join(position.moves))


def score(position: Position, seat: Seat = PLAYER) -> int:
    return position.game.scores(position.state)[seat]


def played_by(bot: str, position: Position, rng: Random) -> Position:
    """The rest of the game, with that bot in the player's seat."""
    for _ in giving_way(count()):
        if position.finished:
            break
        seat = position.waiting[0]
        who, source = (bot, rng) if seat == PLAYER else (Level.HARD, replies(position))
        position = position.play(str(position.game.bots[who](position.view(seat), source)))
    return position


def shuffled(daily: DailyGame, rng: Random) -> Position:
    options = {**daily.options, "first": rng.choice((PLAYER, RIVAL))}
    return Position.opening(daily.game, 2, options).settle(rng)


def choose(daily: DailyGame, rng: Random) -> Deal:
    """One that good play wins, and careless play spoils. Slow, so it is done on a thread."""
    tried = 0
    while True:
        position, tried = shuffled(daily, rng), tried + 1
        best = played_by(Level.HARD, position, rng)
        deal, gap = Deal(position, score(best)), daily.gap if tried <= _PATIENCE else 1
        if PLAYER in best.winners and _punishes_carelessness(deal, gap, rng):
            return deal


def _punishes_carelessness(deal: Deal, gap: int, rng: Random) -> bool:
    """Gives up as soon as the games so far come too close to par."""
    scores = []
    for bot in _CARELESS:
        scores.append(score(played_by(bot, deal.position, rng)))
        if scores[-1] >= deal.par or fmean(scores) > deal.par - gap:
            return False
    return True
