"""How values look in a terminal and in a notebook."""

# Importing these registers their drawings with `_base.values`.
from . import table_picture, text

__all__ = ["table_picture", "text"]
