"""Scoring a hand from its contract and its tricks alone, as somebody with a pencil would."""

from collections.abc import Iterable
from operator import index

import attrs

from .._actions.actions import Moon
from .._base.arguments import in_seat_order, instance, is_integer, within
from .._base.errors import EuchreError
from .._base.wording import counted, listed
from .._cards.card import as_trump, trump_name
from .._rules.form import Form, as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .._stages.auction import moon_is_alone
from .._stages.buck import UNCHOSEN_TARGET, all_dropped, is_unchosen
from .._stages.contract import MAJORITY, Contract, makers, seated, team_of, tricks_needed
from .._stages.preparing import may_defend_alone
from .scoring import score_tricks


def score_contract(
    contract: Contract, tricks: int | Iterable[int], *, rules: Rules = STANDARD
) -> tuple[int, ...]:
    """The points by seat for a contract that was played out, in any form of the game.

    ``tricks`` is by seat, as :attr:`HandState.tricks_won` gives it. The makers' count alone is
    enough, unless several other sides score their own tricks. A house rule on the points needs the
    hand itself, so it is :exc:`Unsupported` here.

    >>> score_contract(Contract(maker=1, trump=Suit.HEARTS, target=3), 2)
    (2, 0, 2, 0)
    >>> score_contract(Contract(maker=0, trump=Suit.SPADES, target=3), (3, 2, 0, 0), rules=BUCK)
    (3, 2, -5, -5)
    """
    form = form_of(instance(rules, Rules, "rules"))
    form.house.refuse("score_contract", "points")
    contract = checked_contract(contract, form)
    return score_tricks(_by_seat(tricks, contract, form), contract, form)


def checked_contract(contract: Contract, form: Form) -> Contract:
    """A contract made by hand, as this table would have it, if the table could reach it."""
    _check_undertaking(instance(contract, Contract, "contract"), form)
    _check_seats(contract, form)
    contract = attrs.evolve(
        contract,
        maker=index(contract.maker),
        trump=as_trump(contract.trump),
        target=index(contract.target),
        lone_defender=None if contract.lone_defender is None else index(contract.lone_defender),
        calls=index(contract.calls),
        sitting_out=map(index, contract.sitting_out),
    )
    return contract if form.offers_drop else seated(contract, form)


def _check_seats(contract: Contract, form: Form) -> None:
    rules = form.rules
    as_seat(contract.maker, rules, "the maker")
    may_go_alone = moon_is_alone(Moon(contract.calls), form) if contract.moon else form.offers_alone
    if instance(contract.alone, bool, "alone") and not may_go_alone:
        raise EuchreError("under these rules the maker of this contract cannot play alone")
    if contract.lone_defender is not None:
        if not may_defend_alone(contract, form):
            raise EuchreError("under these rules nobody defends alone against this contract")
        if as_seat(contract.lone_defender, rules, "the lone defender") in makers(contract, form):
            raise EuchreError(f"seat {contract.lone_defender} is a maker, so it cannot defend")
    if form.offers_drop:
        for seat in contract.sitting_out:
            if as_seat(seat, rules, "a seat that dropped") == contract.maker:
                raise EuchreError("the maker cannot drop")
            if is_unchosen(contract, form):
                raise EuchreError("nobody can drop when nobody chose trump")
    elif contract.sitting_out and contract != seated(contract, form):
        raise EuchreError("only the partners of a lone player sit out")


def _check_undertaking(contract: Contract, form: Form) -> None:
    if as_trump(contract.trump) not in form.trumps:
        raise EuchreError(f"these rules do not offer {trump_name(contract.trump)}")
    if instance(contract.moon, bool, "moon") and not form.moon_stakes:
        raise EuchreError("a moon is bid only in an auction: give the rules as rules=")
    most_calls = form.most_calls if contract.moon else 0
    within(contract.calls, "the number of cards called for", 0, most_calls)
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
    if is_integer(tricks):
        dropped = contract.sitting_out if form.offers_drop else ()
        won = within(tricks, "tricks", 0, form.tricks)
        side, rest = makers(contract, form), form.tricks - won
        if rest and len(_teams(contract, form)) > 2:
            raise EuchreError("here each side scores its own tricks, so give them by seat")
        tricks = [won if s in side else 0 if s in dropped else rest for s in form.seats]
    by_seat, total = checked_tricks(in_seat_order(tricks, "tricks"), contract, form)  # type: ignore[arg-type]
    if total != form.tricks and (total or not all_dropped(contract, form.players)):
        raise EuchreError(f"these make {counted(total, 'trick')}, but a hand has {form.tricks}")
    return by_seat


def _teams(contract: Contract, form: Form) -> list[tuple[int, ...]]:
    playing = [seat for seat in form.seats if seat not in contract.sitting_out]
    return sorted({team_of(seat, contract, form) for seat in playing})


def checked_tricks(
    given: Iterable[int], contract: Contract, form: Form
) -> tuple[tuple[int, ...], int]:
    """Tricks by seat as a hand counts them, and how many they make in all."""
    by_seat = tuple(within(count, "a count of tricks", 0, form.tricks) for count in given)
    if len(by_seat) != form.players:
        raise EuchreError(f"tricks are by seat: give {form.players}, not {len(by_seat)}")
    teams = _teams(contract, form)
    for team in teams:
        if len({by_seat[seat] for seat in team}) > 1:
            seats = listed(team, "and")
            raise EuchreError(f"seats {seats} count their tricks together, so give each the total")
    if takers := [s for s in contract.sitting_out if by_seat[s] and form.offers_drop]:
        raise EuchreError(f"seat {takers[0]} dropped, so it took no trick")
    return by_seat, sum(by_seat[team[0]] for team in teams)
