"""What a table knows of the game in play, besides its moves."""

from enum import StrEnum, auto

from msgspec import field

from webapp.tables.identity import PlayerId
from webapp.tables.value import Value


class Pause(Value, frozen=True, kw_only=True, tag="pause"):
    by: PlayerId


class Skip(Value, frozen=True, kw_only=True, tag="skip"):
    """The game is held while the bots work out the rest of it."""

    by: PlayerId


class WishToEnd(Value, frozen=True, kw_only=True, tag="wish"):
    by: PlayerId
    #: When it lapses, if nobody has answered.
    due: float


class IgnoredWish(Value, frozen=True, kw_only=True, tag="ignored"):
    """Until the game moves on from `prompt`, its maker can end the game alone."""

    by: PlayerId
    prompt: str


class WishToTakeBack(Value, frozen=True, kw_only=True):
    """It holds nothing up, and lasts until a person moves or a result comes."""

    by: PlayerId
    #: How many moves would stand.
    move: int
    #: Its maker too, once they have asked.
    agreed: frozenset[PlayerId] = frozenset()


class FirstAnswer(Value, frozen=True, kw_only=True):
    """Who cut short the last question that was open to the whole table."""

    by: PlayerId
    prompt: str


class Benching(Value, frozen=True, kw_only=True):
    """The host would put a bot in for a player who is here, if another player agrees."""

    player: PlayerId
    by: PlayerId


class Aid(StrEnum):
    """Each is named as its preference is."""

    HINTS = auto()
    SHOW_CLAIMS = auto()


class ThisGame(Value, frozen=True, kw_only=True, tag="this game"):
    """Made afresh at each deal, and gone when the game is over."""

    #: Players with this id or a higher one sat down after the deal.
    first_latecomer: int = 0
    #: When the open question was asked, and when the last move was made.
    asked_at: float = 0
    moved_at: float = 0
    #: Like `asked_at`, but it does not start again when someone comes back to an empty table.
    awaited_since: float = 0
    #: When the open question came to wait only for a straggler, or 0.
    straggler_at: float = 0
    #: When a claim was last called, or 0.
    called_at: float = 0
    #: Someone has asked the bots not to pause, and no person has moved since.
    bots_hurried: bool = False
    hold: Pause | Skip | None = None
    ending: WishToEnd | IgnoredWish | None = None
    benching: Benching | None = None
    #: Whose seats a bot has for the rest of this game, whether they like it or not.
    benched: frozenset[PlayerId] = frozenset()
    taking_back: WishToTakeBack | None = None
    #: Who has asked for each to be turned on, or off if it is on.
    asked_to_switch: dict[Aid, PlayerId] = field(default_factory=dict)
    first_answer: FirstAnswer | None = None
    #: How many interludes each player has dismissed.
    dismissed: dict[PlayerId, int] = field(default_factory=dict)
    #: How many moves had been made when the last interlude came.
    interlude_at: int = 0
    #: Who has yet to take the opening look, and who has a card that they have not looked at.
    yet_to_look: frozenset[PlayerId] = frozenset()
    new_cards: frozenset[PlayerId] = frozenset()

    @property
    def wish_to_end(self) -> WishToEnd | None:
        return self.ending if isinstance(self.ending, WishToEnd) else None
