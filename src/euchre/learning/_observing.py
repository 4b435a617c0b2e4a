"""What `encode` gives for the view of each seat to act, as a compiled loop over a batch."""

from ..analysis._compiling import compilable, lowest_bit
from . import _columns as at
from ._loops import Bytes, Cube, Matrix, Pasts, Vector

_SUITS = 4
_ACTION, _SEAT = (1 << at.SEAT_SHIFT) - 1, (1 << at.SEEN_SHIFT - at.SEAT_SHIFT) - 1


@compilable
def _from(viewer: int, seat: int, players: int) -> int:
    return seat - viewer + players * (seat < viewer)


@compilable
def _count(seen: Bytes, row: int, start: int, cards: int) -> None:
    while cards:
        seen[row, start + lowest_bit(cards)] += 1
        cards &= cards - 1


@compilable
def observe(
    seen: Bytes,
    hands: Matrix,
    pasts: Pasts,
    deals: Bytes,
    nodes: Matrix,
    ranks: Cube,
    named: Vector,  # by action, the cards that it names
    sizes: Vector,
) -> None:
    players, faces, spoken = sizes[at.PLAYERS], sizes[at.FACES], sizes[at.SPOKEN]
    at_played, at_order, at_voids = sizes[at.AT_PLAYED], sizes[at.AT_ORDER], sizes[at.AT_VOIDS]
    for row in range(len(hands)):
        me, node = hands[row, at.TURN], hands[row, at.NODE]
        for place in range(seen.shape[1]):  # here, so that the row is in the cache for the rest
            seen[row, place] = 0
        if me < 0:
            continue
        if not nodes[node, at.IS_BLIND]:
            _count(seen, row, sizes[at.AT_HOLDING], hands[row, at.HELD + 2 * me])
            _count(seen, row, sizes[at.AT_HOLDING], hands[row, at.HELD + 2 * me + 1])
        seen[row, sizes[at.AT_UPCARD] + deals[row, 0]] = sizes[at.HAS_UPCARD]
        seen[row, sizes[at.AT_DEALER] + _from(me, 0, players)] = 1
        seen[row, sizes[at.AT_TURN]] = 1
        is_following = hands[row, at.IN_TRICK] > 0  # FOLLOW is the decision after LEAD
        seen[row, sizes[at.AT_DECISION] + nodes[node, at.DECISION] + is_following] = 1

        step, steps, laid = 0, hands[row, at.STEPS], sizes[at.AT_LAID]
        while step < steps and pasts[row, step] & _ACTION >= faces:
            entry = int(pasts[row, step])
            action, seat = entry & _ACTION, _from(me, entry >> at.SEAT_SHIFT & _SEAT, players)
            cards = named[action]
            if cards:
                part = at.AT_WENT_UNDER if cards & cards - 1 else at.AT_LAID_BY
                seen[row, sizes[part] + seat] += 1
                if entry >> at.SEEN_SHIFT + me & 1:
                    _count(seen, row, laid, cards)
                    laid += faces
            else:
                seen[row, sizes[at.AT_SAID] + seat * spoken + action - faces] += 1
            step += 1

        trump = nodes[node, at.TRUMP]
        if trump < 0:
            continue
        seen[row, sizes[at.AT_TRUMP] + trump] = 1
        seen[row, sizes[at.AT_MAKER] + _from(me, nodes[node, at.MAKER], players)] = 1
        seen[row, sizes[at.AT_TARGET]] = nodes[node, at.TARGET]
        out, won = nodes[node, at.OUT], hands[row, at.WON]
        for each in range(players):
            seat = _from(me, each, players)
            seen[row, sizes[at.AT_SITTING_OUT] + seat] = out >> each & 1
            seen[row, sizes[at.AT_TRICKS_WON] + seat] = won >> 8 * each & 0xFF

        size, order, place, suit = nodes[node, at.TRICK_SIZE], at_order, 0, 0
        for number in range(step, steps):
            entry = int(pasts[row, number])
            card, seat = entry & _ACTION, _from(me, entry >> at.SEAT_SHIFT, players)
            suit = suit if place else ranks[trump, card, at.SUIT]
            seen[row, at_played + seat * faces + card] += 1
            seen[row, order + seat] = 1 + card
            seen[row, at_voids + seat * _SUITS + suit] |= ranks[trump, card, at.SUIT] != suit
            order += players * (place + 1 == size)
            place = (place + 1) * (place + 1 < size)
        for number in range(steps - place, steps):
            entry = int(pasts[row, number])
            seat = _from(me, entry >> at.SEAT_SHIFT, players)
            seen[row, sizes[at.AT_TRICK] + seat * faces + (entry & _ACTION)] = 1
        if is_following:
            seen[row, sizes[at.AT_LED] + suit] = 1
            seen[row, sizes[at.AT_WINNING] + _from(me, hands[row, at.WINNER], players)] = 1
