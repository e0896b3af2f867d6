"""Each date's deal, and each phone's attempt at it."""
