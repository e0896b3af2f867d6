"""Choosing a language, and writing in it."""
