"""What can be in a seat. Each kind has an `id`, a `name`, and the same few questions answered."""

from collections.abc import Iterable
from typing import ClassVar, Self

from webapp.games.protocol import Level
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.value import Value


class Person(Value, frozen=True, kw_only=True, tag="person"):
    """Someone who has sat at this table. They stay one of its people when they leave their seat."""

    id: PlayerId
    name: str
    #: None until the link to their seat is first used.
    phone: Phone | None = None
    #: The token of the unspent link that gives their seat to whoever opens it.
    link: str | None = None
    #: Phones that lost this seat by asking, and so may take it back.
    ousted: tuple[Phone, ...] = ()
    #: What the first of those knew it as, and gets back with it.
    name_when_asked: str = ""
    #: They came by the table's code, and none of its regulars has played with them yet.
    newcomer: bool = False

    bot: ClassVar[None] = None
    open: ClassVar[bool] = False

    @property
    def person(self) -> Self:
        return self

    @property
    def holder(self) -> Phone | None:
        """The phone that may move for this seat and see its secrets."""
        return self.phone


class Bot(Value, frozen=True, kw_only=True, tag="bot"):
    id: PlayerId
    name: str
    bot: Level

    person: ClassVar[None] = None
    phone: ClassVar[None] = None
    holder: ClassVar[None] = None
    open: ClassVar[bool] = False


class StandIn(Value, frozen=True, kw_only=True, tag="stand-in"):
    """A bot that plays a person's seat until they take it back."""

    person: Person
    bot: Level
    #: The person's phone came by the seat unbidden, and waits until it holds no secret.
    changing_hands: bool = False

    holder: ClassVar[None] = None
    open: ClassVar[bool] = False

    @property
    def id(self) -> PlayerId:
        return self.person.id

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def phone(self) -> Phone | None:
        return self.person.phone


class OpenSeat(Value, frozen=True, kw_only=True, tag="open"):
    """Dealt in ahead of whoever joins next."""

    id: PlayerId
    name: str

    person: ClassVar[None] = None
    phone: ClassVar[None] = None
    holder: ClassVar[None] = None
    bot: ClassVar[None] = None
    open: ClassVar[bool] = True


Player = Person | Bot | StandIn | OpenSeat


def renamed(player: Player, name: str) -> Player:
    if isinstance(player, StandIn):
        return player.but(person=player.person.but(name=name))
    return player.but(name=name)


def phones_of(players: Iterable[Player]) -> set[Phone]:
    return {phone for player in players if (phone := player.phone)}


def ids_of(players: Iterable[Player]) -> frozenset[PlayerId]:
    return frozenset(player.id for player in players)
