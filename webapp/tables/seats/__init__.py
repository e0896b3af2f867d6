"""Who is at a table, on which phone, and how a seat changes hands."""
