"""Pictures of cards, hands, games and views, as SVG text with no outside fonts, files or scripts.

Every picture brings its own background, so it reads the same on a light page and a dark one.
"""

from collections.abc import Iterable

from . import Card, State
from ._base.arguments import wrong_type
from ._base.values import as_picture

__all__ = ["draw"]


def draw(value: Card | str | State, *, names: Iterable[str] | None = None) -> str:
    """A picture of a card, or of the table with a view's own seat at the bottom.

    The cards that may be played are outlined and raised, and hidden cards lie face down.
    ``names`` are by seat, and any over 20 characters is cut short.
    Notebooks call this by themselves.

    >>> draw("JH").startswith("<svg")
    True
    """
    if not isinstance(value, Card | str | State):
        raise wrong_type("value", "a card, a hand, a game or a view", value)
    return as_picture(Card.parse(value) if isinstance(value, str) else value, names)
