"""What `encode` gives for the view of each seat to act, as a compiled loop over a batch.

``seen`` is one observation, and ``start`` has the place in it of each part that `layout` names.
These functions call none from another file, since numba's cache would miss a change there.
"""

from .._engine.compiling import compiled, inlined, njit
from .._engine.rows import NO_CARD, NO_TRUMP_YET, NOBODY, Row, Rows

_SUITS = 4


@njit
def _as_seen(seat: int, hand: Row, sizes: Row) -> int:
    """A seat, counted clockwise from the one to act."""
    place: int = sizes.as_seen[hand.turn, seat]
    return place


@njit
def _lowest(cards: int) -> int:
    """The number of the lowest card in a mask."""
    below = ~cards & (cards - 1)
    count = 0
    while below:
        below &= below - 1
        count += 1
    return count


@inlined
def _add_cards(seen: Rows, first: int, cards: int) -> None:
    while cards:
        seen[first + _lowest(cards)] += 1
        cards &= cards - 1


@inlined
def _observe_seat(seen: Rows, start: Row, sizes: Row, hand: Row, stage: Row) -> None:
    if not stage.is_blind:
        _add_cards(seen, start.holding, hand.held[hand.turn])
        _add_cards(seen, start.holding, hand.held_twice[hand.turn])
    if sizes.has_upcard:
        seen[start.upcard + hand.upcard] = 1
    seen[start.dealer + _as_seen(0, hand, sizes)] = 1
    seen[start.turn] = 1
    # One stage serves all the tricks. Its decision is to lead, and the next in the list to follow.
    decision = stage.decision + 1 if hand.cards_down else stage.decision
    seen[start.decision + decision] = 1


@inlined
def _observe_before_play(
    seen: Rows, start: Row, sizes: Row, hand: Row, past: Rows, named: Rows
) -> int:
    """The result is how many moves were made before the first lead."""
    laid = start.laid
    for number in range(hand.moves):
        move = past[number]
        if move.action < sizes.cards:
            return number
        seat = _as_seen(move.seat, hand, sizes)
        word = move.action - sizes.cards
        cards = named[move.action]
        if word < sizes.spoken:
            seen[start.said + seat * sizes.spoken + word] += 1
        elif cards:  # a call for a partner lays nothing face down
            is_one_card = cards & (cards - 1) == 0
            part = start.laid_by if is_one_card else start.went_under
            seen[part + seat] += 1
            if (move.seen_by >> hand.turn) & 1:
                _add_cards(seen, laid, cards)
                laid += sizes.cards
    return int(hand.moves)


@inlined
def _observe_contract(seen: Rows, start: Row, sizes: Row, hand: Row, stage: Row) -> None:
    seen[start.trump + stage.trump] = 1
    seen[start.maker + _as_seen(stage.maker, hand, sizes)] = 1
    seen[start.target] = stage.target
    for seat in range(sizes.players):
        place = _as_seen(seat, hand, sizes)
        seen[start.sitting_out + place] = stage.sits_out[seat]
        seen[start.tricks_won + place] = hand.tricks_won[seat]


@inlined
def _observe_plays(
    seen: Rows, start: Row, sizes: Row, hand: Row, stage: Row, ranking: Row, plays: Rows
) -> None:
    order = start.order  # of the trick that a card belongs to
    cards_down = 0
    led = 0
    for move in plays:
        card = move.action
        seat = _as_seen(move.seat, hand, sizes)
        if cards_down == 0:
            led = ranking.suit[card]
        seen[start.played + seat * sizes.cards + card] += 1
        seen[order + seat] = 1 + card
        void = start.voids + seat * _SUITS + led
        shown = 1 if ranking.suit[card] != led else 0
        seen[void] = max(seen[void], shown)  # always written, since a branch here is hard to guess
        cards_down += 1
        if cards_down == stage.trick_size:
            cards_down = 0
            order += sizes.players
    if cards_down:
        seen[start.led + led] = 1
        seen[start.winning + _as_seen(hand.winner, hand, sizes)] = 1
    for number in range(len(plays) - cards_down, len(plays)):
        move = plays[number]
        seen[start.trick + _as_seen(move.seat, hand, sizes) * sizes.cards + move.action] = 1


@njit
def _observe_teams(seen: Rows, start: Row, sizes: Row, hand: Row, stages: Rows) -> None:
    """Where a partner is called, a seat may know the part of only some seats."""
    viewer = hand.turn
    stage = stages[hand.stage]
    called = 0
    if hand.called != NO_CARD:
        called = 1 << int(hand.called)
        seen[start.called + hand.called] = 1
    if hand.held[viewer] & called:
        stage = stages[stage.if_partner[viewer]]
    knows_of_a_partner = False
    for seat in range(sizes.players):
        if seat != stage.maker and stage.team[stage.maker, seat]:
            knows_of_a_partner = True
    knows_of_none = stage.is_alone or (hand.laid[viewer] & called) != 0
    knows_all = knows_of_a_partner or knows_of_none
    for seat in range(sizes.players):
        if knows_all or seat == stage.maker or (seat == viewer and called):
            team = start.makers if stage.team[stage.maker, seat] else start.defenders
            seen[team + _as_seen(seat, hand, sizes)] = 1


@compiled
def observe(
    start: Row,
    sizes: Row,
    stages: Rows,
    rankings: Rows,
    named: Rows,
    hands: Rows,
    pasts: Rows,
    observations: Rows,
) -> None:
    for row in range(len(hands)):
        hand = hands[row]
        stage = stages[hand.stage]
        seen = observations[row]
        seen[:] = 0  # row by row, so that each is still in the processor's cache for the rest
        if hand.turn == NOBODY:
            continue
        _observe_seat(seen, start, sizes, hand, stage)
        first_play = _observe_before_play(seen, start, sizes, hand, pasts[row], named)
        if stage.trump == NO_TRUMP_YET:
            continue
        _observe_contract(seen, start, sizes, hand, stage)
        plays = pasts[row, first_play : hand.moves]
        _observe_plays(seen, start, sizes, hand, stage, rankings[stage.trump], plays)
        if sizes.calls_partner:
            _observe_teams(seen, start, sizes, hand, stages)
