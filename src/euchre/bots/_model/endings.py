"""The ways in which a hand can end for a seat, and what each is worth at a table and a score."""

from collections.abc import Sequence
from functools import lru_cache

import attrs
import numpy as np

from ... import Contract, Suit
from ..._course.scoring import Result, result_of_tricks, tricks_if
from ..._engine.rows import NOBODY, OVER
from ..._engine.tables import Tables
from ..._house.imagining import payment_if
from ..._rules.form import Form
from ..._stages.contract import MAJORITY, seated, team_of, tricks_needed
from .._batch.arrays import Bools, Floats, Ints, each_row
from .._batch.hands import Hands
from .._batch.table import Table
from .._stakes import Stakes
from .network import ENDINGS

SHORT = 0  # the seat's team made trump, and fell short
MADE = 1  # it reached its target
MARCH = 2  # it took every trick
SHUT_OUT = 3  # the seat's team defended, and took no trick
TOO_FEW = 4  # it took some, but too few to stop the makers
ENOUGH = 5  # it stopped them
LONE_MARCH = 6  # a lone player of the seat's team took every trick
LONE_SHUT_OUT = 7  # one of another team did
THROWN_IN = 8


class Outlook:
    """What each ending is worth, with one seat dealing and some stakes.

    Worths are in ordinary points, of which a hand is worth one or two in any form.
    """

    def __init__(self, tables: Tables, stakes: Stakes, dealer: int) -> None:
        self.stakes = stakes
        self.unit = 3 if tables.form.scores_tricks else 1  # the points in an ordinary point
        self._tables = tables
        self._form = tables.form
        self._dealer = dealer
        self._known: dict[int, list[float]] = {}  # by case, since a game's stakes are slow to ask

    def worths(self, terms: Ints, seats: Ints) -> Floats:
        """By ending, for each of some seats of a batch under the terms beside it."""
        cases = terms * self._form.players + seats
        needed = np.flatnonzero(np.bincount(cases))
        worths = np.array([self._worths_in(case) for case in needed.tolist()])
        return np.asarray(worths[np.searchsorted(needed, cases)])

    def _worths_in(self, case: int) -> list[float]:
        if case not in self._known:
            terms, seat = divmod(case, self._form.players)
            ends = _typical_ends(self._tables.terms[terms], seat, self._form)
            self._known[case] = [self.worth(self.result(*end), seat) for end in ends]
        return self._known[case]

    def worth(self, result: Result, seat: int) -> float:
        """To a seat of a batch."""
        at_the_table = (seat + self._dealer) % self._form.players
        return self.stakes.worth(result, at_the_table, self._form) / self.unit

    def result(self, contract: Contract | None, tricks: Sequence[int]) -> Result:
        """What a contract and tricks of a batch, where seat 0 deals, would mean at the table."""
        form = self._form
        dealer = self._dealer
        won = tuple(tricks[(seat - dealer) % form.players] for seat in form.seats)
        if contract is None:
            result = Result((0,) * form.players)
        else:
            contract = turned_by(contract, dealer, form)
            result = result_of_tricks(won, contract, form)
        if form.house.points:
            return result._replace(points=payment_if(won, contract, form, dealer).points)
        return result


def ending_in(table: Table, hands: Hands, seat: Ints) -> Ints:
    """How each of some finished hands ended, for the seat beside it."""
    stages = table.stages
    form = table.form
    maker = stages.maker[hands.stage]
    target = stages.target[hands.stage]
    makers = stages.team[hands.stage, maker]
    won = tricks_of_team(table, hands, seat)
    is_alone = stages.is_alone[hands.stage]
    if form.calls_partner:
        is_alone = is_alone | (makers.sum(axis=1) == 1)
    is_making = makers[each_row(seat), seat]
    is_walkover = stages.kind[hands.stage] == OVER  # everybody else dropped out
    cases: list[tuple[Bools, Ints | int]] = [
        (maker == NOBODY, THROWN_IN),
        (is_making & ((won == form.tricks) | is_walkover), np.where(is_alone, LONE_MARCH, MARCH)),
        (is_making, np.where(won >= target, MADE, SHORT)),
        (won == 0, np.where(is_alone, LONE_SHUT_OUT, SHUT_OUT)),
        (form.scores_apart | (won > form.tricks - target), ENOUGH),
    ]
    return np.select([case for case, _ in cases], [ending for _, ending in cases], TOO_FEW)


def tricks_of_team(table: Table, hands: Hands, seat: Ints) -> Ints:
    if table.form.calls_partner:
        return np.asarray((hands.won * table.stages.team[hands.stage, seat]).sum(axis=1))
    return np.asarray(hands.won[each_row(seat), seat])


def results_in(table: Table, hands: Hands, outlook: Outlook) -> tuple[list[Result], Ints]:
    """The different results of some finished hands, and by hand the place of its own."""
    terms = table.stages.terms[hands.stage]
    shape = len(table.terms), *[table.form.tricks + 1] * table.form.players
    codes = np.ravel_multi_index((terms, *hands.won.T), shape)
    _, firsts, places = np.unique(codes, return_index=True, return_inverse=True)
    ends = [(table.terms[terms[row]], hands.won[row].tolist()) for row in firsts]
    return [outlook.result(*end) for end in ends], places


outlook_for = lru_cache(maxsize=64)(Outlook)


def turned_by(contract: Contract, seats: int, form: Form) -> Contract:
    """The same contract with everybody moved so many seats to the left."""

    def moved_on(seat: int | None) -> int | None:
        return None if seat is None else (seat + seats) % form.players

    return attrs.evolve(
        contract,
        maker=(contract.maker + seats) % form.players,
        lone_defender=moved_on(contract.lone_defender),
        sitting_out=[(seat + seats) % form.players for seat in contract.sitting_out],
        partner=moved_on(contract.partner),
    )


@lru_cache(maxsize=4096)
def _typical_ends(
    terms: Contract | None, seat: int, form: Form
) -> list[tuple[Contract | None, tuple[int, ...]]]:
    """A contract and the tricks by seat, for each ending.

    A side with no contract is given the least that it could still make.
    """

    if not form.bids:
        least_target = MAJORITY
    elif terms:
        least_target = min(terms.target + 1, form.tricks)
    else:
        least_target = form.bids[0]

    def contract_of(maker: int) -> Contract:
        contract = Contract(maker, Suit.SPADES, least_target)
        if terms:
            are_terms_ours = seat in team_of(terms.maker, terms, form)
            if are_terms_ours == (maker == seat):
                contract = terms
        if form.calls_partner and not contract.alone and contract.partner is None:
            return attrs.evolve(contract, partner=form.left_of(contract.maker, [seat]))
        return contract

    def alone(contract: Contract) -> Contract:
        if contract.alone or contract.moon or not (form.bids or form.offers_alone):
            return contract
        is_moon = bool(form.bids)
        target = form.tricks if is_moon else max(contract.target, tricks_needed(True, form.rules))
        return seated(
            attrs.evolve(contract, target=target, alone=True, moon=is_moon, partner=None), form
        )

    ours = contract_of(seat)
    theirs = contract_of(form.left_of(seat))
    enough = 1 if form.scores_apart else form.tricks - theirs.target + 1
    cases = {
        SHORT: (ours, ours.target - 1),
        MADE: (ours, ours.target),
        MARCH: (ours, form.tricks),
        SHUT_OUT: (theirs, 0),
        TOO_FEW: (theirs, 1),
        ENOUGH: (theirs, enough),
        LONE_MARCH: (alone(ours), form.tricks),
        LONE_SHUT_OUT: (alone(theirs), 0),
    }
    ends: dict[int, tuple[Contract | None, tuple[int, ...]]] = {
        THROWN_IN: (None, (0,) * form.players)
    }
    for ending, (contract, won) in cases.items():
        ends[ending] = contract, tricks_if(seat, won, contract, form)
    return [ends[ending] for ending in range(ENDINGS)]
