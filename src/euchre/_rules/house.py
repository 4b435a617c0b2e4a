"""Rules that a table writes for itself, and asking them without trusting the answers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from .._base.arguments import LARGEST, in_seat_order, instance, short_list, within
from .._base.errors import EuchreError, Unsupported
from .._base.values import Value
from .._base.wording import listed, quoted
from .._cards.card import Card
from .house_fields import fields_of

if TYPE_CHECKING:
    from .._actions.actions import Action
    from .._seen.view import View

T = TypeVar("T")
Sides = tuple[tuple[int, ...], ...]

_LONGEST_CAUSE = 500  # characters; a rule that sets itself off would repeat it at each level


class HouseRule(Value):
    """A rule of your own, for ``Rules(house=[...])``. :doc:`/own-rules` is the guide.

    Subclass it, and override the methods that the rule bears on. A rule with settings must be a
    frozen attrs class or a frozen dataclass, whose fields JSON can hold.

    Every method must be pure. ``hand`` is always a spectator's `View`, so no rule can give
    a card away. ``usual`` is the answer so far, since rules apply in their order.

    >>> class NoLoners(HouseRule):
    ...     def forbids(self, hand, action):
    ...         return "may not go alone" if action == OrderUp(alone=True) else None
    >>> legal_actions(new_hand(seed=1, rules=Rules(house=[NoLoners()])))
    (Pass(), OrderUp())
    """

    __slots__ = ()

    def forbids(self, hand: View, action: Action) -> str | None:
        """Why the seat to act may not do this, in words that follow "seat 2", or else ``None``.

        It is asked of spoken actions and of cards played, and not of cards laid face down.
        A rule that would leave the seat nothing to do is waived for that move.
        """
        return None

    def redeals(self, holding: tuple[Card, ...]) -> bool:
        """Whether a seat with these cards may say ``redeal``, in the first round of the bidding."""
        return False

    def points(self, hand: View, usual: tuple[int, ...]) -> Sequence[int]:
        """The points by seat for a finished hand, even one that was thrown in or redealt.

        Partners must get the same. Here ``hand.points`` is still ``None``.
        """
        return usual

    def next_dealer(self, hand: View, usual: int) -> int:
        """The seat that deals after a finished hand."""
        return usual

    def counts(self, hand: View, usual: bool) -> bool:
        """Whether a finished hand counts toward ``hands_per_game``."""
        return usual

    def winners(
        self, hand: View, scores: tuple[int, ...], hands: int, usual: tuple[int, ...] | None
    ) -> Sequence[int] | None:
        """After each hand: ``None`` to play on, or else the winning seats, or ``()`` for a draw.

        ``scores`` are the new ones, and ``hands`` is how many have counted, this one included.
        """
        return usual

    def describe(self) -> str:
        """The sentence for `euchre.words.describe`.

        By default it is the first sentence of the class's docstring.
        """
        name, text = type(self).__name__, type(self).__doc__ or ""
        if not text.strip() or text.startswith(f"{name}("):  # a dataclass makes one up
            return f"This table plays the house rule {name}."
        paragraph = " ".join(text.strip().split("\n\n")[0].split())
        sentence = re.split(r"(?<=[.!?]) (?=[A-Z])", paragraph)[0]
        return sentence + "." * (sentence[-1] not in ".!?")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and fields_of(other) == fields_of(self)

    def __hash__(self) -> int:
        return hash((type(self), *fields_of(self).values()))

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in fields_of(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"


def _asked(rule: HouseRule, method: str, check: Callable[[Any], T], *arguments: object) -> T:
    try:
        answer = getattr(rule, method)(*arguments)
    except Exception as error:
        raise _raised(rule, method, error) from error
    return _checked(rule, method, check, answer)


def _raised(rule: HouseRule, method: str, error: Exception) -> EuchreError:
    cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
    return EuchreError(f"the house rule {type(rule).__name__}.{method} raised {cause}")


def _checked(rule: HouseRule, method: str, check: Callable[[Any], T], answer: object) -> T:
    try:
        return check(answer)
    except Exception as error:
        who = f"the house rule {type(rule).__name__}.{method}"
        raise EuchreError(f"{who} answered {quoted(answer)}: {error}") from None


class Answerers:
    """A table's house rules, by the method that they override. Each answer is checked here."""

    def __init__(self, rules: tuple[HouseRule, ...]) -> None:
        def overriding(method: str) -> tuple[HouseRule, ...]:
            usual = getattr(HouseRule, method)
            return tuple(rule for rule in rules if getattr(type(rule), method) is not usual)

        self.forbids = overriding("forbids")
        self.redeals = overriding("redeals")
        self.points = overriding("points")
        self.next_dealer = overriding("next_dealer")
        self.counts = overriding("counts")
        self.winners = overriding("winners")
        self.bears_on_play = bool(self.forbids or self.points)
        self.bears_on_game = bool(self.next_dealer or self.counts or self.winners)

    def refuse(self, who: str, *methods: str) -> None:
        """For what is compiled or exact, and so cannot ask a rule."""
        unheard = [f"{type(r).__name__}.{m}" for m in methods for r in getattr(self, m)]
        if unheard:
            raise Unsupported(f"{who} cannot follow the house rule {listed(unheard)}")

    def allows_redeal(self, holding: tuple[Card, ...]) -> bool:
        return any(_asked(rule, "redeals", _yes_or_no, holding) for rule in self.redeals)

    def points_for(self, hand: View, points: tuple[int, ...], sides: Sides) -> tuple[int, ...]:
        for rule in self.points:
            points = _asked(rule, "points", lambda answer: _points(answer, sides), hand, points)
        return points

    def dealer_after(self, hand: View, dealer: int) -> int:
        last = hand.rules.players - 1
        for rule in self.next_dealer:
            dealer = _asked(
                rule, "next_dealer", lambda a: within(a, "a seat", 0, last), hand, dealer
            )
        return dealer

    def is_counted(self, hand: View, counts: bool) -> bool:
        for rule in self.counts:
            counts = _asked(rule, "counts", _yes_or_no, hand, counts)
        return counts

    def winners_after(
        self,
        hand: View,
        scores: tuple[int, ...],
        hands: int,
        winners: tuple[int, ...] | None,
        sides: Sides,
    ) -> tuple[int, ...] | None:
        for rule in self.winners:
            winners = _asked(
                rule, "winners", lambda a: _winners(a, sides), hand, scores, hands, winners
            )
        return winners


def why_forbidden(rule: HouseRule, hand: View, action: Action) -> str | None:
    """`_asked`, spelt out because it is asked of every card."""
    try:
        answer = rule.forbids(hand, action)
    except Exception as error:
        raise _raised(rule, "forbids", error) from error
    return None if answer is None else _checked(rule, "forbids", _words, answer)


def description(rule: HouseRule) -> str:
    return _asked(rule, "describe", _sentence)


def _sentence(answer: object) -> str:
    if not instance(answer, str, "the answer").strip():
        raise EuchreError("the answer must have some words")
    return str(answer)


def _words(answer: object) -> str:
    if not (isinstance(answer, str) and answer.strip()):
        raise EuchreError("the answer must be the reason in words, or None")
    return answer


def _yes_or_no(answer: object) -> bool:
    return instance(answer, bool, "the answer")


def _points(answer: Iterable[object], sides: Sides) -> tuple[int, ...]:
    points = tuple(within(each, "a score", -LARGEST) for each in in_seat_order(answer, "points"))
    if len(points) != (players := sum(map(len, sides))):
        raise EuchreError(f"points are by seat: give {players}, not {len(points)}")
    if any(points[seat] != points[side[0]] for side in sides for seat in side):
        raise EuchreError("partners must get the same")
    return points


def _winners(answer: Iterable[object] | None, sides: Sides) -> tuple[int, ...] | None:
    if answer is None:
        return None
    if isinstance(answer, str | bytes) or not isinstance(answer, Iterable):
        raise EuchreError("the answer must be None, or the winning seats")
    last = sum(map(len, sides)) - 1
    seats = [within(seat, "a seat", 0, last) for seat in short_list(answer, "winners")]
    if len(set(seats)) != len(seats):
        raise EuchreError("a seat is named twice")
    if any(len({seat in seats for seat in side}) > 1 for side in sides):
        raise EuchreError("partners win together, as side_of gives them")
    return tuple(sorted(seats))
