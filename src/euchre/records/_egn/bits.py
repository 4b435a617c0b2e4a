"""A deal in base64, in bit formats 0 to 3, unpacked to the JSON that it stands for.

Format 0 has only the dealer, the up-card, the calls and the tricks. Format 1 adds a header, an end
mark, comments and alternative lines. Format 2 adds other tables and decks, and a lone defender.
Format 3 adds the holdings and the discard.

Where the format's description and the files of its converter differ, this follows the files. They
order the suits as below, give the dealer two bits before format 2, and do not count the holdings.
"""

import re
from base64 import urlsafe_b64decode
from collections.abc import Sequence
from typing import NamedTuple

from ... import ParseError
from ..._base.wording import quoted
from .spelling import BIDDING_PHASE, PLAY_PHASE, Json

BASE64 = re.compile(r"[A-Za-z0-9+/_-]+={0,2}")

_USUAL_RANKS = "9TJQKA"
_EXTRA_RANKS = ("", "8", "78", "678")  # by the number that a deal gives for its deck
_SUITS = "shcd"
_USUAL_PLAYERS = 4
_TRICKS = 5
_VERSIONS_WITH_HEADER = (1, 2, 3)
_END_MARK = 0b1010

# These say how many bits each number takes.
_BYTE = 8
_VERSION_BITS = 4
_END_MARK_BITS = 4
_SEAT_BITS = 3
_SEAT_OF_FOUR_BITS = 2
_DECK_BITS = 2
_HOLDING_SIZE_BITS = 4
_PHASE_COUNT_BITS = 3
_TRICK_COUNT_BITS = 3
_LINE_COUNT_BITS = 8
_LINE_PHASE_COUNT_BITS = 4
_BRANCH_BITS = 16
_COMMENT_COUNT_BITS = 8
_COMMENT_INDEX_BITS = 8
_TEXT_SIZE_BITS = 16


def unpacked_deal(text: str) -> Json:
    data = _decoded(text)
    version = data[0] >> (_BYTE - _VERSION_BITS)
    if version not in _VERSIONS_WITH_HEADER:
        return _PackedDeal(data, version=0).read()
    try:
        return _PackedDeal(data, version).read()
    except ParseError:
        # Format 0 has no header, so its first bits may only look like one.
        if deal := _whole_hand_in_format_0(data):
            return deal
        raise


def _decoded(text: str) -> bytes:
    letters = text.strip().rstrip("=")
    # Base64 comes in groups of four letters, and one letter by itself is less than a byte.
    has_stray_letter = len(letters) % 4 == 1
    if not BASE64.fullmatch(letters) or has_stray_letter:
        raise ParseError(f"{quoted(text)} is not a whole deal packed as base64")
    return urlsafe_b64decode(letters + "==")  # Padding that is not needed does no harm.


def _whole_hand_in_format_0(data: bytes) -> Json | None:
    """A damaged deal can pass for part of a hand in format 0, so only a whole one is believed."""
    try:
        deal = _PackedDeal(data, version=0).read()
    except ParseError:
        return None
    _, play = deal["phases"]
    return deal if len(play["tricks"]) == _TRICKS else None


class _Bits:
    """A stream of bits. Each method takes the next value from it."""

    def __init__(self, data: bytes) -> None:
        self._digits = format(int.from_bytes(data), "b").zfill(_BYTE * len(data))
        self._position = 0

    def number(self, width: int) -> int:
        if width == 0:
            return 0
        start = self._position
        self._position += width
        if self._position > len(self._digits):
            raise ParseError("the packed deal is cut short")
        return int(self._digits[start : self._position], base=2)

    def flag(self) -> bool:
        return self.number(1) == 1

    def one_of(self, choices: Sequence[str]) -> str:
        """A card or a call takes just enough bits to tell it from the others that it could be."""
        highest_index = len(choices) - 1
        index = self.number(highest_index.bit_length())
        if index > highest_index:
            raise ParseError("the packed deal is damaged: it names a card that is not there")
        return choices[index]

    def text(self) -> str:
        size = self.number(_TEXT_SIZE_BITS)
        data = self.number(_BYTE * size).to_bytes(size)
        try:
            return data.decode()
        except UnicodeDecodeError:
            raise ParseError("the packed deal is damaged: a comment is not UTF-8") from None

    @property
    def has_more(self) -> bool:
        """Whether more is left than the zeros that fill the last byte."""
        rest = self._digits[self._position :]
        return len(rest) >= _BYTE or "1" in rest


class _Branch(NamedTuple):
    """How things stand where a line of play begins. The main line begins with nothing done."""

    first_call: int  # how many calls come before the line's own bidding
    bidding: Json  # the phase that says who sits out, until the line has one of its own
    played: list[str]


class _PackedDeal:
    """Reads the parts of one deal, in the order in which they are packed."""

    def __init__(self, data: bytes, version: int) -> None:
        """Read as far as the up-card, since all that follows depends on the table and the deck."""
        self._bits = _Bits(data)
        self._version = version
        if version >= 1:
            self._bits.number(_VERSION_BITS)  # The caller has looked at these bits already.
        if version >= 2:
            self._dealer = self._bits.number(_SEAT_BITS)
            last_seat = self._bits.number(_SEAT_BITS)
            self._players = last_seat + 1
            ranks = _EXTRA_RANKS[self._bits.number(_DECK_BITS)] + _USUAL_RANKS
        else:
            self._dealer = self._bits.number(_SEAT_OF_FOUR_BITS)
            self._players = _USUAL_PLAYERS
            ranks = _USUAL_RANKS
        self._deck = [rank + suit for rank in ranks for suit in _SUITS]
        self._upcard = self._bits.one_of(self._deck)

    def read(self) -> Json:
        deal: Json = {"initialState": self._initial_state()}
        if self._version == 0:
            deal["phases"] = self._phases_of_format_0()
        else:
            deal["phases"] = self._main_line()
            deal["alternativeLines"] = self._alternative_lines(deal["phases"])
        self._check_end()
        return deal

    def _check_end(self) -> None:
        lacks_mark = self._version >= 1 and self._bits.number(_END_MARK_BITS) != _END_MARK
        if lacks_mark or self._bits.has_more:
            raise ParseError("the packed deal is damaged: it does not end where it should")

    def _initial_state(self) -> Json:
        state: Json = {"dealer": self._dealer, "upCard": self._upcard}
        if self._version >= 3 and self._bits.flag():
            state["playerCards"] = [self._holding() for _ in range(self._players)]
        return state

    def _holding(self) -> list[str]:
        size = self._bits.number(_HOLDING_SIZE_BITS)
        return [self._bits.one_of(self._deck) for _ in range(size)]

    def _phases_of_format_0(self) -> list[Json]:
        """This format does not count its tricks, so they go on until the bits run out."""
        bidding = self._bidding(first_call=0)
        unplayed = list(self._deck)
        tricks: list[list[str]] = []
        while self._bits.has_more and len(tricks) < _TRICKS:
            tricks.append(self._trick(unplayed, self._trick_size(bidding)))
        return [bidding, {"type": PLAY_PHASE, "tricks": tricks}]

    def _main_line(self) -> list[Json]:
        count = self._bits.number(_PHASE_COUNT_BITS)
        return self._phases(count, _Branch(first_call=0, bidding={}, played=[]))

    def _alternative_lines(self, main_line: list[Json]) -> list[Json]:
        if not self._bits.flag():
            return []
        lines = []
        line_count = self._bits.number(_LINE_COUNT_BITS)
        for _ in range(line_count):
            index = self._bits.number(_BRANCH_BITS)
            phase_count = self._bits.number(_LINE_PHASE_COUNT_BITS)
            phases = self._phases(phase_count, _branch_from(main_line, index))
            lines.append({"branchIndex": index, "phases": phases})
        return lines

    def _phases(self, count: int, branch: _Branch) -> list[Json]:
        phases = []
        bidding = branch.bidding
        unplayed = [card for card in self._deck if card not in branch.played]
        for _ in range(count):
            is_play = self._bits.flag()
            if is_play:
                phases.append(self._play(unplayed, self._trick_size(bidding), len(branch.played)))
            else:
                bidding = self._bidding(branch.first_call)
                phases.append(bidding)
        return phases

    def _bidding(self, first_call: int) -> Json:
        phase: Json = {"type": BIDDING_PHASE}
        phase["calls"] = self._calls(first_call)
        phase["isAlone"] = self._bits.flag()
        if self._version >= 2 and phase["isAlone"] and self._bits.flag():
            phase["aloneDefender"] = self._bits.number(_SEAT_BITS)
        if self._version >= 3 and self._bits.flag():
            phase["discard"] = self._bits.one_of(self._deck)
        phase["callAnnotations"] = self._comments()
        return phase

    def _calls(self, first_call: int) -> list[str]:
        """The calls go on until one makes trump, or every seat has passed twice."""
        turned_suit = self._upcard[1]
        other_suits = [suit for suit in _SUITS if suit != turned_suit]
        calls = []
        for turn in range(first_call, 2 * self._players):
            is_round_one = turn < self._players
            choices = ["Pass", "Order"] if is_round_one else ["Pass", *other_suits]
            call = self._bits.one_of(choices)
            calls.append(call)
            if call != "Pass":
                break
        return calls

    def _trick_size(self, bidding: Json) -> int:
        """The partner of each lone player sits out."""
        size = self._players
        if bidding.get("isAlone"):
            size -= 1
        if "aloneDefender" in bidding:
            size -= 1
        return max(size, 1)  # A damaged deal may have too few seats for its lone players.

    def _play(self, unplayed: list[str], trick_size: int, played_before: int) -> Json:
        """A line that begins in the middle of a trick has only the rest of that trick."""
        count = self._bits.number(_TRICK_COUNT_BITS)
        on_table = played_before % trick_size
        tricks = []
        for _ in range(count):
            tricks.append(self._trick(unplayed, trick_size - on_table))
            on_table = 0
        return {"type": PLAY_PHASE, "tricks": tricks, "playAnnotations": self._comments()}

    def _trick(self, unplayed: list[str], size: int) -> list[str]:
        """Each card is one of those not yet played, and is taken out of that list."""
        cards = []
        for _ in range(size):
            card = self._bits.one_of(unplayed)
            unplayed.remove(card)
            cards.append(card)
        return cards

    def _comments(self) -> dict[str, list[str]]:
        if self._version == 0 or not self._bits.flag():
            return {}
        by_index = {}
        commented_moves = self._bits.number(_COMMENT_COUNT_BITS)
        for _ in range(commented_moves):
            index = self._bits.number(_COMMENT_INDEX_BITS)
            count = self._bits.number(_COMMENT_COUNT_BITS)
            by_index[str(index)] = [self._bits.text() for _ in range(count)]
        return by_index


def _branch_from(main_line: list[Json], index: int) -> _Branch:
    """How things stand after so many moves of the main line, counting calls and then cards."""
    biddings = [phase for phase in main_line if phase["type"] == BIDDING_PHASE]
    bidding = biddings[0] if biddings else {"calls": []}
    calls = len(bidding["calls"])
    if index < calls:
        return _Branch(first_call=index, bidding=bidding, played=[])
    played = []
    for phase in main_line:
        for trick in phase.get("tricks", ()):
            played += trick
    return _Branch(first_call=0, bidding=bidding, played=played[: index - calls])
