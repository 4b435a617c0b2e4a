"""Saying why the model's choice is a good one, in words that are true of the position."""
