"""The compiled loops. They follow `_tables`, and trust every index but a user's action.

Each works on rows of a few arrays: `hands`, their `deals` and their `pasts`. `_columns` says what
is in them.
"""

from typing import Annotated, Any, TypeAlias

from ..analysis._compiling import compilable, lowest_bit, ones
from . import _columns as at

# Arrays, with the type and the number of dimensions that they are compiled for.
Vector: TypeAlias = Annotated[Any, "int64", 1]
Matrix: TypeAlias = Annotated[Any, "int64", 2]
Cube: TypeAlias = Annotated[Any, "int64", 3]
Bytes: TypeAlias = Annotated[Any, "int8", 2]
Flags: TypeAlias = Annotated[Any, "boolean", 2]
Pasts: TypeAlias = Annotated[Any, "int32", 2]


@compilable
def _stream(key: int, row: int) -> int:
    """The first state of a row's own generator, scrambled as SplitMix64 does it."""
    state = (key + row) * 0x1E3779B97F4A7C15
    state = (state ^ state >> 30 & 0x3FFFFFFFF) * -0x40A7B892E31B1A47
    state = (state ^ state >> 27 & 0x1FFFFFFFFF) * -0x6B2FB644ECCEEE15
    return state ^ state >> 31 & 0x1FFFFFFFF


@compilable
def _advanced(state: int) -> int:
    return state * 6364136223846793005 + 1442695040888963407


@compilable
def _below(count: int, state: int) -> int:
    """A number below a count, from the top bits of a state, which are the good ones."""
    return (state >> 24 & 0xFFFFFFFFFF) * count >> 40


@compilable
def _any_card(cards: int, most: int, state: int) -> int:
    """The number of one of at most so many cards. No branch depends on chance."""
    skipped = _below(ones(cards), state)
    for place in range(most - 1):
        cards &= cards - (skipped > place)
    return lowest_bit(cards)


@compilable
def _add(hands: Matrix, row: int, seat: int, cards: int) -> None:
    held = at.HELD + 2 * seat
    hands[row, held + 1] |= hands[row, held] & cards
    hands[row, held] |= cards


@compilable
def _remove(hands: Matrix, row: int, seat: int, cards: int) -> None:
    held = at.HELD + 2 * seat
    twins = hands[row, held + 1] & cards
    hands[row, held + 1] ^= twins
    hands[row, held] ^= cards ^ twins


@compilable
def _enter(hands: Matrix, row: int, node: int, nodes: Matrix) -> None:
    hands[row, at.NODE] = node
    hands[row, at.TURN] = -1 if nodes[node, at.KIND] == at.OVER else nodes[node, at.SEAT]


@compilable
def shuffle(deals: Bytes, pack: Vector, key: int, sizes: Vector) -> None:
    skipped = 1 - sizes[at.HAS_UPCARD]  # without an up-card, its place stays 0
    for row in range(len(deals)):
        state = _stream(key, row)
        for count in range(len(pack)):  # Fisher-Yates, inside out
            state = _advanced(state)
            place = skipped + _below(count + 1, state)
            deals[row, skipped + count] = deals[row, place]
            deals[row, place] = pack[count]


@compilable
def begin(hands: Matrix, deals: Bytes, starts: Vector, nodes: Matrix, sizes: Vector) -> None:
    tricks = sizes[at.TRICKS]
    for row in range(len(deals)):
        _enter(hands, row, starts[deals[row, 0]], nodes)
        hands[row, at.LED] = -1
        for seat in range(sizes[at.PLAYERS]):
            for place in range(1 + seat * tricks, 1 + (seat + 1) * tricks):
                _add(hands, row, seat, 1 << int(deals[row, place]))


@compilable
def _cards_allowed(hands: Matrix, row: int, upcard: int, nodes: Matrix, ranks: Cube) -> int:
    """The cards that the seat to act may play, or lay face down."""
    node, led = hands[row, at.NODE], hands[row, at.LED]
    held: int = hands[row, at.HELD + 2 * hands[row, at.TURN]]
    if led < 0:
        return held & ~int(nodes[node, at.BARRED + upcard])
    return held & int(ranks[nodes[node, at.TRUMP], led, at.FOLLOWERS]) or held


@compilable
def _is_open(edges: Matrix, edge: int, held: int, allowed: int) -> bool:
    return bool(
        not (edges[edge, at.CARDS] & ~allowed or edges[edge, at.NONE_OF] & held)
        and ones(held & edges[edge, at.AT_LEAST + 1]) >= edges[edge, at.AT_LEAST]
        and ones(held & edges[edge, at.AT_LEAST + 3]) >= edges[edge, at.AT_LEAST + 2]
    )


@compilable
def _cross(
    hands: Matrix,
    row: int,
    edge: int,
    named: int,
    deals: Bytes,
    deal: int,
    nodes: Matrix,
    edges: Matrix,
    kitty: int,
) -> None:
    """Make a move before the tricks, which names these cards."""
    for place in range(at.TRANSFERS, at.TRANSFERS + 3 * edges[edge, at.TRANSFER_COUNT], 3):
        source, target = edges[edge, place], edges[edge, place + 1]
        if source >= 0:
            _remove(hands, row, source, named)
            if target >= 0:
                _add(hands, row, target, named)
        else:
            top = 0 if source == at.UPCARD else kitty
            for taken in range(top, top + edges[edge, place + 2]):
                _add(hands, row, target, 1 << int(deals[deal, taken]))
    _enter(hands, row, edges[edge, at.NEXT], nodes)


@compilable
def _play(hands: Matrix, row: int, card: int, nodes: Matrix, ranks: Cube) -> None:
    node, seat, count = hands[row, at.NODE], hands[row, at.TURN], hands[row, at.IN_TRICK] + 1
    _remove(hands, row, seat, 1 << card)
    if count == 1:
        hands[row, at.LED] = hands[row, at.BEST] = card
        hands[row, at.WINNER] = seat
    elif ranks[nodes[node, at.TRUMP], hands[row, at.BEST], at.BEATEN_BY] >> card & 1:
        hands[row, at.BEST], hands[row, at.WINNER] = card, seat
    if count < nodes[node, at.TRICK_SIZE]:
        hands[row, at.IN_TRICK], hands[row, at.TURN] = count, nodes[node, at.LEFT + seat]
    else:
        winner = hands[row, at.WINNER]
        hands[row, at.WON] += nodes[node, at.TEAM + winner]
        hands[row, at.IN_TRICK], hands[row, at.LED] = 0, -1
        hands[row, at.TURN] = winner if hands[row, at.HELD + 2 * winner] else -1


@compilable
def advance(
    hands: Matrix,
    pasts: Pasts,
    actions: Vector,
    deals: Bytes,
    nodes: Matrix,
    edges: Matrix,
    ranks: Cube,
    sizes: Vector,
) -> int:
    """Make each hand's move in place. The result is the first row whose move is illegal, or -1."""
    faces, kitty = sizes[at.FACES], 1 + sizes[at.PLAYERS] * sizes[at.TRICKS]
    for row in range(len(hands)):
        seat, node, action = hands[row, at.TURN], hands[row, at.NODE], actions[row]
        if seat < 0:
            continue
        allowed = _cards_allowed(hands, row, int(deals[row, 0]), nodes, ranks)
        kind, edge, seen_by = nodes[node, at.KIND], nodes[node, at.FIRST_EDGE], 0
        if kind == at.PLAYING:
            if not (0 <= action < faces and allowed >> action & 1):
                return row
            _play(hands, row, action, nodes, ranks)
        else:
            if kind == at.PARTING:
                first = edges[edge, at.ACTION]
                if not (first <= action < first + faces and allowed >> action - first & 1):
                    return row
                named = 1 << action - first
            else:
                while edge < nodes[node, at.END_EDGE] and edges[edge, at.ACTION] != action:
                    edge += 1
                held = hands[row, at.HELD + 2 * seat]
                if edge == nodes[node, at.END_EDGE] or not _is_open(edges, edge, held, allowed):
                    return row
                named = edges[edge, at.CARDS]
            _cross(hands, row, edge, named, deals, row, nodes, edges, kitty)
            seen_by = edges[edge, at.SEEN_BY]
        pasts[row, hands[row, at.STEPS]] = action | seat << at.SEAT_SHIFT | seen_by << at.SEEN_SHIFT
        hands[row, at.STEPS] += 1
    return -1


@compilable
def fill_masks(
    masks: Flags, hands: Matrix, deals: Bytes, nodes: Matrix, edges: Matrix, ranks: Cube
) -> None:
    for row in range(len(hands)):
        seat, node = hands[row, at.TURN], hands[row, at.NODE]
        if seat < 0:
            continue
        allowed = _cards_allowed(hands, row, int(deals[row, 0]), nodes, ranks)
        kind, first_edge = nodes[node, at.KIND], nodes[node, at.FIRST_EDGE]
        if kind == at.SPEAKING:
            held = hands[row, at.HELD + 2 * seat]
            for edge in range(first_edge, nodes[node, at.END_EDGE]):
                masks[row, edges[edge, at.ACTION]] = _is_open(edges, edge, held, allowed)
        else:
            first = 0 if kind == at.PLAYING else edges[first_edge, at.ACTION]
            while allowed:
                masks[row, first + lowest_bit(allowed)] = True
                allowed &= allowed - 1


@compilable
def play_out(
    points: Matrix,
    start: Matrix,
    key: int,
    deals: Bytes,
    nodes: Matrix,
    edges: Matrix,
    ranks: Cube,
    scores: Cube,
    sizes: Vector,
) -> None:
    """Finish one hand at random, once for each row of the points."""
    players, upcard = sizes[at.PLAYERS], int(deals[0, 0])
    kitty, hands = 1 + players * sizes[at.TRICKS], start.copy()
    for row in range(len(points)):
        state = _stream(key, row)
        for column in range(start.shape[1]):
            hands[0, column] = start[0, column]
        node = hands[0, at.NODE]
        while nodes[node, at.KIND] < at.PLAYING:
            state = _advanced(state)
            allowed = _cards_allowed(hands, 0, upcard, nodes, ranks)
            edge, end = nodes[node, at.FIRST_EDGE], nodes[node, at.END_EDGE]
            if nodes[node, at.KIND] == at.PARTING:
                named = 1 << _any_card(allowed, ones(allowed), state)
            else:
                edge += _below(end - edge, state)
                held, named = hands[0, at.HELD + 2 * hands[0, at.TURN]], edges[edge, at.CARDS]
                if not (nodes[node, at.IS_FREE] or _is_open(edges, edge, held, allowed)):
                    continue  # drawing again keeps the open edges equally likely
            _cross(hands, 0, edge, named, deals, 0, nodes, edges, kitty)
            node = hands[0, at.NODE]
        won = _play_tricks(hands, state, nodes, ranks) if hands[0, at.TURN] >= 0 else 0
        for seat in range(players):
            points[row, seat] = scores[node, seat, won >> 8 * seat & 0xFF]


@compilable
def _play_tricks(hands: Matrix, state: int, nodes: Matrix, ranks: Cube) -> int:
    """`_play` at random to the end, with its fields in registers. The result is the hand's WON."""
    node, seat, count = hands[0, at.NODE], hands[0, at.TURN], hands[0, at.IN_TRICK]
    trump, size = nodes[node, at.TRUMP], nodes[node, at.TRICK_SIZE]
    won: int = hands[0, at.WON]
    winner, followers, beaters = seat, -1, -1
    if count:
        winner = hands[0, at.WINNER]
        followers = ranks[trump, hands[0, at.LED], at.FOLLOWERS]
        beaters = ranks[trump, hands[0, at.BEST], at.BEATEN_BY]
    each = ones(hands[0, at.HELD + 2 * seat]) + ones(hands[0, at.HELD + 2 * seat + 1])
    for most in range(each, 0, -1):
        for place in range(count, size):
            held, state = hands[0, at.HELD + 2 * seat], _advanced(state)
            following = held & followers
            card = _any_card(following | held * (following == 0), most, state)
            _remove(hands, 0, seat, 1 << card)
            if place == 0:
                followers = ranks[trump, card, at.FOLLOWERS]
            wins = -(beaters >> card & 1)  # all bits or none, in place of a branch
            winner ^= (winner ^ seat) & wins
            beaters ^= (beaters ^ ranks[trump, card, at.BEATEN_BY]) & wins
            seat = nodes[node, at.LEFT + seat]
        won += nodes[node, at.TEAM + winner]
        seat, count, followers, beaters = winner, 0, -1, -1
    return won
