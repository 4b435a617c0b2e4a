"""The ways in which a hand can end for a seat, and what each is worth at a table and a score."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

import attrs

from ... import Bid, Call, Contract, GoAlone, Moon, OrderUp, Stay, Suit
from ..._course.scoring import Result, result_of_tricks, tricks_if
from ..._engine import columns as at
from ..._engine.compiling import Ints, compilable
from ..._engine.tables import Tables
from ..._house.imagining import payment_if
from ..._rules.form import Form
from ..._stages.contract import seated, team_of, tricks_needed
from .._stakes import Stakes
from .features import BIDDING, JOINING, MAKING, PASSING, of_table
from .mind import ENDINGS, POINT

# Its team made trump and fell short, made it, or took all. Or it defended, and took no trick, too
# few, or enough. Or a lone player of its own or another team took all, or nobody played.
SHORT, MADE, MARCH, SHUT_OUT, BEATEN, ENOUGH, LONE_MARCH, LONE_SHUT_OUT, THROWN_IN = range(ENDINGS)

# An outlook begins with the size of an ordinary point and whether sides score apart. Then come the
# table's features before play and in it, each after its count, and the head of each action.
UNIT, IS_APART, BEFORE_PLAY, IN_PLAY, ACTION_HEADS = 0, 1, 2, 18, 34
_HEADS = {
    OrderUp: MAKING,
    Call: MAKING,
    Bid: BIDDING,
    Moon: BIDDING,
    GoAlone: JOINING,
    Stay: JOINING,
}
FIRST_WORTH = 1024  # by terms, seat and ending
_MOST_WORTH = 10**9


@compilable
def worths_at(table: Ints, node: int, seat: int) -> int:
    return FIRST_WORTH + int(table[node + at.TERMS] * table[at.PLAYERS] + seat) * ENDINGS


class Outlook(dict[int, int]):
    """What the model is told beside the engine's table. Worths are found once asked for."""

    def __init__(self, tables: Tables, stakes: Stakes, dealer: int) -> None:
        self.tables, self.stakes, self.dealer, form = tables, stakes, dealer, tables.form
        self.update({UNIT: POINT * (3 if form.scores_tricks else 1), IS_APART: form.scores_apart})
        for start, is_playing in (BEFORE_PLAY, False), (IN_PLAY, True):
            features = of_table(form, is_playing)
            self.update(enumerate([len(features), *features], start))
        heads = [_HEADS.get(type(action), PASSING) for action in tables.numbering.actions]
        self.update(enumerate(heads, ACTION_HEADS))
        self._copy = array("q")

    def __missing__(self, place: int) -> int:
        form, number = self.tables.form, (place - FIRST_WORTH) // ENDINGS
        terms, seat = divmod(number, form.players)
        results = [
            self._result(*each) for each in _typical_ends(self.tables.terms[terms], seat, form)
        ]
        worths = [
            round(POINT * max(-_MOST_WORTH, min(self.worth(r, seat), _MOST_WORTH))) for r in results
        ]
        self.update(enumerate(worths, FIRST_WORTH + number * ENDINGS))
        return self[place]

    def _result(self, contract: Contract | None, tricks: Sequence[int]) -> Result:
        """What some tricks would mean at the table, where a house rule may set the points."""
        form = self.tables.form
        if contract is None:
            result = Result((0,) * form.players)
        else:
            result = self.at_the_table(result_of_tricks(tricks, contract, form))
        if not form.house.points:
            return result
        real = turned_by(contract, self.dealer, form) if contract else None
        won = *tricks[-self.dealer :], *tricks[: -self.dealer]
        return result._replace(points=payment_if(won, real, form, self.dealer).points)

    def at_the_table(self, result: Result) -> Result:
        """The engine's seat 0 is whoever deals."""
        dealer, players = self.dealer, len(result.points)
        fulfilled = tuple(sorted((seat + dealer) % players for seat in result.fulfilled))
        return Result(result.points[-dealer:] + result.points[:-dealer], fulfilled)

    def worth(self, result: Result, seat: int) -> float:
        form = self.tables.form
        return self.stakes.worth(result, (seat + self.dealer) % form.players, form)

    def frozen(self) -> "array[int]":
        """All that the table needs so far, for compiled code."""
        end = FIRST_WORTH + len(self.tables.terms) * self.tables.form.players * ENDINGS
        if len(self._copy) < end:
            self._copy = array(
                "q", [self.get(n, 0) if n < FIRST_WORTH else self[n] for n in range(end)]
            )
        return self._copy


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

    def contract_of(maker: int) -> Contract:
        target = min(terms.target + 1 if terms else form.bids[0], form.tricks) if form.bids else 3
        contract = Contract(maker, Suit.SPADES, target)
        if terms and (seat in team_of(terms.maker, terms, form)) == (maker == seat):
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

    ours, theirs = contract_of(seat), contract_of(form.left_of(seat))
    enough = 1 if form.scores_apart else form.tricks - theirs.target + 1
    cases = [(ours, won) for won in (ours.target - 1, ours.target, form.tricks)]
    cases += [
        (theirs, 0),
        (theirs, 1),
        (theirs, enough),
        (alone(ours), form.tricks),
        (alone(theirs), 0),
    ]
    played = [(contract, tricks_if(seat, won, contract, form)) for contract, won in cases]
    return [*played, (None, (0,) * form.players)]
