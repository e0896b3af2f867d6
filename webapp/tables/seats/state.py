"""Who may come to a table, and which seat is changing hands."""

from collections.abc import Set
from typing import Self

from msgspec import field

from webapp.tables.identity import Phone, PlayerId
from webapp.tables.value import Value


class SeatRequest(Value, frozen=True, kw_only=True):
    player: PlayerId
    by: Phone
    #: When the seat moves; None until someone approves.
    due: float | None = None
    #: The name that the asker gave, if their phone has no seat.
    name: str = ""
    #: Tells this request from an earlier one for the same seat.
    number: int = 0


class Knock(Value, frozen=True, kw_only=True):
    phone: Phone
    name: str
    at: float
    #: Tells it from any other at this table.
    number: int
    turned_away: bool = False


class Deletion(Value, frozen=True, kw_only=True):
    by: PlayerId
    at: float


class Access(Value, frozen=True, kw_only=True):
    #: When one of its people was last known to be there, of those who have since gone.
    last_used_at: float = 0
    #: Each phone that can only knock, and who removed it. One that was turned away has nobody.
    removed: dict[Phone, PlayerId | None] = field(default_factory=dict)
    #: Phones that had left their seats before tables remembered people, so whose they are is lost.
    former_phones: frozenset[Phone] = frozenset()
    knocks: tuple[Knock, ...] = ()
    deleted: Deletion | None = None

    def letting_in(self, phones: Set[Phone]) -> Self:
        removed = {phone: by for phone, by in self.removed.items() if phone not in phones}
        knocks = tuple(each for each in self.knocks if each.phone not in phones)
        return self.but(removed=removed, knocks=knocks)
