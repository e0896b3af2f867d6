"""The ways a table says no. Each message is a sentence for the person who tapped."""

from webapp.games.phrases import say
from webapp.games.protocol import Seat


class Refusal(Exception):
    """The request makes no sense here. Nothing was changed."""


class NotAllowed(Refusal):
    """Someone could do this, but not this phone."""


class Stale(Refusal):
    """The tap answered a question that is no longer open."""


class RevealingRefusal(Refusal):
    """Being refused at all tells of a covered hand, so the try has to go on record as a look."""

    def __init__(self, seat: Seat, name: str) -> None:
        super().__init__(
            say(
                "That move was not made. Trying it counts as a look at %(name)s’s cards.", name=name
            )
        )
        self.seat = seat


class TooMany(Refusal):
    """A limit has been reached."""


class UnknownTable(Exception):
    pass


class Unavailable(Exception):
    """The database did not answer, or did not take the change."""


class Damaged(Exception):
    """What is stored for a table cannot be read back."""
