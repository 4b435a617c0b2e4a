"""The engine's moves, for each row of a batch. They trust every index but a user's action.

A row of `hands` is the engine's hand followed by its count of moves. A row of `pasts` has an entry
for each move: its action, its seat, and a bit for each seat that saw its cards.
"""

from .._engine import columns as at
from .._engine.chance import advanced, any_card, below, scrambled, shuffle
from .._engine.compiling import Bytes, Ints, Words, compilable, ones, part
from .._engine.moves import (
    begin,
    bit_of,
    cards_allowed,
    is_open,
    known_node,
    move,
    number_of,
    remove,
    team_tricks,
)
from .._engine.tricks import SIZE_SHIFT, legal, play

SEAT_SHIFT, SEEN_SHIFT = 12, 16
# The lengths of a row of each array, and the rows.
HAND, DEAL, PAST, MASK, OBSERVATION, ROWS = range(6)


@compilable
def deal(table: Ints, sizes: Ints, deals: Bytes, pack: Bytes, key: int) -> None:
    skipped = 1 - table[at.HAS_UPCARD]  # without an up-card, its place stays 0
    for row in range(sizes[ROWS]):
        cards = part(deals, row * sizes[DEAL] + skipped)
        shuffle(cards, pack, sizes[DEAL] - skipped, scrambled(key + row))


@compilable
def start(table: Ints, sizes: Ints, hands: Ints, deals: Bytes, nodes: Ints) -> None:
    for row in range(sizes[ROWS]):
        cards = part(deals, row * sizes[DEAL])
        begin(table, part(hands, row * sizes[HAND]), cards, nodes[cards[0]])


@compilable
def advance(
    table: Ints, sizes: Ints, hands: Ints, deals: Bytes, pasts: Words, actions: Ints
) -> int:
    """Make each hand's move in place. The result is the first row whose move is illegal, or -1."""
    steps = sizes[HAND] - 1
    for row in range(sizes[ROWS]):
        hand, cards = part(hands, row * sizes[HAND]), part(deals, row * sizes[DEAL])
        seat, node, action = hand[at.TURN], hand[at.NODE], actions[row]
        if seat < 0:
            continue
        choice = edge = table[node + at.FIRST_EDGE]
        if table[node + at.KIND] == at.SPEAKING:
            while edge < table[node + at.END_EDGE] and table[edge + at.ACTION] != action:
                choice = edge = edge + at.EDGE_LENGTH
            if edge == table[node + at.END_EDGE] or not is_open(table, hand, edge):
                return row
        else:
            number = action - _first_action(table, node)
            if not 0 <= number < table[at.FACES]:
                return row
            choice = bit_of(table, table[node + at.TRUMP], number)
            if not choice & cards_allowed(table, hand, cards):
                return row
        seen_by = 0 if table[node + at.KIND] == at.PLAYING else table[edge + at.SEEN_BY]
        move(table, hand, cards, choice)
        pasts[row * sizes[PAST] + hand[steps]] = action | seat << SEAT_SHIFT | seen_by << SEEN_SHIFT
        hand[steps] += 1
    return -1


@compilable
def _first_action(table: Ints, node: int) -> int:
    """The number of the action on the first card of the deck."""
    is_playing = table[node + at.KIND] == at.PLAYING
    return 0 if is_playing else int(table[table[node + at.FIRST_EDGE] + at.ACTION])


@compilable
def fill_masks(table: Ints, sizes: Ints, hands: Ints, deals: Bytes, masks: Bytes) -> None:
    for row in range(sizes[ROWS]):
        hand, mask = part(hands, row * sizes[HAND]), part(masks, row * sizes[MASK])
        node = hand[at.NODE]
        if hand[at.TURN] < 0:
            continue
        if table[node + at.KIND] == at.SPEAKING:
            for edge in range(
                table[node + at.FIRST_EDGE], table[node + at.END_EDGE], at.EDGE_LENGTH
            ):
                mask[table[edge + at.ACTION]] = is_open(table, hand, edge)
            continue
        first = _first_action(table, node)
        cards = cards_allowed(table, hand, part(deals, row * sizes[DEAL]))
        while cards:
            mask[first + number_of(table, table[node + at.TRUMP], cards & -cards)] = 1
            cards &= cards - 1


@compilable
def play_out(
    table: Ints, sizes: Ints, hands: Ints, cards: Bytes, scores: Ints, points: Ints, key: int
) -> None:
    """Finish the first of two hands at random in the second, once for each row of the points."""
    players, hand = table[at.PLAYERS], part(hands, sizes[HAND])
    for row in range(sizes[ROWS]):
        state = scrambled(key + row)
        for column in range(sizes[HAND]):
            hand[column] = hands[column]
        while table[hand[at.NODE] + at.KIND] < at.PLAYING:
            node, state = hand[at.NODE], advanced(state)
            if table[node + at.KIND] != at.SPEAKING:
                allowed = cards_allowed(table, hand, cards)
                choice = any_card(allowed, ones(allowed), state)
            else:
                first, end = table[node + at.FIRST_EDGE], table[node + at.END_EDGE]
                choice = first + at.EDGE_LENGTH * below((end - first) // at.EDGE_LENGTH, state)
                if not is_open(table, hand, choice):
                    continue  # drawing again keeps the open edges equally likely
            move(table, hand, cards, choice)
        for seat in range(players * table[at.CALLS_PARTNER]):
            hand[at.NODE] = known_node(table, hand, seat)
        won = _play_tricks(table, hand, state) if hand[at.TURN] >= 0 else 0
        for seat in range(players):
            place = (table[hand[at.NODE] + at.TERMS] * players + seat) * (table[at.TRICKS] + 1)
            points[row * players + seat] = scores[
                place + team_tricks(table, hand[at.NODE], won, seat)
            ]


@compilable
def _play_tricks(table: Ints, hand: Ints, state: int) -> int:
    """The hand's WON at its end. Keeping the trick out of memory makes this twice as fast."""
    node, won = hand[at.NODE], int(hand[at.WON])
    order = table[node + at.ORDER]
    seat, count, led, best, winner = (
        hand[at.TURN],
        hand[at.COUNT],
        hand[at.LED],
        hand[at.BEST],
        hand[at.WINNER],
    )
    for left in range(hand[at.LEFT], 0, -1):
        for _ in range(count, order >> SIZE_SHIFT):
            state = advanced(state)
            card = any_card(legal(hand[at.HELD + 3 * seat], led), left, state)
            remove(hand, at.HELD + 3 * seat, card)
            seat, count, led, best, winner = play(card, seat, count, led, best, winner, order)
        won += table[node + at.CREDIT + winner]
    return won
