"""Which cards to part with before play."""

from ... import Discard, Give, GoUnder, Suit, Trump, effective_suit
from ..._kernel import UNDER, Course, Mask, cards_in, height
from .._advice import Advice
from .worth import suits_in_order

_SHORTS_A_SUIT, _LOSER, _BESIDE_A_WINNER, _WINNER, _TRUMP = range(5)
_WHY = {
    _SHORTS_A_SUIT: "it is your last card of this suit, so you can trump the suit when it is led",
    _WINNER: "you have nothing else but trumps and winners",
    _TRUMP: "your other cards are all better than your lowest trump",
}


def by_value(holding: Mask, trump: Trump, live: Mask) -> list[tuple[int, int, int, Mask]]:
    """The cards, the least missed first: each one's class, two tie-breaks and its copies."""
    suits = suits_in_order(trump, live)
    has_trumps = isinstance(trump, Suit) and holding & suits[trump][0]
    ranked = []
    for suit, (cards, order) in suits.items():
        length = (holding & cards).bit_count()
        for place, card in enumerate(order if length else ()):
            if not holding & card:
                continue
            if suit is trump:
                kind = _TRUMP
            elif holding & order[0]:
                kind = _BESIDE_A_WINNER if place else _WINNER
            else:
                kind = _SHORTS_A_SUIT if has_trumps and length == 1 else _LOSER
            # With trumps, work towards a void. Without, keep what is highest.
            ranked.append(
                (kind, length if has_trumps and kind == _LOSER else 0, -place, holding & card)
            )
    return sorted(ranked)


def discard(course: Course, holding: Mask) -> Advice:
    assert course.stage.contract
    ranked = by_value(holding, course.stage.contract.trump, course.stage.form.deck)
    kind, *_, card = next(entry for entry in ranked if not entry[-1] & course.barred)
    why = _WHY.get(kind, "it is the card that you need least")
    if course.stage.seat in course.stage.contract.sitting_out:
        why = "you sit out, so only the card that you will give matters"
    return Advice(Discard(cards_in(card)[0]), why)


def give(course: Course, holding: Mask) -> Advice:
    assert course.stage.contract
    trump = course.stage.contract.trump
    best = max(
        cards_in(holding), key=lambda c: (effective_suit(c, trump) is trump, height(c, trump))
    )
    return Advice(Give(best), "it is your best card, and you sit out")


def go_under(course: Course, holding: Mask, trump: Trump) -> Advice | None:
    """Trade three low cards, unless that would cost a trump in the suit on offer."""
    ranked = by_value(holding, trump, course.stage.form.deck)
    spare = [card for kind, *_, card in ranked if kind < _WINNER and not card & course.barred]
    if len(spare) < UNDER:
        return None
    return Advice(
        GoUnder(cards_in(sum(spare[:UNDER]))),
        "these three are unlikely to win, and the kitty can hardly be worse",
    )
