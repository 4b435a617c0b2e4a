"""Putting trick play to the search, through tables derived from the core's ranking and scoring."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from .. import Contract, Suit, Trump
from .._kernel import (
    FIRST_COPIES,
    MOST_PLAYERS,
    TWIN,
    Course,
    Form,
    Mask,
    score_makers_tricks,
    standings,
    team_of,
    tricks_won,
)
from ._card_bits import LANE, TOP_LANE, WIDTH
from ._compiling import ByPlayer, compiled
from ._search import can_force

Hands: TypeAlias = tuple[int, int, ByPlayer, ByPlayer]  # cards, twins, firsts and seconds

_NOTHING = (0,) * MOST_PLAYERS


def _by_player(figures: Iterable[int]) -> ByPlayer:
    return (*figures, *_NOTHING)[:MOST_PLAYERS]


def margin(points: Sequence[int], seat: int, contract: Contract | None, form: Form) -> float:
    """A seat's points less the mean of those who are against it in this hand."""
    team = team_of(seat, contract, form) if contract else form.side_of(seat)
    others = [points[other] for other in form.seats if other not in team]
    return points[seat] - sum(others) / len(others)


@lru_cache(maxsize=64)
def _lanes(trump: Trump, in_play: Mask) -> list[list[int]]:
    """For each byte of a mask, the same cards as the search's bits.

    Cards that follow each other share a lane, and each lies above those that it beats.
    """
    bits = [0] * 40
    suits = sorted(Suit, key=lambda suit: suit is trump)
    cards = {index: card for index, card in enumerate(standings(trump, 1)) if card.bit & in_play}
    for index, card in cards.items():
        beaten = sum(o.beaten_by[index] for o in cards.values() if o.bit & card.followers)
        bits[index] = 1 << suits.index(card.suit) * WIDTH + beaten
    tables = []
    for start in range(0, len(bits), 8):
        table = [0]
        for bit in bits[start : start + 8]:
            table += [cards | bit for cards in table]
        tables.append(table)
    return tables


class _Terms:
    """What the search needs to know of a contract."""

    def __init__(self, contract: Contract, form: Form) -> None:
        self.tricks = form.tricks
        self.seats = [seat for seat in form.seats if seat not in contract.sitting_out]
        self.side = form.side_of(contract.maker)
        self.makers = self.players_in(self.side)
        self.teams = _by_player(self.players_in(team_of(s, contract, form)) for s in self.seats)
        self.trumps = TOP_LANE if isinstance(contract.trump, Suit) else 0
        self.has_twins = form.has_twins
        self.lanes = _lanes(contract.trump, form.deck)

        # The distinct results, worst for the makers first, and the trick counts that are as good.
        # A table may pay less for more tricks, so a goal is a set of counts, not a minimum.
        scores = [score_makers_tricks(won, contract, form) for won in range(self.tricks + 1)]
        self.points = sorted(set(scores), key=lambda p: margin(p, contract.maker, contract, form))
        self.goals = [
            sum(1 << won for won, score in enumerate(scores) if score in self.points[rank:])
            for rank in range(len(self.points))
        ]
        self.at_least = [(2 << self.tricks) - (1 << won) for won in range(self.tricks + 1)]

    def players_in(self, seats: Iterable[int]) -> int:
        """A bit for each of these seats that plays."""
        return sum(1 << self.seats.index(seat) for seat in seats if seat in self.seats)

    def bits(self, cards: Mask) -> int:
        """A mask without second copies, as the search's bits."""
        first, second, third, fourth, joker = self.lanes
        return (
            first[cards & 255]
            | second[cards >> 8 & 255]
            | third[cards >> 16 & 255]
            | fourth[cards >> 24 & 255]
            | joker[cards >> 32]
        )

    def lane(self, card: Mask) -> int:
        return LANE << (self.bits(card).bit_length() - 1) // WIDTH * WIDTH

    def hands(self, holdings: Sequence[Mask]) -> Hands:
        firsts = _by_player([self.bits(holdings[seat] & FIRST_COPIES) for seat in self.seats])
        if not self.has_twins:
            return sum(firsts), 0, firsts, _NOTHING
        seconds = _by_player([self.bits(holdings[seat] >> TWIN) for seat in self.seats])
        return sum(firsts), sum(seconds), firsts, seconds


_terms = lru_cache(maxsize=1024)(_Terms)


class Endgame:
    """A moment of trick play, ready to be solved for any holdings if there are two teams."""

    def __init__(self, course: Course) -> None:
        assert course.stage.contract
        terms = self.terms = _terms(course.stage.contract, course.stage.form)
        self.tricks_won = tricks_won(course)
        self.won = self.tricks_won[course.stage.contract.maker]
        players = len(terms.seats)
        self.finished = course.played // players
        turn = 0 if course.turn is None else terms.seats.index(course.turn)
        self.trick = turn, 0, 0, 0, 0
        if course.led:
            led, best = terms.lane(course.led.bit), terms.bits(course.best.bit)
            self.trick = turn, course.played % players, led, best, terms.seats.index(course.winner)
        self.left = terms.tricks - self.finished
        self.position = self.left, terms.makers, players, terms.trumps, *self.trick
        self.tried = 0  # the cards that all searches from here have tried

    def points(self, holdings: Sequence[Mask]) -> tuple[int, ...]:
        """By seat, the points under best play."""
        terms = self.terms
        return terms.points[self._hardest(terms.goals, terms.hands(holdings))]

    def solved_tricks(self, hands: Hands) -> int:
        """The makers' tricks in all, if each side takes as many as it can."""
        return self._hardest(self.terms.at_least, hands)

    def _hardest(self, goals: list[int], hands: Hands) -> int:
        """The index of the last goal that the makers can force. The first is always met."""
        worst, best = 0, len(goals) - 1
        while worst < best:
            middle = (worst + best + 1) // 2
            can, tried = compiled(can_force)(goals[middle] >> self.won, *hands, *self.position)
            self.tried += tried
            if can:
                worst = middle
            else:
                best = middle - 1
        return worst
