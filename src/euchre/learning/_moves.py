"""The compiled loops that deal hands and move them on. `_rows` says what their records hold.

They check nothing: `_batch` has done that. They are all in one file because numba's cache would
miss a change to a function in another.
"""

import numpy as np

from .._engine.compiling import compiled, njit
from .._engine.rows import CALLING, NO_CARD, NOBODY, PLAYING, SPEAKING, Row, Rows

# Chance. A seed must keep its deals and its playouts, so none of this may change.


@njit
def _first_luck(key: np.uint64, row: int) -> np.uint64:
    """Scrambled in the manner of SplitMix64, so that near rows have unrelated luck."""
    luck = (key + np.uint64(row)) * np.uint64(0x1E3779B97F4A7C15)
    luck = (luck ^ luck >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    luck = (luck ^ luck >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return luck ^ luck >> np.uint64(31)


@njit
def _next_luck(luck: np.uint64) -> np.uint64:
    return luck * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)


@njit
def _below(count: int, luck: np.uint64) -> int:
    """A number below a count, from the top 40 bits of some luck, which are the good ones."""
    return int(np.int64(luck >> np.uint64(24)) * count >> 40)


# Sets of cards.


@njit
def _bit(card: int) -> int:
    return 1 << int(card)


@njit
def _count(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


@njit
def _lowest(cards: int) -> int:
    """The number of the lowest bit."""
    return _count(~cards & (cards - 1))


@njit
def _give(hand: Row, seat: int, cards: int) -> None:
    hand.held_twice[seat] |= hand.held[seat] & cards
    hand.held[seat] |= cards


@njit
def _take(hand: Row, seat: int, cards: int) -> None:
    twins = hand.held_twice[seat] & cards
    hand.held_twice[seat] ^= twins
    hand.held[seat] ^= cards ^ twins


# Dealing. A deal is the up-card, each seat's cards in turn, and the kitty from the top.


@compiled
def shuffle(pack: Rows, key: np.uint64, deals: Rows) -> None:
    first = deals.shape[1] - len(pack)  # where there is no up-card, its place is left empty
    for row in range(len(deals)):
        luck = _first_luck(key, row)
        for count in range(len(pack)):  # Fisher-Yates, inside out
            luck = _next_luck(luck)
            place = first + _below(count + 1, luck)
            deals[row, first + count] = deals[row, place]
            deals[row, place] = pack[count]


@compiled
def deal(sizes: Row, stages: Rows, first_stages: Rows, deals: Rows, hands: Rows) -> None:
    """Fill in hands that are all zeros."""
    for row in range(len(deals)):
        hand = hands[row]
        hand.upcard = deals[row, 0]
        hand.called = NO_CARD
        hand.tricks_left = sizes.tricks
        hand.stage = first_stages[hand.upcard]
        hand.turn = stages[hand.stage].seat
        place = 1
        for seat in range(sizes.players):
            for _ in range(sizes.tricks):
                _give(hand, seat, _bit(deals[row, place]))
                place += 1
        for card in deals[row, place : place + sizes.kitty_top]:
            hand.kitty_top_twice |= hand.kitty_top & _bit(card)
            hand.kitty_top |= _bit(card)


# What is legal.


@njit
def _may_take(hand: Row, edge: Row) -> bool:
    held = hand.held[hand.turn]
    if edge.all_of & ~held or edge.none_of & held:
        return False
    has_enough: bool = _count(held & edge.of_these[0]) >= edge.so_many[0]
    return has_enough and _count(held & edge.of_these[1]) >= edge.so_many[1]


@njit
def _legal(held: int, followers: int) -> int:
    return held & followers if held & followers else held


@njit
def _cards_allowed(hand: Row, stage: Row, ranking: Row) -> int:
    """Those that the seat to act may play, part with or call."""
    cards: int = hand.held[hand.turn]
    if hand.cards_down:
        return _legal(cards, ranking.followers[hand.led])
    if stage.kind == CALLING:
        cards = stage.may_be_called & ~cards & ~hand.laid[hand.turn]
    if stage.bars_upcard:
        cards &= ~_bit(hand.upcard)
    return cards


@compiled
def fill_masks(stages: Rows, edges: Rows, rankings: Rows, hands: Rows, masks: Rows) -> None:
    """Mark the legal actions in masks that are all false."""
    for row in range(len(hands)):
        hand = hands[row]
        stage = stages[hand.stage]
        if hand.turn == NOBODY:
            continue
        if stage.kind == SPEAKING:
            for number in range(stage.first_edge, stage.first_edge + stage.edge_count):
                masks[row, edges[number].action] = _may_take(hand, edges[number])
            continue
        first_action = 0 if stage.kind == PLAYING else edges[stage.first_edge].action
        cards = _cards_allowed(hand, stage, rankings[stage.trump])
        while cards:
            masks[row, first_action + _lowest(cards)] = True
            cards &= cards - 1


# Moving.


@njit
def _cross(hand: Row, stage: Row, edge: Row, card: int) -> None:
    """Make a move before the tricks. The card counts only at a stage that asks for one."""
    if stage.kind == CALLING:
        hand.called = card
    else:
        named = edge.all_of if stage.kind == SPEAKING else _bit(card)
        _take(hand, hand.turn, named)
        hand.laid[hand.turn] |= named
        if edge.gift_to != NOBODY:
            _give(hand, edge.gift_to, named)
    if edge.upcard_to != NOBODY:
        _give(hand, edge.upcard_to, _bit(hand.upcard))
    if edge.kitty_to != NOBODY:
        _give(hand, edge.kitty_to, hand.kitty_top)
        _give(hand, edge.kitty_to, hand.kitty_top_twice)
    hand.stage = edge.leads_to


@njit
def _play(hand: Row, stage: Row, ranking: Row, card: int) -> None:
    seat = hand.turn
    _take(hand, seat, _bit(card))
    if card == hand.called:
        hand.stage = stage.if_partner[seat]
    if hand.cards_down == 0:
        hand.led = card
    if hand.cards_down == 0 or ranking.beaters[hand.best] & _bit(card):
        hand.best = card
        hand.winner = seat
    hand.cards_down += 1
    hand.turn = stage.next_seat[seat]
    if hand.cards_down == stage.trick_size:
        hand.cards_down = 0
        hand.tricks_taken[hand.winner] += 1
        for other in range(len(hand.tricks_won)):
            hand.tricks_won[other] += stage.credit[hand.winner, other]
        hand.tricks_left -= 1
        hand.turn = hand.winner if hand.tricks_left else NOBODY


@compiled
def advance(
    stages: Rows, edges: Rows, rankings: Rows, actions: Rows, before: Rows, hands: Rows, pasts: Rows
) -> None:
    """Fill in each hand as it is after its action, and add the move to its past."""
    for row in range(len(hands)):
        hands[row] = before[row]
        hand = hands[row]
        stage = stages[hand.stage]
        action = actions[row]
        if hand.turn == NOBODY:
            continue
        move = pasts[row, hand.moves]
        move.action = action
        move.seat = hand.turn
        hand.moves += 1
        if stage.kind == PLAYING:
            _play(hand, stage, rankings[stage.trump], action)
            continue
        number = stage.first_edge
        while stage.kind == SPEAKING and edges[number].action != action:
            number += 1
        edge = edges[number]
        move.seen_by = edge.seen_by
        _cross(hand, stage, edge, action - edge.action)
        hand.turn = stages[hand.stage].seat


# Finishing a hand at random.


@njit
def _in_order(cards: int, ranking: Row) -> int:
    ordered = 0
    while cards:
        ordered |= ranking.bit_in_order[_lowest(cards)]
        cards &= cards - 1
    return ordered


@njit
def _any_bit(cards: int, most: int, luck: np.uint64) -> int:
    """One of at most so many. The loop's length is not left to chance, which would slow it."""
    to_skip = _below(_count(cards), luck)
    for skipped in range(most - 1):
        if skipped < to_skip:
            cards &= cards - 1
    return cards & -cards


@njit
def _any_card(hand: Row, stage: Row, ranking: Row, luck: np.uint64) -> int:
    allowed = _in_order(_cards_allowed(hand, stage, ranking), ranking)
    return int(ranking.card_in_order[_lowest(_any_bit(allowed, _count(allowed), luck))])


@njit
def _play_tricks(hand: Row, stage: Row, ranking: Row, players: int, luck: np.uint64) -> None:
    """Count the tricks that each seat goes on to take. The rest of the hand is left spoilt.

    Here the cards, those of the holdings too, have their bits in order. So of two that follow suit
    or are trumps, the better is the larger number.
    """
    for seat in range(players):
        hand.held[seat] = _in_order(hand.held[seat], ranking)
        hand.held_twice[seat] = _in_order(hand.held_twice[seat], ranking)
    turn = int(hand.turn)
    cards_down = int(hand.cards_down)
    winner = int(hand.winner)
    best = ranking.bit_in_order[hand.best]
    followers = ranking.followers_in_order[_lowest(ranking.bit_in_order[hand.led])]
    for tricks_left in range(hand.tricks_left, 0, -1):
        if cards_down == 0:
            luck = _next_luck(luck)
            best = _any_bit(hand.held[turn], tricks_left, luck)
            _take(hand, turn, best)
            followers = ranking.followers_in_order[_lowest(best)]
            winner = turn
            turn = stage.next_seat[turn]
            cards_down = 1
        for _ in range(cards_down, stage.trick_size):
            luck = _next_luck(luck)
            card = _any_bit(_legal(hand.held[turn], followers), tricks_left, luck)
            _take(hand, turn, card)
            contender = card & (followers | ranking.trumps_in_order)
            if contender > best:
                best = card
                winner = turn
            turn = stage.next_seat[turn]
        hand.tricks_taken[winner] += 1
        turn = winner
        cards_down = 0


@njit
def _tricks_of_team(hand: Row, stage: Row, seat: int, players: int) -> int:
    tricks = 0
    for other in range(players):
        if stage.team[seat, other]:
            tricks += hand.tricks_taken[other]
    return tricks


@compiled
def play_out(
    stages: Rows,
    edges: Rows,
    rankings: Rows,
    payments: Rows,
    start: Rows,
    key: np.uint64,
    points: Rows,
) -> None:
    """Finish the one hand in ``start`` once for each row of the points, and fill that row in."""
    players = points.shape[1]
    scratch = start.copy()
    hand = scratch[0]
    for row in range(len(points)):
        scratch[0] = start[0]
        luck = _first_luck(key, row)
        stage = stages[hand.stage]
        while stage.kind < PLAYING:
            luck = _next_luck(luck)
            if stage.kind == SPEAKING:
                edge = edges[stage.first_edge + _below(stage.edge_count, luck)]
                if not _may_take(hand, edge):
                    continue  # drawing again keeps the legal moves equally likely
                _cross(hand, stage, edge, NO_CARD)
            else:
                card = _any_card(hand, stage, rankings[stage.trump], luck)
                _cross(hand, stage, edges[stage.first_edge], card)
            stage = stages[hand.stage]
            hand.turn = stage.seat

        if hand.called != NO_CARD:  # whoever holds it will play it sooner or later
            for seat in range(players):
                if hand.held[seat] & _bit(hand.called):
                    stage = stages[stage.if_partner[seat]]
        if stage.kind == PLAYING:
            _play_tricks(hand, stage, rankings[stage.trump], players, luck)
        for seat in range(players):
            tricks = _tricks_of_team(hand, stage, seat, players)
            points[row, seat] = payments[stage.terms, seat, tricks]
