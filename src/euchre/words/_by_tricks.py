"""The stakes of a question, as a sentence for each result with the tricks that bring it.

The plainest contract that can follow is told in full: three or four tricks win 1 point, all five
win 2, and so on. Of each other, such as a lone one, only what differs is added.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from .. import Contract, Trump, View
from .._base.wording import listed
from .._cards.card import trump_name
from .._stages.contract import is_unpartnered, team_of
from ._english import alone, tricks_between
from ._prospects import Payoff, Prospect, Prospects
from ._results import best_and_worst, is_settled, result_of


class Case(NamedTuple):
    """What sets a contract apart from the others that a question can lead to."""

    circumstances: tuple[str, ...]  # such as "alone"
    has_allies: bool


class Rate(NamedTuple):
    """A payoff in which either team may get a point a trick, and has 0 in ``fixed`` if it does."""

    fixed: Payoff
    is_ours_by_the_trick: bool = False
    is_theirs_by_the_trick: bool = False


class Run(NamedTuple):
    """Some counts of tricks that are all paid at one rate."""

    fewest: int
    most: int
    rate: Rate


_ByCount: TypeAlias = dict[int, Payoff]
_Rows: TypeAlias = tuple[tuple[Case, Run], ...]  # one for each sentence


def by_tricks(prospects: Prospects, found: list[Prospect]) -> Iterator[str]:
    if _has_no_side_yet(prospects):  # the tricks would have to be told for each side in turn
        yield "The called card will decide which side you are on."
        yield best_and_worst(found)
        return
    by_trump = _sorted_out(prospects, found)
    if not by_trump or is_settled(found):
        yield best_and_worst(found)
        return
    trumps_alike: dict[_Rows, list[Trump]] = defaultdict(list)
    for trump in prospects.form.trumps:
        if trump in by_trump:
            trumps_alike[_rows(by_trump[trump], prospects)].append(trump)
    for rows, trumps in trumps_alike.items():
        in_trumps = [f"in {listed(map(trump_name, trumps))}"] if len(trumps_alike) > 1 else []
        for case, run in rows:
            yield _sentence(case, run, in_trumps, prospects)


def _has_no_side_yet(prospects: Prospects) -> bool:
    """Whether trump is made, and the maker has yet to call a card that this seat may hold."""
    contract = prospects.view.contract
    if contract is None or contract.called or contract.maker == prospects.seat:
        return False
    return is_unpartnered(contract, prospects.form)


def _sorted_out(prospects: Prospects, found: list[Prospect]) -> dict[Trump, dict[Case, _ByCount]]:
    """By trump, case and count of tricks. It is empty if those do not decide the payoff."""
    by_trump: dict[Trump, dict[Case, _ByCount]] = {}
    for contract, won, payoff, *_ in found:
        if won is None and prospects.view.tricks:  # this is the last card of the hand
            return {}
        if contract is None or won is None or _has_dropped(contract, prospects):
            continue
        cases = by_trump.setdefault(contract.trump, {})
        by_count = cases.setdefault(_case_of(contract, prospects), {})
        if by_count.setdefault(won, payoff) != payoff:  # as can happen under a house rule
            return {}
    return by_trump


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
        return f"If your side takes {taken}, {_result_at(run.rate)}."
    return f"If you take {taken}, {_result_at(run.rate)}."


def _result_at(rate: Rate) -> str:
    fixed = result_of(rate.fixed)
    if rate.is_ours_by_the_trick and rate.is_theirs_by_the_trick:
        return "each side wins a point a trick"
    if rate.is_ours_by_the_trick and rate.fixed.theirs:
        return f"you win a point a trick and {fixed}"
    if rate.is_ours_by_the_trick:
        return "you win a point a trick"
    if rate.is_theirs_by_the_trick and rate.fixed.ours:
        return f"{fixed} and the others win a point a trick"
    if rate.is_theirs_by_the_trick:
        return "the others win a point a trick"
    return fixed


def _rows(cases: dict[Case, _ByCount], prospects: Prospects) -> _Rows:
    rows: list[tuple[Case, Run]] = []
    for case in sorted(cases, key=lambda case: (len(case.circumstances), case)):
        told = [run for other, run in rows if set(other.circumstances) <= set(case.circumstances)]
        for run in _runs(cases[case], prospects):
            if not any(_covers(earlier, run) for earlier in told):
                rows.append((case, run))
    return tuple(rows)


def _covers(wider: Run, run: Run) -> bool:
    return wider.rate == run.rate and wider.fewest <= run.fewest and run.most <= wider.most


def _runs(by_count: _ByCount, prospects: Prospects) -> list[Run]:
    """The gains first, and then the losses as they grow."""
    runs: list[Run] = []
    for won, payoff in sorted(by_count.items()):
        rate = _rate_of(payoff, won, prospects)
        if runs and runs[-1].rate == rate and runs[-1].most == won - 1:
            runs[-1] = runs[-1]._replace(most=won)
        else:
            runs.append(Run(won, won, rate))
    gains = []
    losses = []
    for run in runs:
        payoff = by_count[run.most]
        told = run._replace(rate=Rate(payoff)) if run.fewest == run.most else run
        if payoff.ours > (payoff.theirs or 0):
            gains.append(told)
        else:
            losses.append(told)
    return [*gains, *reversed(losses)]


def _rate_of(payoff: Payoff, won: int, prospects: Prospects) -> Rate:
    form = prospects.form
    rate = Rate(payoff)
    if form.scores_tricks and payoff.ours == won:
        rate = Rate(payoff._replace(ours=0), is_ours_by_the_trick=True)
    if form.scores_tricks and payoff.theirs == form.tricks - won:
        rate = rate._replace(fixed=rate.fixed._replace(theirs=0), is_theirs_by_the_trick=True)
    return rate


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
    if not is_unpartnered(contract, prospects.form):
        return []
    return ["alone"] if prospects.seat == contract.maker else ["against a maker with no partner"]
