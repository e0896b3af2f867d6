"""The chance of winning, in a situation and after each move: the hard bot's, and so the coach's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from webapp.games.election.bots import classic, endings, prices, tricks
from webapp.games.election.bots.forecast import Forecast
from webapp.games.election.bots.odds import takers, variance
from webapp.games.election.bots.prospects import prospects
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.spots import LEAST_GAIN, mover
from webapp.games.election.bots.weights import weights_for
from webapp.games.election.cards import Trick
from webapp.games.election.moves import Keep, Move, UseTrick
from webapp.games.election.view import SeenContest, View

#: What a vote by the prices turns out to be worth in the final margin. A swap's gain is mostly
#: plain arithmetic, and so is taken as it is.
REAL_VOTES = 0.8
#: A vote is worth this much chance, so that a game which is all but decided is still played well.
_FOR_A_VOTE, _FOR_A_VOTE_IF_COUNTED = 0.0005, 0.00002
#: In votes. An estimate is not trusted to give up more than this for the sake of the odds.
_MOST_FOR_A_RISK = 2.5


def chances(situation: Situation) -> Sequence[float]:
    """Each seat's share of the win."""
    solved, rough = endings.solve([situation]), forecast(situation).chances()
    if solved is None:
        return rough
    pairs = zip(solved.shares[0], rough, strict=True)
    return [solved.sure * exact + (1 - solved.sure) * guess for exact, guess in pairs]


def forecast(situation: Situation) -> Forecast:
    return Forecast.of(prospects(situation), weights_for(situation.view))


class Counted(NamedTuple):
    """Each move's share of the endings, and the chance that the count left nothing out."""

    shares: dict[Move, float]
    sure: float


@dataclass(frozen=True)
class Weighing:
    """One decision, from its maker's view. Each part is worked out only if it is asked for."""

    view: View

    @cached_property
    def now(self) -> Situation:
        return Situation.of(self.view)

    @cached_property
    def best(self) -> Move:
        if len(self.view.legal) == 1:
            return self.view.legal[0]
        if not self._last_round:  # With a round still to come, the most votes are the best chance.
            return self.most_votes
        least = self.votes[self.most_votes] - _MOST_FOR_A_RISK
        close = (move for move, votes in self.votes.items() if votes > least)
        moves = list(self.counted.shares if self.counted else close)
        if len(moves) == 1:
            return moves[0]
        for_a_vote = _FOR_A_VOTE_IF_COUNTED if self.counted else _FOR_A_VOTE
        return max(moves, key=lambda move: self.chance(move) + for_a_vote * self.votes[move])

    @cached_property
    def votes(self) -> dict[Move, float]:
        """The lead that each move can expect. Only the differences mean anything."""
        if self.now.classic:
            votes = {move: lead.votes for move, lead in self._leads.items()}
        else:
            rate = 1 if self.view.joker else REAL_VOTES
            votes = {move: rate * worth for move, worth in prices.appraise(self.now).items()}
        return {move: each + LEAST_GAIN * isinstance(move, Keep) for move, each in votes.items()}

    @cached_property
    def most_votes(self) -> Move:
        return max(self.votes, key=self.votes.__getitem__)

    def risk(self, move: Move) -> float:
        """How much a move leaves to chance, as a variance. Only the differences mean anything."""
        if not self._last_round:
            return 0
        if self.now.classic:
            return self._leads[move].variance / 2
        # What one seat does not take, another does. The fewer they are, the more that swings it.
        seats = len(self.view.order)
        return (REAL_VOTES * seats / (seats - 1)) * sum(
            self._variance(new) - self._variance(old)
            for old, new in zip(self.now.rows, self.now.after(move).rows, strict=True)
            if new is not old
        )

    @cached_property
    def counted(self) -> Counted | None:
        """For every move that could be the best."""
        if self.view.joker and endings.in_reach(self.now):
            return self._count([*dict.fromkeys([self.most_votes, *endings.useful_swaps(self.now)])])
        return self._count(self.view.legal)

    def count(self, *moves: Move) -> Counted | None:
        """A few moves can be solved where all of them are too much work."""
        known = self.counted and all(move in self.counted.shares for move in moves)
        return self.counted if known else self._count(moves)

    def _count(self, moves: Sequence[Move]) -> Counted | None:
        if not endings.in_reach(self.now.after(moves[0])):
            return None
        ways = {move: self._could_leave(move) for move in moves}
        solved = endings.solve([each for way in ways.values() for _, each in way])
        if solved is None:
            return None
        mine = (shares[mover(self.view)] for shares in solved.shares)
        shares = {move: sum(odds * next(mine) for odds, _ in ways[move]) for move in ways}
        return Counted(shares, solved.sure)

    def chance(self, move: Move) -> float:
        """Of the mover's winning."""
        counted = self.counted and self.count(move)
        return self.blended(counted, move) if counted else self.estimate(move)

    def blended(self, counted: Counted, move: Move) -> float:
        shares, sure = counted
        return shares[move] if sure == 1 else sure * shares[move] + (1 - sure) * self.estimate(move)

    def estimate(self, move: Move, more_votes: float = 0) -> float:
        votes = self.votes[move] - self.votes[self.most_votes] + more_votes
        risk = self.risk(move) - self.risk(self.most_votes)
        return self._forecast.chance(mover(self.view), votes, risk)

    @property
    def _last_round(self) -> bool:
        return self.view.round == self.view.options.rounds

    @cached_property
    def _forecast(self) -> Forecast:
        return forecast(self.now.after(self.most_votes))

    @cached_property
    def _leads(self) -> dict[Move, classic.Lead]:
        leads = classic.leads(list(map(self.now.after, self.view.legal)), mover(self.view))
        return dict(zip(self.view.legal, leads, strict=True))

    @cached_property
    def _variance(self) -> Callable[[SeenContest], float]:
        decks = self.now.decks
        return cache(lambda row: variance(row.worth, takers(row, decks)))

    def _could_leave(self, move: Move) -> list[tuple[float, Situation]]:
        """Each with its chance: only a census has several."""
        if isinstance(move, UseTrick) and move.trick is Trick.CENSUS:
            votes = tricks.next_votes(self.view)
            return [(odds, self.now.with_vote(move.slots[0], vote)) for vote, odds in votes.items()]
        return [(1, self.now.after(move))]
