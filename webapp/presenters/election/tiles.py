"""One contest as it is drawn, wherever it appears: a vote card, and each party's money."""

from enum import StrEnum, auto
from functools import lru_cache

from webapp.games.election.cards import Rank
from webapp.games.election.state import Contest
from webapp.games.election.view import SeenContest
from webapp.games.protocol import Seat
from webapp.presenters.parts import Model


class Standing(StrEnum):
    #: No card is down, or the viewer cannot see them all.
    OPEN = auto()
    #: Someone is ahead, but a rival has yet to answer.
    BID = auto()
    LEADS = auto()
    WINS = auto()
    TIED = auto()


class Note(Model, frozen=True):
    """A money card, or the empty place for one."""

    seat: Seat
    laid: bool
    rank: Rank | None
    #: The ranks that an endorsement adds.
    boost: int


class Tile(Model, frozen=True):
    vote: Rank
    notes: tuple[Note, ...]
    standing: Standing
    leader: Seat | None
    multiplier: int
    lowest_wins: bool


@lru_cache(maxsize=4096)
def tile(contest: SeenContest, counted: bool = False) -> Tile:
    standing, leader, markers = _standing(contest, counted), contest.leader, contest.markers
    notes = tuple(
        Note(Seat(seat), laid, rank, markers.boost(seat))
        for seat, (laid, rank) in enumerate(zip(contest.laid, contest.money, strict=True))
    )
    return Tile(contest.vote, notes, standing, leader, markers.multiplier, markers.lowest_wins)


def face_up(contest: Contest, counted: bool = True) -> Tile:
    laid = tuple(map(bool, contest.money))
    return tile(
        SeenContest(contest.vote, laid, contest.money, contest.leader, contest.markers), counted
    )


def _standing(contest: SeenContest, counted: bool) -> Standing:
    if contest.leader is None:
        return Standing.TIED if contest.tied else Standing.OPEN
    if not all(contest.laid):
        return Standing.BID
    return Standing.WINS if counted else Standing.LEADS
