"""Changing tack when a game is going nowhere.

With no block limit, a Businessman who is kept stops every overthrow. Then only a call can cost
anyone a card, so a bot first calls more readily, and at last bluffs to give the others a chance to.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from webapp.games.power.bots import certainties
from webapp.games.power.moves import Act, Character, Flip, Move, Say, Word
from webapp.games.power.state import Claim, Debt, Happened, Turn
from webapp.games.power.view import View
from webapp.games.protocol import Seat

#: In rounds. Saving up for an overthrow and making it takes five, so that much is no stalemate.
CALLS_AFTER = 6
#: How many more rounds it takes for a bot that has begun to waver to be sure.
WAVERS_FOR = 4
#: With no limit, someone who has blocked this often is taken to block for ever.
WALL = 2
_LONGEST_REMEMBERED = 30


@dataclass(frozen=True, slots=True)
class Restless:
    """Plays as `usually` does, for as long as the game is getting somewhere."""

    usually: Callable[[View, Random], Move]
    #: How likely a claim is to be worth calling.
    doubts: Callable[[View, Claim], float]
    #: The idle rounds that it will sit through before it risks a card on a bluff.
    patience: int

    def __call__(self, view: View, rng: Random) -> Move:
        return self._other_tack(view, rng) or self.usually(view, rng)

    def _other_tack(self, view: View, rng: Random) -> Move | None:
        me, idle = certainties.mover(view), idle_rounds(view)
        match view.step:
            case Claim() as claim if _wavers(idle - CALLS_AFTER, rng):
                return Say(me, Word.CALL) if rng.random() < self.doubts(view, claim) else None
            case Turn() if _wavers(idle - self.patience, rng):
                bluffs = [move for move in view.legal if _is_bluff(view, move)]
                return rng.choice(bluffs) if bluffs else None
            case Debt() if not _can_bluff(view) and _wavers(idle - self.patience, rng):
                # Nobody is left anything to call, so the game ends only if someone gives way.
                return rng.choice([move for move in view.legal if isinstance(move, Flip)])
        return None


def idle_rounds(view: View) -> int:
    """The viewer's turns since a card was lost or a limited block was spent.

    Facing nothing but walls, it need not wait so long to know.
    """
    limited = view.options.block_limit is not None
    rounds = 0 if open_rivals(view) else CALLS_AFTER
    for event in reversed(view.log):
        if event.kind is Happened.FLIPPED or (limited and event.kind is Happened.BLOCKED):
            break
        rounds += event.kind is Happened.ACTED and event.seat == view.seat
        if rounds == _LONGEST_REMEMBERED:
            break
    return rounds


def open_rivals(view: View) -> list[Seat]:
    """Those whom an overthrow might yet reach."""
    limited = view.options.block_limit is not None
    return [
        seat for seat in certainties.rivals(view) if limited or view.players[seat].blocks < WALL
    ]


def _wavers(rounds_over: int, rng: Random) -> bool:
    return rounds_over > 0 and rng.random() < rounds_over / WAVERS_FOR


def _is_bluff(view: View, move: Move) -> bool:
    card = move.action.claims if isinstance(move, Act) else None
    return card is not None and _could_pass_for(view, card)


def _can_bluff(view: View) -> bool:
    cards = (Character.BANKER, Character.POLITICIAN, Character.CEO)
    return any(_could_pass_for(view, card) for card in cards)


def _could_pass_for(view: View, card: Character) -> bool:
    return card not in view.hand and certainties.in_play(view, card) > 0
