"""POWER: a bluffing game by Harmony Jablon."""
