"""The one model that every bot and adviser uses, at every table.

It finds the `options` of the seat to act, and shows each to its `network` as a list of `features`.
The network answers with the chance of each of the hand's `endings`, and the stakes turn those
chances into a value.
"""
