"""The public course of a hand: all that a spectator can follow, and no secret."""
