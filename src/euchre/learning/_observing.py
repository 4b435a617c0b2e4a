"""What `encode` gives for the view of each seat to act, as a compiled loop over a batch."""

from .._engine import columns as at
from .._engine.compiling import Bytes, Ints, Words, compilable, length, part
from .._engine.moves import bit_of, known_node, knows_teams, number_of, tricks_of
from .._engine.tricks import SIZE_SHIFT, SUITS, WIDTH
from ._loops import DEAL, HAND, OBSERVATION, PAST, ROWS, SEAT_SHIFT, SEEN_SHIFT

_SUITS = len(SUITS)
_ACTION, _SEAT = (1 << SEAT_SHIFT) - 1, (1 << SEEN_SHIFT - SEAT_SHIFT) - 1
# The parts of an observation, in the order of `layout`.
_HOLDING, _UPCARD, _DEALER, _TURN, _DECISION, _TRUMP, _MAKER, _TARGET, _SITTING_OUT = range(9)
_SAID, _WENT_UNDER, _LAID_BY, _LAID, _PLAYED, _TRICK, _LED, _WINNING, _ORDER = range(9, 18)
_TRICKS_WON, _VOIDS, _RENEGED, _SCORES, _HANDS_LEFT, _CALLED, _MAKERS, _DEFENDERS = range(18, 26)


@compilable
def _from(viewer: int, seat: int, players: int) -> int:
    return seat - viewer + players * (seat < viewer)


@compilable
def _count(table: Ints, trump: int, cards: int, seen: Bytes, start: int) -> None:
    while cards:
        seen[start + number_of(table, trump, cards & -cards)] += 1
        cards &= cards - 1


@compilable
def observe(
    table: Ints,
    sizes: Ints,
    hands: Ints,
    deals: Bytes,
    pasts: Words,
    named: Ints,  # by action, the cards that it names
    starts: Ints,  # of the parts
    observations: Bytes,
) -> None:
    players, faces, width = table[at.PLAYERS], table[at.FACES], sizes[OBSERVATION]
    spoken = (starts[_WENT_UNDER] - starts[_SAID]) // players
    for row in range(sizes[ROWS]):
        hand, seen = part(hands, row * sizes[HAND]), part(observations, row * width)
        me, node, past = hand[at.TURN], hand[at.NODE], part(pasts, row * sizes[PAST])
        for place in range(width):  # here, so that the row is in the cache for the rest
            seen[place] = 0
        if me < 0:
            continue
        trump = table[node + at.TRUMP]
        if not table[node + at.IS_BLIND]:
            _count(table, trump, hand[at.HELD + 3 * me], seen, starts[_HOLDING])
            _count(table, trump, hand[at.HELD + 3 * me + 1], seen, starts[_HOLDING])
        seen[starts[_UPCARD] + deals[row * sizes[DEAL]]] = table[at.HAS_UPCARD]
        seen[starts[_DEALER] + _from(me, 0, players)] = seen[starts[_TURN]] = 1
        is_following = hand[at.COUNT] > 0  # FOLLOW is the decision after LEAD
        seen[starts[_DECISION] + table[node + at.DECISION] + is_following] = 1

        step, steps, laid = 0, hand[sizes[HAND] - 1], starts[_LAID]
        while step < steps and past[step] & _ACTION >= faces:
            action, seat = (
                past[step] & _ACTION,
                _from(me, past[step] >> SEAT_SHIFT & _SEAT, players),
            )
            cards = named[action]
            if cards:
                how = _WENT_UNDER if cards & cards - 1 else _LAID_BY
                seen[starts[how] + seat] += 1
                if past[step] >> SEEN_SHIFT + me & 1:
                    _count(table, at.UNRANKED, cards, seen, laid)
                    laid += faces
            elif action < faces + spoken:
                seen[starts[_SAID] + seat * spoken + action - faces] += 1
            step += 1
        if trump != at.UNRANKED:
            _observe_play(table, hand, part(past, step), steps - step, starts, seen)
            if table[at.CALLS_PARTNER]:
                _observe_teams(table, hand, starts, seen)


@compilable
def _observe_teams(table: Ints, hand: Ints, starts: Ints, seen: Bytes) -> None:
    me, players, called = hand[at.TURN], table[at.PLAYERS], hand[at.CALLED]
    node = known_node(table, hand, me)
    maker = table[node + at.MAKER]
    _count(table, table[node + at.TRUMP], called, seen, starts[_CALLED])
    for seat in range(players):
        if seat == maker or knows_teams(table, hand, me) or (seat == me and called):
            team = _MAKERS if tricks_of(table[node + at.TEAM + maker], seat) else _DEFENDERS
            seen[starts[team] + _from(me, seat, players)] = 1


@compilable
def _observe_play(
    table: Ints, hand: Ints, plays: Words, count: int, starts: Ints, seen: Bytes
) -> None:
    me, node, players, faces = hand[at.TURN], hand[at.NODE], table[at.PLAYERS], table[at.FACES]
    trump, out, won = table[node + at.TRUMP], table[node + at.OUT], hand[at.WON]
    seen[starts[_TRUMP] + trump] = 1
    seen[starts[_MAKER] + _from(me, table[node + at.MAKER], players)] = 1
    seen[starts[_TARGET]] = table[node + at.TARGET]
    for each in range(players):
        seat = _from(me, each, players)
        seen[starts[_SITTING_OUT] + seat] = out >> each & 1
        seen[starts[_TRICKS_WON] + seat] = tricks_of(won, each)

    size, order, place, led = table[node + at.ORDER] >> SIZE_SHIFT, starts[_ORDER], 0, 0
    played, voids = starts[_PLAYED], starts[_VOIDS]
    for number in range(count):
        card, seat = plays[number] & _ACTION, _from(me, plays[number] >> SEAT_SHIFT, players)
        lane = length(bit_of(table, trump, card)) // WIDTH
        suit = trump if lane == _SUITS else lane
        led = led if place else suit
        seen[played + seat * faces + card] += 1
        seen[order + seat] = 1 + card
        seen[voids + seat * _SUITS + led] |= suit != led
        order += players * (place + 1 == size)
        place = (place + 1) * (place + 1 < size)
    for number in range(count - place, count):
        seat = _from(me, plays[number] >> SEAT_SHIFT, players)
        seen[starts[_TRICK] + seat * faces + (plays[number] & _ACTION)] = 1
    if place:
        seen[starts[_LED] + led] = seen[starts[_WINNING] + _from(me, hand[at.WINNER], players)] = 1
