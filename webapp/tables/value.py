"""What the parts of a table are made of."""

from typing import Any, Self

from msgspec import Struct, structs


class Value(Struct, frozen=True, kw_only=True):
    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)
