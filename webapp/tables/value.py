"""What the parts of a table are made of."""

from typing import Any, Self

from msgspec import Struct, structs


class Value(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A stored field that has been moved fails to load, instead of reading as its default."""

    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)
