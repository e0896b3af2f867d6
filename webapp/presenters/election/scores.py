"""The scoreboard, and names that can be told apart in the little room that it has."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Level, Seat
from webapp.presenters.parts import Model
from webapp.presenters.short_names import is_short

#: How many letters of a name are sure to show on the narrowest phone.
ON_A_SCORE, IN_A_SENTENCE = 4, 10
_ALWAYS_KEPT = (0, 1)


class Party(Model, frozen=True):
    seat: Seat
    total: int
    #: The part of the total that was given, not won.
    head_start: int
    #: The votes of this round's rows that it leads, and that every rival has answered.
    ahead: int = 0
    to_move: bool = False
    away: bool = False
    bot: Level | None = None


def standing(view: View, levels: tuple[Level | None, ...] = ()) -> tuple[Party, ...]:
    given, bots = view.head_start, dict(enumerate(levels))
    return tuple(Party(n, view.totals[n], given[n], bot=bots.get(n)) for n in view.seats)


def votes_ahead(contests: Iterable[SeenContest], seats: int) -> list[int]:
    ahead = [0] * seats
    for each in contests:
        if each.leader is not None and all(each.laid):
            ahead[each.leader] += each.worth
    return ahead


def in_play(
    view: View, away: tuple[Seat, ...], levels: tuple[Level | None, ...]
) -> tuple[Party, ...]:
    ahead = votes_ahead(() if view.scored else view.contests, len(view.totals))
    given, bots = view.head_start, dict(enumerate(levels))
    return tuple(
        [
            Party(Seat(n), total, given[n], ahead[n], n == view.turn, n in away, bots.get(n))
            for n, total in enumerate(view.totals)
        ]
    )


@lru_cache(maxsize=1024)
def told_apart(names: tuple[str, ...], room: int) -> tuple[str, ...]:
    """Long names that start alike lose what they share: "Al…Smith" and "Al…Jones"."""
    return tuple(_shortened(name, names, room) for name in names)


def _shortened(name: str, names: tuple[str, ...], room: int) -> str:
    forks = {_letters_shared(name, other) for other in names if other != name}
    last = max(forks, default=0)
    if last <= room or last == len(name) or is_short(name):
        return name
    kept = {*_ALWAYS_KEPT, *forks, *range(last, len(name))}
    runs = groupby(enumerate(name), lambda letter: letter[0] in kept)
    return "".join("".join(letter for _, letter in run) if keep else "…" for keep, run in runs)


def _letters_shared(name: str, other: str) -> int:
    return sum(name[:end] == other[:end] for end in range(1, len(name) + 1))
