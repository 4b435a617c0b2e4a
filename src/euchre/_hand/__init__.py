"""A hand: its public course, and the hidden cards."""
