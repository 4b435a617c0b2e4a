"""What the cards that a seat chose to play suggest about those that it kept."""

from .._actions import Play
from .._cards import Suit
from .._contract import makers
from .._masks import Mask, cards_in, deck_mask, mask_of
from .._table import Table, moves
from .._view import View
from ._worth import suits_in_order

# How often a sensible player would have played so while holding such a card.
_RARELY, _SOMETIMES = 0.12, 0.35


def unlikely_cards(view: View) -> list[tuple[int, Mask, float]]:
    """Triples of a seat, cards that it would hardly have kept, and the chance that it did."""
    past = [(t, seat, a) for t, seat, a, _ in moves(view._table) if isinstance(a, Play)]
    found = []
    for before, seat, action in past:
        played = mask_of(later.card for _, mover, later in past if mover == seat)
        for cards, chance in _signals(before, seat, action.card._bit):
            cards &= before._unplayed & ~action.card._bit
            # A seat that went on to play such a card has shown that it thinks otherwise.
            if seat != view.seat and cards and not cards & played:
                found.append((seat, cards, chance))
    return found


def _signals(table: Table, seat: int, card: Mask) -> list[tuple[Mask, float]]:
    contract, rules, lead = table._stage.contract, table._stage.setting.rules, table._lead
    assert contract
    side, trump = makers(contract, rules), contract.trump
    suits = suits_in_order(trump, deck_mask(rules))
    trumps = suits[trump][0] if isinstance(trump, Suit) else 0
    _, order = next(suit for suit in suits.values() if suit[0] & card)
    lower = sum(order[order.index(card) + 1 :])

    if lead is None:
        if card & trumps:
            return []
        aces = sum(order[0] for _, order in suits.values()) & ~trumps
        signals = [] if card & aces else [(aces, _SOMETIMES)]
        if seat in side and trumps and table._unplayed & trumps == trumps:
            signals.append((suits[trump][1][0] if seat == contract.maker else trumps, _SOMETIMES))  # type: ignore[index]
        return signals

    allowed = lead.cards if card & lead.cards else deck_mask(rules)
    winners = mask_of(c for c in cards_in(allowed) if lead.strengths[c._index] > table._best)
    if card & winners:
        is_ruff = not card & lead.cards
        return [(lower & winners, _SOMETIMES)] if is_ruff else []
    signals = [(lower, _RARELY)]  # it lost with the lowest of the suit
    if (table._winner in side) != (seat in side):
        signals.append((winners, _RARELY))  # it would have won if it could
    return signals
