"""The holdings that are poor enough to be thrown in."""

from .._actions.refusal import Reason
from .._base.wording import listed
from .._cards.masks import ABOVE_TEN, ACES, TEN_OR_LOWER, Mask, cards_in
from .._rules.form import Form
from .stage import Demand, Objection


def poor_enough_to_redeal(form: Form) -> Demand:
    rules, house = form.rules, form.house
    kinds = ["five tens or lower (a farmer's hand)"] * rules.farmers_hand
    kinds += ["one ace and four tens or lower (ace, no face)"] * rules.ace_no_face
    kinds += [f"cards that {type(rule).__name__} allows it for" for rule in house.redeals]
    objection = Objection(Reason.CARDS_TOO_HIGH, f"may ask for a redeal only with {listed(kinds)}")
    usual = None
    if rules.ace_no_face:
        at_least = (*[(1, ACES)] * (not rules.farmers_hand), (4, TEN_OR_LOWER))
        usual = Demand(objection, none_of=ABOVE_TEN ^ ACES, at_least=at_least)
    elif rules.farmers_hand:
        usual = Demand(objection, none_of=ABOVE_TEN)
    if usual and not house.redeals:
        return usual

    def is_poor(holding: Mask) -> bool:
        return bool(usual and usual.is_met(holding)) or house.allows_redeal(cards_in(holding))

    return Demand(objection, test=is_poor)
