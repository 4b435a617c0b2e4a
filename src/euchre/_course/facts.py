"""What a hand and a view of it both tell."""

from typing import TypeVar

from .._actions.actions import Action, Bid, Moon, Redeal, ToTrick
from .._base.values import AnyState
from .._cards.card import Card, Suit, Trump
from .._cards.masks import cards_in
from .._rules.rules import Rules
from .._stages.contract import Contract
from .._stages.stage import Decision, Phase
from .._stages.teams import is_unpartnered, makers
from .course import Course, Move, history, moves
from .outcome import Outcome, conceder, outcome
from .scoring import points
from .trick_history import Trick, trick_at, trick_ends, tricks_won


class PublicFacts(AnyState):
    """The facts that everybody at the table knows, each worked out when it is asked for."""

    __slots__ = ()

    _course: Course

    def _laid(self) -> tuple[Action, ...]:
        """Each action that laid cards face down, with its cards if they are known here."""
        raise NotImplementedError

    def _place_of(self, card: Card) -> dict[int, bool]:
        """For each seat of which it is known here, whether it holds some unplayed card."""
        raise NotImplementedError

    def _parts_known(self) -> dict[int, bool]:
        """For each seat of which it is known here, whether it is one of the makers."""
        contract, form = self._course.stage.contract, self._course.stage.form
        if not contract:
            return {}
        if self.is_over or not is_unpartnered(contract, form):
            return {seat: seat in makers(contract, form) for seat in form.seats}
        return (self._place_of(contract.called) if contract.called else {}) | {contract.maker: True}

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._course.stage.form.rules

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._course.stage.setting.dealer

    @property
    def upcard(self) -> Card | None:
        """The card turned up, wherever it is now; ``None`` in Bid Euchre and in an endgame."""
        return next(iter(cards_in(self._course.upcard)), None)

    @property
    def upcard_suit(self) -> Suit | None:
        """The suit that an order would make trump: the up-card's own, or that which a joker
        stands for. ``None`` for a blind call and in Bid Euchre."""
        return self._course.stage.setting.turned

    @property
    def phase(self) -> Phase:
        """How far the hand has come."""
        return Phase.OVER if self._course.turn is None else self._course.stage.phase

    @property
    def turn(self) -> int | None:
        """The seat to act; ``None`` when the hand is over."""
        return self._course.turn

    @property
    def decision(self) -> Decision | None:
        """What the seat to act is asked; ``None`` when the hand is over."""
        return self._course.decision

    @property
    def step(self) -> int:
        """How many actions there have been. The events count by it."""
        return self._course.steps

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return self._course.turn is None

    @property
    def contract(self) -> Contract | None:
        """What the makers undertook; ``None`` until trump is made."""
        return self._course.stage.contract

    @property
    def trump(self) -> Trump | None:
        """The contract's trump; ``None`` until it is made."""
        contract = self._course.stage.contract
        return contract.trump if contract else None

    @property
    def high_bid(self) -> tuple[int, Bid | Moon] | None:
        """The seat and the bid that lead the auction, or that won it; ``None`` if nobody bid."""
        course = self._course
        while course.stage.form.bids and (before := course.before):
            if before.turn is not None and isinstance(course.action, (Bid, Moon)):
                return before.turn, course.action
            course = before
        return None

    @property
    def makers(self) -> tuple[int, ...]:
        """The maker's side, with any partner who sits out; empty until trump is made.

        A view has a called partner here only once its seat knows who that is.
        """
        return tuple(sorted(seat for seat, is_maker in self._parts_known().items() if is_maker))

    @property
    def defenders(self) -> tuple[int, ...]:
        """All the other seats, with any that sit out; empty until trump is made.

        Where a partner is called, it is empty until the call. In a view it then has only the view's
        own seat, until that knows the partner.
        """
        return tuple(sorted(seat for seat, is_maker in self._parts_known().items() if not is_maker))

    @property
    def history(self) -> tuple[tuple[int, Action], ...]:
        """Each action so far, after its seat."""
        return tuple(history(self._course, self._laid()))

    @property
    def holding_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        course = self._course
        midway, form = course.stage.midway, course.stage.form
        sizes = list(midway.holding_sizes) if midway else [form.tricks] * form.players
        while before := course.before:
            if before.turn is not None and isinstance(course.action, ToTrick):
                sizes[before.turn] -= 1
            for transfer in course.transfers:
                if isinstance(transfer.source, int):
                    sizes[transfer.source] -= transfer.count
                if isinstance(transfer.target, int):
                    sizes[transfer.target] += transfer.count
            course = before
        return tuple(sizes)

    @property
    def trick(self) -> Trick | None:
        """The trick in progress; ``None`` until a card is led to it, and once the hand is over."""
        return trick_at(self._course) if self._course.led else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(map(trick_at, trick_ends(self._course)))

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat, the tricks that its side has won.

        The defenders of a turn-up game count theirs together, even if they are not partners.
        Where partners are called, each seat has its own. Tricks that were conceded count as won.
        """
        return tricks_won(self._course)

    @property
    def outcome(self) -> Outcome | None:
        """How the hand ended; ``None`` until it is over."""
        return outcome(self._course) if self._course.turn is None else None

    @property
    def conceded_by(self) -> int | None:
        """The seat that ended the hand with `concede`, if one did."""
        return conceder(self._course)

    @property
    def points(self) -> tuple[int, ...] | None:
        """By seat, what its side scored; ``None`` until the hand is over."""
        return points(self._course) if self._course.turn is None else None


H = TypeVar("H", bound=PublicFacts)


def course_of(hand: PublicFacts) -> Course:
    return hand._course


def moves_of(hand: PublicFacts) -> list[Move]:
    """Each move so far, with the cards that the hand or view knows."""
    return moves(hand._course, hand._laid())


def was_redealt(hand: PublicFacts) -> bool:
    return isinstance(hand._course.action, Redeal)


def scored(hand: H) -> H:
    """Score a hand as it ends, so that a faulty house rule refuses the move and spoils no state."""
    if hand._course.turn is None:
        points(hand._course)
    return hand


def partner_or_maker(hand: PublicFacts) -> int | None:
    """The called partner, or the maker if nobody is, as far as a hand or a view knows."""
    contract, parts = hand._course.stage.contract, hand._parts_known()
    if not contract or len(parts) < hand.rules.players:
        return None
    return next((s for s in parts if parts[s] and s != contract.maker), contract.maker)
