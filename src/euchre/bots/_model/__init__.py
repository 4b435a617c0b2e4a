"""The one model that every bot and adviser uses, at every table.

It finds the `options` of the seat to act, and shows each to its `network` as a list of `features`.
The network answers with the chance of each of the hand's `endings`, and the stakes turn those
chances into a value.

These terms are used throughout the bots:

- A *word* is an action that names no single card, such as a pass or a bid.
- A *lane* is the cards that follow one suit under one trump, best first.
- A *stand-in* is the card that habit plays in place of another that does the same work.
- An *ordinary point* is a point of the standard game. Other stakes are scaled to it.
"""
