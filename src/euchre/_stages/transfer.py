"""Cards that change place outside a trick: a pick-up, a discard, a gift, going under, a widow."""

from collections.abc import Collection
from enum import Enum, auto


class Pile(Enum):
    """Where cards lie when nobody holds them."""

    UPCARD = auto()
    KITTY = auto()
    DISCARDS = auto()


class Transfer:
    """That cards move is public, and this says no more. Which cards they are follows from it.

    From a seat they are those that its action names, and from the kitty they are its top ones.
    The transfers of one move happen at once, so no card is in two of them.
    """

    __slots__ = ("count", "seen_by", "source", "target")

    def __init__(
        self, source: int | Pile, target: int | Pile, count: int, seen_by: Collection[int]
    ) -> None:
        self.source = source  # a seat or a pile
        self.target = target
        self.count = count
        self.seen_by = seen_by  # the seats that see which cards they are
