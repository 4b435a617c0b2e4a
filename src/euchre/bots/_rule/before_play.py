"""Which rule of thumb answers each decision before the first lead."""

from ... import Action, Decision, GoUnder, OrderUp, Phase, Rank, Redeal
from ..._kernel import Course, Mask, cards_in, choices
from .._advice import Advice
from .auction import bid
from .exchanging import discard, give, go_under
from .making import alone_or_not, make_trump, stay_or_drop, trump_of
from .prospects import is_foreseen
from .stakes import Stakes
from .standard_bidding import best_bid, bid_advice


def before_play(course: Course, holding: Mask, stakes: Stakes) -> Advice:
    """What to do at any stage but trick play. A blind dealer's holding is never looked at."""
    if course.stage.is_blind:
        return Advice(choices(course, 0)[0], "you cannot see your cards, so any suit will do")
    if course.stage.decision is Decision.DISCARD:
        return discard(course, holding)
    if course.stage.decision is Decision.GIVE:
        return give(course, holding)
    if course.stage.decision in (Decision.GO_ALONE, Decision.DEFEND_ALONE):
        return alone_or_not(course, holding, stakes)
    if course.stage.decision is Decision.BID:
        return bid(course, holding, stakes)
    if course.stage.decision is Decision.STAY:
        return stay_or_drop(course, holding)

    legal = choices(course, holding)
    if isinstance(legal[-1], Redeal | GoUnder):
        if Redeal() in legal:
            has_ace = any(card.rank is Rank.ACE for card in cards_in(holding))
            poor = "nothing but an ace" if has_ace else "nothing"
            return Advice(Redeal(), f"with {poor} above a ten, almost any other deal is better")
        if advice := go_under(course, holding, trump_of(OrderUp(), course)):
            return advice
    if is_foreseen(course.stage.form):
        return bid_advice(course, holding, legal, stakes)
    return make_trump(course, holding, legal, stakes)


def usual_action(course: Course, holding: Mask, stakes: Stakes) -> Action:
    """The same, without the cost of wording the reason where that is most."""
    rules = course.stage.rules
    is_plain = not (rules.go_under or rules.farmers_hand or rules.ace_no_face)
    if is_plain and course.stage.phase is Phase.BIDDING and is_foreseen(course.stage.form):
        return best_bid(course, holding, choices(course, holding), stakes)
    return before_play(course, holding, stakes).action
