"""The line under the rows: what has just happened."""

from webapp.games.election.cards import Trick
from webapp.games.election.state import Event, Happened, next_in
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.presenters.parts import Model

_EVENTS_TOLD = 3
_DRAWS = (Happened.JOKER, Happened.TRICK)


class Setting(Model, frozen=True):
    """As much of a view as it takes to word this round's events, and so a smaller cache key."""

    order: tuple[Seat, ...]
    head_start: tuple[int, ...]

    def passes_to(self, opening_joker: Event) -> Seat:
        return next_in(self.order, Seat(opening_joker.seat or 0))


class News(Model, frozen=True):
    names: tuple[str, ...]
    events: tuple[Event, ...]
    setting: Setting
    # At most one of these cards is explained.
    trick: Trick | None
    joker: bool
    first_ace: bool


def setting(view: View) -> Setting:
    return Setting(view.order, view.head_start)


def news(view: View, latest: tuple[Event, ...], names: tuple[str, ...], acting: bool) -> News:
    """A joker or trick is news only until it has been answered. A trick takes a line to tell."""
    events = [event for event in latest[-_EVENTS_TOLD:-1] if event.kind not in _DRAWS]
    events += latest[-1:]
    if view.trick:
        events = events[-1:]
    elif len(view.order) > 2:  # There is room for one, and a card that was laid speaks for itself.
        events = [event for event in events if event.kind is not Happened.LAID][-1:] or events
    elif view.options.tricks and any(event.trick for event in events):
        events = events[-2:]
    joker = view.joker and not acting
    first_ace = view.first_ace and not (joker or any(event.trick for event in events))
    return News(names, tuple(events), setting(view), view.trick, joker, first_ace)
