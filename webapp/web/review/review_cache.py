"""The games that people are looking back at, kept so that none is replayed or studied twice."""

from hashlib import sha256

from cachetools import LRUCache

from webapp.games.record import MOST_MOVES, Record
from webapp.games.review import Review
from webapp.live.studies import Studies, Study

#: In moves, each of which takes about 300 bytes: two of the longest games, or 200 of the usual.
_ROOM = 2 * MOST_MOVES + 1000
_WEIGHT_OF_A_GAME = 100


class CachedGame:
    def __init__(self, record: Record, text: str) -> None:
        self.record = record
        #: The record as JSON.
        self.text = text
        self.key = key_of(text)
        #: The coach's, once someone has asked for it.
        self.study: Study | None = None
        self._review: Review | None = None

    def review(self) -> Review:
        """Slow the first time."""
        self._review = self._review or Review(self.record.position)
        return self._review


def key_of(text: str) -> str:
    """Only someone who has the record can know it."""
    return sha256(text.encode(errors="replace")).hexdigest()[:32]


class ReviewCache:
    def __init__(self) -> None:
        self._games: LRUCache[str, CachedGame] = LRUCache(_ROOM, _weight)
        self.studies = Studies()

    def find(self, key: str) -> CachedGame | None:
        return self._games.get(key)

    def put(self, record: Record) -> CachedGame:
        new = CachedGame(record, record.to_json())
        return self._games.setdefault(new.key, new)


def _weight(game: CachedGame) -> int:
    return min(_ROOM, _WEIGHT_OF_A_GAME + len(game.record.position.moves))
