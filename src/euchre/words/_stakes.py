"""What a choice or a question can win and lose, in words. `_prospects` finds the figures."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from .. import (
    Action,
    ActionLike,
    Bid,
    Claim,
    Concede,
    Contract,
    Decision,
    Drop,
    EuchreError,
    GoUnder,
    HandState,
    Moon,
    Pass,
    Redeal,
    Renege,
    State,
    Trump,
    View,
    apply,
    claim,
    concede,
    legal_actions,
    renege,
)
from .. import view as view_of
from .._base.wording import listed, plain
from .._cards.card import trump_name
from .._house.asking import description
from .._stages.auction import Bidding, moon_is_alone
from .._stages.contract import is_unpartnered, team_of
from .._stages.trick_play import TrickPlay
from .._states.facts import course_of
from ._english import alone, cards, latest_hand, points, sentences, tricks, tricks_between
from ._labels import action_meant
from ._prospects import Payoff, Prospect, Prospects, prospects_of

_ESTIMATE = "A house rule may change the points."
_A_POINT_A_TRICK = "you win a point for each"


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
    If you take one trick or more, you win a point for each. If you take no trick, you lose 5
    points. If you drop out, you score nothing.
    """
    hand = latest_hand(view)
    if action is None:
        if hand is None or hand.turn is None:
            return ""
        seen = view_of(hand, hand.turn) if isinstance(hand, HandState) else hand
        return of_the_question(seen) if seen.seat == seen.turn else ""
    if hand is None:
        raise EuchreError("no hand has been dealt, so nothing is at stake")
    if isinstance(hand, HandState):
        hand = view_of(hand, action.seat if isinstance(action, Concede) else hand.turn)
    return _of_a_choice(hand, action)


def _result(payoff: Payoff) -> str:
    """It fills the slot of that name in the sentences below."""
    if payoff.ours > 0:
        return f"you win {points(payoff.ours)}"
    if payoff.ours < 0:
        return f"you lose {points(-payoff.ours)}"
    if payoff.theirs is None:
        return "you score nothing"
    if payoff.theirs > 0:
        return f"the others win {points(payoff.theirs)}"
    if payoff.theirs < 0:
        return f"the others lose {points(-payoff.theirs)}"
    return "nobody scores"


def _merit(payoff: Payoff) -> tuple[int, int]:
    return payoff.ours, -(payoff.theirs or 0)


def _best(found: Iterable[Prospect]) -> str:
    return _result(max((each.payoff for each in found), key=_merit))


def _worst(found: Collection[Prospect]) -> str:
    """A seat may have two things to fear: a loss of its own, and a bigger gain for the others."""
    worst = min((each.payoff for each in found), key=_merit)
    most_given = max(each.payoff.theirs or 0 for each in found)
    if worst.ours < 0 and most_given > max(worst.theirs or 0, 0):
        return f"{_result(worst)}, or {_result(Payoff(0, most_given))}"
    return _result(worst)


def _best_and_worst(found: Collection[Prospect]) -> str:
    best = _best(found)
    worst = _worst(found)
    if best != worst:
        return f"At best {best}. At worst {worst}."
    if all(each.won is None for each in found):
        return f"The hand ends, and {best}."
    return f"Whatever happens, {best}."


def _caveat(found: Iterable[Prospect]) -> str:
    return _ESTIMATE if any(each.is_estimate for each in found) else ""


# The stakes of one choice.


def _of_a_choice(hand: View, said: ActionLike) -> str:
    word = plain(said) if isinstance(said, str) else None
    if word == "concede":
        return _of_conceding(hand, to=None)
    if word == "claim":
        return _of_ending(hand, claim(hand, seat=hand.seat))
    action = action_meant(said, hand)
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
    told = _best_and_worst(found)
    if isinstance(action, Bid | Moon) and isinstance(course_of(hand).stage.after(action), Bidding):
        told = f"If it stands, at best {_best(found)}. At worst {_worst(found)}."
    return sentences(told, _caveat(found))


def _of_ending(hand: View, *ends: View) -> str:
    prospects = prospects_of(hand)
    return _best_and_worst([each for end in ends for each in prospects.at(course_of(end))])


def _of_conceding(hand: View, to: int | None) -> str:
    stage = course_of(hand).stage
    takers = [to]
    if to is None and isinstance(stage, TrickPlay) and hand.seat is not None:
        takers = [team[0] for team in stage.rivals_of(hand.seat)]
    told = _of_ending(hand, *(concede(hand, seat=hand.seat, to=taker) for taker in takers))
    if len(hand.allies) > 1:
        return sentences(told, "You concede for your allies too.")
    if hand.allies:
        return sentences(told, "You concede for your ally too.")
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
        told += _by_tricks(prospects, found)
    for action in declining:
        told.append(_of_declining(action, prospects.after(action)))
        found += prospects.after(action)
    if _caveat(found):
        told.append(_ESTIMATE)
        if hand.decision not in (Decision.LEAD, Decision.FOLLOW):
            told += map(description, prospects.form.house.points)
    return sentences(*told)


def _of_declining(action: Action, found: Collection[Prospect]) -> str:
    result = _worst(found)
    if result != _best(found):
        result = f"at worst {result}"
    if isinstance(action, Drop):
        return f"If you drop out, {result}."
    if isinstance(action, Redeal):
        return f"If you ask for a new deal, {result}."
    return f"If you pass, {result}."


def _of_bidding(hand: View, bids: list[Action], found: list[Prospect]) -> Iterator[str]:
    stage = course_of(hand).stage
    assert isinstance(stage, Bidding)
    form = course_of(hand).form
    if form.house.points:
        yield f"If your bid stands, at best {_best(found)}. At worst {_worst(found)}."
        return
    if any(isinstance(bid, Bid) for bid in bids):
        yield "If you make your bid, you win a point for each trick."
        if form.set_points is None:
            yield "If you fall short, you lose as many points as you bid."
        else:
            yield f"If you fall short, {_result(Payoff(-form.set_points, None))}."
    calls = sorted({bid.calls for bid in bids if isinstance(bid, Moon)})
    if 0 in calls:
        every_trick = f"all {tricks(form.tricks)}"
        if moon_is_alone(0, form):
            yield f"The moon is a bid to take {every_trick} alone, so it beats every number."
        else:
            yield f"The moon is a bid for {every_trick} at its own stake, so it beats every number."
        yield f"It wins or loses {points(form.moon_stake(0, stage.next_raise))}."
    for count in calls:
        if count:
            stake = points(form.moon_stake(count, raises=0))
            yield f"A lone moon that calls for {cards(count)} wins or loses {stake}."


class Run(NamedTuple):
    """Some counts of tricks that all have one result."""

    fewest: int
    most: int
    result: str


class Case(NamedTuple):
    """What sets a contract apart from the others that a question can lead to."""

    circumstances: tuple[str, ...]  # such as "alone"
    has_allies: bool


_Told = tuple[tuple[Case, Run], ...]


def _by_tricks(prospects: Prospects, found: list[Prospect]) -> Iterator[str]:
    """A sentence for each result, with the tricks that bring it."""
    by_trump: dict[Trump, dict[Case, dict[int, set[Payoff]]]] = {}
    for each in found:
        if each.contract and each.won is not None and not _has_dropped(each.contract, prospects):
            cases = by_trump.setdefault(each.contract.trump, {})
            by_count = cases.setdefault(_case_of(each.contract, prospects), {})
            by_count.setdefault(each.won, set()).add(each.payoff)
    tables = [by_count for cases in by_trump.values() for by_count in cases.values()]
    # Under a house rule, a seat's own tricks may not be all that its points depend on.
    is_unclear = any(len(set(map(_result, paid))) > 1 for each in tables for paid in each.values())
    is_over_at_once = any(each.won is None for each in found) and bool(prospects.view.tricks)
    if is_unclear or is_over_at_once or not tables or _best(found) == _worst(found):
        yield _best_and_worst(found)
        return

    trumps_alike: dict[_Told, list[Trump]] = {}
    for trump in prospects.form.trumps:
        if trump in by_trump:
            trumps_alike.setdefault(_news(by_trump[trump], prospects), []).append(trump)
    for told, trumps in trumps_alike.items():
        in_trumps = [f"in {listed(map(trump_name, trumps))}"] if len(trumps_alike) > 1 else []
        for case, run in told:
            yield _sentence(case, run, in_trumps, prospects)


def _has_dropped(contract: Contract, prospects: Prospects) -> bool:
    """That is a choice of its own, whose stakes are told when it comes."""
    return prospects.form.offers_drop and prospects.seat in contract.sitting_out


def _sentence(case: Case, run: Run, in_trumps: list[str], prospects: Prospects) -> str:
    view = prospects.view
    count = tricks_between(run.fewest, run.most, prospects.form.tricks)
    has_some = any(view.tricks_won[seat] for seat in (prospects.seat, *view.allies))
    in_all = ["in all"] if has_some and run.fewest < prospects.form.tricks else []
    taken = " ".join([count, *in_all, *in_trumps, *case.circumstances])
    if case.has_allies:
        return f"If your side takes {taken}, {run.result}."
    return f"If you take {taken}, {run.result}."


def _news(cases: dict[Case, dict[int, set[Payoff]]], prospects: Prospects) -> _Told:
    """The plainest case in full, and of each other only what has not been told of a plainer one."""
    told: list[tuple[Case, Run]] = []
    for case in sorted(cases, key=lambda case: (len(case.circumstances), case)):
        known = [run for other, run in told if set(other.circumstances) <= set(case.circumstances)]
        for run in _runs(cases[case], prospects):
            if not any(_covers(earlier, run) for earlier in known):
                told.append((case, run))
    return tuple(told)


def _covers(wider: Run, run: Run) -> bool:
    return wider.result == run.result and wider.fewest <= run.fewest and run.most <= wider.most


def _runs(by_count: dict[int, set[Payoff]], prospects: Prospects) -> list[Run]:
    """The gains first, and then the losses as they grow."""
    gains = {}
    losses = {}
    harm_done = {}  # to the others, where that comes on top of a gain
    for won, payoffs in sorted(by_count.items()):
        payoff = min(payoffs, key=_merit)
        if payoff.ours <= 0:
            losses[won] = _result(payoff)
        elif prospects.form.scores_tricks and payoff.ours == won:
            gains[won] = _A_POINT_A_TRICK
        else:
            gains[won] = _result(payoff)
        if payoff.ours > 0 and (payoff.theirs or 0) < 0:
            harm_done[won] = _result(Payoff(0, payoff.theirs))
    return [*_joined(gains), *_joined(harm_done), *reversed(_joined(losses))]


def _joined(results: dict[int, str]) -> list[Run]:
    runs: list[Run] = []
    for won, result in results.items():
        if runs and runs[-1].result == result and runs[-1].most == won - 1:
            runs[-1] = runs[-1]._replace(most=won)
        else:
            runs.append(Run(won, won, result))
    return [_plainer(run) for run in runs]


def _plainer(run: Run) -> Run:
    if run.result == _A_POINT_A_TRICK and run.fewest == run.most:
        return run._replace(result=_result(Payoff(run.most, None)))
    return run


def _case_of(contract: Contract, prospects: Prospects) -> Case:
    """Only what the seat cannot yet be sure of is a circumstance."""
    view = prospects.view
    form = prospects.form
    seat = prospects.seat
    team = team_of(seat, contract, form)
    circumstances = []
    if contract.alone and not contract.moon and not (view.contract and view.contract.alone):
        circumstances.append(alone(form.rules))
    if contract.lone_defender is not None and not _has_lone_defender(view):
        if contract.lone_defender == seat:
            circumstances.append("alone")
        elif contract.lone_defender in team:
            circumstances.append("with your partner defending alone")
        else:
            circumstances.append("against a lone defender")
    are_teams_known = len(view.makers) + len(view.defenders) == form.players
    if form.calls_partner and not contract.alone and not are_teams_known:
        circumstances += _of_a_secret_partner(contract, prospects)
    playing = [each for each in team if each not in contract.sitting_out]
    return Case(tuple(circumstances), has_allies=playing != [seat])


def _has_lone_defender(view: View) -> bool:
    return view.contract is not None and view.contract.lone_defender is not None


def _of_a_secret_partner(contract: Contract, prospects: Prospects) -> list[str]:
    has_none = is_unpartnered(contract, prospects.form)
    if prospects.seat == contract.maker:
        return ["alone"] if has_none else []
    if prospects.seat == contract.partner:
        return ["as the makers"]
    role = [] if prospects.seat in prospects.view.defenders else ["as defenders"]
    return [*role, "against a maker with no partner"] if has_none else role
