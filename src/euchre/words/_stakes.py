"""What a decision can win and lose. The figures are asked of the scoring, and never worked out."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import attrs

from .. import (
    Bid,
    Call,
    Contract,
    Decision,
    GoAlone,
    Moon,
    OrderUp,
    Trump,
    View,
    legal_actions,
)
from .._base.wording import counted, listed
from .._cards.card import trump_name
from .._course.course import Course
from .._course.scoring import Points, every_sharing_if, score_tricks, tricks_if
from .._house.asking import description, move_from
from .._house.imagining import payment_if
from .._rules.form import Form
from .._stages.auction import Bidding, likely_contract
from .._stages.contract import is_unpartnered, makers_tricks, team_of
from .._states.facts import course_of
from ._english import alone, bid_in_words, capital, number, sentences, so_many

_IN_PLAY = Decision.LEAD, Decision.FOLLOW
_NO_PARTNER = "if the maker has no partner"


class Payoff(NamedTuple):
    """What a team gets for some counts of tricks."""

    tricks: tuple[int, ...]
    verb: str  # "win", "lose", "give the others" or "cost the others"
    points: int | None  # None for a point a trick


class Paymaster:
    """Asks what results would pay, and notes whether any answer was only an estimate."""

    def __init__(self, form: Form, course: Course | None = None) -> None:
        """Without the course of a hand, the points are the usual ones."""
        self.form = form
        self.course = course
        self.is_estimate = False

    def payoffs(self, contract: Contract, seat: int, counts: Sequence[int]) -> tuple[Payoff, ...]:
        """The gains first, and then the losses as they grow."""
        runs = groupby(counts, lambda won: self._payoff_if(seat, won, contract))
        found = [Payoff(tuple(run), *paid) for paid, run in runs]
        gains = [each for each in found if each.verb == "win"]
        return (*gains, *(each for each in reversed(found) if each.verb != "win"))

    def _payoff_if(self, seat: int, won: int, contract: Contract) -> tuple[str, int | None]:
        typical = self._payoff(seat, won, tricks_if(seat, won, contract, self.form), contract)
        if self.form.house.points and not self.is_estimate:
            # A rule may mind which of several opponents take the other tricks.
            for tricks in every_sharing_if(seat, won, contract, self.form):
                if self._payoff(seat, won, tricks, contract) != typical:
                    self.is_estimate = True
        return typical

    def _payoff(
        self, seat: int, won: int, tricks: Sequence[int], contract: Contract
    ) -> tuple[str, int | None]:
        form = self.form
        team = team_of(seat, contract, form)
        scored = self._points(tricks, contract)
        if form.scores_tricks and scored[seat] == won and (won or contract.maker not in team):
            return "win", None
        if scored[seat] or form.scores_tricks:
            return "win" if scored[seat] > 0 else "lose", abs(scored[seat])
        others = [figure for other, figure in enumerate(scored) if other not in team]
        if max(others) <= 0 and min(others) < 0:
            return "cost the others", -min(others)
        return "give the others", max(others)

    def _points(self, tricks: Sequence[int], contract: Contract) -> Points:
        if not (self.course and self.form.house.points):
            return score_tricks(tricks, contract, self.form)
        paid = payment_if(tricks, contract, self.form, self.course.opening.dealer, self.course)
        if paid.doubt:
            self.is_estimate = True
        return paid.points


def stakes(hand: View) -> str:
    """Of what the seat to act can choose. Nothing is said once its result is settled."""
    course = course_of(hand)
    paymaster = Paymaster(course.form, course)
    if hand.decision is Decision.BID:
        told = _of_an_auction(hand, paymaster)
    elif hand.contract is None:
        told = _of_making_trump(hand, paymaster)
    else:
        told = _of_play(hand, hand.contract, paymaster)
    if not paymaster.is_estimate:
        return told
    rules = () if hand.decision in _IN_PLAY else map(description, course.form.house.points)
    return sentences(told, "A house rule may change the points.", *rules)


def _of_an_auction(hand: View, paymaster: Paymaster) -> str:
    form = paymaster.form
    legal = legal_actions(hand)
    bids = [action for action in legal if isinstance(action, Bid)]
    moons = {action.calls: action for action in legal if isinstance(action, Moon)}
    if form.house.points:
        paymaster.is_estimate = True  # another bid, or another trump, may be paid otherwise
        examples: list[Bid | Moon] = [*bids[:1], *moons.values()]
        return sentences(*(_of_a_bid(hand, bid, paymaster) for bid in examples))
    loss = "the number bid" if form.set_points is None else counted(form.set_points, "point")
    plain = f"Making a bid wins a point a trick, and falling short loses {loss}." if bids else ""
    stage = course_of(hand).stage
    assert isinstance(stage, Bidding)
    return sentences(plain, _moon(form, sorted(moons), stage.next_raise))


def _of_a_bid(hand: View, bid: Bid | Moon, paymaster: Paymaster) -> str:
    contract = likely_contract(course_of(hand).stage.after(bid))
    assert contract
    found = paymaster.payoffs(contract, contract.maker, range(paymaster.form.tricks + 1))
    return f"If you bid {bid_in_words(bid)}, {in_words(found, paymaster.form)}"


def _moon(form: Form, calls: Sequence[int], raises: int) -> str:
    """What the moon is, and its stakes if it calls for each of these numbers of cards."""
    if not calls:
        return ""
    partners = len(form.partners_of(0))
    told = f"The moon is all {so_many(form.tricks, 'trick')}"
    if partners and form.moon_alone:
        told += " while your partner sits out" if partners == 1 else " while your partners sit out"
    if 0 in calls:
        told += f", and wins or loses {counted(form.moon_stake(0, raises), 'point')}"
    helped = [f"{form.moon_stakes[n]} for {so_many(n, 'card')}" for n in calls if n]
    if not helped:
        return f"{told}."
    source = "your partner" if partners == 1 else "each partner"
    return f"{told}. Calling for cards from {source} makes the stake {listed(helped)}."


def _of_making_trump(hand: View, paymaster: Paymaster) -> str:
    """Each trump is told in full, and going alone where it differs from having a partner."""
    form = paymaster.form
    ways: dict[tuple[bool, tuple[Payoff, ...]], list[Trump]] = {}
    partnered: dict[Trump, tuple[Payoff, ...]] = {}
    for action in legal_actions(hand):
        if isinstance(action, OrderUp | Call):
            paymaster.course = move_from(course_of(hand), action).after
            contract = paymaster.course.contract
            assert contract
            if is_unpartnered(contract, form):
                contract = attrs.evolve(contract, partner=form.left_of(contract.maker))
            found = paymaster.payoffs(contract, contract.maker, range(form.tricks + 1))
            ways.setdefault((action.alone, found), []).append(contract.trump)
            if not action.alone:
                partnered[contract.trump] = found

    told: list[str] = []
    # Going alone comes last, because it leaves out what has been said of the same trumps.
    for is_alone, found in sorted(ways, key=lambda way: way[0]):
        trumps = ways[is_alone, found]
        news = list(found)
        terms = []
        if not told and hand.decision is not Decision.NAME_TRUMP:
            terms.append("if you make trump")
        if sum(other == is_alone for other, _ in ways) > 1:  # the trump makes a difference
            terms.append(f"in {listed(map(trump_name, trumps))}")
        if is_alone:
            terms.append(alone(form.rules))
            said = [partnered.get(trump, ()) for trump in trumps]
            news = [payoff for payoff in found if not all(payoff in each for each in said)]
        if news:
            told.append(_after(" ".join(terms), in_words(news, form)))
    if form.calls_partner and ways and not any(is_alone for is_alone, _ in ways):
        told.append(_of_finding_no_partner(paymaster, partnered))
    return sentences(*told)


def _of_finding_no_partner(paymaster: Paymaster, partnered: dict[Trump, tuple[Payoff, ...]]) -> str:
    """Nobody may hold the called card, so a maker can be alone who may not choose to be."""
    assert paymaster.course and paymaster.course.contract
    contract = paymaster.course.contract
    found = paymaster.payoffs(contract, contract.maker, range(paymaster.form.tricks + 1))
    news = [payoff for payoff in found if payoff not in partnered[contract.trump]]
    return _after(_NO_PARTNER, in_words(news, paymaster.form)) if news else ""


def _of_play(hand: View, contract: Contract, paymaster: Paymaster) -> str:
    form = paymaster.form
    seat = hand.seat or 0
    opening = "in all" if any(hand.tricks_won) else ""
    if form.calls_partner and not (contract.alone or contract.called) and seat != contract.maker:
        seat = contract.maker
        opening = "for the maker and a partner"  # who may yet be this seat
    counts: Sequence[int] = range(form.tricks + 1)
    other, case = _lone_case(hand, contract, form)
    if other and legal_actions(hand) == (GoAlone(),):
        return _after(case, in_words(paymaster.payoffs(other, seat, counts), form))
    if is_unpartnered(contract, form):
        if len(hand.defenders) < form.players - 1:  # as far as this seat knows, there is a partner
            is_partner = seat in hand.makers and seat != contract.maker
            partner = seat if is_partner else form.left_of(contract.maker, [seat])
            contract = attrs.evolve(contract, partner=partner)
    elif hand.decision in _IN_PLAY:
        won = hand.tricks_won[seat]
        if form.calls_partner:
            made = makers_tricks(hand.tricks_won, contract)
            won = made if seat in hand.makers else sum(hand.tricks_won) - made
        counts = range(won, won + len(hand.holding) + 1)

    usual = paymaster.payoffs(contract, seat, counts)
    if len(usual) == 1:
        return "Each trick wins a point." if usual[0].points is None else ""
    told = _after(opening, in_words(usual, form))
    if other and (news := [p for p in paymaster.payoffs(other, seat, counts) if p not in usual]):
        return sentences(told, _after(case, in_words(news, form)))
    return told


def _lone_case(hand: View, contract: Contract, form: Form) -> tuple[Contract | None, str]:
    """The contract if somebody turns out to play alone, and the words that bring that case up."""
    if hand.decision in (Decision.GO_ALONE, Decision.DEFEND_ALONE):
        if GoAlone() not in legal_actions(hand):
            return None, ""
        return move_from(course_of(hand), GoAlone()).after.contract, alone(form.rules)
    is_unsure = len(hand.makers) + len(hand.defenders) < form.players
    return contract if is_unsure else None, _NO_PARTNER


def _after(opening: str, rest: str) -> str:
    return capital(f"{opening}, {rest}" if opening else rest)


def in_words(found: Sequence[Payoff], form: Form) -> str:
    """Such as "three or four tricks win 1 point, and all five win 2"."""
    clauses: list[str] = []
    for tricks, verb, points in found:
        is_first, low, high = not clauses, tricks[0], tricks[-1]
        count = _count(low, high, form)
        if is_first:
            count = "no trick" if not high else f"{count} trick{'s' * (low + high != 2 or not low)}"
        if low == high < 2:
            verb = verb.replace(" ", "s ", 1) if " " in verb else f"{verb}s"
        amount = counted(points or 0, "point") if is_first else points or "nothing"
        clauses.append(f"{count} {verb} {'a point each' if points is None else amount}")
    return f"{', '.join(clauses[:-1])}{', and ' * (len(clauses) > 1)}{clauses[-1]}."


def _count(low: int, high: int, form: Form) -> str:
    if low == high:
        return f"all {number(low)}" if low == form.tricks else number(low) if low else "none"
    if not low:
        return f"fewer than {number(high + 1)}"
    if high == form.tricks:
        return f"{number(low)} or more"
    return f"{number(low)} {'or' if high == low + 1 else 'to'} {number(high)}"
