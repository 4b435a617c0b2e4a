"""A game: hands in a row, and the score."""
