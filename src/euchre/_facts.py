"""What a hand and a view of it both tell."""

from typing import Self

from ._actions import Action, Hidden, Play, Redeal, Renege, cards_moved, face_down
from ._cards import Card, Suit
from ._contract import Contract, by_seat, makers
from ._rules import Rules, holding_size
from ._scoring import score_contract, score_renege
from ._seats import partner_of
from ._showing import Printed
from ._stage import Phase
from ._table import Table, moves
from ._tricks import Trick
from ._turn_up import is_called_blind, turned_suit


class Unchanging:
    """A state is its own copy, so code that copies before each move pays nothing for it."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class PublicFacts(Printed, Unchanging):
    """The facts that everybody at the table knows, each worked out when it is asked for."""

    __slots__ = ()

    _table: Table

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._table._stage.setting.rules

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._table._stage.setting.dealer

    @property
    def upcard(self) -> Card | None:
        """The card that was turned up, wherever it is now; ``None`` in Bid Euchre."""
        return self._table._stage.setting.upcard

    @property
    def upcard_suit(self) -> Suit | None:
        """The suit that an order would make trump: the up-card's own, or that which a joker
        stands for. ``None`` for a blind call and in Bid Euchre."""
        setting = self._table._stage.setting
        return turned_suit(setting) if setting.upcard and not is_called_blind(setting) else None

    @property
    def phase(self) -> Phase:
        """How far the hand has come."""
        return Phase.OVER if self._table.turn is None else self._table._stage.phase

    @property
    def turn(self) -> int | None:
        """The seat to act; ``None`` when the hand is over."""
        return self._table.turn

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return self._table.turn is None

    @property
    def contract(self) -> Contract | None:
        """What the makers undertook; ``None`` until trump is made."""
        return self._table._stage.contract

    @property
    def history(self) -> tuple[tuple[int, Action], ...]:
        """Each action so far, after its seat."""
        return tuple((seat, action) for _, seat, action, _ in moves(self._table))

    @property
    def holding_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        sizes = [holding_size(self.rules)] * self.rules.players
        for _, seat, action, after in moves(self._table):
            sizes[seat] -= cards_moved(action)
            match face_down(action):
                case Hidden("give"):
                    sizes[partner_of(seat)] += 1
                case Hidden("go under"):
                    sizes[seat] += cards_moved(action)
            sizes[self.dealer] += after._stage.picks_up
        return tuple(sizes)

    @property
    def trick(self) -> Trick | None:
        """The trick in progress; ``None`` until a card is led to it, and once the hand is over."""
        return _trick_at(self._table) if self._table._lead else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(map(_trick_at, _trick_ends(self._table)))

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat, the tricks that its side has won."""
        if contract := self.contract:
            return by_seat(tricks_by_side(self._table), contract, self.rules)
        return (0,) * self.rules.players

    @property
    def points(self) -> tuple[int, ...] | None:
        """By seat, what its side scored; ``None`` until the hand is over."""
        table, contract, rules = self._table, self.contract, self.rules
        if table.turn is not None:
            return None
        if contract is None:
            return (0,) * rules.players
        if isinstance(table._action, Renege):
            points = score_renege(self.history[-1][0], contract, rules)
        else:
            points = score_contract(tricks_by_side(table)[0], contract, rules)
        return by_seat(points, contract, rules)


def was_redealt(hand: PublicFacts) -> bool:
    return isinstance(hand._table._action, Redeal)


def tricks_by_side(table: Table) -> tuple[int, int]:
    """The tricks won so far by the makers, and by the defenders."""
    assert table._stage.contract
    side = makers(table._stage.contract, table._stage.setting.rules)
    by_makers = [end._winner in side for end in _trick_ends(table)]
    return sum(by_makers), by_makers.count(False)


def _trick_ends(table: Table) -> list[Table]:
    ends = []
    while table._before and table._before._stage is table._stage:
        if table._lead is None and isinstance(table._action, Play):
            ends.append(table)
        table = table._before
    return ends[::-1]


def _trick_at(table: Table) -> Trick:
    """The trick to which the last card was played."""
    seats: list[int] = []
    cards: list[Card] = []
    winner = table._winner
    while not cards or table._lead:
        assert table._before and table._before.turn is not None and isinstance(table._action, Play)
        seats.append(table._before.turn)
        cards.append(table._action.card)
        table = table._before
    return Trick(tuple(seats[::-1]), tuple(cards[::-1]), winner)
