"""Guessing the hidden cards by the model, and playing the guesses out by it."""
