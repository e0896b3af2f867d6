"""What makes a table one phone's attempt at a day's deal."""

from datetime import date

from webapp.tables.value import Value


class Daily(Value, frozen=True, kw_only=True):
    day: date
    #: It tells how good the cards are, so it is shown only once the game is over.
    par: int
