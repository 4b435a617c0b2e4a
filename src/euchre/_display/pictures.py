"""Which picture each kind of value has."""

from collections.abc import Iterable

from .._cards.card import Card
from .._course.history import Trick
from .._states.any_state import State
from .._states.deal import Deal
from .card_rows import draw_card, draw_deal, draw_holding, draw_trick
from .table_picture import draw_table


def draw(
    value: Card | tuple[Card, ...] | Trick | Deal | State,
    names: Iterable[str] | None = None,
    captions: bool = True,
) -> str:
    match value:
        case Card():
            return draw_card(value, captions)
        case tuple():
            return draw_holding(value, captions)
        case Trick():
            return draw_trick(value, names, captions)
        case Deal():
            return draw_deal(value, names, captions)
    return draw_table(value, names, captions)
