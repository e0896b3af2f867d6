"""What happens round a game: kept in its log, or shown on every phone for a moment."""

from enum import StrEnum, auto

from webapp.tables.identity import PlayerId
from webapp.tables.seats.players import Player
from webapp.tables.value import Value

# The bytes of notes that one game keeps: over a thousand ordinary ones. Renames get only a part,
# so that they cannot crowd out the looks.
_NOTE_BYTES, _RENAME_BYTES, _BYTES_IN_ANY_NOTE = 64_000, 16_000, 50


class Noted(StrEnum):
    LOOKED = auto()
    HINTED = auto()
    TOOK_BACK = auto()
    RENAMED = auto()
    SEAT_MOVED = auto()
    SEAT_REFUSED = auto()
    SEAT_TAKEN_BACK = auto()
    BOT_TOOK_OVER = auto()
    BOT_PLAYING = auto()
    TIME_RAN_OUT = auto()
    NUDGED = auto()
    REACTED = auto()
    RENAMED_BY_HOST = auto()
    LEFT = auto()
    REMOVED = auto()
    RESUMED = auto()
    PLAYED_ON = auto()
    UNANSWERED = auto()
    ENDED = auto()
    SKIPPED = auto()
    SKIP_GAVE_UP = auto()
    SAT_DOWN = auto()
    GUESSED = auto()
    CAME_LATE = auto()
    TURNED_ON = auto()
    TURNED_OFF = auto()
    DEALT_AGAIN = auto()
    #: A player's own words, sent with a move. They are never signalled, or shown to a watcher.
    SAID = auto()
    RESTORED = auto()
    LOCKED = auto()


class Guess(Value, frozen=True, kw_only=True):
    """An onlooker's reading of a claim. It tells of a hand, so it is hidden until the end."""

    phone: str
    prompt: str
    bluff: bool
    right: bool


class Note(Value, frozen=True, kw_only=True, omit_defaults=True):
    """Something that happened round the game rather than in it."""

    kind: Noted
    #: Whom it is about, and what they were called at the time.
    player: PlayerId | None = None
    who: str = ""
    detail: str = ""
    #: How many of the game's public events came before it.
    after: int = 0
    guess: Guess | None = None

    @property
    def size(self) -> int:
        return _BYTES_IN_ANY_NOTE + len((self.who + self.detail).encode(errors="replace"))


class Signal(Value, frozen=True, kw_only=True):
    """A note that every phone shows for a moment."""

    id: int
    at: float
    note: Note


def note_on(player: Player, kind: Noted, detail: str = "") -> Note:
    return Note(kind=kind, player=player.id, who=player.name, detail=detail)


def has_room(log: tuple[Note, ...], note: Note) -> bool:
    room = _RENAME_BYTES if note.kind is Noted.RENAMED else _NOTE_BYTES
    # What players say has a room of its own.
    alike = (each for each in log if (each.kind is Noted.SAID) == (note.kind is Noted.SAID))
    return sum(each.size for each in alike if not each.guess) <= room
