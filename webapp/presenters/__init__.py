"""A view in, a frozen page model out. Everything that a screen decides is decided here."""
