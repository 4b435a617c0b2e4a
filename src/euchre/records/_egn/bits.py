"""A deal in base64, in bit formats 0 to 3, unpacked to the JSON that it stands for.

Where the format's description and the files of its converter differ, this follows the files. They
order the suits as below, give the dealer two bits before format 2, and do not count the holdings.
"""

import re
from base64 import urlsafe_b64decode
from contextlib import suppress
from typing import Any, TypeAlias

from ... import ParseError
from ..._base.wording import quoted

Json: TypeAlias = dict[str, Any]

BASE64 = re.compile(r"[A-Za-z0-9+/_-]+={0,2}")

_RANKS, _SUITS = "6789TJQKA", "shcd"
_END = 0b1010
_TRICKS = 5


def unpacked(text: str) -> Json:
    letters = text.strip().rstrip("=")
    if not BASE64.fullmatch(letters) or len(letters) % 4 == 1:
        raise ParseError(f"{quoted(text)} is not a whole deal packed as base64")
    data = urlsafe_b64decode(letters + "==")
    if (version := data[0] >> 4) not in (1, 2, 3):
        return _Deal(data, 0).read()
    try:
        return _Deal(data, version).read()
    except ParseError:
        # Format 0 has no header, so its dealer may look like one. Only a whole hand is believed.
        with suppress(ParseError):
            if len((deal := _Deal(data, 0).read())["phases"][1]["tricks"]) == _TRICKS:
                return deal
        raise


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._bits, self._at = f"{int.from_bytes(data):0{8 * len(data)}b}", 0

    def number(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise ParseError("the packed deal is cut short")
        return int(self._bits[start : self._at] or "0", 2)

    def each(self, width: int) -> range:
        """A count, as a range to loop over."""
        return range(self.number(width))

    def one_of(self, cards: list[str]) -> str:
        """A card takes just enough bits to tell it from the others that it could be."""
        if (index := self.number((len(cards) - 1).bit_length())) >= len(cards):
            raise ParseError("the packed deal is damaged: it names a card that is not there")
        return cards[index]

    def text(self) -> str:
        size = self.number(16)
        try:
            return self.number(8 * size).to_bytes(size).decode()
        except UnicodeDecodeError:
            raise ParseError("the packed deal is damaged: a comment is not UTF-8") from None

    @property
    def has_more(self) -> bool:
        """Whether more is left than the zeros that fill the last byte."""
        return len(self._bits) - self._at >= 8 or "1" in self._bits[self._at :]


class _Deal:
    def __init__(self, data: bytes, version: int) -> None:
        self._bits, self._version = (bits := _Bits(data)), version
        bits.number(4 if version else 0)
        self._dealer = bits.number(3 if version > 1 else 2)
        self._players, low = (bits.number(3) + 1, bits.number(2)) if version > 1 else (4, 0)
        self._deck = [rank + suit for rank in _RANKS[3 - low :] for suit in _SUITS]
        self._upcard = bits.one_of(self._deck)

    def read(self) -> Json:
        bits = self._bits
        start: Json = {"dealer": self._dealer, "upCard": self._upcard}
        if self._version == 3 and bits.number(1):
            start["playerCards"] = [
                [bits.one_of(self._deck) for _ in bits.each(4)] for _ in range(self._players)
            ]
        deal = {"initialState": start} | (self._lines() if self._version else self._bare_hand())
        if (self._version and bits.number(4) != _END) or bits.has_more:
            raise ParseError("the packed deal is damaged: it does not end where it should")
        return deal

    def _bare_hand(self) -> Json:
        bidding, left, tricks = self._bidding(0), list(self._deck), list[list[str]]()
        while self._bits.has_more and len(tricks) < _TRICKS:
            tricks.append(self._trick(left, self._trick_size(bidding)))
        return {"phases": [bidding, {"type": "TRICK_PLAY", "tricks": tricks}]}

    def _lines(self) -> Json:
        bits = self._bits
        main = self._phases(bits.each(3), {}, [], 0)
        bidding: Json = next((phase for phase in main if "calls" in phase), {"calls": []})
        played = [card for phase in main for trick in phase.get("tricks", ()) for card in trick]
        lines = []
        for _ in bits.each(8 * bits.number(1)):
            branch, calls = bits.number(16), len(bidding["calls"])
            before, first_call = played[: max(0, branch - calls)], branch if branch < calls else 0
            phases = self._phases(bits.each(4), bidding, before, first_call)
            lines.append({"branchIndex": branch, "phases": phases})
        return {"phases": main, "alternativeLines": lines}

    def _phases(self, count: range, bidding: Json, played: list[str], first: int) -> list[Json]:
        """The phases of a line that begins after these cards, or else at the call `first`."""
        phases, left = [], [card for card in self._deck if card not in played]
        for _ in count:
            if not self._bits.number(1):
                phases.append(bidding := self._bidding(first))
                continue
            size = self._trick_size(bidding)
            sizes = [size - (0 if n else len(played) % size) for n in self._bits.each(3)]
            tricks = [self._trick(left, cards) for cards in sizes]
            comments = self._comments()
            phases.append({"type": "TRICK_PLAY", "tricks": tricks, "playAnnotations": comments})
        return phases

    def _bidding(self, first: int) -> Json:
        bits, calls = self._bits, list[str]()
        second_round = ["Pass", *(suit for suit in _SUITS if suit != self._upcard[1])]
        for turn in range(first, 2 * self._players):
            calls.append(bits.one_of(["Pass", "Order"] if turn < self._players else second_round))
            if calls[-1] != "Pass":
                break
        phase: Json = {"type": "EUCHRE_BIDDING", "calls": calls, "isAlone": bool(bits.number(1))}
        if self._version > 1 and phase["isAlone"] and bits.number(1):
            phase["aloneDefender"] = bits.number(3)
        if self._version == 3 and bits.number(1):
            phase["discard"] = bits.one_of(self._deck)
        return phase | {"callAnnotations": self._comments()}

    def _trick_size(self, bidding: Json) -> int:
        return max(1, self._players - bool(bidding.get("isAlone")) - ("aloneDefender" in bidding))

    def _trick(self, left: list[str], size: int) -> list[str]:
        cards = []
        for _ in range(size):
            cards.append(self._bits.one_of(left))
            left.remove(cards[-1])
        return cards

    def _comments(self) -> dict[str, list[str]]:
        bits = self._bits
        count = bits.each(8 if self._version and bits.number(1) else 0)
        return {str(bits.number(8)): [bits.text() for _ in bits.each(8)] for _ in count}
