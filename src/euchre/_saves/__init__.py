"""Saves: their schema, and writing and reading them by it."""
