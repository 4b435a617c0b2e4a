"""Whether a seat may lay its cards down and claim the rest of the tricks."""

from .. import Card, Decision, GameView, Suit, Trump, View, deck, effective_suit, sort_cards
from .._kernel import Whereabouts, beats, form_of, mask_of, whereabouts_in
from ._states import check_view


def can_claim(view: View | GameView) -> bool:
    """Whether the seat is to lead, and can win every remaining trick itself.

    That must hold however the unseen cards lie and however anybody plays, its partner included.
    When it does, leading the cards in the order of :func:`~euchre.sort_cards` wins them all.
    A house rule that forbids cards may upset that order, so under one they must win in any order.

    >>> opening = {"seat": 1, "upcard": "9H", "history": "order, discard ?"}
    >>> can_claim(new_view("JH JD AH KH QH", **opening))
    True
    >>> can_claim(new_view("JH JD AH KH KS", **opening))
    False
    """
    check_view(view)
    hand = view.hand if isinstance(view, GameView) else view
    if not (hand and hand.contract and hand.decision is Decision.LEAD and hand.turn == hand.seat):
        return False
    where, out = whereabouts_in(hand), (hand.seat, *hand.contract.sitting_out)
    others = [seat for seat in range(hand.rules.players) if seat not in out]
    trump = hand.contract.trump
    if form_of(hand.rules).house.forbids:
        return not any(_could_beat(hand, card, trump, others, where) for card in hand.holding)
    return not any(_could_stop(hand, trump, suit, others, where) for suit in Suit)


def _could_beat(hand: View, led: Card, trump: Trump, others: list[int], where: Whereabouts) -> bool:
    """Whether another seat could take this card, in whatever order the cards come to be played."""
    better = mask_of(card for card in deck(hand.rules) if beats(card, led, trump))
    return any(where.could_hold_all(seat, (1, better)) for seat in others)


def _could_stop(
    hand: View, trump: Trump, suit: Suit, others: list[int], where: Whereabouts
) -> bool:
    """Whether another seat could take a trick with a card of this suit.

    The best line is to draw trumps, and then to lead each suit from the top. Somebody stops it by
    outlasting the trumps, or by having enough of a suit to save a winner for the right round.
    """

    def of_suit(cards: tuple[Card, ...]) -> list[Card]:
        return [card for card in sort_cards(cards, trump) if effective_suit(card, trump) is suit]

    mine, cards = of_suit(hand.holding), of_suit(deck(hand.rules))
    threats = [
        [(1, mask_of(card for card in cards if beats(card, led, trump))), (before, mask_of(cards))]
        for before, led in enumerate(mine)
    ]
    if suit is trump:
        threats.append([(len(mine) + 1, mask_of(cards))])
    return any(where.could_hold_all(seat, *threat) for threat in threats for seat in others)
