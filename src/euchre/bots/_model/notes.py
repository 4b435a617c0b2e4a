"""What a careful player notices as a hand goes on, kept after the engine's own columns."""

from ..._engine import columns as at
from ..._engine.compiling import Bytes, Ints, compilable
from ..._engine.moves import add, bit_of, known_node, knows_teams, move, ranked, tricks_of
from ..._engine.numbering import DECISIONS
from ..._engine.tricks import TRUMPS
from ..._rules.sizes import MOST_PLAYERS

GONE = at.HELD + 3 * MOST_PLAYERS  # the cards played, and then those played twice
IS_TAKEN = GONE + 2  # the up-card
# By seat: the lanes that it lacks, its cards that were played, led and thrown off, whether it has
# let a rival's trick go without trumping, and the node that its last bid led to or -1 for a pass.
VOIDS, PLAYED, LEADS, THROWN, IS_SHY, SAID, LENGTH = range(
    IS_TAKEN + 1, IS_TAKEN + 2 + 6 * MOST_PLAYERS, MOST_PLAYERS
)

RIVAL, ALLY, UNKNOWN = range(3)
_CALL = DECISIONS.index("call")


@compilable
def relation(table: Ints, hand: Ints, other: int) -> int:
    """How another seat stands to the seat to act, as far as that one knows."""
    seat, node = hand[at.TURN], hand[at.NODE]
    if hand[at.CALLED]:
        node = known_node(table, hand, seat)
        may_hold_it = (
            other not in (seat, table[node + at.MAKER])
            and not hand[VOIDS + other] & hand[at.CALLED]
        )
        if may_hold_it and not knows_teams(table, hand, seat):
            return UNKNOWN
    return tricks_of(table[node + at.TEAM + seat], other)


@compilable
def noted_move(table: Ints, hand: Ints, deal: Bytes, choice: int) -> None:
    node, seat, led = hand[at.NODE], hand[at.TURN], hand[at.LED]
    if table[node + at.KIND] == at.PLAYING:
        add(hand, GONE, choice)
        hand[PLAYED + seat] |= choice
        if not led:
            hand[LEADS + seat] |= choice
        elif not choice & led:
            hand[VOIDS + seat] |= led
            if not choice & TRUMPS:
                hand[THROWN + seat] |= choice
                hand[IS_SHY + seat] |= not tricks_of(table[node + at.TEAM + seat], hand[at.WINNER])
    elif table[node + at.KIND] == at.SPEAKING:
        following, transfers = table[choice + at.NEXT], table[choice + at.TRANSFER_COUNT]
        hand[IS_TAKEN] |= transfers > 0 and table[choice + at.TRANSFERS] == at.UPCARD
        if table[following + at.MAKER] == seat:
            hand[SAID + seat] = following
        elif not hand[SAID + seat]:
            hand[SAID + seat] = -1
    move(table, hand, deal, choice)


@compilable
def is_on_offer(table: Ints, hand: Ints) -> bool:
    """Whether the up-card still lies face up."""
    node = hand[at.NODE]
    return bool(table[node + at.TRUMP] == at.UNRANKED and table[node + at.DECISION] != _CALL)


@compilable
def upcard_in(table: Ints, deal: Bytes, trump: int) -> int:
    return bit_of(table, trump, deal[0]) if table[at.HAS_UPCARD] else 0


@compilable
def known_cards(table: Ints, hand: Ints, deal: Bytes, trump: int) -> tuple[int, int, int, int]:
    """The mover's cards and those that are out, each followed by those that are there twice."""
    node, seat, upcard = hand[at.NODE], hand[at.TURN], upcard_in(table, deal, trump)
    held = at.HELD + 3 * seat
    mine, pairs, laid, gone = hand[held], hand[held + 1], hand[held + 2], hand[GONE]
    if table[node + at.IS_BLIND]:
        mine = pairs = 0
    if table[node + at.TRUMP] == at.UNRANKED:
        mine, pairs = ranked(table, trump, mine), ranked(table, trump, pairs)
        laid = ranked(table, trump, laid)
    if is_on_offer(table, hand):
        mine |= upcard * (seat == 0)
    elif not hand[IS_TAKEN]:
        gone |= upcard
    unknown = table[at.DECKS + trump] & ~(mine | gone | laid)
    if not table[at.HAS_TWINS]:
        return mine, pairs, unknown, 0
    twice = pairs | hand[GONE + 1] | mine & gone | laid & (mine | gone)
    return mine, pairs, table[at.DECKS + trump] & ~twice, unknown
