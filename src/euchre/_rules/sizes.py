"""The limits of a table, and how many sides, cards and tricks some options make."""

from typing import Any

from .._cards.masks import deck_of

MOST_PLAYERS = 6
MOST_WIDOW = 8
MOST_CALLS = 3  # the cards that a moon can call for from each partner
MOST_RAISES = 4  # how often a moon can be overcalled
FEWEST_TRICKS = 4  # in an auction
MOST_TRICKS = 16
TURN_UP_TRICKS = 5
UNDER = 3  # how many cards go under


def usual_sides(rules: Any) -> int:
    """A table of four or six is two partnerships, except in Buck Euchre or with called partners."""
    players: int = rules.players
    if players in (4, 6) and not rules.buck and rules.called_partner == "never":
        return 2
    return players


class Sizes:
    """These are needed while a `Rules` is still being checked, before it can have a `Form`."""

    def __init__(self, rules: Any) -> None:
        self.sides: int = rules.sides or usual_sides(rules)
        self.has_partners: bool = self.sides < rules.players
        self.deck = deck_of(rules.lowest_rank, rules.copies, rules.joker)
        cards = self.deck.bit_count()
        self.tricks: int
        self.kitty: int
        if rules.auction:  # All but the widow is dealt out.
            self.tricks = (cards - rules.widow) // rules.players
            self.kitty = cards - rules.players * self.tricks
        else:  # Each is dealt five, and one is turned up.
            self.tricks = TURN_UP_TRICKS
            self.kitty = cards - rules.players * self.tricks - 1
