"""Keeping tables in SQLite or PostgreSQL. The only SQL is here."""
