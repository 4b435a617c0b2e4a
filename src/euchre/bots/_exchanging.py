"""Which cards to part with before play."""

from .._actions import UNDER, Discard, Give, GoUnder
from .._cards import Card, Trump
from .._masks import Mask, cards_in, deck_mask
from .._ranking import effective_suit, height
from .._stage import Stage
from ._advice import Advice
from ._worth import suits_in_order


def by_value(holding: Mask, trump: Trump, live: Mask) -> list[tuple[Card, str]]:
    """The cards from the one least missed to the one most, each with why it might go."""
    suits = suits_in_order(trump, live)
    has_trumps = any(suit is trump and cards & holding for suit, (cards, _) in suits.items())
    ranked = []
    for suit, (cards, order) in suits.items():
        length = (holding & cards).bit_count()
        for card in cards_in(holding & cards):
            if suit is trump:
                tier, why = 4, "your other cards are all better than your lowest trump"
            elif card._bit == order[0]:
                tier, why = 3, "you have nothing but trumps and winners"
            elif has_trumps and length == 1:
                tier, why = 0, "it shorts a suit, so that you can ruff it"
            else:
                tier, why = 2 if holding & order[0] else 1, "it is the card that you need least"
            # With trumps, work towards a void. Without, keep what is highest.
            ranked.append(
                ((tier, length * has_trumps * (tier == 1), height(card, trump)), card, why)
            )
    return [(card, why) for _, card, why in sorted(ranked, key=lambda entry: entry[0])]


def discard(stage: Stage, holding: Mask) -> Advice:
    assert stage.contract
    ranked = by_value(holding, stage.contract.trump, deck_mask(stage.setting.rules))
    card, why = next(entry for entry in ranked if not entry[0]._bit & stage.barred)
    return Advice(Discard(card), why)


def give(stage: Stage, holding: Mask) -> Advice:
    assert stage.contract
    trump = stage.contract.trump
    best = max(
        cards_in(holding), key=lambda c: (effective_suit(c, trump) is trump, height(c, trump))
    )
    return Advice(Give(best), "it is your best card, and you sit out")


def go_under(stage: Stage, holding: Mask, trump: Trump) -> Advice | None:
    """Trade three low cards, unless that would cost a trump in the suit on offer."""
    ranked = by_value(holding, trump, deck_mask(stage.setting.rules))
    spare = [c for c, _ in ranked if not c._bit & stage.barred and c.suit is not trump][:UNDER]
    if len(spare) < UNDER:
        return None
    return Advice(GoUnder(spare), "these three will win nothing, and the kitty can hardly be worse")
