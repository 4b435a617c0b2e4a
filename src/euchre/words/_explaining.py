"""Why a hand scored what it did."""

from __future__ import annotations

from collections.abc import Iterable

from .. import Contract, HandState, Outcome, State, Suit, View
from .._actions.actions import cards_of
from .._base.wording import counted
from .._cards.card import trump_name
from .._course.history import is_unchosen
from .._course.scoring import usual_points
from .._house.asking import description
from .._rules.form import Form, form_of
from .._stages.contract import makers_tricks, team_of
from .._states.facts import course_of
from ._english import (
    People,
    alone,
    awards,
    bid_in_words,
    latest_hand,
    number,
    sentences,
    so_many,
    the,
    trump_is,
)

_VERDICTS = {Outcome.MADE: "Made", Outcome.MARCH: "A march", Outcome.EUCHRED: "Euchred"}


def explain(hand: State, *, names: Iterable[str] | None = None, you: int | None = None) -> str:
    """Say why a hand scored what it did, or how it stands so far.

    :param hand: A hand or a view. A game gives its latest hand.
    :param names: The players' names by seat.
    :param you: The seat to address as "you".
    :returns: A few sentences, with the rule that gave the score.
    :raises EuchreError: If the names do not fit the table.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> while not hand.is_over:
    ...     hand = apply(hand, legal_actions(hand)[0])
    >>> print(explain(hand, names=["South", "West", "North", "East"], you=0))
    West and East made diamonds and took one trick of the three they needed.
    Euchred: 2 points to you and North.
    """
    latest = latest_hand(hand)
    people = People(names, you, hand.rules.players)
    if latest is None:
        return "No hand was finished." if hand.step else "No hand has been dealt yet."
    if latest.contract is None:
        return _without_trump(latest, people)
    parts = _makers(latest, latest.contract, people), _defence(latest, latest.contract, people)
    ending = "" if latest.conceded_by is None else "The last tricks were conceded."
    if latest.claimed_by is not None:
        ending = f"{people.named(latest.claimed_by, begins=True)} claimed the last tricks."
    return sentences(*parts, ending, _score(latest, people))


def _without_trump(hand: HandState | View, people: People) -> str:
    scoring, dealing = _by_house_rule(hand, people), form_of(hand.rules).house.next_dealer
    if hand.outcome is Outcome.THROWN_IN:
        ending = f". {scoring}" if scoring else " and nobody scores."
        return f"Everybody passed, so the hand is thrown in{ending}"
    if hand.outcome is Outcome.REDEALT:
        asker = people.named(hand.history[-1][0], begins=True)
        again = "" if dealing else f" and {people.do(hand.dealer, 'deal again', begins=False)}"
        ending = f". {scoring}" if scoring else f", so nobody scores{again}."
        return f"{asker} asked for a new deal{ending}"
    if hand.high_bid:
        seat, bid = hand.high_bid
        return f"{people.do(seat, 'have the highest bid')}: {bid_in_words(bid)}."
    return "Trump has not been made yet."


def _makers(hand: HandState | View, contract: Contract, people: People) -> str:
    if is_unchosen(course_of(hand)):
        why = "the up-card allowed no bidding" if isinstance(contract.trump, Suit) else "all passed"
        return f"{trump_is(contract.trump).removesuffix('.')}, because {why}."
    side = (contract.maker,) if contract.alone else hand.makers
    trump = trump_name(contract.trump)
    undertook = f"made {trump}"
    if hand.high_bid:
        tricks = so_many(contract.target, "trick")
        undertook = f"{'shot the moon' if contract.moon else f'bid {tricks}'} in {trump}"
    if contract.alone:
        undertook += f" {alone(hand.rules)}"
    if contract.calls:
        undertook += f", calling for {so_many(contract.calls, 'card')},"
    who = people.named(*side, begins=True)
    if contract.called:
        return _with_a_called_partner(hand, contract, people, undertook)
    if hand.outcome is Outcome.MARCH and not any(hand.tricks_won):
        return f"{who} {undertook} and everybody else dropped out, which gives up every trick."
    return f"{who} {undertook} and {_took(hand, contract, side, people)}."


def _with_a_called_partner(
    hand: HandState | View, contract: Contract, people: People, undertook: str
) -> str:
    assert contract.called
    called = (
        f"{people.named(contract.maker, begins=True)} {undertook} and called {the(contract.called)}"
    )
    if contract.partner is not None:
        called += f", which {people.named(contract.partner)} held"
    elif hand.is_over:
        called += ", which nobody held, so it scores as a lone hand"
    else:
        return f"{called}, which has not been played."
    side = team_of(contract.maker, contract, form_of(hand.rules))
    return f"{called}. {people.named(*side, begins=True)} {_took(hand, contract, side, people)}."


def _took(hand: HandState | View, contract: Contract, side: tuple[int, ...], people: People) -> str:
    won, target = makers_tricks(hand.tricks_won, contract), contract.target
    they = "you " if people.you in side else "they " if len(side) > 1 else ""
    verb, needed = "took", f"{they}needed"
    if not hand.is_over:
        verb, needed = ("have taken", f"{they}need") if they else ("has taken", "needed")
    if hand.outcome is Outcome.MARCH:
        return f"took all {so_many(won, 'trick')}"
    if won == target:
        return f"{verb} the {'trick' if won == 1 else so_many(won, 'trick')} {needed}"
    if won > target:
        return f"{verb} {so_many(won, 'trick')}, {number(won - target)} more than {needed}"
    if won == 0 and target > 1:
        return f"{verb} none of the {so_many(target, 'trick')} {needed}"
    return f"{verb} {so_many(won, 'trick')} of the {number(target)} {needed}"


def _defence(hand: HandState | View, contract: Contract, people: People) -> str:
    if contract.lone_defender is not None:
        return f"{people.named(contract.lone_defender, begins=True)} chose to defend alone."
    if not form_of(hand.rules).scores_tricks or not hand.is_over or not any(hand.tricks_won):
        return ""
    # Here the other sides score their own tricks, so each is told.
    form, parts = form_of(hand.rules), []
    for side in form.sides:
        if side != hand.makers or is_unchosen(course_of(hand)):
            has_dropped = form.offers_drop and side[0] in contract.sitting_out
            took = f"took {so_many(hand.tricks_won[side[0]], 'trick')}"
            parts.append(
                f"{people.named(*side, begins=True)} {'dropped out' if has_dropped else took}."
            )
    return sentences(*parts)


def _score(hand: HandState | View, people: People) -> str:
    if hand.outcome is None or hand.points is None:
        return ""
    points = awards(hand.points, form_of(hand.rules).sides, people)
    seat, last = hand.history[-1]
    changed = _by_house_rule(hand, people)
    if hand.outcome is Outcome.RENEGED:
        renege = f"Then {people.named(seat)} failed to follow suit, with {the(cards_of(last)[0])}."
        return f"{renege} {changed or f'A renege: {points}.'}"
    assert hand.contract
    form, verdict = form_of(hand.rules), _VERDICTS[hand.outcome]
    if changed:
        return changed if form.offers_drop else f"{verdict}. {changed}"
    rule = _trick_rule if form.scores_tricks else _turn_up_rule
    return f"{rule(verdict, hand, hand.contract, form)}: {points}."


def _trick_rule(verdict: str, hand: HandState | View, contract: Contract, form: Form) -> str:
    loss = "their bid" if form.set_points is None else counted(form.set_points, "point")
    if form.offers_drop:
        short = f", but whoever falls short is euchred and loses {loss}"
        return "A trick is a point" + short * (min(hand.points or ()) < 0)
    if contract.moon:
        stake = counted(form.moon_stake(contract.calls, contract.raises), "point")
        if hand.outcome is not Outcome.EUCHRED:
            return f"The moon is made, which wins {stake}"
        loss = f"the moon's {stake}"
    if hand.outcome is Outcome.EUCHRED:
        return f"Euchred, so the makers lose {loss}, and each other trick is a point"
    return f"{verdict}, and each trick is a point"


def _turn_up_rule(verdict: str, hand: HandState | View, contract: Contract, form: Form) -> str:
    """The verdict, with whatever made it worth more than usual."""
    scoring, paid = form.rules.scoring, max(hand.points or ())
    if hand.outcome is Outcome.MARCH:
        return "A lone march" if paid != scoring.march else verdict
    if hand.outcome is Outcome.MADE or paid == scoring.euchre:
        return verdict
    won = makers_tricks(hand.tricks_won, contract)
    if paid == scoring.lone_defender and contract.lone_defender is not None and won < 3:
        return "Euchred by a lone defender"
    return "Euchred without a trick" if paid == scoring.shutout and not won else "Euchred alone"


def _by_house_rule(hand: HandState | View, people: People) -> str:
    """The points of a finished hand, if they are not the usual ones."""
    if hand.points is None or hand.points == usual_points(course_of(hand)):
        return ""
    form = form_of(hand.rules)
    awarded = f"By a house rule: {awards(hand.points, form.sides, people)}."
    return sentences(awarded, *map(description, form.house.points))
