"""A refusal that could give a card away."""

from webapp.games.protocol import IllegalMove


class SecretlyIllegal(IllegalMove):
    """The move is ruled out by cards that only its player may see."""
