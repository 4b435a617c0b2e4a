"""The deck, and the orders that chance gives it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from hashlib import sha256, sha512
from typing import TypeVar

from .._base.arguments import as_seed, instance, within
from .._cards.card import ALL_CARDS, Card, Cards, CardsLike, Trump, as_cards
from .._cards.masks import cards_in
from .._cards.ranking import is_trump, sort_cards
from .._rules.form import form_of
from .._rules.rules import STANDARD, Rules

T = TypeVar("T")


def deck(rules: Rules = STANDARD) -> tuple[Card, ...]:
    """The cards that a table plays with.

    :param rules: The table's rules.
    :returns: Spades, hearts, diamonds and clubs, aces first, and then any joker. A double deck has
        each card twice, side by side.

    >>> len(deck()), len(deck(Rules(lowest_rank=7, joker=True)))
    (24, 33)
    """
    return cards_in(form_of(instance(rules, Rules, "rules")).deck)


def trumps(trump: Trump | str | None, rules: Rules = STANDARD) -> tuple[Card, ...]:
    """All the trumps of the deck.

    :param trump: The trump, or ``None`` before it is made.
    :param rules: The rules, which give the deck.
    :returns: The cards, highest first. There are none at no-trump, or for ``None``.
    :raises ParseError: If the text names no trump.

    >>> print(*trumps("diamonds"))
    JD JH AD KD QD TD 9D
    """
    return sort_cards([card for card in deck(rules) if is_trump(card, trump)], trump)


def new_seed() -> int:
    """Draw a seed from the operating system. This is the library's one source of chance.

    Dealing calls it by itself. Take one of your own only to repeat the deals later.

    :returns: A number of 128 bits.

    >>> 0 <= new_seed() < 2**128
    True
    """
    return int.from_bytes(os.urandom(16))


def shuffle(seed: int | str, *, rules: Rules = STANDARD, number: int = 0) -> tuple[Card, ...]:
    """Shuffle the deck, the same way on every Python and in every release.

    :param seed: Any whole number, or its decimal text.
    :param rules: The rules, which give the deck.
    :param number: Each gives another order, and seeing some tells nothing of the rest.
    :returns: The deck in a uniform order, which depends on these three alone.
    :raises ParseError: If the seed is text that is no number.

    >>> print(*shuffle(1)[:5])
    9H QC 9S JS TD
    """
    return Cards(shuffled(deck(rules), as_seed(seed), within(number, "number", 0)))


def shuffled(items: Sequence[T], seed: int, number: int) -> list[T]:
    """A Fisher-Yates shuffle, whose draws are the digits of one large number.

    Saved seeds depend on every detail here.
    """
    # Either hash has over 130 bits to spare (33! < 2**123, 64! < 2**296), so no order is favoured.
    hash_of = sha256 if len(items) <= len(ALL_CARDS) else sha512
    order = int.from_bytes(hash_of(b"euchre shuffle %x %x" % (seed, number)).digest())
    pack = list(items)
    for last in range(len(pack) - 1, 0, -1):
        order, place = divmod(order, last + 1)
        pack[place], pack[last] = pack[last], pack[place]
    return pack


def cut(cards: CardsLike, at: int) -> tuple[Card, ...]:
    """Cut a pack of cards.

    :param cards: The cards, from the top down.
    :param at: How many to lift off.
    :returns: The cards, with those moved to the bottom.
    :raises EuchreError: If there are not that many.

    >>> print(*cut("AS KS QS JS", 1))
    KS QS JS AS
    """
    pack = as_cards(cards)
    at = within(at, "the cut", 0, len(pack))
    return Cards(pack[at:] + pack[:at])
