"""Tables, seats and time. Nothing here knows of HTTP or names a particular game."""
