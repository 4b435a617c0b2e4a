"""The bot that guesses the hidden cards and tries its choices against them."""
