"""The rules. Standard library only; nothing here knows of tables, phones or time."""
