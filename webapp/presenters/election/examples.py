"""The contests that illustrate the rules page."""

from webapp.games.election.cards import Rank, Trick
from webapp.games.election.markers import NO_MARKERS, Marker, Markers
from webapp.games.election.state import Contest
from webapp.games.election.view import SeenContest
from webapp.games.protocol import Seat
from webapp.presenters.election.tiles import Tile, face_up, tile


def _marked(trick: Trick, vote: Rank, *money: Rank) -> Tile:
    return face_up(Contest(vote, money, Markers([Marker(trick, Seat(0))])))


EXAMPLES = {
    "higher": face_up(Contest(Rank.EIGHT, (Rank.KING, Rank.SEVEN))),
    "tie": face_up(Contest(Rank.TEN, (Rank.NINE, Rank.NINE))),
    "ace": face_up(Contest(Rank.ACE, (Rank.KING, Rank.ACE))),
    "secret": tile(SeenContest(Rank.SIX, (True, True), (Rank.JACK, None), None, NO_MARKERS)),
    "four": face_up(Contest(Rank.NINE, (Rank.FOUR, Rank.JACK, Rank.KING, Rank.SEVEN))),
    "rally": _marked(Trick.RALLY, Rank.SEVEN, Rank.QUEEN, Rank.FIVE),
    "scandal": _marked(Trick.SCANDAL, Rank.FIVE, Rank.THREE, Rank.KING),
    "endorsement": _marked(Trick.ENDORSEMENT, Rank.FOUR, Rank.EIGHT, Rank.TEN),
}
