"""One card, or one line of text, as SVG elements."""

from html import escape

from .._cards.card import Card, Suit, face_of

WIDTH, HEIGHT = 48, 68
FELT, RAIL, CHALK, GOLD = "#1d6547", "#12402e", "#f4f7f2", "#ffd75e"
LONGEST_NAME = 20

# Shapes in a box from -10 to 10. Fonts draw the suit symbols too differently, or as emoji.
_STEM = "M0 2Q-.5 8-3.5 10H3.5Q.5 8 0 2Z"
_SHAPES: dict[Suit | None, str] = {
    Suit.SPADES: "M0-10C3-5 9-2 9 3C9 7.5 3 8.5 0 4C-3 8.5-9 7.5-9 3C-9-2-3-5 0-10Z" + _STEM,
    Suit.HEARTS: "M0 9.5C-3 4-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 4 0 9.5Z",
    Suit.DIAMONDS: "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
    Suit.CLUBS: "M-2-1A4.7 4.7 0 1 1 2-1A4.7 4.7 0 1 1 0 3A4.7 4.7 0 1 1-2-1Z" + _STEM,
    None: "M0-10L2.5-3.3 9.5-3 4 1.3 6 8 0 4.2-6 8-4 1.3-9.5-3-2.5-3.3Z",
}
_INK = {Suit.HEARTS: "#c2182b", Suit.DIAMONDS: "#c2182b", None: "#6a2ea0"}
_BLACK = "#17191c"


def card_at(
    card: Card | None, x: float, y: float, captions: bool, marked: bool = False, faded: bool = False
) -> str:
    """A card with its middle at a point. None is a card face down."""
    edge = 'stroke="#ffb400" stroke-width="3.5"' if marked else 'stroke="#5b6168"'
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" rx="5" fill="#fffefb" {edge}/>']
    if card is None:
        parts.append('<rect x="4" y="4" width="40" height="60" rx="3" fill="#2d4f9e"/>')
        parts.append('<path d="M24 20l10 14-10 14-10-14z" fill="none" stroke="#a9bdf0"/>')
    else:
        ink = _INK.get(card.suit, _BLACK)
        rank = face_of(card)
        parts.append(text_at(rank, 12, 18, 16 if len(rank) == 1 else 14, ink, bold=True))
        for place in "translate(12 29) scale(.62)", "translate(32 49) scale(1.15)":
            parts.append(f'<path transform="{place}" d="{_SHAPES[card.suit]}" fill="{ink}"/>')
    if faded:
        parts.append(
            f'<rect width="{WIDTH}" height="{HEIGHT}" rx="5" fill="#1d6547" opacity=".3"/>'
        )
    kind = "back" if card is None else "legal" if marked else "face"
    place = f"translate({x - WIDTH / 2:g} {y - HEIGHT / 2:g})"
    spoken = name_of(card, captions)
    which = f' data-card="{card}"' if card else ""
    return (
        f'<g class="card {kind}"{which} role="img" aria-label="{spoken}" transform="{place}">'
        f"<title>{spoken}</title>{''.join(parts)}</g>"
    )


def name_of(card: Card | None, captions: bool) -> str:
    """What a screen reader says for a card. Without captions it is no English."""
    if card is None:
        return "a card face down" if captions else "?"
    return card.name if captions else format(card, "symbol")


def fitted(name: str) -> str:
    """A name that fits beside a holding, without the control codes that XML cannot carry."""
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def document(width: int, height: int, words: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="max-width:100%" font-family="system-ui,sans-serif" '
        f'text-anchor="middle" role="img" aria-label="{escape(words)}">'
        f"<title>{escape(words)}</title>{body}</svg>"
    )


def text_at(words: str, x: float, y: float, size: int, ink: str, bold: bool = False) -> str:
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{ink}"{weight}>{escape(words)}</text>'
    )
