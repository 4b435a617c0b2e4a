"""What a hand and a view of it both tell."""

from .._actions.actions import Action, Bid, Concede, Moon, Redeal
from .._actions.base import EarlyEnd, ending_as_code
from .._actions.choices import Laid
from .._base.values import AnyState
from .._cards.card import Card, Suit, Trump, spell
from .._course.course import Course, Midway, Move, history, moves
from .._course.history import (
    Outcome,
    Trick,
    claimer,
    finished_tricks,
    holding_sizes,
    outcome,
    trick_in_progress,
    tricks_won,
)
from .._course.scoring import points
from .._rules.rules import Rules
from .._stages.bidding import turned_suit
from .._stages.contract import Contract, is_unpartnered, makers
from .._stages.stage import Decision, Phase


class PublicFacts(AnyState):
    """The facts that everybody at the table knows, each worked out when it is asked for."""

    __slots__ = ("_course",)

    _course: Course

    @property
    def _laid(self) -> Laid:
        """Each action that laid cards face down, with its cards if they are known here."""
        raise NotImplementedError

    def _who_holds(self, card: Card) -> dict[int, bool]:
        """For each seat of which it is known here, whether it holds some unplayed card."""
        raise NotImplementedError

    def _who_makes(self) -> dict[int, bool]:
        """For each seat of which it is known here, whether it is one of the makers."""
        contract = self.contract
        form = self._course.form
        if not contract:
            return {}
        if self.is_over or not is_unpartnered(contract, form):
            making = makers(contract, form)
            return {seat: seat in making for seat in form.seats}
        known = self._who_holds(contract.called) if contract.called else {}
        return known | {contract.maker: True}

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._course.opening.form.rules

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._course.opening.dealer

    @property
    def upcard(self) -> Card | None:
        """The card turned up, wherever it is now; ``None`` in Bid Euchre and in an endgame."""
        return self._course.opening.upcard

    @property
    def upcard_suit(self) -> Suit | None:
        """The suit that an order would make trump: the up-card's own, or that which a joker
        stands for. ``None`` for a blind call and in Bid Euchre."""
        return turned_suit(self.upcard, self.rules)

    @property
    def phase(self) -> Phase:
        """How far the hand has come."""
        return self._course.phase

    @property
    def turn(self) -> int | None:
        """The seat to act; ``None`` when the hand is over."""
        return self._course.stage.turn

    @property
    def decision(self) -> Decision | None:
        """What the seat to act is asked; ``None`` when the hand is over."""
        return self._course.stage.decision

    @property
    def step(self) -> int:
        """How many actions there have been. The events count by it."""
        return self._course.step

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return self._course.stage.turn is None

    @property
    def contract(self) -> Contract | None:
        """What the makers undertook; ``None`` until trump is made."""
        return self._course.stage.contract

    @property
    def trump(self) -> Trump | None:
        """The contract's trump; ``None`` until it is made."""
        return self._course.stage.trump

    @property
    def high_bid(self) -> tuple[int, Bid | Moon] | None:
        """The seat and the bid that lead the auction, or that won it; ``None`` if nobody bid."""
        for move in reversed(moves(self._course)):
            if isinstance(move.action, Bid | Moon):
                return move.seat, move.action
        return None

    @property
    def makers(self) -> tuple[int, ...]:
        """The maker's side, with any partner who sits out; empty until trump is made.

        A view has a called partner here only once its seat knows who that is.
        """
        return tuple(sorted(seat for seat, is_maker in self._who_makes().items() if is_maker))

    @property
    def defenders(self) -> tuple[int, ...]:
        """All the other seats, with any that sit out; empty until trump is made.

        Where a partner is called, it is empty until the call. In a view it then has only the view's
        own seat, until that knows the partner.
        """
        return tuple(sorted(seat for seat, is_maker in self._who_makes().items() if not is_maker))

    @property
    def history(self) -> tuple[tuple[int, Action], ...]:
        """Each action so far, after its seat."""
        return tuple(history(self._course, self._laid))

    @property
    def holding_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return holding_sizes(self._course)

    @property
    def trick(self) -> Trick | None:
        """The trick in progress; ``None`` until a card is led to it, and once the hand is over."""
        return trick_in_progress(self._course)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return finished_tricks(self._course)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat, the tricks that its side has won.

        The defenders of a turn-up game count theirs together, even if they are not partners.
        Where partners are called, each seat has its own. Claimed or conceded tricks count as won.
        """
        return tricks_won(self._course)

    @property
    def outcome(self) -> Outcome | None:
        """How the hand ended; ``None`` until it is over."""
        return outcome(self._course) if self.is_over else None

    @property
    def conceded_by(self) -> int | None:
        """The seat that ended the hand with `concede`, if one did."""
        last = self._course.action
        return last.seat if isinstance(last, Concede) else None

    @property
    def claimed_by(self) -> int | None:
        """The seat that ended the hand with `claim`, if one did. Its cards are in the history."""
        return claimer(self._course)

    @property
    def points(self) -> tuple[int, ...] | None:
        """By seat, what its side scored; ``None`` until the hand is over."""
        return points(self._course)


def course_of(hand: PublicFacts) -> Course:
    return hand._course


def moves_of(hand: PublicFacts) -> list[Move]:
    """Each move so far, with the cards that the hand or view knows."""
    return moves(hand._course, hand._laid)


def was_redealt(hand: PublicFacts) -> bool:
    return isinstance(hand._course.action, Redeal)


def partner_or_maker(hand: PublicFacts) -> int | None:
    """The called partner, or the maker if nobody is, as far as a hand or a view knows."""
    contract = hand.contract
    if not contract or len(hand._who_makes()) < hand.rules.players:
        return None
    partners = [seat for seat in hand.makers if seat != contract.maker]
    return partners[0] if partners else contract.maker


def as_keywords(midway: Midway) -> str:
    """The start of an endgame, as code."""
    code = f"contract={midway.contract!r}, leader={midway.leader}, tricks_won={midway.tricks_won}"
    if midway.trick:
        code += f", trick='{spell(midway.trick)}'"
    if midway.played:
        code += f", played='{spell(midway.played)}'"
    return code


def script(code: str, hand: PublicFacts, step: int = 0) -> str:
    """Code that takes the state which some code builds through a hand's actions after a step."""
    past = hand.history[step:]
    applied = [f"'{action}'" for _, action in past if not isinstance(action, EarlyEnd)]
    if applied:
        code = f"apply({code}, {', '.join(applied)})"
    for seat, action in past[-1:]:
        if isinstance(action, EarlyEnd):
            code = ending_as_code(action, seat, code)
    return code
