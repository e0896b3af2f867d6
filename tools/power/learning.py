"""Learning to play duels, by policy gradient.

A critic who sees both hands says how much better than expected each move turned out. The learner
itself reads only its seat's facts. A reward for variety keeps its mix of moves hard to read.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tools.power.duels import Array, Duels, Seen, pick
from tools.power.players import Network, Player, at_random, mix
from webapp.games.power.bots.duel.facts import CHOICES

TABLES = 2048
#: A round is this many moves at each table, and then one pass over them.
MOVES_A_ROUND = 8
BATCH = 1024
#: How far a move is judged by what really followed, rather than by the critic's guess.
HINDSIGHT = 0.7
#: The weight of learning each move's chance of winning, beside learning which to make.
JUDGING = 0.5


class Adam:
    """The usual optimiser, with the backward pass that feeds it."""

    def __init__(self, network: Network) -> None:
        self.network, self.steps = network, 0
        self.moments = [np.zeros((2, *layer.shape), "f") for layer in network.layers]

    def step(self, values: Sequence[Array], error: Array, rate: float) -> None:
        """`error` is the loss's slope at each output, for the `values` of one run."""
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        error = error.astype("f") / len(error)
        for depth, layer in reversed(list(enumerate(self.network.layers))):
            slope = np.vstack([values[depth].T @ error, error.sum(0)])
            if depth:
                error = (error @ layer[:-1].T) * (values[depth] > 0)
            mean, square = self.moments[depth]
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)


class Played(NamedTuple):
    """One move at each table."""

    facts: Array
    legal: Array
    player: Array
    choice: Array
    #: How likely that choice was, and that as a share of how likely it was with no slips.
    chance: Array
    meant: Array
    #: Everything that the critic reads.
    truth: Array
    lost: Array
    moves_again: Array


class Club:
    """Tables that never stop: `pairings` says how often each two of the `players` meet.

    The player at `bot` has its plain moves made for it, as the shipped bot does.
    """

    def __init__(
        self,
        players: Sequence[Player],
        pairings: Mapping[tuple[int, int], float],
        seed: int,
        bot: int | None = None,
    ) -> None:
        self.players, self.pairings, self.bot = players, pairings, bot
        self.rng = np.random.default_rng(seed)
        self.duels = Duels(TABLES, self.rng)
        self.seated = self._pairs(TABLES)
        #: By winner and loser.
        self.wins = np.zeros((len(players), len(players)), int)

    def _pairs(self, count: int) -> Array:
        weights = np.array(list(self.pairings.values()))
        return self.rng.choice(list(self.pairings), count, p=weights / weights.sum())

    def truth(self, seen: Seen) -> Array:
        duels, badges = self.duels, np.eye(len(self.players), dtype="f")
        both = [badges[self.seated[duels.games, seat]] for seat in (duels.mover, 1 - duels.mover)]
        return np.concatenate([seen.facts, duels.secrets(), *both], 1)

    def move(self, slips: Mapping[int, float]) -> Played:
        """By player, `slips` is how often it tries a move at random, to learn what that costs."""
        duels, seen = self.duels, self.duels.seen()
        mover, truth = duels.mover.copy(), self.truth(seen)
        player = self.seated[duels.games, mover]
        bound = (player == self.bot)[:, None]
        seen = seen._replace(legal=np.where(bound, seen.sensible, seen.legal))
        meant, shares = np.zeros((2, *seen.legal.shape), "f")
        for index in np.unique(player):
            games, slip = np.flatnonzero(player == index), slips.get(index, 0)
            theirs = seen.only(games)
            meant[games] = wish = self.players[index](theirs)
            shares[games] = wish + slip * (at_random(theirs) - wish) if slip else wish
        choice = pick(shares, self.rng)
        lost = duels.play(choice)
        again, chance = duels.mover == mover, shares[duels.games, choice]
        over = np.flatnonzero(lost)
        np.add.at(self.wins, (self.seated[over, 1 - mover[over]], player[over]), 1)
        duels.deal(over)
        self.seated[over] = self._pairs(len(over))
        on_purpose = meant[duels.games, choice] / chance
        return Played(
            seen.facts, seen.legal, player, choice, chance, on_purpose, truth, lost, again
        )

    def share(self, one: int, other: int) -> float:
        return self.wins[one, other] / max(1, self.wins[one, other] + self.wins[other, one])


def score(one: Player, other: Player, games: int, seed: int) -> float:
    """The first player's share of the wins."""
    club = Club([one, other], {(0, 1): 1}, seed)
    while club.wins.sum() < games:
        club.move({})
    return club.share(0, 1)


class School:
    """A club in which the players at `learners` are networks, and improve."""

    def __init__(self, club: Club, learners: Iterable[int]) -> None:
        self.club = club
        self.learners = {index: Adam(club.players[index]) for index in learners}
        inputs = club.truth(club.duels.seen()).shape[1]
        self.critic = Adam(Network.blank((inputs, 64, 32, 1), club.rng))

    def round(self, rates: Mapping[int, float], variety: float, slips: float) -> None:
        """The critic learns in every round, and each learner that is given a rate."""
        played, before, after = self._play(max(rates.values(), default=0), slips)
        choosing = played.legal.sum(1) > 1
        for index, rate in rates.items():
            learner = self.learners[index]
            for rows in self._batches(np.flatnonzero(choosing & (played.player == index))):
                values = learner.network.run(played.facts[rows])
                error = _misjudged(values[-1], played.choice[rows], after[rows])
                gains = after[rows] - before[rows]
                error[:, : len(CHOICES)] = _misplayed(values[-1], played, rows, gains, variety)
                learner.step(values, error, rate)

    def watch(self, judge: Adam, rate: float, slips: float) -> None:
        """A round in which only an onlooker learns, and only each move's chance of winning."""
        played, _, after = self._play(rate, slips)
        for rows in self._batches(np.flatnonzero(played.legal.sum(1) > 1)):
            values = judge.network.run(played.facts[rows])
            judge.step(values, _misjudged(values[-1], played.choice[rows], after[rows]), rate)

    def _play(self, rate: float, slips: float) -> tuple[Played, Array, Array]:
        """Play a round, from which the critic learns. With it, the chances before and after."""
        moves = [self.club.move(dict.fromkeys(self.learners, slips)) for _ in range(MOVES_A_ROUND)]
        before, after, hindsight = self._reckon(moves)
        played = Played(*map(np.concatenate, zip(*moves, strict=True)))
        for rows in self._batches(np.arange(len(before))):
            values = self.critic.network.run(played.truth[rows])
            self.critic.step(values, values[-1] + 0.5 - hindsight[rows, None], max(rate, 5e-4))
        return played, before, after

    def _batches(self, rows: Array) -> list[Array]:
        shuffled = self.club.rng.permutation(rows)
        return np.array_split(shuffled, len(rows) // BATCH) if len(rows) >= BATCH else []

    def _reckon(self, moves: Sequence[Played]) -> Array:
        """The mover's chance as guessed before each move, after it, and before it in hindsight."""

        def guess(truth: Array) -> Array:
            return self.critic.network.run(truth)[-1][:, 0] + 0.5

        following = guess(self.club.truth(self.club.duels.seen()))
        reckoned = np.zeros((3, len(moves), TABLES), "f")
        for time, move in reversed(list(enumerate(moves))):
            before = guess(move.truth)
            after = np.where(move.moves_again, following, 1 - following) * ~move.lost
            # What followed a slip says little about how the game would have gone.
            surprise = np.minimum(move.meant, 1) * (after - before)
            reckoned[:, time] = before, after, before + surprise
            following = before + HINDSIGHT * surprise
        return reckoned.reshape(3, -1)


def _misplayed(outputs: Array, played: Played, rows: Array, gains: Array, variety: float) -> Array:
    made, shares = (np.arange(len(rows)), played.choice[rows]), mix(outputs, played.legal[rows])
    gains = np.minimum(shares[made] / played.chance[rows], 2) * gains
    logs = np.log(shares + 1e-12)
    sameness = logs - (shares * logs).sum(1, keepdims=True)
    error = shares * (gains[:, None] + variety * sameness)
    error[made] -= gains
    return error


def _misjudged(outputs: Array, choices: Array, after: Array) -> Array:
    made, error = (np.arange(len(choices)), choices + len(CHOICES)), np.zeros_like(outputs)
    error[made] = error[:, -1] = JUDGING * (outputs[made] + outputs[:, -1] - after)
    return error
