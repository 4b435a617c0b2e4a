"""Many hands at once, as named NumPy arrays with a row for each hand.

One position is a batch of one. Seat 0 always deals, and a card is its number in the deck.
"""
