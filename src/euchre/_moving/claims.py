"""Whether a seat is sure of every trick that is left, however the cards that it cannot see lie."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from math import prod

from .._actions.actions import Claim, Hidden, Play
from .._actions.choices import ways_to_lay
from .._actions.refusal import Reason
from .._cards.card import Card, Suit
from .._cards.masks import Mask, cards_in, mask_of, without
from .._cards.ranking import beats, effective_suit, is_trump, sort_cards
from .._course.course import Course, Move
from .._stages.stage import Objection
from .._states.view import View, view_of_moves
from .legality import legal_actions
from .whereabouts import Whereabouts, whereabouts_in

NOT_SURE = Objection(Reason.FALSE_CLAIM, "is not sure to win every trick that is left")
_MOST_TRIED = 1000  # ways in which a claimer may have laid cards away; past that, it is trusted


def is_sure_of_the_rest(view: View) -> bool:
    """Whether it is the seat's turn to play, and it can win this trick and all the rest itself."""
    cards = [action.card for action in legal_actions(view) if isinstance(action, Play)]
    if not cards:
        return False
    threats = _Threats(view)
    if not view.trick:
        return threats.wins_the_rest(view.holding)
    return any(
        threats.wins_this_trick(card) and threats.wins_the_rest(without(view.holding, [card]))
        for card in cards
    )


def could_be_sure(start: Course, past: Sequence[Move], where: Whereabouts) -> bool:
    """Whether the claim that ends some moves can be good, as far as an onlooker can tell.

    The claimer may know more, by having laid cards away that the onlooker did not see.
    """
    *earlier, claim = past
    assert isinstance(claim.action, Claim)
    unseen = [
        (step, move.action)
        for step, move in enumerate(earlier)
        if move.seat == claim.seat and isinstance(move.action, Hidden)
    ]
    piles = [where.possible[pile] for seat, pile in where.piles if seat == claim.seat]
    ways = [ways_to_lay(kind, cards) for (_, kind), cards in zip(unseen, piles, strict=True)]
    if prod(map(len, ways)) > _MOST_TRIED:
        return True
    for laid in product(*ways):
        for (step, _), action in zip(unseen, laid, strict=True):
            earlier[step] = earlier[step]._replace(action=action)
        seen = view_of_moves(start, earlier, claim.seat, mask_of(claim.action.cards))
        if whereabouts_in(seen).is_possible() and is_sure_of_the_rest(seen):
            return True
    return False


class _Threats:
    """What the other seats could hold against the seat to play."""

    def __init__(self, view: View) -> None:
        contract = view.contract
        assert contract
        form = view._course.form
        self.trump = contract.trump
        self.trick = view.trick
        self.deck = cards_in(form.deck)
        self.where = whereabouts_in(view)
        # A house rule may forbid the best order of play, so the cards must then win in any.
        self.is_any_order = bool(form.house.forbidders)
        out = view.seat, *contract.sitting_out
        self.others = [seat for seat in form.seats if seat not in out]
        # The seats that have yet to follow to the trick in progress, and its suit.
        self.to_come = [seat for seat in self.others if self.trick and seat not in self.trick.seats]
        self.led = effective_suit(self.trick.cards[0], self.trump) if self.trick else None

    def _of_suit(self, cards: Iterable[Card], suit: Suit | None) -> list[Card]:
        return [c for c in sort_cards(cards, self.trump) if effective_suit(c, self.trump) is suit]

    def _beating(self, card: Card, among: Iterable[Card]) -> Mask:
        return mask_of(other for other in among if beats(other, card, self.trump))

    def wins_this_trick(self, card: Card) -> bool:
        """A later seat can take it with a higher card of the suit, or with a trump if void."""
        assert self.trick
        if not beats(card, self.trick.winning_card, self.trump):
            return False
        followers = self._of_suit(self.deck, self.led)
        rest = without(self.deck, followers)
        return not any(
            self.where.could_hold_all(seat, (1, self._beating(card, followers)))
            or self.where.could_hold_all(
                seat, (1, self._beating(card, rest)), (self.where.sizes[seat] - 1, mask_of(rest))
            )
            for seat in self.to_come
        )

    def wins_the_rest(self, mine: Sequence[Card]) -> bool:
        if self.is_any_order:
            threats = [(1, self._beating(card, self.deck)) for card in mine]
            return not any(self.where.could_hold_all(s, t) for s in self.others for t in threats)
        return not any(self._could_stop(seat, mine, suit) for suit in Suit for seat in self.others)

    def _could_stop(self, seat: int, mine: Sequence[Card], suit: Suit) -> bool:
        """Whether another seat could take a trick with a card of this suit.

        The best line is to draw trumps, and then to lead each suit from the top. A seat stops it by
        outlasting the trumps, or by having enough of a suit to save a winner for the right round.
        """
        cards = self._of_suit(self.deck, suit)
        led = self._of_suit(mine, suit)
        spent = 1 if seat in self.to_come and suit is self.led else 0  # on the trick in progress
        # To beat one of the leads, the seat needs a higher card, and one for each earlier round.
        threats = [
            [(1, self._beating(card, cards)), (before + spent, mask_of(cards))]
            for before, card in enumerate(led)
        ]
        if suit is self.trump and not all(is_trump(card, self.trump) for card in mine):
            threats.append([(len(led) + 1 + spent, mask_of(cards))])
        return any(self.where.could_hold_all(seat, *threat) for threat in threats)
