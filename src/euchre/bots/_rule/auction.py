"""Rules of thumb for bidding in an auction."""

from functools import lru_cache

from ... import Bid, Moon, Pass, Trump
from ..._base.wording import counted
from ..._kernel import Bidding, Course, Form, Mask, choices, moon_is_alone, trump_name
from .._advice import Advice
from .making import expecting, worth_of_moon, would_lead
from .tables import worth_for
from .worth import Worth, expected_tricks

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


def bid(course: Course, holding: Mask) -> Advice:
    stage = course.stage
    assert isinstance(stage, Bidding)
    if advice := _moon(course, stage, holding):
        return advice

    (form, dealer, _), legal = stage.setting, choices(course, holding)
    tricks, trump = best_to_bid(course, holding)
    expected = expecting(tricks, trump, course)
    bids = [action for action in legal if isinstance(action, Bid) and action.trump in (None, trump)]
    margin = BID_MARGIN + (stage.bidder in form.partners_of(stage.seat))
    if safe := [bid for bid in bids if bid.tricks <= tricks - margin]:
        # A higher bid scores no more, but may shut out those still to speak.
        is_last = stage.seat == dealer and not stage.auction.repeat
        return Advice(safe[0] if is_last else safe[-1], expected)
    if Pass() not in legal:
        return Advice(bids[0], "you are stuck, so bid the least that you may")
    if stage.bidder in form.partners_of(stage.seat):
        return Advice(Pass(), f"{expected}, which is too few to outbid your partner")
    aim = "beat that bid safely" if stage.bid else "bid on"
    return Advice(Pass(), f"{expected}, which is too few to {aim}")


def _moon(course: Course, stage: Bidding, holding: Mask) -> Advice | None:
    """The highest moon that the holding is good for, if any."""
    form, auction = stage.form, stage.auction
    for calls in range(len(auction.call_points) + 1):
        worth = worth_of_moon(Moon(calls), form)
        tricks, trump = _best(holding, form, worth, would_lead(course))
        moon = Moon(calls, trump if auction.names_trump else None)
        if tricks < form.tricks - MOON_SHORTFALL or stage.objection(moon):
            continue
        who = "you" if moon_is_alone(moon, form) or not form.has_partners else "your side"
        why = f"{who} can expect every trick in {trump_name(trump)}"
        if calls:
            partners = "each partner" if len(form.partners_of(0)) > 1 else "your partner"
            why += f" with {counted(calls, 'card')} from {partners}"
        return Advice(moon, f"{why}: shoot the moon")
    return None
