"""Scoring a hand from its result alone, as somebody with a pencil would."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from operator import index
from typing import TypeVar

import attrs

from ._actions.actions import CallPartner
from ._base.arguments import in_seat_order, instance, is_integer, within
from ._base.errors import EuchreError, Unsupported
from ._base.wording import counted, listed
from ._cards.card import as_trump, trump_name
from ._course.scoring import Points, score_tricks, score_turn_up, tricks_if
from ._house.imagining import payment_if
from ._rules.form import Form, as_seat, form_of
from ._rules.house_settings import named
from ._rules.rules import STANDARD, Rules
from ._stages.auction import moon_is_alone
from ._stages.contract import (
    MAJORITY,
    MARCH,
    UNCHOSEN_TARGET,
    Contract,
    all_dropped,
    counted_with,
    counts_if,
    is_unpartnered,
    looks_unchosen,
    makers,
    playing_teams,
    seated,
    tricks_needed,
)
from ._stages.preparing import CallingPartner, may_defend_alone
from ._stages.stage import Setting

T = TypeVar("T")


def score_hand(
    tricks: int, *, alone: bool = False, lone_defender: bool = False, rules: Rules = STANDARD
) -> tuple[int, int]:
    """Score a hand of a game with an up-card.

    :param tricks: How many tricks the makers took.
    :param alone: Whether the maker played alone.
    :param lone_defender: Whether a defender did. It is scored even if ``defend_alone`` is off.
    :param rules: The table's rules.
    :returns: The points of the makers, and those of the defenders.
    :raises EuchreError: If the result is impossible, or the form needs `score_contract`.
    :raises Unsupported: If a house rule sets the target, or its points depend on more than this,
        such as the cards that were played.

    >>> score_hand(3), score_hand(5, alone=True), score_hand(2)
    ((1, 0), (4, 0), (0, 2))
    """
    tricks = within(tricks, "tricks", 0, MARCH)
    instance(alone, bool, "alone")
    instance(lone_defender, bool, "lone_defender")
    form = form_of(instance(rules, Rules, "rules"))
    if rules.buck:
        raise EuchreError("Buck Euchre is scored seat by seat: use score_contract")
    if rules.auction:
        raise EuchreError("Bid Euchre is scored by its bid: use score_contract")
    form.house.refuse("score_hand, which unlike score_contract is told no target,", "target")
    if (alone and not form.offers_alone) or (lone_defender and not form.has_partners):
        raise EuchreError("without partners nobody goes alone")
    if not form.house.points:
        target = tricks_needed(alone, rules)
        return score_turn_up(tricks, target, alone, lone_defender, rules.scoring)
    answers = set()
    for contract in _contracts_like(alone, lone_defender, form):
        scored = _paid(tricks_if(contract.maker, tricks, contract, form), contract, form)
        defenders = [seat for seat in form.seats if seat not in makers(contract, form)]
        answers |= {(scored[contract.maker], scored[seat]) for seat in defenders}
    return _only(answers, form, "the seats or the trump, which score_contract can be told")


def _contracts_like(alone: bool, lone_defender: bool, form: Form) -> Iterator[Contract]:
    """Each contract that `score_hand` may be asked about."""
    for maker, trump in product(form.seats, form.trumps):
        left = form.left_of(maker)
        contract = Contract(maker, trump, tricks_needed(alone, form.rules), alone)
        if lone_defender:
            contract = attrs.evolve(contract, lone_defender=left)
        if is_unpartnered(contract, form):
            contract = attrs.evolve(contract, partner=left)
        yield seated(contract, form)


def _paid(tricks: Sequence[int], contract: Contract, form: Form) -> Points:
    """The points under the house rules, if those need no more than the result."""
    answers = set()
    for dealer in form.seats:
        scored, doubt = payment_if(tricks, contract, form, dealer)
        if doubt:
            raise Unsupported(f"{doubt}, which only a hand that is played has")
        answers.add(scored)
    return _only(answers, form, "who dealt, which only a hand that is played tells")


def _only(answers: set[T], form: Form, cause: str) -> T:
    if len(answers) > 1:
        rules = listed(named(rule, "points") for rule in form.house.points)
        raise Unsupported(f"under {rules}, this depends on {cause}")
    return answers.pop()


def score_contract(
    contract: Contract, tricks: int | Iterable[int], *, rules: Rules = STANDARD
) -> tuple[int, ...]:
    """Score a contract that was played out, in any form of the game.

    :param contract: What the makers undertook. Where partners are called, it names the ``partner``,
        or only the ``called`` card if nobody held it.
    :param tricks: The tricks by seat, as `HandState.tricks_won` gives them. The makers' count alone
        is enough, unless several other sides score their own tricks.
    :param rules: The table's rules.
    :returns: The points by seat.
    :raises EuchreError: If the contract or the tricks are impossible under the rules.
    :raises Unsupported: If a house rule's points depend on more than this, such as the cards that
        were played or the dealer.

    >>> score_contract(Contract(maker=1, trump=Suit.HEARTS, target=3), 2)
    (2, 0, 2, 0)
    >>> score_contract(Contract(maker=0, trump=Suit.SPADES, target=3), (3, 2, 0, 0), rules=BUCK)
    (3, 2, -5, -5)
    """
    form = form_of(instance(rules, Rules, "rules"))
    contract = checked_contract(contract, form)
    won = _by_seat(tricks, contract, form)
    return _paid(won, contract, form) if form.house.points else score_tricks(won, contract, form)


def checked_contract(contract: Contract, form: Form, is_saved: bool = False) -> Contract:
    """A contract made by hand, as this table would have it, if the table could reach it."""
    _check_undertaking(instance(contract, Contract, "contract"), form)
    _check_seats(contract, form)
    _check_partner(contract, form)
    if not is_saved:  # An old save of an endgame may have any trump unchosen, and must still load.
        _check_unchosen(contract, form)
    contract = attrs.evolve(
        contract,
        maker=index(contract.maker),
        trump=as_trump(contract.trump),
        target=index(contract.target),
        lone_defender=None if contract.lone_defender is None else index(contract.lone_defender),
        calls=index(contract.calls),
        raises=index(contract.raises),
        partner=None if contract.partner is None else index(contract.partner),
        sitting_out=map(index, contract.sitting_out),
    )
    return contract if form.offers_drop else seated(contract, form)


def _check_unchosen(contract: Contract, form: Form) -> None:
    if form.house.target or not looks_unchosen(contract, form):
        return
    if as_trump(contract.trump) not in form.unchosen_trumps:
        raise EuchreError(
            f"under these rules somebody must choose {trump_name(contract.trump)}, "
            f"so the target is {MAJORITY}, not {contract.target}"
        )


def _check_seats(contract: Contract, form: Form) -> None:
    rules = form.rules
    as_seat(contract.maker, rules, "the maker")
    may_go_alone = moon_is_alone(contract.calls, form) if contract.moon else form.offers_alone
    if instance(contract.alone, bool, "alone") and not may_go_alone:
        raise EuchreError("under these rules the maker of this contract cannot play alone")
    if contract.moon and may_go_alone and not contract.alone:
        raise EuchreError("under these rules this moon is played alone: give it alone=True")
    if contract.lone_defender is not None:
        if not may_defend_alone(contract, form):
            raise EuchreError("under these rules nobody defends alone against this contract")
        if as_seat(contract.lone_defender, rules, "the lone defender") in makers(contract, form):
            raise EuchreError(f"seat {contract.lone_defender} is a maker, so it cannot defend")
    if form.offers_drop:
        for seat in contract.sitting_out:
            if as_seat(seat, rules, "a seat that dropped") == contract.maker:
                raise EuchreError("the maker cannot drop")
            if looks_unchosen(contract, form) and not form.house.target:
                raise EuchreError("nobody can drop when nobody chose trump")
    elif contract.sitting_out and contract != seated(contract, form):
        raise EuchreError("only the partners of a lone player sit out")


def _check_partner(contract: Contract, form: Form) -> None:
    has_called = contract.called or contract.partner is not None
    if has_called and not form.calls_partner:
        raise EuchreError("under these rules nobody calls a partner")
    if form.calls_partner and bool(has_called) == contract.alone:
        raise EuchreError("a maker is either alone, or has a called card or a partner: give one")
    if (
        contract.partner is not None
        and as_seat(contract.partner, form.rules, "the partner") == contract.maker
    ):
        raise EuchreError(
            "the maker cannot be their own partner: if nobody was, give the called card"
        )
    if contract.called:
        calling = CallingPartner(Setting(form, 0, None), contract.maker, contract)
        if broken := calling.objection(CallPartner(contract.called)):
            raise EuchreError(f"the maker {broken.words}")


def _check_undertaking(contract: Contract, form: Form) -> None:
    if as_trump(contract.trump) not in form.trumps:
        raise EuchreError(f"these rules do not offer {trump_name(contract.trump)}")
    if instance(contract.moon, bool, "moon") and not form.moon_stakes:
        raise EuchreError("a moon is bid only in an auction: give the rules as rules=")
    most_calls = form.most_calls if contract.moon else 0
    within(contract.calls, "the number of cards called for", 0, most_calls)
    most_raises = len(form.moon_raises) if contract.moon and not contract.calls else 0
    within(contract.raises, "the number of raises", 0, most_raises)
    if form.house.target:
        within(contract.target, "the target", 1, form.tricks)
        return
    if form.bids:
        lowest = form.tricks if contract.moon else form.bids[0]
        within(contract.target, "the target", lowest, form.tricks)
        return
    targets = [tricks_needed(contract.alone, form.rules)]
    if form.offers_drop:
        targets = [MAJORITY, UNCHOSEN_TARGET]
    if within(contract.target, "the target", 0) not in targets:
        raise EuchreError(
            f"under these rules the target is {listed(targets)}, not {contract.target}"
        )


def _by_seat(tricks: int | Iterable[int], contract: Contract, form: Form) -> tuple[int, ...]:
    """The tricks by seat, if they could all have been taken in one hand."""
    if is_integer(tricks) or not isinstance(tricks, Iterable):
        won = within(tricks, "tricks", 0, form.tricks)
        rivals = [team for team in playing_teams(contract, form) if contract.maker not in team]
        if won < form.tricks and len(rivals) > 1:
            raise EuchreError("here each side scores its own tricks, so give them by seat")
        rest = [(team[0], form.tricks - won) for team in rivals]
        tricks = counts_if([(contract.maker, won), *rest], contract, form)
    by_seat, total = checked_tricks(in_seat_order(tricks, "tricks"), contract, form)
    if total != form.tricks and (total or not all_dropped(contract, form)):
        raise EuchreError(f"these make {counted(total, 'trick')}, but a hand has {form.tricks}")
    return by_seat


def checked_tricks(
    given: Iterable[int], contract: Contract, form: Form
) -> tuple[tuple[int, ...], int]:
    """Tricks by seat as a hand counts them, and how many they make in all."""
    by_seat = tuple(within(count, "a count of tricks", 0, form.tricks) for count in given)
    if len(by_seat) != form.players:
        raise EuchreError(f"tricks are by seat: give {form.players}, not {len(by_seat)}")
    counting_together = sorted(
        {counted_with(s, contract, form) for s in form.seats if s not in contract.sitting_out}
    )
    for group in counting_together:
        if len({by_seat[seat] for seat in group}) > 1:
            seats = listed(group, "and")
            raise EuchreError(f"seats {seats} count their tricks together, so give each the total")
    if takers := [s for s in contract.sitting_out if by_seat[s] and form.offers_drop]:
        raise EuchreError(f"seat {takers[0]} dropped, so it took no trick")
    return by_seat, sum(by_seat[group[0]] for group in counting_together)
