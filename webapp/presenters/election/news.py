"""The line under the rows: what has just happened."""

from webapp.games.election.cards import Rank, Trick
from webapp.games.election.state import Event, Happened, next_in
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.presenters.parts import Model

_DRAWS = (Happened.JOKER, Happened.TRICK)
_CHANGES = (Happened.SWAPPED, Happened.USED_TRICK)


class Setting(Model, frozen=True):
    """As much of a view as it takes to word this round's events, and so a smaller cache key."""

    order: tuple[Seat, ...]
    head_start: tuple[int, ...]

    def passes_to(self, opening_joker: Event) -> Seat:
        return next_in(self.order, Seat(opening_joker.seat or 0))


class Voters(Model, frozen=True):
    """As much of a row as it takes to name it."""

    vote: Rank


class Told(Model, frozen=True):
    event: Event
    #: For a swap or a trick, the rows just before it, so that twin blocs can be told apart.
    rows: tuple[Voters, ...]


class News(Model, frozen=True):
    names: tuple[str, ...]
    told: tuple[Told, ...]
    setting: Setting
    # At most one of these cards is explained.
    trick: Trick | None
    joker: bool
    first_ace: bool


def setting(view: View) -> Setting:
    return Setting(view.order, view.head_start)


def news(view: View, latest: tuple[Event, ...], names: tuple[str, ...], acting: bool) -> News:
    chosen = _chosen(view, latest)
    told = tuple([Told(latest[at], _rows_before(view, latest[at:])) for at in chosen])
    joker = view.joker and not acting
    first_ace = view.first_ace and not (joker or any(each.event.trick for each in told))
    return News(names, told, setting(view), view.trick, joker, first_ace)


def _chosen(view: View, latest: tuple[Event, ...]) -> list[int]:
    """Every change to the rows, and as many of the last events as there is then room for."""
    last = len(latest) - 1
    # A joker or trick is news only until it has been answered.
    events = [at for at, event in enumerate(latest) if event.kind not in _DRAWS or at == last]
    changes = [at for at in events if latest[at].kind in _CHANGES]
    if view.trick:  # What it does takes a line, so its player's own changes wait for the answer.
        return [*(at for at in changes if latest[at].seat != view.turn), last]
    if len(view.order) > 2:  # There is room for one, and a card that was laid speaks for itself.
        events = [at for at in events if latest[at].kind is not Happened.LAID][-1:] or events[-1:]
    else:
        events = [at for at in events if at >= last - 2]
        if len(changes) > 1 or any(latest[at].trick for at in events):
            events = events[-2:]
    return sorted({*changes, *events})


def _rows_before(view: View, since: tuple[Event, ...]) -> tuple[Voters, ...]:
    if since[0].kind not in _CHANGES:
        return ()
    votes = [contest.vote for contest in view.contests]
    for event in reversed(since):
        for slot, vote in zip(event.slots, event.votes, strict=True):
            votes[slot] = vote
    return tuple(map(Voters, votes))


def is_news(event: Event) -> bool:
    """The board shows that the game has begun, and all that is known of a face-down card."""
    if event.kind is Happened.ROUND_BEGAN:
        return event.round > 1
    return event.kind is not Happened.LAID or event.money is not None
