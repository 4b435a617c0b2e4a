"""What one seat knows of a hand, and where the cards that it cannot see may be."""
