"""One card, or one line of text, as SVG elements. All lengths are in pixels."""

from collections.abc import Iterable
from html import escape

from .._base.arguments import as_names
from .._cards.card import Card, Suit, face_of
from .captions import Names, who

CARD_WIDTH = 48
CARD_HEIGHT = 68
LONGEST_NAME = 20  # in letters
_NAME_SIZE = 13  # of the letters in a player's name

FELT = "#1d6547"  # the green of the table
RAIL = "#12402e"  # the darker green round it
CHALK = "#f4f7f2"  # for words
_GOLD = "#ffd75e"  # for a name that stands out

_BLACK = "#17191c"
_RED = "#c2182b"
_PURPLE = "#6a2ea0"
_INKS: dict[Suit | None, str] = {  # the joker has no suit
    Suit.SPADES: _BLACK,
    Suit.HEARTS: _RED,
    Suit.DIAMONDS: _RED,
    Suit.CLUBS: _BLACK,
    None: _PURPLE,
}

# These are paths in a box from -10 to 10. Fonts draw the suit symbols too differently, or as emoji.
_STEM = "M0 2Q-.5 8-3.5 10H3.5Q.5 8 0 2Z"
_PIPS: dict[Suit | None, str] = {
    Suit.SPADES: "M0-10C3-5 9-2 9 3C9 7.5 3 8.5 0 4C-3 8.5-9 7.5-9 3C-9-2-3-5 0-10Z" + _STEM,
    Suit.HEARTS: "M0 9.5C-3 4-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 4 0 9.5Z",
    Suit.DIAMONDS: "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
    Suit.CLUBS: "M-2-1A4.7 4.7 0 1 1 2-1A4.7 4.7 0 1 1 0 3A4.7 4.7 0 1 1-2-1Z" + _STEM,
    None: "M0-10L2.5-3.3 9.5-3 4 1.3 6 8 0 4.2-6 8-4 1.3-9.5-3-2.5-3.3Z",
}

_OUTLINE = f'width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5"'
_PLAIN_BLANK = f'<rect {_OUTLINE} fill="#fffefb" stroke="#5b6168"/>'
_MARKED_BLANK = f'<rect {_OUTLINE} fill="#fffefb" stroke="#ffb400" stroke-width="3.5"/>'
_VEIL = f'<rect {_OUTLINE} fill="{FELT}" opacity=".3"/>'  # it lies over a card that is faded
_BACK = (
    '<rect x="4" y="4" width="40" height="60" rx="3" fill="#2d4f9e"/>'
    '<path d="M24 20l10 14-10 14-10-14z" fill="none" stroke="#a9bdf0"/>'
)


def card_at(
    card: Card | None, x: float, y: float, captions: bool, marked: bool = False, faded: bool = False
) -> str:
    """A card with its middle at a point. None is a card face down, and a legal card is marked."""
    layers = _MARKED_BLANK if marked else _PLAIN_BLANK
    layers += _BACK if card is None else _face(card)
    if faded:
        layers += _VEIL
    spoken = spoken_name(card, captions)
    corner = f"{x - CARD_WIDTH / 2:g} {y - CARD_HEIGHT / 2:g}"
    return (
        f'<g {_identity(card, marked)} role="img" aria-label="{spoken}" '
        f'transform="translate({corner})"><title>{spoken}</title>{layers}</g>'
    )


def _identity(card: Card | None, marked: bool) -> str:
    """The attributes by which a page's styles and scripts can find a card."""
    if card is None:
        return 'class="card back"'
    kind = "legal" if marked else "face"
    return f'class="card {kind}" data-card="{card}"'


def _face(card: Card) -> str:
    """The rank over a small pip in the corner, and a large pip lower down."""
    ink = _INKS[card.suit]
    letters = face_of(card)
    size = 16 if len(letters) == 1 else 14  # two letters need to be smaller to fit the corner
    rank = text_at(letters, x=12, y=18, size=size, ink=ink, bold=True)
    pip = f'd="{_PIPS[card.suit]}" fill="{ink}"'
    small_pip = f'<path transform="translate(12 29) scale(.62)" {pip}/>'
    large_pip = f'<path transform="translate(32 49) scale(1.15)" {pip}/>'
    return rank + small_pip + large_pip


def spoken_name(card: Card | None, captions: bool) -> str:
    """What a screen reader says for a card. Without captions it has no English."""
    if card is None:
        return "a card face down" if captions else "?"
    return card.name if captions else format(card, "symbol")


def fitted_names(names: Iterable[str] | None, players: int | None) -> Names:
    """Check the names that a caller gave, and make each fit for a picture."""
    return tuple(_fitted(name) for name in as_names(names, players))


def _fitted(name: str) -> str:
    """A name that fits beside a holding, without the control codes that XML cannot carry."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    if len(printable) <= LONGEST_NAME:
        return printable
    return f"{printable[: LONGEST_NAME - 1]}…"


def seat_label(seat: int, names: Names, captions: bool) -> str:
    if names or captions:
        return who(seat, names)
    return f"#{seat}"


def name_at(name: str, x: float, y: float, stands_out: bool = False) -> str:
    ink = _GOLD if stands_out else CHALK
    return text_at(name, x, y, _NAME_SIZE, ink, bold=stands_out)


def text_at(words: str, x: float, y: float, size: int, ink: str, bold: bool = False) -> str:
    """One line, with the middle of its baseline at a point."""
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{ink}"{weight}>{escape(words)}</text>'
    )


def document(width: int, height: int, spoken: str, body: str) -> str:
    """A whole picture. ``spoken`` is what a screen reader says for it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="max-width:100%" font-family="system-ui,sans-serif" '
        f'text-anchor="middle" role="img" aria-label="{escape(spoken)}">'
        f"<title>{escape(spoken)}</title>{body}</svg>"
    )
