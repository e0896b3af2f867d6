"""Storing each game's result, and reading a table's past."""
