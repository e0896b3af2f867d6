"""Finding and caching the finished games that people look back at."""
