"""What a record says, whichever format it came in and whether or not it is legal."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, final

import attrs

from .. import Bid, Call, Card, Moon, OrderUp, Pass, Rules
from .._base.values import Value

# A card, or else the text of one that the record does not identify, such as "Xh".
Written: TypeAlias = Card | str
UNKNOWN_CARD = "Xx"  # Neither its rank nor its suit is known.
# A call in the bidding, or None for one that the record does not identify.
Said: TypeAlias = Pass | OrderUp | Call | Bid | Moon | None
# Each comment comes after the index of its call or card. Users are given these plain pairs.
Comments: TypeAlias = tuple[tuple[int, str], ...]


class Exchange(NamedTuple):
    """Cards that change place outside a trick.

    With no sender, they come from the kitty. A seat that sends cards to itself lays them away.
    """

    sender: int | None
    receiver: int
    cards: tuple[Written, ...]

    @property
    def is_from_kitty(self) -> bool:
        return self.sender is None

    @property
    def is_laid_away(self) -> bool:
        return self.sender == self.receiver


class Calls(NamedTuple):
    """All that a record says of a hand before the first lead."""

    calls: tuple[Said, ...] = ()
    alone: bool = False  # whether the last call was made alone
    lone_defender: int | None = None
    discard: Written | None = None  # the dealer's, after picking up
    exchanges: tuple[Exchange, ...] = ()
    comments: Comments = ()


class Dispute(NamedTuple):
    """A fault before the first lead that only the reader of a format can see."""

    words: str
    seat: int | None = None


class Tricks(NamedTuple):
    """All that a record says of the play of a hand."""

    tricks: tuple[tuple[Written, ...], ...] = ()  # each in order of play
    comments: Comments = ()
    # The first leader is noted only if the order of the cards was worked out from that seat.
    leader: int | None = None
    # An alternative line may have no calls, so it can say here that the maker is alone.
    alone: bool = False


class Alternative(NamedTuple):
    """A what-if line. It is kept for writing, and never refereed."""

    branch: int  # how many calls and cards of the real hand come before it
    phases: tuple[Calls | Tricks, ...]


class Account(NamedTuple):
    """A player's id at some site or club, which is its source."""

    id: str
    source: str


class Identity(NamedTuple):
    """Whatever a record has, besides a name, to tell who a player is."""

    id: str | None = None
    accounts: tuple[Account, ...] = ()


@final
@attrs.frozen(kw_only=True, repr=False)
class RecordedHand(Value):
    """One hand as a record gives it. `replay` and `positions` say what happened.

    >>> hand = loads(dumps(new_hand(seed=1))).hands[0]
    >>> hand.dealer, str(hand.upcard)
    (0, 'JD')
    """

    rules: Rules
    """The rules of this hand. Each Trickster log has its own."""
    dealer: int
    """The seat that dealt."""
    players: tuple[str, ...] = ()
    """The names by seat in a Trickster log, since the logs of one file may be of several tables."""
    tags: tuple[tuple[str, str], ...] = ()
    """The names and values of a Trickster log's other tags, such as ``GameScores``."""
    _upcard: Written | None
    _holdings: tuple[tuple[Written, ...], ...]
    _kitty: tuple[Card | None, ...] = ()
    _calls: Calls = attrs.Factory(Calls)
    _tricks: Tricks = attrs.Factory(Tricks)
    _alternatives: tuple[Alternative, ...] = ()
    _dispute: Dispute | None = None

    @property
    def upcard(self) -> Card | None:
        """The card turned up, if the record identifies it."""
        return self._upcard if isinstance(self._upcard, Card) else None

    @property
    def holdings(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, those of its dealt cards that the record lists: often none."""
        return tuple(map(known, self._holdings))

    @property
    def call_comments(self) -> tuple[tuple[int, str], ...]:
        """Comments on the bidding, each after the index of its call, or 16 for the discard."""
        return self._calls.comments

    @property
    def play_comments(self) -> tuple[tuple[int, str], ...]:
        """Comments on the play, each after the key of its card: ``4 * trick + place``, both from 0.

        That holds in a lone hand too, where some keys have no card.
        """
        return self._tricks.comments

    def __repr__(self) -> str:
        if self._upcard:
            return f"<RecordedHand dealer={self.dealer} upcard='{self._upcard}'>"
        return f"<RecordedHand dealer={self.dealer}>"


@final
@attrs.frozen(kw_only=True, repr=False)
class Record(Value):
    """One game, or one file of logs. `load` and `load_match` make them.

    >>> loads(dumps(new_hand(seed=1))).players
    ('Seat 0', 'Seat 1', 'Seat 2', 'Seat 3')
    """

    rules: Rules
    """The rules of the game, or of the first log."""
    hands: tuple[RecordedHand, ...]
    """The hands, in the order of the file."""
    players: tuple[str, ...]
    """The players' names by seat, as far as the record gives them."""
    initial_scores: tuple[int, ...]
    """By seat, the score before the first hand."""
    title: str = ""
    """The title, or a log's event."""
    description: str = ""
    """Any longer description."""
    date: str = ""
    """The date, as it was written."""
    team_names: tuple[str, ...] | None = None
    """The name of seats 0 and 2, then that of seats 1 and 3; ``None`` if the record has none."""
    _is_game: bool = True  # Logs that share a file need not follow each other.
    _game_id: str | None = None
    _final_scores: tuple[int, ...] | None = None
    _identities: tuple[Identity, ...] = ()

    def __repr__(self) -> str:
        return f"<Record title={self.title!r} hands={len(self.hands)}>"


def known(cards: Iterable[Written | None]) -> tuple[Card, ...]:
    """Those of the cards that the record identifies."""
    return tuple(card for card in cards if isinstance(card, Card))
