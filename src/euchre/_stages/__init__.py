"""The decisions that a hand asks for, from the first bid to the last card."""
