"""What a decision can win and lose. The figures are asked of the scoring, and never worked out."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import attrs

from .. import Call, Contract, Decision, Moon, OrderUp, Suit, View, legal_actions
from .._base.wording import counted, listed
from .._course.scoring import result_if
from .._house.asking import description
from .._rules.form import Form, form_of
from .._stages.contract import makers_tricks, seated, team_of, tricks_needed
from ._english import alone, capital, number, sentences, so_many

_IN_PLAY = Decision.LEAD, Decision.FOLLOW


class Payoff(NamedTuple):
    """What a team gets for some counts of tricks."""

    tricks: tuple[int, ...]
    verb: str  # "win", "lose" or "give the others"
    points: int | None  # None for a point a trick


def stakes(hand: View) -> str:
    """For the seat to act. Nothing is said once its result is settled."""
    form = form_of(hand.rules)
    told = _of_an_auction(hand, form) if hand.decision is Decision.BID else _of_play(hand, form)
    if not form.house.points:
        return told
    rules = () if hand.decision in _IN_PLAY else map(description, form.house.points)
    return sentences(told, "A house rule may change the points.", *rules)


def _of_an_auction(hand: View, form: Form) -> str:
    legal = legal_actions(hand)
    loss = "the number bid" if form.set_points is None else counted(form.set_points, "point")
    plain = f"Making a bid wins a point a trick, and falling short loses {loss}."
    moons = sorted({action.calls for action in legal if isinstance(action, Moon)})
    return sentences(plain * any(hasattr(a, "tricks") for a in legal), moon(form, moons))


def moon(form: Form, calls: Sequence[int]) -> str:
    """What the moon is, and its stakes if it calls for each of these numbers of cards."""
    partners = len(form.partners_of(0))
    whose = "your partner" if partners == 1 else "your partners"
    how = f" while {whose} sit{'s' * (partners == 1)} out" * bool(partners and form.moon_alone)
    told = f"The moon is all {so_many(form.tricks, 'trick')}{how}"
    told += f", and wins or loses {counted(form.moon_stakes[0], 'point')}." if 0 in calls else "."
    helped = [f"{form.moon_stakes[n]} for {so_many(n, 'card')}" for n in calls if n]
    source = "your partner" if partners == 1 else "each partner"
    if helped:
        told += f" Calling for cards from {source} makes the stake {listed(helped)}."
    return told if calls else ""


def _of_play(hand: View, form: Form) -> str:
    seat, contract = hand.seat or 0, hand.contract or _in_prospect(hand, form)
    if contract is None:
        return ""
    opening = "In all" if any(hand.tricks_won) else ""
    if not (hand.contract or hand.decision is Decision.NAME_TRUMP):
        opening = "If you make trump"
    if form.calls_partner and not (contract.alone or contract.called) and seat != contract.maker:
        seat, opening = contract.maker, "For the maker and a partner"  # who may yet be this seat
    counts: Sequence[int] = range(form.tricks + 1)
    other, lead = _lone_case(hand, contract, form)
    if form.calls_partner and not contract.alone and contract.partner is None:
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

    usual = payoffs(contract, seat, form, counts)
    if len(usual) == 1:
        return "Each trick wins a point." * (usual[0].points is None)
    told = capital(f"{opening}{', ' * bool(opening)}{in_words(usual, form)}")
    if other and (extra := [p for p in payoffs(other, seat, form, counts) if p not in usual]):
        told += f" {lead}, {in_words(extra, form)}"
    return told


def _in_prospect(hand: View, form: Form) -> Contract | None:
    """The contract that the seat would have if it made trump now."""
    offers = [action for action in legal_actions(hand) if isinstance(action, OrderUp | Call)]
    if not offers:
        return None
    is_alone = offers[0].alone
    contract = Contract(hand.seat or 0, Suit.SPADES, tricks_needed(is_alone, form.rules), is_alone)
    if hand.high_bid:
        bid = hand.high_bid[1]
        if isinstance(bid, Moon):
            return attrs.evolve(contract, target=form.tricks, moon=True, calls=bid.calls)
        return attrs.evolve(contract, target=bid.tricks)
    return contract


def _lone_case(hand: View, contract: Contract, form: Form) -> tuple[Contract | None, str]:
    """The contract if somebody turns out to play alone, and the words that bring that case up."""
    seat = hand.seat or 0
    if hand.decision is Decision.DEFEND_ALONE:
        return seated(attrs.evolve(contract, lone_defender=seat), form), "Alone"
    may_choose = hand.decision is Decision.GO_ALONE or not hand.contract
    if may_choose and form.offers_alone and not contract.alone:
        return seated(
            attrs.evolve(contract, alone=True, target=tricks_needed(True, form.rules)), form
        ), capital(alone(form.rules))
    is_unsure = len(hand.makers) + len(hand.defenders) < form.players
    return contract if hand.contract and is_unsure else None, "If the maker has no partner"


def payoffs(contract: Contract, seat: int, form: Form, counts: Sequence[int]) -> list[Payoff]:
    """The gains first, and then the losses as they grow."""

    def payoff(won: int) -> tuple[str, int | None]:
        points, team = result_if(seat, won, contract, form).points, team_of(seat, contract, form)
        if form.scores_tricks and points[seat] == won and (won or seat not in makers):
            return "win", None
        if points[seat] or form.scores_tricks:
            return "win" if points[seat] > 0 else "lose", abs(points[seat])
        return "give the others", max(p for s, p in enumerate(points) if s not in team)

    makers = team_of(contract.maker, contract, form)
    found = [Payoff(tuple(run), *paid) for paid, run in groupby(counts, payoff)]
    return [p for p in found if p.verb == "win"] + [p for p in found[::-1] if p.verb != "win"]


def in_words(found: Sequence[Payoff], form: Form) -> str:
    """Such as "three or four tricks win 1 point, and all five win 2"."""
    clauses: list[str] = []
    for tricks, verb, points in found:
        is_first, low, high = not clauses, tricks[0], tricks[-1]
        count = _count(low, high, form)
        if is_first:
            count = "no trick" if not high else f"{count} trick{'s' * (low + high != 2 or not low)}"
        if low == high < 2:
            verb = "gives the others" if " " in verb else f"{verb}s"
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
