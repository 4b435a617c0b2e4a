"""Rules of thumb for bidding in an auction."""

from functools import lru_cache

from ... import Action, Bid, Moon, Pass, Suit, Trump
from ..._base.wording import counted
from ..._kernel import Bidding, Course, Form, Mask, moon_is_alone, trump_name
from .._advice import Advice
from .making import caution, expecting, result_if, score_note, worth_of_moon, would_lead
from .stakes import GameStakes, Stakes
from .tables import worth_for
from .worth import Worth, expected_tricks, suits_in_order

# In expected tricks, tuned by duels.
MOON_SHORTFALL = 0.1
BID_MARGIN = 0.3


@lru_cache(maxsize=64)  # a search asks about the same few holdings many times
def _best(holding: Mask, form: Form, worth: Worth, has_lead: bool) -> tuple[float, Trump]:
    tricks = {
        trump: expected_tricks(holding, trump, form.deck, worth, has_lead=has_lead)
        for trump in form.trumps
    }
    return max(tricks.values()), max(tricks, key=tricks.__getitem__)


def best_to_bid(course: Course, holding: Mask) -> tuple[float, Trump]:
    """The most tricks that any trump promises for a numbered bid, and that trump."""
    form = course.stage.form
    return _best(holding, form, worth_for(form, False), would_lead(course))


def bid(course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes) -> Advice:
    stage = course.stage
    assert isinstance(stage, Bidding)
    if advice := _moon(course, legal, holding, stakes):
        return advice

    form, dealer, _ = stage.setting
    tricks, trump = best_to_bid(course, holding)
    expected = expecting(tricks, trump, course)
    bids = [action for action in legal if isinstance(action, Bid) and action.trump in (None, trump)]
    margin = BID_MARGIN + (stage.bidder in form.partners_of(stage.seat))
    care = _caution(course, stage, bids[0].tricks, stakes) if bids else 0.0
    if safe := [bid for bid in bids if bid.tricks <= tricks - margin - care]:
        # A higher bid scores no more, but may shut out those still to speak.
        is_last = stage.seat == dealer and not form.bidding_repeats
        sure = [bid for bid in safe if bid.tricks <= tricks - margin]
        return Advice(
            safe[0] if is_last or not sure else sure[-1], expected + score_note(care, True)
        )
    if Pass() not in legal:
        return Advice((*bids, *legal)[0], "you are stuck, so bid the least that you may")
    if stage.bidder in form.partners_of(stage.seat):
        return Advice(Pass(), f"{expected}, which is not enough to take the bid from your partner")
    aim = "beat that bid safely" if stage.bid else "bid on"
    return Advice(Pass(), f"{expected}, which is too few to {aim}{score_note(care, False)}")


def _caution(course: Course, stage: Bidding, target: int, stakes: Stakes) -> float:
    """For bidding this much, against leaving the hand to the others."""
    if not isinstance(stakes, GameStakes):
        return 0.0
    is_ours, theirs = stage.bidder in stage.form.partners_of(stage.seat), max(1, target - 1)
    others = [result_if(course, is_ours, theirs + more, theirs) for more in (-1, 0, 0, 1)]
    made, short = (result_if(course, True, won, target) for won in (target, target - 1))
    return caution(stakes, course, made, short, *others)


def _lacks_a_sure_trick(holding: Mask, trump: Trump, moon: Moon, form: Form) -> bool:
    """The top trump wins a trick for whoever has it, and nothing can bring it to this holding."""
    if not isinstance(trump, Suit) or moon.calls or form.rules.widow:
        return False
    return not holding & suits_in_order(trump, form.deck)[trump][1][0]


def _moon(
    course: Course, legal: tuple[Action, ...], holding: Mask, stakes: Stakes
) -> Advice | None:
    """The highest moon that the holding is good for, if any."""
    form = course.stage.form
    for calls in range(form.most_calls + 1):
        worth = worth_of_moon(Moon(calls), form)
        tricks, trump = _best(holding, form, worth, would_lead(course))
        moon = Moon(calls, trump if form.bids_name_trump else None)
        if tricks < form.tricks - 1 or moon not in legal:
            continue
        every, terms = form.tricks, {"moon": True, "calls": calls}
        results = [result_if(course, True, won, every, **terms) for won in (every, every - 1)]
        care = caution(
            stakes, course, results[0], results[1], result_if(course, True, every - 1, every - 1)
        )
        if tricks < every - MOON_SHORTFALL + care or _lacks_a_sure_trick(
            holding, trump, moon, form
        ):
            continue
        who = "you" if moon_is_alone(moon, form) or not form.has_partners else "your side"
        why = f"{who} can expect {'nearly ' * (care < -0.1)}every trick in {trump_name(trump)}"
        if calls:
            partners = "each partner" if len(form.partners_of(0)) > 1 else "your partner"
            why += f" with {counted(calls, 'card')} from {partners}"
        return Advice(moon, f"{why}{score_note(care, True)}: shoot the moon")
    return None
