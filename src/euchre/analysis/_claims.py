"""Whether a seat may lay its cards down and claim the rest of the tricks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .. import (
    Card,
    GameView,
    IllegalAction,
    Play,
    Reason,
    SameState,
    Suit,
    Unsupported,
    View,
    beats,
    concede,
    deck,
    effective_suit,
    hand_of,
    is_trump,
    legal_actions,
    sort_cards,
)
from .._cards.masks import Mask, mask_of, without
from .._moving.whereabouts import whereabouts_in
from .._rules.form import as_seat, form_of
from .._stages.contract import team_of
from .._states.any_state import as_seen, check_state
from ._states import check_view


def can_claim(view: View | GameView) -> bool:
    """Whether the seat to play can win this trick and all the rest itself.

    That must hold however the unseen cards lie and however anybody plays, its partner included.
    Once it has the lead, the order of `sort_cards` wins them all. A house rule that forbids cards
    may upset that order, so under one they must win in any order.

    :param view: The seat's view of a hand or a game.
    :returns: True if it is that seat's turn to play, and the rest are surely its own.

    >>> opening = {"seat": 1, "upcard": "9H", "history": "order, discard ?"}
    >>> can_claim(new_view("JH JD AH KH QH", **opening))
    True
    >>> can_claim(new_view("JH JD AH KH KS", **opening))
    False
    """
    check_view(view)
    cards = [action.card for action in legal_actions(view) if isinstance(action, Play)]
    if not cards:
        return False
    position = _Claim(hand := hand_of(view))
    if not hand.trick:
        return position.wins_the_rest(hand.holding)
    return any(
        position.wins_this_trick(card) and position.wins_the_rest(without(hand.holding, [card]))
        for card in cards
    )


def claim(state: SameState, *, seat: int | None) -> SameState:
    """Say "the rest are mine". The claim is judged by `can_claim`, on what the seat knows.

    :param state: A hand, a game, or the seat's view of either.
    :param seat: The seat that claims.
    :returns: The state with the hand over, as if the other side had used `concede`.
    :raises IllegalAction: If it is not the seat's turn, or it is not sure of every trick.
    :raises Unsupported: If a called partner is still unknown, or the view is another seat's.

    >>> deal = deal_with({1: "JH JD AH KH QH"}, upcard="9H")
    >>> hand = apply(new_hand(deal), "order alone")
    >>> claim(apply(hand, legal_actions(hand)[0]), seat=1).points
    (0, 4, 0, 4)
    """
    check_state(state)
    seat = None if seat is None else as_seat(seat, state.rules)
    if seat is None or seat != state.turn:
        who = "a spectator" if seat is None else f"seat {seat}"
        raise IllegalAction(f"{who} is out of turn, so it cannot claim", Reason.OUT_OF_TURN, seat)
    if (seen := as_seen(state, seat)).seat != seat:
        raise Unsupported(f"this view does not know the cards of seat {seat}: use concede")
    contract, form = hand_of(seen).contract, form_of(state.rules)
    if contract is None or not can_claim(seen):
        message = f"seat {seat} is not sure to win every trick that is left"
        raise IllegalAction(message, Reason.FALSE_CLAIM, seat)
    skipped = *team_of(seat, contract, form), *contract.sitting_out
    return concede(state, seat=form.left_of(seat, skipped), to=seat)


class _Claim:
    def __init__(self, hand: View) -> None:
        assert hand.contract
        self.trump, self.trick = hand.contract.trump, hand.trick
        self.deck, self.where = deck(hand.rules), whereabouts_in(hand)
        self.is_any_order = bool(form_of(hand.rules).house.forbids)
        out = hand.seat, *hand.contract.sitting_out
        self.others = [seat for seat in range(hand.rules.players) if seat not in out]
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
        cards, led = self._of_suit(self.deck, suit), self._of_suit(mine, suit)
        spent = seat in self.to_come and suit is self.led  # it must first follow to this trick
        threats = [
            [(1, self._beating(card, cards)), (before + spent, mask_of(cards))]
            for before, card in enumerate(led)
        ]
        if suit is self.trump and not all(is_trump(card, self.trump) for card in mine):
            threats.append([(len(led) + 1 + spent, mask_of(cards))])
        return any(self.where.could_hold_all(seat, *threat) for threat in threats)
