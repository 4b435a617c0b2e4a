"""Pictures of cards, hands, games and views, as SVG text with no outside fonts, files or scripts.

Every picture brings its own background, so it reads the same on a light page and a dark one. Each
card is a group with the classes ``card`` and one of ``face``, ``back`` and ``legal``, and one that
is face up has its text in ``data-card`` and its spoken name in ``aria-label``.

>>> from euchre import new_hand, svg, view
>>> 'data-card="KH"' in svg.draw(view(new_hand(seed=1), 1))
True
"""

from __future__ import annotations

from collections.abc import Iterable

from . import Card, Deal, State, Trick
from ._base.arguments import instance, wrong_type
from ._cards.card import as_cards
from ._display import pictures

__all__ = ["draw"]


def draw(
    value: Card | str | Iterable[Card | str] | Trick | Deal | State,
    *,
    names: Iterable[str] | None = None,
    captions: bool = True,
) -> str:
    """Draw cards or a table. Notebooks call this by themselves.

    On a table, a view's own seat is at the bottom, the cards that may be played are outlined and
    raised, and hidden cards lie face down.

    :param value: A card, a holding, a trick, a deal, a hand, a game or a view.
    :param names: The players' names by seat. Any over 20 characters is cut short.
    :param captions: False leaves out all English.
    :returns: The text of an SVG picture.
    :raises ParseError: If some text names no card.

    >>> draw("JH").startswith("<svg"), draw("JH JD AH").count("data-card")
    (True, 3)
    """
    instance(captions, bool, "captions")
    if isinstance(value, Card | Trick | Deal | State):
        return pictures.draw(value, names, captions)
    if not isinstance(value, Iterable):
        raise wrong_type("value", "cards, a trick, a deal, a hand, a game or a view", value)
    cards = as_cards(value)
    if isinstance(value, str) and len(cards) <= 1:  # text that names no card is refused here
        return pictures.draw(Card.parse(value), names, captions)
    return pictures.draw(cards, names, captions)
