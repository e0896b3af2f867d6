"""How a player might take what has just happened in POWER.

Never at a claim, where it would be read as a tell, nor at a call, whose card has yet to be turned.
"""

from collections.abc import Iterator, Sequence

from webapp.games.power.state import Event, Happened
from webapp.games.power.view import View
from webapp.games.protocol import Reaction, Seat


def reactions(public: View, news: Sequence[Event]) -> Iterator[tuple[Seat, Reaction]]:
    for event in news:
        if event.kind is Happened.FLIPPED:
            yield event.seat, Reaction.OUCH
            for call in public.last_action:
                if call.kind is Happened.CALLED_BLUFF and call.other == event.seat:
                    yield call.seat, Reaction.LAUGH
        elif event.kind is Happened.BLOCKED and event.other is not None:
            yield event.other, Reaction.SHOCK
