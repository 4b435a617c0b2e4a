"""How values look in a terminal and in a notebook."""

# Importing these registers their drawings with `_base.values`.
from . import card_rows, table_picture, text

__all__ = ["card_rows", "table_picture", "text"]
