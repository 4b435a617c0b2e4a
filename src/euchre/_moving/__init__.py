"""From one state to the next: what is legal, and what a move or a ruling does."""
