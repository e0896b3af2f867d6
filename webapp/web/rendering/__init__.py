"""Templates, static files, and a table drawn for one phone."""
