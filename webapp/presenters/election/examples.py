"""The contests that illustrate the rules page."""

from webapp.games.election.cards import Rank
from webapp.games.election.state import Contest
from webapp.games.election.view import SeenContest
from webapp.presenters.election.tiles import face_up, tile

EXAMPLES = {
    "higher": face_up(Contest(Rank.EIGHT, (Rank.KING, Rank.SEVEN))),
    "tie": face_up(Contest(Rank.TEN, (Rank.NINE, Rank.NINE))),
    "ace": face_up(Contest(Rank.ACE, (Rank.KING, Rank.ACE))),
    "secret": tile(SeenContest(Rank.SIX, (True, True), (Rank.JACK, None), None)),
}
