"""The class that a table's own rule is made from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Self

from .._actions.actions import Action
from .._cards.card import Card
from .._rules.house_settings import HouseSettings
from .._states.game import GameView
from .._states.view import View

# A word whose full stop ends no sentence: an initial, a title such as "St.", or the like of "e.g."
_SHORTENED = re.compile(r"([A-Z][a-z]?|Mrs|vs|(\w\.)+\w)\.")


class HouseRule(HouseSettings):
    """A rule of your own, for ``Rules(house=[...])``. :doc:`/own-rules` is the guide.

    Subclass it, and override the methods that the rule bears on. A rule with settings must be a
    frozen attrs class or a frozen dataclass, whose fields JSON can hold.

    Every method must be pure. ``hand`` is always a spectator's `View`, so no rule can give
    a card away, and to read its ``holding`` or ``scores`` is an error. ``usual`` is the answer so
    far, since rules apply in their order. A rule that overrides no method but `describe` is
    refused.

    >>> class NoLoners(HouseRule):
    ...     def forbids(self, hand, action):
    ...         return "may not go alone" if action == OrderUp(alone=True) else None
    >>> legal_actions(new_hand(seed=1, rules=Rules(house=[NoLoners()])))
    (Pass(), OrderUp())
    """

    __slots__ = ()

    def forbids(self, hand: View, action: Action) -> str | None:
        """Why the seat to act may not do this, or else ``None``.

        Word it as a rule, such as "may not go alone", since it follows "seat 2" in a refusal and
        "a player" in a prompt.

        It is asked of spoken actions and of cards played, and not of cards laid face down.
        A rule that would leave the seat nothing to do is waived for that move.
        """
        return None

    def forbids_with(self, hand: View, action: Action, holding: tuple[Card, ...]) -> str | None:
        """As `forbids`, for a rule that reads the cards of the seat to act.

        It is asked of cards laid face down too, and is waived in the same way. Only that seat hears
        the refusal. A dealer who is to call blind has an empty ``holding``.
        """
        return None

    def redeals(self, holding: tuple[Card, ...]) -> bool:
        """Whether a seat with these cards may say ``redeal``, in the first round of the bidding."""
        return False

    def target(self, hand: View, usual: int) -> int:
        """How many tricks the makers need, from 1 to 5.

        It is asked as a seat makes trump in a game with an up-card, and again if a blind dealer
        then goes alone. Here ``hand.contract`` still has the usual target. It is not asked where
        nobody chose trump. `bots.RuleBot` plays a bid with an unusual target out, and so takes
        about a tenth of a second over it.
        """
        return usual

    def points(self, hand: View, usual: tuple[int, ...]) -> Sequence[int]:
        """The points by seat for a finished hand, even one that was thrown in or redealt.

        Partners must get the same. Here ``hand.points`` is still ``None``. The rule is also asked
        about results that are only imagined, to tell the stakes and to weigh a choice.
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

        It is also asked after points are adjusted, and about the scores that a game starts from.
        Until a hand has finished it is shown one that has not begun, and if it needs a result to
        answer, the usual ending stands. A rule that fails there without reading how the hand went,
        and would fail with ``hands=1`` too, is an error that names it.
        """
        return usual

    def before_deal(self, game: GameView) -> Self:
        """The rule as it stands for the hand about to be dealt: an instance of the same class.

        ``game`` is a spectator's view, with the score and the earlier hands. It is always the rule
        in ``game.rules`` that is asked. The answer goes into that hand's own ``rules``, and answers
        every other method for the hand. `new_view` asks too if it is given ``scores``, but a single
        hand takes the rule as it was made.
        """
        return self

    def describe(self) -> str:
        """The sentence for `euchre.words.describe`.

        By default it is the first sentence of the class's docstring.
        """
        name = type(self).__name__
        text = type(self).__doc__ or ""
        if not text.strip() or text.startswith(f"{name}("):  # a dataclass makes one up
            return f"This table plays the house rule {name}."
        paragraph = " ".join(text.strip().split("\n\n")[0].split())
        sentence = _first_sentence(paragraph)
        return sentence if sentence.endswith((".", "!", "?")) else f"{sentence}."


def _first_sentence(paragraph: str) -> str:
    for last_word in re.finditer(r"\S*[.!?](?= [A-Z])", paragraph):
        if not _SHORTENED.fullmatch(last_word[0]):
            return paragraph[: last_word.end()]
    return paragraph
