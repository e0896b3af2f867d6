"""The deal of the day: its dates, its table, and how a day went."""
