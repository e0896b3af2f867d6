"""Election as the deal of the day: one classic round."""

from webapp.games.daily import DailyGame, Mark
from webapp.games.election.game import ELECTION
from webapp.games.election.state import State
from webapp.games.protocol import Seat


def _marks(state: State, seat: Seat) -> list[Mark]:
    by_leader = {seat: Mark.WON, None: Mark.TIED}
    return [by_leader.get(row.leader, Mark.LOST) for row in state.results[-1].contests]


DAILY_ELECTION = DailyGame(game=ELECTION, options={"rounds": 1}, marks=_marks, gap=8)
