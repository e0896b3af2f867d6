"""Between games: who plays next, on what terms, and the deal."""
