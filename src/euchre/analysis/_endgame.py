"""Putting trick play to the search, through tables derived from the core's ranking and scoring."""

from collections.abc import Sequence
from functools import lru_cache

from .. import Contract, Suit
from .._kernel import Course, Form, Mask, Trump, score_tricks, standings, tricks_by_side
from ._card_bits import LANE, TOP_LANE, WIDTH
from ._compiling import compiled
from ._search import can_force


@lru_cache(maxsize=64)
def _lanes(trump: Trump, in_play: Mask) -> list[list[int]]:
    """For each byte of a mask, the same cards as the search's bits.

    Cards that follow each other share a lane, and each lies above those that it beats.
    """
    bits = [0] * 40
    suits = sorted(Suit, key=lambda suit: suit is trump)
    cards = {index: card for index, card in enumerate(standings(trump)) if card.bit & in_play}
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
        self.side = side = form.side_of(contract.maker)
        self.makers = sum(1 << player for player, seat in enumerate(self.seats) if seat in side)
        self.trumps = TOP_LANE if isinstance(contract.trump, Suit) else 0
        self.lanes = _lanes(contract.trump, form.deck)

        # The distinct results, worst for the makers first, and the trick counts that are as good.
        # A table may pay less for more tricks, so a goal is a set of counts, not a minimum.
        scores = [score_tricks(won, contract, form) for won in range(self.tricks + 1)]
        results = sorted(set(scores), key=lambda score: score[0] - score[1])
        self.points = [tuple(result[seat not in side] for seat in form.seats) for result in results]
        self.goals = [
            sum(1 << won for won, score in enumerate(scores) if score in results[rank:])
            for rank in range(len(results))
        ]
        self.at_least = [(2 << self.tricks) - (1 << won) for won in range(self.tricks + 1)]

    def bits(self, cards: Mask) -> int:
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

    def owners(self, holdings: Sequence[Mask]) -> tuple[int, int, int]:
        """The cards in play, those of the odd players, and those of the late ones."""
        cards = odd = late = 0
        for player, seat in enumerate(self.seats):
            bits = self.bits(holdings[seat])
            cards |= bits
            if player & 1:
                odd |= bits
            if player & 2:
                late |= bits
        return cards, odd, late


_terms = lru_cache(maxsize=1024)(_Terms)


class Endgame:
    """A moment of trick play, ready to be solved for any holdings."""

    def __init__(self, course: Course) -> None:
        assert course.stage.contract
        terms = self.terms = _terms(course.stage.contract, course.stage.form)
        self.won, lost = tricks_by_side(course)
        players = len(terms.seats)
        turn = 0 if course.turn is None else terms.seats.index(course.turn)
        self.trick = turn, 0, 0, 0, 0
        if course.led:
            led, best = terms.lane(course.led.bit), terms.bits(course.best.bit)
            self.trick = turn, course.played % players, led, best, terms.seats.index(course.winner)
        left = terms.tricks - self.won - lost
        self.position = left, terms.makers, players, terms.trumps, *self.trick

    def points(self, holdings: Sequence[Mask]) -> tuple[int, ...]:
        """By seat, the points under best play."""
        terms = self.terms
        return terms.points[self._hardest(terms.goals, *terms.owners(holdings))]

    def solved_tricks(self, cards: int, odd: int, late: int) -> int:
        """The makers' tricks in all, if each side takes as many as it can."""
        return self._hardest(self.terms.at_least, cards, odd, late)

    def _hardest(self, goals: list[int], cards: int, odd: int, late: int) -> int:
        """The index of the last goal that the makers can force. The first is always met."""
        worst, best = 0, len(goals) - 1
        while worst < best:
            middle = (worst + best + 1) // 2
            if compiled(can_force)(goals[middle] >> self.won, cards, odd, late, *self.position):
                worst = middle
            else:
                best = middle - 1
        return worst
