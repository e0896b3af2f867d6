"""Thousands of two-player games at once, under the default options, as arrays.

Learning takes millions of games, which the real rules are too slow for. A test plays these games
on the real rules too, and requires the same legal moves, facts and winners.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.games.power.bots.duel.facts import (
    CHOICES,
    CLAIMS,
    DEEDS,
    MOST_DEEDS,
    SUMS,
    Asked,
)
from webapp.games.power.bots.duel.network import PLENTY
from webapp.games.power.moves import Action, Character
from webapp.games.power.state import HAND_SIZE, STARTING_DOLLARS, Options, copies

Array = NDArray[np.generic]

CARDS, ACTIONS = tuple(Character), tuple(Action)
CHOICE = {name: index for index, name in enumerate(CHOICES)}
FIRST_FLIP = CHOICE[f"flip {CARDS[0]}"]
FIRST_SWAP = FIRST_FLIP + len(CARDS)
GIVEN, TAKEN = np.array([[*map(CARDS.index, name.split()[1:])] for name in CHOICES[FIRST_SWAP:]]).T
LAWYER, BUSINESSMAN, CEO = map(CARDS.index, ("lawyer", "businessman", "ceo"))
#: The card that is being claimed, by what is asked; 0 where there is no claim.
_CLAIMED = np.zeros(Asked.BROWSE + 1, int)
_CLAIMED[Asked.CLAIM : Asked.WRONG_CALL] = [CARDS.index(action.claims) for action in CLAIMS]
_BLOCK_LIMIT = Options().block_limit
#: Deeds are counted twice: over the game, and then since the last new card.
_LATELY = 1


class Seen(NamedTuple):
    """For each game, what the seat to move may know."""

    facts: Array
    legal: Array
    hand: Array
    asked: Array
    #: The likeness of `network.sensible`.
    sensible: Array

    def only(self, games: Array) -> "Seen":
        return Seen(*(each[games] for each in self))


class Duels:
    """Arrays are by game, then by seat, then by character or deed."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self.rng, self.games = rng, np.arange(count)
        self.turn, self.mover, self.asked = np.zeros((3, count), int)
        self.dollars, self.blocks, self.stale, self.last_action = np.zeros((4, count, 2), int)
        self.hand, self.dead, self.known = np.zeros((3, count, 2, len(CARDS)), np.int8)
        self.deeds = np.zeros((count, 2, 2, len(DEEDS)), np.int8)
        self.deal(self.games)

    def deal(self, games: Array) -> None:
        for each in (self.hand, self.dead, self.known, self.deeds, self.blocks, self.stale):
            each[games] = 0
        self.dollars[games], self.last_action[games] = STARTING_DOLLARS, -1
        for seat in (0, 1) * HAND_SIZE:
            self._draw(games, seat)
        self.turn[games] = self.rng.integers(2, size=len(games))
        self._ask(games, self.turn[games], Asked.TURN)

    def seen(self) -> Seen:
        games, me, rival, asked = self.games, self.mover, 1 - self.mover, self.asked
        hand, known, stale = self.hand[games, me], self.known[games, me], self.stale[games, me]
        claim, card = (asked >= Asked.CLAIM) & (asked < Asked.WRONG_CALL), _CLAIMED[asked]
        accounted = hand[games, card] + self.dead[games, 0, card] + self.dead[games, 1, card]
        all_known = (stale == 0) & (known.sum(1) == self.hand[games, rival].sum(1))
        proved = (stale == 0) & (known[games, card] > 0)
        impossible = (accounted == copies(2)) | (all_known & ~proved)
        parts = [hand, asked[:, None] == np.arange(Asked.BROWSE + 1), known, stale[:, None]]
        parts.append(np.stack([accounted, proved, impossible], 1) * claim[:, None])
        for seat in (me, rival):
            parts += [
                self.dead[games, seat],
                self.dollars[games, seat, None] > SUMS,
                self.blocks[games, seat, None] == _BLOCK_LIMIT,
                self.last_action[games, seat, None] == np.arange(len(ACTIONS)),
                self.deeds[games, seat].reshape(len(games), -1) * np.float32(0.5),
            ]
        facts = np.concatenate(parts, 1, dtype=np.float32)
        legal = self._legal(hand > 0, claim)
        return Seen(facts, legal, hand, asked.copy(), self._sensible(legal, hand > 0, impossible))

    def secrets(self) -> Array:
        """What the seat to move cannot see: the other hand, and what its holder knows."""
        games, rival = self.games, 1 - self.mover
        parts = [self.hand[games, rival], self.known[games, rival], self.stale[games, rival, None]]
        return np.concatenate(parts, 1, dtype=np.float32)

    def _legal(self, holds: Array, claim: Array) -> Array:
        asked, legal = self.asked, np.zeros((len(self.games), len(CHOICES)), bool)
        affords = self.dollars[self.games, self.mover, None] >= [each.cost for each in ACTIONS]
        legal[:, : len(ACTIONS)] = affords & (asked == Asked.TURN)[:, None]
        legal[:, CHOICE["call"]] = legal[:, CHOICE["allow"]] = claim
        owes = (asked >= Asked.WRONG_CALL) & (asked < Asked.BROWSE)
        legal[:, FIRST_FLIP:FIRST_SWAP] = holds & owes[:, None]
        legal[:, CHOICE["lawyer"]] = owes & (asked < Asked.CAUGHT) & holds[:, LAWYER]
        shielded = holds[:, BUSINESSMAN] & (self.blocks[self.games, self.mover] < _BLOCK_LIMIT)
        legal[:, CHOICE["block"]] = (asked == Asked.OVERTHROWN) & shielded
        browsing = np.flatnonzero(asked == Asked.BROWSE)
        legal[browsing, CHOICE["keep"]] = True
        in_deck = self._deck(browsing) > 0
        legal[browsing, FIRST_SWAP:] = holds[browsing][:, GIVEN] & in_deck[:, TAKEN]
        return legal

    def _sensible(self, legal: Array, holds: Array, impossible: Array) -> Array:
        games, me = self.games, self.mover
        dollars, on_last_card = self.dollars[games, me], self.dead.any(2)
        shielded = holds[:, BUSINESSMAN] & (self.blocks[games, me] < _BLOCK_LIMIT)
        attacked = self.asked == Asked.CLAIM + CLAIMS.index(Action.CEO)
        rich = dollars >= PLENTY
        urgent = np.zeros_like(legal)
        urgent[:, CHOICE["lawyer"]] = urgent[:, CHOICE["block"]] = True
        urgent[:, CHOICE["call"]] = impossible | (attacked & on_last_card[games, me] & ~shielded)
        urgent[:, CHOICE["ceo"]] = rich | (holds[:, CEO] & on_last_card[games, 1 - me])
        urgent[:, CHOICE["overthrow"]] = rich
        urgent &= legal
        return np.where(urgent.any(1, keepdims=True), urgent, legal)

    def play(self, choice: Array) -> Array:
        """One move in each game. The answer says where it lost the mover their last card."""
        asked, mover = self.asked.copy(), self.mover.copy()

        def where(condition: Array) -> tuple[Array, Array]:
            games = np.flatnonzero(condition)
            return games, mover[games]

        for index, action in enumerate(ACTIONS):
            self._act(*where(choice == index), action)
        games, seats = where((choice >= FIRST_FLIP) & (choice < FIRST_SWAP))
        self._flip(games, seats, choice[games] - FIRST_FLIP)
        self._show(*where(choice == CHOICE["lawyer"]), LAWYER, "showed_lawyer")
        games, seats = where(choice == CHOICE["block"])
        self.blocks[games, seats] += 1
        self._show(games, seats, BUSINESSMAN, "blocked")
        games, seats = where(choice >= FIRST_SWAP)
        self.hand[games, seats, GIVEN[choice[games] - FIRST_SWAP]] -= 1
        self.hand[games, seats, TAKEN[choice[games] - FIRST_SWAP]] += 1
        self._browsed(*where(asked == Asked.BROWSE))
        for index, action in enumerate(CLAIMS):
            answering = asked == Asked.CLAIM + index
            self._call(*where(answering & (choice == CHOICE["call"])), action)
            games, seats = where(allowed := answering & (choice == CHOICE["allow"]))
            self._note(games, seats, f"allowed {action}")
            self.dollars[games, 1 - seats] -= action.cost
            games, seats = where(allowed | (asked == Asked.WRONG_CALL + index))
            self._take_effect(games, 1 - seats, action)
        self._pass_turn(np.flatnonzero(asked >= Asked.CAUGHT))
        return self.dead[self.games, mover].sum(1) == HAND_SIZE

    def _act(self, games: Array, seats: Array, action: Action) -> None:
        self._note(games, seats, action)
        self.last_action[games, seats] = ACTIONS.index(action)
        if not action.targeted:
            rich = self.dollars[games, seats] >= Action.CEO.cost
            self._note(games[rich], seats[rich], "spared")
        if action.claims:
            self._ask(games, 1 - seats, Asked.CLAIM + CLAIMS.index(action))
        else:
            self.dollars[games, seats] -= action.cost
            self._take_effect(games, seats, action)

    def _take_effect(self, games: Array, seats: Array, action: Action) -> None:
        if action.targeted:
            self._ask(games, 1 - seats, Asked.OVERTHROWN)
        elif action is Action.POLITICIAN:
            self.known[games, seats], self.stale[games, seats] = self.hand[games, 1 - seats], 0
            self._ask(games, seats, Asked.BROWSE)
        else:
            self.dollars[games, seats] += action.income
            self._pass_turn(games)

    def _call(self, games: Array, callers: Array, action: Action) -> None:
        card = CARDS.index(action.claims)
        true = self.hand[games, 1 - callers, card] > 0
        caught, liars = games[~true], 1 - callers[~true]
        self._note(caught, 1 - liars, "called_bluff")
        self._note(caught, liars, f"bluffed {action}")
        self._ask(caught, liars, Asked.CAUGHT)
        games, callers = games[true], callers[true]
        self._note(games, callers, "called_truth")
        self._show(games, 1 - callers, card, f"proved {action}")
        self.dollars[games, 1 - callers] -= action.cost
        self._ask(games, callers, Asked.WRONG_CALL + CLAIMS.index(action))

    def _show(self, games: Array, seats: Array, card: int, deed: str) -> None:
        self._note(games, seats, deed)
        self._part_with(games, seats, card)
        self._draw(games, seats)
        self.deeds[games, seats, _LATELY] = 0
        self._note(games, seats, "replaced")

    def _flip(self, games: Array, seats: Array, cards: Array) -> None:
        self._note(games, seats, "flipped")
        self._part_with(games, seats, cards)
        self.dead[games, seats, cards] += 1
        self.blocks[games, seats] = 0

    def _browsed(self, games: Array, seats: Array) -> None:
        self.deeds[games, seats, _LATELY] = 0
        self._note(games, seats, "browsed")
        self._note(games, 1 - seats, "was_seen")
        self.stale[games, 1 - seats] = 1

    def _part_with(self, games: Array, seats: Array, cards: Array | int) -> None:
        self.hand[games, seats, cards] -= 1
        self.known[games, 1 - seats, cards] = np.maximum(self.known[games, 1 - seats, cards] - 1, 0)

    def _deck(self, games: Array) -> Array:
        return copies(2) - (self.hand[games] + self.dead[games]).sum(1)

    def _draw(self, games: Array, seats: Array | int) -> None:
        self.hand[games, seats, pick(self._deck(games), self.rng)] += 1

    def _note(self, games: Array, seats: Array, deed: str) -> None:
        counts = games, seats, slice(None), DEEDS.index(deed)
        self.deeds[counts] = np.minimum(self.deeds[counts] + 1, MOST_DEEDS)

    def _ask(self, games: Array, seats: Array, asked: int) -> None:
        self.mover[games], self.asked[games] = seats, asked

    def _pass_turn(self, games: Array) -> None:
        self.turn[games] ^= 1
        self._ask(games, self.turn[games], Asked.TURN)


def pick(weights: Array, rng: np.random.Generator) -> Array:
    """A column for each row, at random, in proportion to its weight."""
    sums = weights.cumsum(1)
    return (sums <= rng.random((len(sums), 1)) * sums[:, -1:]).sum(1)
