"""What the seat to act knows, as cards and suits for a reason to speak of."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ... import Card, Suit, beats, card_strength, effective_suit, is_trump, legal_actions
from ..._actions.actions import cards_of
from ..._course.history import is_unchosen
from ..._states.facts import course_of
from .._model.position import Position
from .._model.sight import ALLY, Sight, mine_and_out


class Player(NamedTuple):
    """Another seat that is in the play."""

    is_ally: bool  # one that may yet prove to be an opponent is not
    is_to_play: bool  # to this trick
    may_hold: list[Card]
    voids: set[Suit | None]


class Knowledge:
    def __init__(self, position: Position) -> None:
        self.view = view = position.view
        assert view.contract and view.seat is not None
        self.contract = view.contract
        self.trump = view.contract.trump
        self.held = view.holding
        self.side_cards = [card for card in view.holding if not self.is_trump(card)]
        self.legal = [card for action in legal_actions(view) for card in cards_of(action)]

        table = position.model.table
        hands = position.hands()
        sight = Sight(table, hands, table.stages.trump[hands.stage])
        cards = table.numbering.cards
        self.out = [cards[number] for number in np.flatnonzero(mine_and_out(table, hands)[1])]
        self.relations = [sight.relation[0, position.seat(seat)] for seat in position.form.seats]
        is_chosen = not is_unchosen(course_of(view))
        self.is_making = is_chosen and self.relations[self.contract.maker] == ALLY
        self.is_maker = is_chosen and view.seat == self.contract.maker

        self.others: list[Player] = []
        lanes = table.ranking.lane[sight.trump[0]]
        for seat in position.form.round_from(view.seat)[:-1]:
            if seat not in self.contract.sitting_out:
                lacks = np.flatnonzero(hands.voids[0, position.seat(seat), lanes[:-1]])
                self.others.append(self._player(seat, {self.suit_of(cards[n]) for n in lacks}))
        self.theirs = [card for each in self.others if not each.is_ally for card in each.may_hold]

    def _player(self, seat: int, voids: set[Suit | None]) -> Player:
        view = self.view
        may_hold = [card for card in self.out if self.suit_of(card) not in voids]
        if seat != view.dealer and not view.rules.partners_best:  # where the dealer may give it
            may_hold = [card for card in may_hold if card != view.upcard]
        has_played = view.trick is not None and seat in view.trick.seats
        return Player(self.relations[seat] == ALLY, not has_played, may_hold, voids)

    def suit_of(self, card: Card) -> Suit | None:
        return effective_suit(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return is_trump(card, self.trump)

    def has_trump(self, cards: Iterable[Card]) -> bool:
        return any(map(self.is_trump, cards))

    def in_suit_of(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        return [other for other in cards if self.suit_of(other) is self.suit_of(card)]

    def beating(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        """Those of some cards that would take a trick from this one, the weakest first."""
        better = {other for other in cards if beats(other, card, self.trump)}
        return sorted(better, key=lambda other: card_strength(other, self.trump))

    def above(self, card: Card) -> int:
        """How many better cards of its suit an opponent may hold."""
        return len(self.beating(card, self.in_suit_of(card, self.theirs)))

    def to_come(self, *, is_ally: bool) -> list[Card]:
        """What the allies, or else the opponents, who are still to play may hold."""
        return [card for each in self._to_play(is_ally) for card in each.may_hold]

    def may_ruff(self, card: Card, *, is_ally: bool) -> bool:
        """Whether one of them is known to lack a card's suit, and may hold a trump."""
        lacking = [each for each in self._to_play(is_ally) if self.suit_of(card) in each.voids]
        return any(self.has_trump(each.may_hold) for each in lacking)

    def _to_play(self, is_ally: bool) -> list[Player]:
        return [each for each in self.others if each.is_to_play and each.is_ally == is_ally]

    def shorts_a_suit(self, card: Card) -> bool:
        """Whether it is the last card of a side suit, with a trump held."""
        is_last = len(self.in_suit_of(card, self.held)) == 1
        return is_last and not self.is_trump(card) and self.has_trump(self.held)
