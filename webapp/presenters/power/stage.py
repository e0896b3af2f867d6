"""What has just happened in POWER, and what hangs on it. It is the same on every phone."""

from webapp.games.power.moves import Action, Character
from webapp.games.power.state import Browse, Claim, Debt, Event, Happened
from webapp.games.power.view import Surprise, View
from webapp.presenters.parts import Model, once_for_the_table

_EVENTS_TOLD = 3
_SHOWINGS = (
    Happened.CALLED_TRUTH,
    Happened.CALLED_BLUFF,
    Happened.FLIPPED,
    Happened.BLOCKED,
    Happened.SHOWED_LAWYER,
)
# A card that was shown is pictured until one of these moves the story on from it.
_TURNING_POINTS = (*_SHOWINGS, Happened.ACTED, Happened.STOOD, Happened.BROWSED, Happened.REDEALT)


class Stage(Model, frozen=True):
    story: tuple[Event, ...]
    surprise: Surprise | None
    # What is open now: at most one of these three.
    claim: Claim | None = None
    debt: Debt | None = None
    browse: Browse | None = None
    #: Without a claim, this is pictured under a stamp; failing that, `picture` is.
    shown: Event | None = None
    #: None is the back of a card.
    picture: Action | Character | None = None


@once_for_the_table
def stage(view: View) -> Stage:
    recent, step = view.recent(_EVENTS_TOLD), view.step
    if isinstance(step, Claim):
        # Its headline stands for the last event, and is the same whoever has answered.
        return Stage(recent[:-1], view.surprise, Claim(step.seat, step.character, step.act, ()))
    if isinstance(step, Browse):
        return Stage(recent, view.surprise, browse=step, picture=Character.POLITICIAN)
    last = next((event for event in reversed(recent) if event.kind in _TURNING_POINTS), None)
    return Stage(
        recent,
        view.surprise,
        debt=step if isinstance(step, Debt) else None,
        shown=last if last and last.kind in _SHOWINGS else None,
        picture=recent[-1].action or recent[-1].character if recent else None,
    )
