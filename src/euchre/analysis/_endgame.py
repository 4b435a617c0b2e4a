"""Putting trick play to the search, through tables derived from the core's ranking and scoring."""

from collections.abc import Sequence
from functools import cache, lru_cache

from .._cards import ALL_CARDS, Suit, Trump
from .._contract import Contract, by_seat, makers
from .._facts import tricks_by_side
from .._masks import Mask, cards_in, deck_mask
from .._ranking import effective_suit, sort_cards
from .._rules import Rules, holding_size
from .._scoring import score_contract
from .._table import Table
from ._lanes import LANE, TOP_LANE, WIDTH
from ._search import can_force


@cache
def _lanes(trump: Trump, in_play: Mask) -> list[list[int]]:
    """For each byte of a mask, the same cards as the search's bits."""
    bits = [0] * 40
    for lane, suit in enumerate(sorted(Suit, key=lambda suit: suit is trump)):
        cards = [card for card in cards_in(in_play) if effective_suit(card, trump) is suit]
        for height, card in enumerate(reversed(sort_cards(cards, trump))):
            bits[card._index] = 1 << lane * WIDTH + height
    tables = []
    for start in range(0, len(ALL_CARDS), 8):
        table = [0]
        for bit in bits[start : start + 8]:
            table += [cards | bit for cards in table]
        tables.append(table)
    return tables


class _Terms:
    """What the search needs to know of a contract."""

    def __init__(self, contract: Contract, rules: Rules) -> None:
        self.tricks = holding_size(rules)
        self.seats = [seat for seat in range(rules.players) if seat not in contract.sitting_out]
        self.side = side = makers(contract, rules)
        self.makers = sum(1 << player for player, seat in enumerate(self.seats) if seat in side)
        self.trumps = TOP_LANE if isinstance(contract.trump, Suit) else 0
        self.lanes = _lanes(contract.trump, deck_mask(rules))

        # The distinct results, worst for the makers first, and the trick counts that are as good.
        # A table may pay less for more tricks, so a goal is a set of counts, not a minimum.
        scores = [score_contract(won, contract, rules) for won in range(self.tricks + 1)]
        results = sorted(set(scores), key=lambda score: score[0] - score[1])
        self.points = [by_seat(result, contract, rules) for result in results]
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

    def lane(self, suit: Mask) -> int:
        return LANE << (self.bits(suit).bit_length() - 1) // WIDTH * WIDTH

    def owners(self, held: Sequence[Mask], unplayed: Mask) -> tuple[int, int, int]:
        """The cards in play, those of the odd players, and those of the late ones."""
        cards = odd = late = 0
        for player, seat in enumerate(self.seats):
            bits = self.bits(held[seat] & unplayed)
            cards |= bits
            if player & 1:
                odd |= bits
            if player & 2:
                late |= bits
        return cards, odd, late


_terms = lru_cache(maxsize=1024)(_Terms)


class Endgame:
    """A table in trick play, ready to be solved for any holdings."""

    def __init__(self, table: Table) -> None:
        assert table._stage.contract
        terms = self.terms = _terms(table._stage.contract, table._stage.setting.rules)
        self._unplayed = table._unplayed
        self.won, lost = tricks_by_side(table)
        players, turn = len(terms.seats), 0 if table.turn is None else terms.seats.index(table.turn)
        self.trick = turn, 0, 0, 0, 0
        if lead := table._lead:
            played = (turn - terms.seats.index(table._leader)) % players
            best = terms.bits(ALL_CARDS[lead.strengths.index(table._best)]._bit)
            self.trick = (
                turn,
                played,
                terms.lane(lead.cards),
                best,
                terms.seats.index(table._winner),
            )
        left = terms.tricks - self.won - lost
        self.position = left, terms.makers, players, terms.trumps, *self.trick

    def points(self, held: Sequence[Mask]) -> tuple[int, ...]:
        """By seat, the points under best play."""
        terms = self.terms
        return terms.points[self._hardest(terms.goals, *terms.owners(held, self._unplayed))]

    def solved_tricks(self, cards: int, odd: int, late: int) -> int:
        """The makers' tricks in all, if each side takes as many as it can."""
        return self._hardest(self.terms.at_least, cards, odd, late)

    def _hardest(self, goals: list[int], cards: int, odd: int, late: int) -> int:
        """The index of the last goal that the makers can force. The first is always met."""
        worst, best = 0, len(goals) - 1
        while worst < best:
            middle = (worst + best + 1) // 2
            if can_force(goals[middle] >> self.won, cards, odd, late, *self.position):
                worst = middle
            else:
                best = middle - 1
        return worst
