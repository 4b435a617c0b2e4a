"""What a choice or a question can win and lose, in words. `_prospects` finds the figures."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from .. import (
    Action,
    ActionLike,
    Bid,
    Claim,
    Concede,
    Decision,
    Drop,
    EuchreError,
    GoUnder,
    HandState,
    IllegalAction,
    Moon,
    Pass,
    Reason,
    Redeal,
    Renege,
    State,
    View,
    apply,
    claim,
    concede,
    legal_actions,
    renege,
)
from .. import view as view_of
from .._base.wording import plain
from .._house.asking import description
from .._rules.form import Form
from .._stages.auction import Bidding, moon_is_alone
from .._stages.trick_play import TrickPlay
from .._states.facts import course_of
from ._by_tricks import by_tricks
from ._english import cards, latest_hand, points, sentences, tricks
from ._labels import action_meant
from ._prospects import Payoff, Prospect, prospects_of
from ._results import best_and_worst, best_of, is_settled, result_of, worst_of

_ESTIMATE = "A house rule may change the points."


def stakes(view: State, action: ActionLike | None = None) -> str:
    """Say what a choice can win and lose.

    The stakes follow from the rules and the tricks so far, and take no account of how good the
    cards are. They allow for whatever the others may still choose, such as defending alone, but a
    bid in an auction is taken to stand.

    :param view: The view of the seat that chooses. A whole hand or game speaks to the seat to act.
    :param action: A legal action, or that seat's `Concede` or `Claim`, for which ``"concede"`` and
        ``"claim"`` also serve. Without it, the result has the stakes of the whole question, and is
        empty for a seat that is not asked one.
    :returns: For an action, its best and its worst, short enough for a button.
    :raises IllegalAction: If the seat cannot choose that action.

    >>> seen = view(new_hand(seed=1), 1)
    >>> stakes(seen, "order alone")
    'At best you win 4 points. At worst the others win 2 points.'
    >>> print(stakes(apply(new_hand(seed=1, rules=BUCK), "order", "TS")))
    If you take one trick or more, you win a point a trick. If you take no trick, you lose 5
    points. If you drop out, you score nothing.
    """
    hand = latest_hand(view)
    if action is None:
        if hand is None or hand.turn is None:
            return ""
        seen = view_of(hand, hand.turn) if isinstance(hand, HandState) else hand
        return of_the_question(seen) if seen.seat == seen.turn else ""
    if hand is None or hand.turn is None:
        raise IllegalAction("no hand is in play, so nothing is at stake", Reason.WRONG_PHASE)
    word = plain(action) if isinstance(action, str) else None
    meant = None if word in ("concede", "claim") else action_meant(action, hand)
    if isinstance(hand, HandState):
        hand = view_of(hand, meant.seat if isinstance(meant, Concede) else hand.turn)
    if meant:
        return _of_a_choice(hand, meant)
    if word == "concede":
        return _of_conceding(hand, to=None)
    return _of_ending(hand, claim(hand, seat=hand.seat))


def _caveat(found: Iterable[Prospect]) -> str:
    return _ESTIMATE if any(each.is_estimate for each in found) else ""


# The stakes of one choice.


def _of_a_choice(hand: View, action: Action) -> str:
    if isinstance(action, Concede):
        if action.seat != hand.seat:
            raise EuchreError(f"this is not the view of seat {action.seat}, which would concede")
        return _of_conceding(hand, action.to)
    if isinstance(action, Claim):
        return _of_ending(hand, claim(hand, seat=hand.seat, cards=action.cards))
    if isinstance(action, Renege):
        return _of_ending(hand, renege(hand, action, seat=hand.seat))
    if action not in legal_actions(hand):
        apply(hand, action, seat=hand.seat)  # for its refusal, which says why

    found = prospects_of(hand).after(action)
    told = best_and_worst(found)
    if isinstance(action, Bid | Moon) and isinstance(course_of(hand).stage.after(action), Bidding):
        told = f"If it stands, at best {best_of(found)}. At worst {worst_of(found)}."
    return sentences(told, _caveat(found))


def _of_ending(hand: View, *ends: View) -> str:
    prospects = prospects_of(hand)
    return best_and_worst([each for end in ends for each in prospects.at(course_of(end))])


def _of_conceding(hand: View, to: int | None) -> str:
    stage = course_of(hand).stage
    takers = [to]
    if to is None and isinstance(stage, TrickPlay) and hand.seat is not None:
        takers = [team[0] for team in stage.rivals_of(hand.seat)]
    told = _of_ending(hand, *(concede(hand, seat=hand.seat, to=taker) for taker in takers))
    if hand.allies:
        return sentences(told, "You concede for your whole side.")
    return told


# The stakes of a question.


def of_the_question(hand: View) -> str:
    prospects = prospects_of(hand)
    # Going under settles nothing, and the same question follows it.
    legal: list[Action] = [each for each in legal_actions(hand) if not isinstance(each, GoUnder)]
    is_bidding = hand.contract is None
    declining: list[Action] = [each for each in legal if isinstance(each, Drop | Redeal)]
    if is_bidding and Pass() in legal:
        declining.insert(0, Pass())
    undertaking = [each for each in legal if each not in declining]
    found = [prospect for action in undertaking for prospect in prospects.after(action)]

    told: list[str] = []
    if found and hand.decision is Decision.BID:
        told += _of_bidding(hand, undertaking, found)
    elif found:
        if is_bidding and declining:
            told.append("Suppose that you make trump.")
        told += by_tricks(prospects, found)
    for action in declining:
        told.append(_of_declining(action, prospects.after(action)))
        found += prospects.after(action)
    if _caveat(found):
        told.append(_ESTIMATE)
        if hand.decision not in (Decision.LEAD, Decision.FOLLOW):
            told += map(description, prospects.form.house.points)
    return sentences(*told)


def _of_declining(action: Action, found: Collection[Prospect]) -> str:
    result = worst_of(found) if is_settled(found) else f"at worst {worst_of(found)}"
    if isinstance(action, Drop):
        return f"If you drop out, {result}."
    if isinstance(action, Redeal):
        return f"If you ask for a new deal, {result}."
    return f"If you pass, {result}."


def _of_bidding(hand: View, bids: list[Action], found: list[Prospect]) -> Iterator[str]:
    stage = course_of(hand).stage
    assert isinstance(stage, Bidding)
    form = course_of(hand).form
    calls = sorted({bid.calls for bid in bids if isinstance(bid, Moon)})
    if form.house.points:
        yield f"If your bid stands, at best {best_of(found)}. At worst {worst_of(found)}."
        if 0 in calls:
            yield _what_the_moon_is(form)
        return
    if any(isinstance(bid, Bid) for bid in bids):
        yield "If you make your bid, you win a point for each trick."
        if form.set_points is None:
            yield "If you fall short, you lose as many points as you bid."
        else:
            yield f"If you fall short, {result_of(Payoff(-form.set_points, None))}."
    for count in calls:
        if count:
            stake = points(form.moon_stake(count, raises=0))
            yield f"A lone moon that calls for {cards(count)} wins or loses {stake}."
        else:
            yield _what_the_moon_is(form)
            yield f"It wins or loses {points(form.moon_stake(0, stage.next_raise))}."


def _what_the_moon_is(form: Form) -> str:
    every_trick = f"all {tricks(form.tricks)}"
    if moon_is_alone(0, form):
        return f"The moon is a bid to take {every_trick} alone, so it beats every number."
    return f"The moon is a bid for {every_trick} at its own stake, so it beats every number."
