"""What a table knows of its standings, besides the games that they are counted from."""

from enum import StrEnum, auto

from msgspec import field

from webapp.games.protocol import Level
from webapp.tables.codes import Code
from webapp.tables.identity import PlayerId
from webapp.tables.value import Value


class JoinedRecords(Value, frozen=True, kw_only=True, tag="records"):
    """Two of the table's people are one, and `extra`'s games count as `into`'s."""

    extra: PlayerId
    into: PlayerId


class LeftOut(Value, frozen=True, kw_only=True, tag="game"):
    #: Where it was played, which may be a table that has been joined to this one.
    code: Code
    number: int


class JoinedTable(Value, frozen=True, kw_only=True, tag="table"):
    """Another table's games count here. They stay where they are, so their links still work."""

    code: Code
    opened_at: float
    games: int
    #: Who each of its people is at this table, and which of those came with it.
    people: dict[PlayerId, PlayerId]
    added: frozenset[PlayerId]


Change = JoinedRecords | LeftOut | JoinedTable


class Correction(Value, frozen=True, kw_only=True):
    number: int
    change: Change
    #: None for records that an earlier release joined by their names.
    by: PlayerId | None = None


class News(Value, frozen=True, kw_only=True):
    """Who has corrected the standings, or undone a correction, and who has yet to hear of it."""

    by: PlayerId
    untold: frozenset[PlayerId]


class Duels(Value, frozen=True, kw_only=True):
    """One person's games against one of the three opponents, however many seats it filled."""

    person: PlayerId
    game: str
    level: Level
    played: int = 0
    won: int = 0
    by_bots: dict[str, int] = field(default_factory=dict)
    last_at: float = 0


class Totals(Value, frozen=True, kw_only=True):
    """All-time wins, so that a lobby or a list of tables has to read no games."""

    among_people: dict[PlayerId, int] = field(default_factory=dict)
    against_bots: dict[PlayerId, int] = field(default_factory=dict)
    by_bots: dict[str, int] = field(default_factory=dict)
    duels: tuple[Duels, ...] = ()


class Placed(Value, frozen=True, kw_only=True):
    #: A person's record, or a bot's name.
    who: PlayerId | str
    place: int
    wins: int
    played: int
    #: Their places in their latest games, with 0 where an earlier release did not keep one.
    finishes: tuple[int, ...]


class Honour(StrEnum):
    LIAR = auto()
    CALLER = auto()
    READER = auto()


class Award(Value, frozen=True, kw_only=True):
    honour: Honour
    holders: tuple[PlayerId, ...]
    #: Bluffs among claims, or right calls or guesses among all that were made.
    times: int
    out_of: int


class Podium(Value, frozen=True, kw_only=True):
    """How a night ended."""

    games: int
    #: Best first.
    placed: tuple[Placed, ...]
    awards: tuple[Award, ...]


class Standings(Value, frozen=True, kw_only=True, omit_defaults=True):
    totals: Totals = Totals()
    #: From a phone's other tables, as they stood when it last chose to play the computer here.
    duels_elsewhere: tuple[Duels, ...] = ()
    corrections: tuple[Correction, ...] = ()
    corrections_made: int = 0
    news: News | None = None
    #: The table that this one has been joined to.
    moved_to: Code | None = None

    def records(self) -> dict[PlayerId, PlayerId]:
        """For each person whose record has been joined to another's, whose it now is."""
        records: dict[PlayerId, PlayerId] = {}
        for each in self.corrections:
            if isinstance(joined := each.change, JoinedRecords):
                extra, into = (records.get(who, who) for who in (joined.extra, joined.into))
                records = {who: into if was == extra else was for who, was in records.items()}
                records[extra] = into
        return records

    @property
    def joined_tables(self) -> list[JoinedTable]:
        return [each.change for each in self.corrections if isinstance(each.change, JoinedTable)]
