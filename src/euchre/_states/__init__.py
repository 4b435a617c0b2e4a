"""The four states: a hand, a game, and one seat's view of each. They ask no house rule."""
