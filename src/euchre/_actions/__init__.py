"""What a player can do, and how it is written."""
