"""The one model that every bot and adviser uses, at every table.

It is shown each option of the seat to act as a list of `features`. Its `network` answers with the
chance of each of the hand's `endings`, which the stakes turn into a value. `tests/training` makes
the weights.
"""
