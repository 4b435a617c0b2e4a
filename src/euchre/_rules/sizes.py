"""How many sides, cards and tricks some options make. `clashes` checks them for `Form`."""

from typing import Any

from .._cards.masks import deck_of

MOST_PLAYERS = 6
MOST_WIDOW = 8
TURN_UP_TRICKS = 5
UNDER = 3  # how many cards go under


def usual_sides(rules: Any) -> int:
    """A table of four or six is two partnerships, except in Buck Euchre or with called partners."""
    players: int = rules.players
    return (
        2 if players in (4, 6) and not rules.buck and rules.called_partner == "never" else players
    )


class Sizes:
    def __init__(self, rules: Any) -> None:
        self.sides: int = rules.sides or usual_sides(rules)
        self.has_partners: bool = self.sides < rules.players
        self.deck = deck_of(rules.lowest_rank, rules.copies, rules.joker)
        cards = self.deck.bit_count()
        # An auction deals out all but the widow. A turn-up game deals five each and turns one.
        self.tricks: int = (
            (cards - rules.widow) // rules.players if rules.auction else TURN_UP_TRICKS
        )
        self.kitty: int = cards - rules.players * self.tricks - (not rules.auction)
