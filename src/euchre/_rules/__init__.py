"""The options that tables differ on, and the form of the game that they add up to."""
