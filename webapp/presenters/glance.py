"""The little that a hidden tab is told: whether its player is wanted."""

from collections.abc import Iterable

from webapp.presenters.parts import Model
from webapp.presenters.table import Title, frame
from webapp.tables.notes import Noted, Signal
from webapp.tables.views.screen import Screen


class Glance(Model, frozen=True):
    revision: int
    title: Title
    #: Empty unless this phone has something to decide.
    prompt: str
    #: The id of the latest nudge, however old: a tab looks less often than a nudge is shown.
    nudge: int


def glance(screen: Screen, signals: Iterable[Signal]) -> Glance:
    title = frame(screen, uncovered=False).title
    nudges = [signal.id for signal in signals if signal.note.kind is Noted.NUDGED]
    prompt = screen.board().prompt if title.my_turn else ""
    return Glance(screen.revision, title, prompt, max(nudges, default=0))
