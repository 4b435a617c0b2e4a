"""Cards, how they rank, following suit and winning a trick."""
