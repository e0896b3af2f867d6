"""The page model of Election."""
