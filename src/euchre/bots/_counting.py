"""What a careful player keeps track of during the tricks."""

from .._cards import Card, Suit
from .._contract import makers
from .._masks import Mask, cards_in, mask_of
from .._ranking import effective_suit, height
from .._table import moves
from .._view import View


class Count:
    """One seat's reckoning of the cards that are still out."""

    def __init__(self, view: View) -> None:
        contract, rules, seat = view.contract, view.rules, view.seat
        assert contract and seat is not None
        self.view, self.seat, self.contract, self.trump = view, seat, contract, contract.trump
        self.holding = view.holding
        self.voids = view.voids

        side = makers(contract, rules)
        self.is_making = seat in side
        playing = [s for s in range(rules.players) if s != seat and s not in contract.sitting_out]
        self.allies = [other for other in playing if (other in side) == self.is_making]
        self.rivals = [other for other in playing if other not in self.allies]

        # The cards that a rival might hold: those never seen, and an up-card that one took.
        self._out: Mask = mask_of(view.unseen)
        is_taken = any(after._stage.picks_up for *_, after in moves(view._table))
        if view.upcard and is_taken and (view.dealer in side) != self.is_making:
            self._out |= view.upcard._bit & view._table._unplayed
        self.suits_led = [self.suit(trick.cards[0]) for trick in view.tricks]

    def suit(self, card: Card) -> Suit:
        return effective_suit(card, self.trump)

    def height(self, card: Card) -> int:
        return height(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) is self.trump

    def length(self, card: Card) -> int:
        """How many cards of this one's suit the seat holds."""
        return sum(self.suit(held) is self.suit(card) for held in self.holding)

    def out_in(self, suit: Suit, seats: list[int]) -> list[Card]:
        """The cards of a suit that any of these rivals might hold."""
        if all(suit in self.voids[seat] for seat in seats):
            return []
        return [card for card in cards_in(self._out) if self.suit(card) is suit]

    def higher_out(self, card: Card, seats: list[int]) -> int:
        """How many cards that these rivals might hold beat this one in its suit."""
        return sum(self.height(c) > self.height(card) for c in self.out_in(self.suit(card), seats))

    def is_master(self, card: Card) -> bool:
        return not self.higher_out(card, self.rivals)

    def may_hold_trumps(self, seats: list[int]) -> bool:
        return isinstance(self.trump, Suit) and bool(self.out_in(self.trump, seats))

    def will_be_ruffed(self, card: Card, seats: list[int]) -> bool:
        """Whether one of these rivals is known to lack the suit, and may have a trump."""
        return not self.is_trump(card) and any(
            not self.out_in(self.suit(card), [seat]) and self.may_hold_trumps([seat])
            for seat in seats
        )
