"""Saves: their schema, and writing and reading them by it."""

# Importing this registers it with `_base.values`.
from . import fields

__all__ = ["fields"]
