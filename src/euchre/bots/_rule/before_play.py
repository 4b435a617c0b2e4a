"""Which rule of thumb answers each decision before the first lead."""

from ... import Action, Call, Decision, GoUnder, OrderUp, Pass, Rank, Redeal
from ..._kernel import Course, Mask, cards_in, choices
from .._advice import Advice
from .auction import bid
from .exchanging import discard, give, go_under
from .making import alone_or_not, make_trump, outlook, stay_or_drop, trump_of
from .prospects import is_foreseen
from .stakes import Stakes
from .standard_bidding import bid_advice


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
    if course.stage.decision is Decision.STAY:
        return stay_or_drop(course, holding)

    legal = choices(course, holding)
    if course.stage.form.offers_redeal and Redeal() in legal and (poor := _how_poor(holding)):
        return Advice(Redeal(), f"with {poor} above a ten, almost any other deal is better")
    if course.stage.decision is Decision.BID:
        return bid(course, holding, legal, stakes)
    if not any(isinstance(action, Pass | OrderUp | Call) for action in legal):
        return Advice(legal[0], "the house rules leave you no bid")
    if isinstance(legal[-1], GoUnder) and (
        advice := go_under(course, holding, trump_of(OrderUp(), course))
    ):
        return advice
    if is_foreseen(course.stage.form):
        return bid_advice(course, holding, legal, stakes)
    return make_trump(course, holding, legal, stakes)


def _how_poor(holding: Mask) -> str:
    """A house rule may offer a redeal for any cards, so they may be too good to give up."""
    high = [card for card in cards_in(holding) if not card.rank or card.rank > Rank.TEN]
    if len(high) == 1 and high[0].rank in (Rank.ACE, Rank.KING, Rank.QUEEN):
        return f"nothing but {'an' if high[0].rank is Rank.ACE else 'a'} {high[0].name.split()[0]}"
    return "" if high else "nothing"


def next_best(course: Course, holding: Mask, legal: tuple[Action, ...]) -> Action:
    """The least risk among the actions that the house rules leave."""

    def risk(action: Action) -> float:
        match action:
            case OrderUp(alone) | Call(_, alone) if not course.stage.is_blind:
                return 9 + alone - outlook(course, holding, trump_of(action, course), alone)
        return 0 if isinstance(action, Pass) else 99

    return min(legal, key=risk)
