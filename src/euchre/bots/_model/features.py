"""What the network is shown. Nothing here names a suit or a seat, or looks at another's cards.

A feature has a few small numbers, and a row of weights for each combination of them. A card's
height is told by how many cards above it are out. Any change here needs a new training.
"""

from functools import lru_cache
from math import prod

from ..._engine import columns as at
from ..._engine.compiling import Bytes, Ints, compilable, compiled_as, length, ones
from ..._engine.moves import known_node, team_tricks, tricks_of
from ..._engine.numbering import DECISIONS
from ..._engine.tricks import LANE, SIZE_SHIFT, SUITS, TRUMPS, WIDTH, beating, highest, lane_of
from ..._rules.form import Form
from . import notes
from .mind import put
from .notes import ALLY, UNKNOWN, is_on_offer, relation, upcard_in

Known = tuple[int, int, int, int]  # as `notes.known_cards` gives them

# The kinds of option, each of which has its own head in the network.
PASSING, MAKING, DARING, BIDDING, JOINING, PARTING, LEADING, FOLLOWING, CALLING, HEADS = range(10)

_SIDE_SUITS = len(SUITS)
_BID, _NAME_TRUMP, _GIVE = map(DECISIONS.index, ["bid", "name_trump", "give"])
_starts = [0]


def _feature(**sizes: int) -> int:
    """Its first row, and then the largest of each of up to five numbers, in nine bits each."""
    _starts.append(_starts[-1] + prod(sizes.values()))
    return _starts[-2] << 45 | sum(n - 1 << 9 * place for place, n in enumerate(sizes.values()))


def _row(feature: int, a: int, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> int:
    row = min(int(e), feature >> 36 & 511)  # some are bools, which older numbas cannot take in min
    row = row * ((feature >> 27 & 511) + 1) + min(int(d), feature >> 27 & 511)
    row = row * ((feature >> 18 & 511) + 1) + min(int(c), feature >> 18 & 511)
    row = row * ((feature >> 9 & 511) + 1) + min(int(b), feature >> 9 & 511)
    return (feature >> 45) + row * ((feature & 511) + 1) + min(int(a), feature & 511)


row = compiled_as(_row)(lru_cache(maxsize=1 << 15)(_row))


@compilable
def _above(card: int, cards: int, twice: int) -> int:
    higher = lane_of(card) & -(card << 1)
    return ones(cards & higher) + ones(twice & higher)


@compilable
def _rank(card: int) -> int:
    """How far a card is from the top of its suit in the whole deck."""
    return WIDTH - 1 - length(card) % WIDTH


@compilable
def _kin(card: int, trump: int) -> int:
    """0 for a trump, 1 for the next suit, 2 for another, and 3 at no-trump."""
    lane = length(card) // WIDTH
    return 3 if trump >= _SIDE_SUITS else 0 if card & TRUMPS else 2 - (lane + trump == 3)


@compilable
def _shape(cards: Known, lane: int, most: int) -> int:
    """After a leading 1, a bit for each of a suit's best live cards: whether it is the mover's."""
    mine, pairs, out, outs = cards
    live, shape = (mine | out) & lane, 1
    while live and shape >> most == 0:
        card = highest(live)
        live ^= card
        shape = (shape + 1 << (mine & card > 0) + (pairs & card > 0)) - 1
        shape <<= (out & card > 0) + (outs & card > 0)
    return shape >> max(0, length(shape) - 1 - most)


@compilable
def _masters(cards: Known, lane: int) -> int:
    top = lane & -max(1, highest(cards[2] & lane))
    return ones(cards[0] & top) + ones(cards[1] & top)


_SEATS = _feature(is_playing=2, players=5, has_partners=2, making=3)
_SIZE = _feature(is_playing=2, tricks=13, has_twins=2)
_ASLEEP = _feature(is_playing=2, cards=16, has_widow=2)
_OPTION = _feature(is_playing=2, which=12)


def of_table(form: Form, is_playing: bool) -> list[int]:
    rules = form.rules
    options = [
        rules.stick_the_dealer and not is_playing,
        rules.no_trump,
        rules.joker,
        rules.partners_best,
        rules.defend_alone != "never",
        rules.loner_lead != "left_of_dealer",
        form.bidding_repeats,
        form.maker_leads,
        form.bids_name_trump,
        form.scores_apart,
        form.calls_partner,
        rules.alone_must_take_five,
    ]
    making = form.scores_tricks + form.offers_drop
    return [
        row(_SEATS, is_playing, form.players - 2, form.has_partners, making),
        row(_SIZE, is_playing, form.tricks - 4, form.has_twins),
        row(_ASLEEP, is_playing, form.kitty_size, rules.widow),
        *(row(_OPTION, is_playing, which) for which, is_on in enumerate(options) if is_on),
    ]


_TRUMP_SHAPE = _feature(is_playing=2, shape=256)
_TOP_TRUMPS = _feature(is_playing=2, first=3, second=3, third=3, fourth=3)  # gone, out or held
_TRUMP_COUNT = _feature(is_playing=2, held=9, out=10)
_SUIT_SHAPE = _feature(is_playing=2, kin=3, shape=128)
_SUIT_COUNT = _feature(is_playing=2, is_no_trump=2, held=5, masters=4, out=4)
_STRENGTH = _feature(is_playing=2, trumps=6, masters=6, voids=4)


@compilable
def of_holding(mind: Ints, cards: Known, trump: int, is_playing: bool) -> None:
    mine, pairs, out, outs = cards
    trumps, masters, voids = ones(mine & TRUMPS) + ones(pairs & TRUMPS), 0, 0
    if trump < _SIDE_SUITS:
        top, live = highest(TRUMPS), mine | out
        first = (live & top > 0) + (mine & top > 0)
        second = (live & top >> 1 > 0) + (mine & top >> 1 > 0)
        third = (live & top >> 2 > 0) + (mine & top >> 2 > 0)
        fourth = (live & top >> 3 > 0) + (mine & top >> 3 > 0)
        put(mind, (
            row(_TRUMP_SHAPE, is_playing, _shape(cards, TRUMPS, 7)),
            row(_TOP_TRUMPS, is_playing, first, second, third, fourth),
            row(_TRUMP_COUNT, is_playing, trumps, ones(out & TRUMPS) + ones(outs & TRUMPS)),
        ))  # fmt: skip
    for suit in range(_SIDE_SUITS):
        if suit != trump:
            lane = LANE << suit * WIDTH
            held, best = ones(mine & lane) + ones(pairs & lane), _masters(cards, lane)
            masters, voids = masters + best, voids + (not held)
            put(mind, (
                row(_SUIT_SHAPE, is_playing, _kin(lane, trump) - 1, _shape(cards, lane, 6)),
                row(_SUIT_COUNT, is_playing, trump >= _SIDE_SUITS, held, best, ones(out & lane)),
            ))  # fmt: skip
    put(mind, (row(_STRENGTH, is_playing, trumps, masters, voids),))


_SPEAKER = _feature(decision=12, seat=6)
_UPCARD = _feature(
    where=3, kin=4, rank=8, dealer=3
)  # up, taken or down; a rival, an ally or oneself
_SAID = _feature(relation=2, bid=3, short=9)  # a pass, a bid, or one in this trump
_CONTRACT = _feature(maker=3, is_alone=2, short=9, out=4)
_MAKER_SEAT = _feature(players=5, place=6)
_TO_PART = _feature(cards=14)


@compilable
def _said(table: Ints, hand: Ints, seat: int, trump: int) -> int:
    """0 for a pass, 1 for a bid, and 2 for a bid that named this trump."""
    bid = hand[notes.SAID + seat]
    return 0 if bid <= 0 else 1 + int(table[at.NAMES_TRUMP] and table[bid + at.BID_TRUMP] == trump)


@compilable
def before_play(mind: Ints, table: Ints, hand: Ints, deal: Bytes, cards: Known, trump: int) -> None:
    node, seat, players, tricks = hand[at.NODE], hand[at.TURN], table[at.PLAYERS], table[at.TRICKS]
    decision, maker, upcard = (
        table[node + at.DECISION],
        table[node + at.MAKER],
        upcard_in(table, deal, trump),
    )
    put(mind, (row(_SPEAKER, _BID if decision == _NAME_TRUMP else decision, seat),))
    if upcard:
        where = 0 if is_on_offer(table, hand) else 2 - hand[notes.IS_TAKEN]
        dealer = relation(table, hand, 0) + (seat == 0)
        put(mind, (row(_UPCARD, where, _kin(upcard, trump), _rank(upcard), dealer),))
    for other in range(0 if table[at.HAS_UPCARD] else players):
        bid = hand[notes.SAID + other]
        if bid and other != seat:
            short = tricks - table[bid + at.TARGET] if bid > 0 else 0
            put(
                mind,
                (
                    row(
                        _SAID, relation(table, hand, other), _said(table, hand, other, trump), short
                    ),
                ),
            )
    if table[node + at.TRUMP] != at.UNRANKED:
        who, short = (
            relation(table, hand, maker) + (maker == seat),
            tricks - table[node + at.TARGET],
        )
        put(mind, (
            row(_CONTRACT, who, table[node + at.ALONE], short, ones(table[node + at.OUT])),
            row(_MAKER_SEAT, players - 2, (maker - seat) % players),
            row(_TO_PART, max(0, 5 + ones(cards[0]) + ones(cards[1]) - tricks)),
        ))  # fmt: skip


_WORD = _feature(head=5, decision=12, seat=6)
_UNDERTAKING = _feature(whose=3, is_open=2, short=12, is_alone=2)  # nobody's, theirs or ours
_TARGET = _feature(whose=3, tricks=12)
_MOON = _feature(whose=3, calls=5)
_JUMP = _feature(over=3, tricks=5)


@compilable
def of_word(mind: Ints, table: Ints, hand: Ints, following: int, head: int, is_open: bool) -> None:
    """An action without cards, by the node that it leads to."""
    node, maker, target = hand[at.NODE], table[following + at.MAKER], table[following + at.TARGET]
    whose, decision = (
        0 if maker < 0 else 1 + relation(table, hand, maker),
        table[node + at.DECISION],
    )
    put(mind, (
        row(_WORD, head, _BID if decision == _NAME_TRUMP else decision, hand[at.TURN]),
        row(_UNDERTAKING, whose, is_open, table[at.TRICKS] - target, table[following + at.ALONE]),
        row(_TARGET, whose, target),
        row(_MOON, whose, table[following + at.MOON]),
    ))  # fmt: skip
    if head == BIDDING:
        last = table[node + at.MAKER]
        over = 0 if last < 0 else 1 + relation(table, hand, last)
        put(mind, (row(_JUMP, over, target - table[node + at.TARGET]),))


_ROLE = _feature(maker=3, is_alone=2, size=5, count=6)
_PLACES = _feature(maker=6, dealer=6, is_taken=2, is_four=2)
_NEED = _feature(is_making=2, left=6, needed=5, may_march=2, is_alone=2)
_SLACK = _feature(is_making=2, spare=8, left=5, is_moon=2)
_OWN_TRICKS = _feature(won=3, left=6, is_making=2)
_UPCARD_NOW = _feature(where=4, kin=3, out_above=3, held_above=3, rank=3)  # down, known, or whose
_OTHER = _feature(place=3, who=5, is_to_play=2, trumps=3, lacks_the_lead=2)
_OTHERS_PAST = _feature(place=3, who=5, trumps_played=4, has_led_trump=2, said=3)
_RUFFS = _feature(has_master=2, held=3, by_rival=2, by_ally=2, out=3)
_TRICK = _feature(is_trump_led=2, can_follow=2, is_trumped=2, winner=5, above=4)
_BEHIND = _feature(rivals=3, allies=3, winner=3, above=3, can_win=2)
_CALLED = _feature(state=3, is_making=2, is_trump=2, out_above=2, is_led=2)  # gone, out or held
_CALLED_RANK = _feature(state=3, is_trump=2, rank=4, held_above=3)
_STRANGER = _feature(is_maker=2, place=3, won=3, is_shy=2)
_LED = _feature(is_trump=2, out=7, leads=3, rank_of_best=6)


@compilable
def _who(table: Ints, hand: Ints, other: int) -> int:
    """A relation, or 3 and 4 for the maker as a rival and as an ally."""
    return relation(table, hand, other) + 3 * int(other == table[hand[at.NODE] + at.MAKER])


@compilable
def _leads_in(table: Ints, hand: Ints, lane: int) -> int:
    leads = 0
    for seat in range(table[at.PLAYERS]):
        leads += ones(hand[notes.LEADS + seat] & lane)
    return leads


@compilable
def in_play(mind: Ints, table: Ints, hand: Ints, deal: Bytes, cards: Known, trump: int) -> None:
    node, seat, players, left = hand[at.NODE], hand[at.TURN], table[at.PLAYERS], hand[at.LEFT]
    maker, alone, size = (
        table[node + at.MAKER],
        table[node + at.ALONE],
        table[node + at.ORDER] >> SIZE_SHIFT,
    )
    is_making = relation(table, hand, maker) == ALLY
    made = team_tricks(table, known_node(table, hand, seat), hand[at.WON], maker)
    needed = table[node + at.TARGET] - made
    put(mind, (
        row(_ROLE, is_making + (seat == maker), alone, size - 2, hand[at.COUNT]),
        row(_PLACES, (maker - seat) % players, -seat % players, hand[notes.IS_TAKEN], players == 4),
        row(_NEED, is_making, left - 1, max(0, needed), made + left == table[at.TRICKS], alone),
        row(_SLACK, is_making, max(0, left - needed + 1), left // 3, table[node + at.MOON]),
        row(_OWN_TRICKS, tricks_of(hand[at.WON], seat), left - 1, is_making),
    ))  # fmt: skip
    mine, pairs, out, outs = cards
    upcard = upcard_in(table, deal, trump)
    if upcard:
        where = 2 + (relation(table, hand, 0) == ALLY) if upcard & out else hand[notes.IS_TAKEN]
        above = (_above(upcard, out, outs), _above(upcard, mine, pairs)) if upcard & out else (0, 0)
        put(mind, (row(_UPCARD_NOW, where, _kin(upcard, trump), *above, _rank(upcard)),))
    _of_the_others(mind, table, hand, cards, trump)
    called = hand[at.CALLED]
    if called:
        state, is_led = (called & out > 0) + 2 * (called & mine > 0), called & hand[at.LED] > 0
        is_trump = called & TRUMPS > 0
        put(mind, (
            row(_CALLED, state, is_making, is_trump, _above(called, out, outs), is_led),
            row(_CALLED_RANK, state, is_trump, _rank(called), _above(called, mine, pairs)),
        ))  # fmt: skip


@compilable
def _of_the_others(mind: Ints, table: Ints, hand: Ints, cards: Known, trump: int) -> None:
    mine, _, out, outs = cards
    order, other, led, best = (
        table[hand[at.NODE] + at.ORDER],
        hand[at.TURN],
        hand[at.LED],
        hand[at.BEST],
    )
    size, rivals, allies, rivals_ruff, allies_ruff = order >> SIZE_SHIFT, 0, 0, 0, 0
    for after in range(1, size):
        other = order >> 4 * other & 15
        who, voids, is_to_play = (
            _who(table, hand, other),
            hand[notes.VOIDS + other],
            after + hand[at.COUNT] < size,
        )
        place, trumps = (
            (after > 1) * (1 + (after + 1 == size)),
            2 if voids & TRUMPS else hand[notes.IS_SHY + other],
        )
        played, leads = (
            ones(hand[notes.PLAYED + other] & TRUMPS),
            hand[notes.LEADS + other] & TRUMPS,
        )
        put(mind, (
            row(_OTHER, place, who, is_to_play, trumps, voids & led > 0),
            row(_OTHERS_PAST, place, who, played, leads > 0, _said(table, hand, other, trump)),
        ))  # fmt: skip
        if who == UNKNOWN:
            is_maker, won = (
                hand[at.TURN] == table[hand[at.NODE] + at.MAKER],
                tricks_of(hand[at.WON], other),
            )
            put(mind, (row(_STRANGER, is_maker, place, won, hand[notes.IS_SHY + other]),))
        ruffs = voids * (trumps < 2 and out & TRUMPS > 0)
        if who % 3 == ALLY:
            allies, allies_ruff = allies + is_to_play, allies_ruff | ruffs
        else:
            rivals, rivals_ruff = rivals + is_to_play, rivals_ruff | ruffs
    ruffed = rivals_ruff | allies_ruff
    while ruffed:
        lane = lane_of(ruffed)
        ruffed ^= lane
        by = rivals_ruff & lane > 0, allies_ruff & lane > 0
        put(mind, (row(_RUFFS, _masters(cards, lane), ones(mine & lane), *by, ones(out & lane)),))
    if led:
        who, above = _who(table, hand, hand[at.WINNER]), _above(best, out, outs)
        can_win = (mine & led or mine) & beating(best) > 0
        leads = _leads_in(table, hand, led) - 1
        put(mind, (
            row(_TRICK, led == TRUMPS, mine & led > 0, best & led == 0, who, above),
            row(_BEHIND, rivals, allies, who % 3, above, can_win),
            row(_LED, led == TRUMPS, ones(out & led) + ones(outs & led), leads, _rank(best)),
        ))  # fmt: skip


_CARD = _feature(use=5, is_trump=2, out_above=5, held_above=3, held_below=3)
_CARD_SHAPE = _feature(use=5, shape=128)
_CARD_RANK = _feature(
    use=5, kin=4, rank=8, upcard=3
)  # whether it is in the up-card's suit, or is it
_CARD_WINS = _feature(follows=2, is_trump=2, wins=2, out_above=4, winner=3)
_CARD_SUIT = _feature(is_led=2, is_trump=2, out=7, leads=3)
_CARD_CALLED = _feature(is_led=2, height=3, is_partner=2)  # under the called card, it, or over it
_CARD_OTHER = _feature(is_led=2, place=3, who=5, shown=4, is_to_play=2)


@compilable
def of_card(
    mind: Ints, table: Ints, hand: Ints, deal: Bytes, cards: Known, trump: int, card: int
) -> None:
    mine, pairs, out, outs = cards
    node, lane, upcard = hand[at.NODE], lane_of(card), upcard_in(table, deal, trump)
    is_playing, is_trump, above = (
        table[node + at.KIND] == at.PLAYING,
        lane == TRUMPS,
        _above(card, out, outs),
    )
    use = int(hand[at.COUNT] > 0) if is_playing else 2 + (table[node + at.DECISION] == _GIVE)
    use = 4 if table[node + at.KIND] == at.CALLING else use
    below = ones(mine & lane & card - 1) + ones(pairs & lane & (card << 1) - 1)
    upcards = (upcard & lane > 0) + (upcard == card)
    put(mind, (
        row(_CARD, use, is_trump, above, _above(card, mine, pairs), below),
        row(_CARD_SHAPE, use, 0 if is_trump else _shape(cards, lane, 6)),
        row(_CARD_RANK, use, _kin(card, trump), _rank(card), upcards),
    ))  # fmt: skip
    if not is_playing:
        return
    order, other, is_led = table[node + at.ORDER], hand[at.TURN], hand[at.COUNT] == 0
    put(
        mind,
        (
            row(
                _CARD_SUIT,
                is_led,
                is_trump,
                ones(out & lane) + ones(outs & lane),
                _leads_in(table, hand, lane),
            ),
        ),
    )
    if not is_led:
        wins, winner = card & beating(hand[at.BEST]) > 0, relation(table, hand, hand[at.WINNER])
        put(mind, (row(_CARD_WINS, lane == hand[at.LED], is_trump, wins, above, winner),))
    if hand[at.CALLED] & lane & (mine | out):
        put(
            mind,
            (
                row(
                    _CARD_CALLED,
                    is_led,
                    (card >= hand[at.CALLED]) + (card > hand[at.CALLED]),
                    hand[at.CALLED] & mine > 0,
                ),
            ),
        )
    size = order >> SIZE_SHIFT
    for after in range(1, size):
        other = order >> 4 * other & 15
        voids = hand[notes.VOIDS + other]
        if (voids | hand[notes.THROWN + other] | hand[notes.LEADS + other]) & lane:
            # It has led the suit, thrown one off, or lacks it with or without trumps.
            shown = (
                2 + (voids & TRUMPS > 0)
                if voids & lane
                else int(hand[notes.THROWN + other] & lane > 0)
            )
            place, is_to_play = (
                (after > 1) * (1 + (after + 1 == size)),
                after + hand[at.COUNT] < size,
            )
            put(
                mind,
                (row(_CARD_OTHER, is_led, place, _who(table, hand, other), shown, is_to_play),),
            )


ROWS = _starts[-1]
