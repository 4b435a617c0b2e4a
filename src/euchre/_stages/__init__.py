"""The decisions that a hand asks for, with a module for each sequence of them."""
