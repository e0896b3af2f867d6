"""The ways a table says no. Each message is a sentence for the person who tapped."""


class Refusal(Exception):
    """The request makes no sense here. Nothing was changed."""


class NotAllowed(Refusal):
    """Someone could do this, but not this phone."""


class Stale(Refusal):
    """The tap answered a question that is no longer open."""


class TooMany(Refusal):
    """A limit has been reached."""


class UnknownTable(Exception):
    pass


class Unavailable(Exception):
    """The database did not answer, or did not take the change."""


class Damaged(Exception):
    """What is stored for a table cannot be read back."""
