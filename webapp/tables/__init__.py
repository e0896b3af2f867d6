"""Tables, seats and time, as pure functions. Nothing here stores, waits or names a game."""
