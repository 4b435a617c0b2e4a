"""The hand logs of Trickster Cards, which are only read."""
