"""The page model of POWER."""
