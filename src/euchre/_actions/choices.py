"""The legal actions as a caller gets them, and words that only the position makes plain."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, Protocol, Self, TypeAlias

from .._base.errors import ParseError
from .._base.wording import plain, quoted
from .._cards.card import Card, CardLike, Suit, Trump, card_names, find_card
from .._cards.masks import Mask, cards_in, faces, mask_of, picked
from .._cards.ranking import left_bower, right_bower
from .._rules.sizes import UNDER
from .actions import (
    GIVING,
    GOING_UNDER,
    ON_EACH_CARD,
    Action,
    Call,
    CallPartner,
    Discard,
    Give,
    GoAlone,
    GoUnder,
    Hidden,
    OnCard,
    OrderUp,
    Pass,
    Play,
    cards_of,
)
from .parsing import ANSWERS, Misreading, action_or_misreading, as_phrase

_NEXT = r"\bnext\b"
_BOWER = r"\b(?:the )?(right|left)(?: bower)?$"

Laid: TypeAlias = tuple[Action, ...]  # the face-down actions of a hand, as far as they are known


class Hearer(Protocol):
    """What bears on the meaning of words. Every stage has it."""

    @property
    def is_round_one(self) -> bool: ...
    @property
    def turned(self) -> Suit | None: ...
    @property
    def trump(self) -> Trump | None: ...
    @property
    def answers(self) -> tuple[str, ...]: ...


class _Position(NamedTuple):
    is_round_one: bool = False
    turned: Suit | None = None
    trump: Trump | None = None
    answers: tuple[str, ...] = ()


def heard(
    given: object, bare_card: Callable[[CardLike], Action], position: Hearer
) -> Action | Misreading:
    """The action that a caller means in some position by an action, a card or text."""
    action = action_or_misreading(given, bare_card)
    if not isinstance(given, str):
        return action
    if isinstance(action, Misreading):
        meant = action_or_misreading(_spelt_out(given, position), bare_card)
        if isinstance(meant, Misreading):
            return _out_of_place(given, bare_card) or action
        return meant
    may_be_answer = given != action._text and isinstance(action, (Pass, GoAlone))
    if may_be_answer and _answers_another_question(given, position):
        return Misreading(f"{quoted(given)} means nothing now, because nobody is asked that")
    if position.is_round_one:
        return _in_round_one(action, given, position.turned)
    return action


def _answers_another_question(text: str, position: Hearer) -> bool:
    phrase = as_phrase(text)
    return phrase in ANSWERS and phrase not in position.answers


def _spelt_out(text: str, position: Hearer) -> str:
    """The text with a card in place of a bower, or a suit in place of "next"."""
    words = plain(text)
    trump = position.trump
    if isinstance(trump, Suit):
        bowers = {"right": right_bower(trump), "left": left_bower(trump)}
        return re.sub(_BOWER, lambda said: str(bowers[said[1]]), words.rstrip(" .!"))
    if position.turned and not (trump or position.is_round_one):
        return re.sub(_NEXT, position.turned.next.name, words)
    return words


def _in_round_one(action: Action, text: str, turned: Suit | None) -> Action:
    """Here "alone" and the name of the up-card's suit are ways to order it."""
    if isinstance(action, GoAlone):
        return OrderUp(alone=True)
    if isinstance(action, Call) and action.trump is turned:
        # As `str` writes it, a call is just that action, which round one does not offer.
        is_as_written = plain(text) == str(action).lower()
        return action if is_as_written else OrderUp(action.alone)
    return action


def _out_of_place(text: str, bare_card: Callable[[CardLike], Action]) -> Misreading | None:
    """Why words that would be an action at another moment are none now."""
    words = plain(text).rstrip(" .!")
    for pattern, example, why in (
        (_NEXT, "spades", "next is a suit only in the second round of bidding"),
        (_BOWER, "JS", "there are bowers only once a suit is trump"),
    ):
        elsewhere = action_or_misreading(re.sub(pattern, example, words), bare_card)
        if not isinstance(elsewhere, Misreading):
            return Misreading(f"{quoted(text)} means nothing now, because {why}")
    return None


def split_history(text: str) -> list[str]:
    """The text of each action. A new line always ends one, but a comma may be inside one."""
    actions: list[str] = []
    for line in text.split("\n"):
        said: list[str] = []
        for part in filter(None, map(str.strip, line.split(","))):
            if said and (_lacks_cards(said[-1]) or _goes_alone(said[-1], part)):
                said[-1] += f", {part}"
            else:
                said.append(part)
        actions += said
    return actions


def _lacks_cards(text: str) -> bool:
    """Whether these words go under, and have named only the first of the cards."""
    if not plain(text).startswith("go under "):
        return False
    cards = [name for name in card_names(text) if find_card(name)]
    return 0 < len(cards) < UNDER


def _goes_alone(text: str, rest: str) -> bool:
    """Whether the words on each side of a comma are one action, as "spades, alone" is."""
    if plain(rest).rstrip(" .!") != "alone":
        return False
    words = re.sub(_NEXT, "spades", plain(text))  # any suit will do
    if isinstance(action_or_misreading(f"{words} alone", Play), Misreading):
        return False
    # As `str` writes them, "call S" and "alone" are a call and then a lone defence.
    return words != str(action_or_misreading(words, Play)).lower()


class Choices(tuple[Action, ...]):
    """Legal actions: a tuple whose ``in`` reads any spelling of an action, or a bare card."""

    __slots__ = ()

    _position = _Position()

    def __contains__(self, given: object) -> bool:
        if isinstance(given, Action):
            return tuple.__contains__(self, given)
        if not isinstance(given, str | Card):
            return False
        kinds = set(map(type, self))
        bare_card = next((kind for kind in (Discard, Give, CallPartner) if kind in kinds), Play)
        action = heard(given, bare_card, self._position)
        if not isinstance(action, Misreading):
            return action in self
        if _answers_another_question(str(given), self._position):
            return False
        if not _out_of_place(str(given), bare_card):
            raise action.error()
        # Hands with different trumps share their choices of cards, so these cannot tell a bower.
        if bare_card in kinds and re.search(_BOWER, plain(str(given)).rstrip(" .!")):
            raise ParseError(
                "a bower depends on trump: write right_bower(trump) or left_bower(trump)"
            )
        return False


class StageChoices(Choices):
    """The same where the stage bears on what words mean."""

    # A pickle gives only the actions here, and restores the position afterwards.
    def __new__(cls, actions: Iterable[Action], stage: Hearer | None = None) -> Self:
        return super().__new__(cls, actions)

    def __init__(self, actions: Iterable[Action], stage: Hearer) -> None:
        self._position = _Position(stage.is_round_one, stage.turned, answers=stage.answers)


NO_CHOICES = Choices()


def on_cards(kind: OnCard, cards: Mask) -> Choices:
    """The action of one kind on each of these cards, in deck order. Twins are one action."""
    return Choices(picked(ON_EACH_CARD[kind], faces(cards)))


@lru_cache(maxsize=4096)
def plays_of(cards: Mask) -> Choices:
    return on_cards(Play, cards)


def ways_to_lay(hidden: Hidden, cards: Mask) -> tuple[Action, ...]:
    """Each way of making a face-down action out of these cards."""
    if hidden == GOING_UNDER:
        return tuple(map(GoUnder, combinations(cards_in(cards), UNDER)))
    return on_cards(Give if hidden == GIVING else Discard, cards)


def named_as(hidden: Hidden, cards: Mask) -> Action:
    """A face-down action, with these as its cards."""
    return ways_to_lay(hidden, cards)[0]


def cards_laid(laid: Laid) -> Mask:
    return mask_of(card for action in laid for card in cards_of(action))
