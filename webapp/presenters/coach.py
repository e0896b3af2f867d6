"""What every game's coach shows alike."""

from collections.abc import Container

_ROUNDING = 1e-9


def hedged(chance: float) -> float:
    """Only what is certain may be shown as 0% or 100%."""
    certain = min(chance, 1 - chance) < _ROUNDING
    return round(chance if certain else min(max(chance, 0.01), 0.99), 2)


def own_first(seats: int, own: Container[int]) -> tuple[int, ...]:
    return tuple(sorted(range(seats), key=lambda seat: seat not in own))
