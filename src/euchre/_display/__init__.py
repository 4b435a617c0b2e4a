"""How values look in a terminal and in a notebook."""
