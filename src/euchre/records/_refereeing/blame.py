"""Finding the move to blame when no layout of the hidden cards fits a record."""

from collections.abc import Sequence
from typing import NamedTuple

from ... import Card, Play
from ..._actions.actions import cards_of
from ..._base.wording import listed
from ..._cards.card import trump_name
from ..._cards.masks import Mask, bit_of, cards_in
from ..._cards.ranking import trump_note
from ..._course.course import Move
from ..._moving.legality import demands
from ..._stages.trick_play import TrickPlay
from .._record import RecordedHand
from .evidence import Fault, card_at_fault, fits, whereabouts_after


class _Implication(NamedTuple):
    """What a move says of a seat's holding if it is legal, such as that the seat has no hearts."""

    seat: int
    none_of: Mask
    at_least: tuple[tuple[int, Mask], ...]


def blame(hand: RecordedHand, past: Sequence[Move]) -> Fault:
    """The first move that cannot have been legal, with every card of the record as evidence."""
    every_step = range(len(past))
    if fits(hand, past, doubted=every_step):
        return _blame_illegal_move(hand, past)
    return _blame_impossible_move(hand, past)


def _blame_impossible_move(hand: RecordedHand, past: Sequence[Move]) -> Fault:
    """The fault when some move needs cards that the seat cannot have had, legally or not."""
    every_step = range(len(past))
    first = next(step for step in every_step if not fits(hand, past[: step + 1], every_step))
    earlier = past[:first]
    if not fits(hand, earlier):
        return blame(hand, earlier)
    move = past[first]
    words = f"seat {move.seat} cannot {move.action}, given where the other cards are"
    return Fault(earlier, words, move.seat, card_at_fault(move.action))


def _blame_illegal_move(hand: RecordedHand, past: Sequence[Move]) -> Fault:
    """The fault when the seats can have had their cards, but not all of them moved legally."""
    suspects = _suspect_steps(hand, past)
    if len(suspects) == 1:
        return _proved_fault(hand, past, suspects[0])
    deeds = [f"seat {past[step].seat}'s '{past[step].action}'" for step in suspects]
    words = f"by the count of the cards, somebody reneges: with {listed(deeds)}"
    return Fault(past[: suspects[0]], words)


def _suspect_steps(hand: RecordedHand, past: Sequence[Move]) -> list[int]:
    """The steps at which the illegal move may have been made.

    One more move is believed at a time, until the cards no longer fit. The move that tips the count
    need not be the false one. Anything implied so far may be false, if all fits without it.
    """
    steps = range(len(past))
    tipping = next(step for step in steps if not fits(hand, past, doubted=steps[step + 1 :]))
    later_steps = steps[tipping + 1 :]
    suspects = []
    for implying_steps in _steps_by_implication(past[: tipping + 1]).values():
        if fits(hand, past, doubted={*implying_steps, *later_steps}):
            suspects.append(implying_steps[0])
    return suspects


def _steps_by_implication(past: Sequence[Move]) -> dict[_Implication, list[int]]:
    """Moves that imply the same thing are true or false together, so they are grouped."""
    steps: dict[_Implication, list[int]] = {}
    for step, move in enumerate(past):
        for demand in demands(move.before, move.action):
            implication = _Implication(move.seat, demand.none_of, demand.at_least)
            steps.setdefault(implication, []).append(step)
    return steps


def _proved_fault(hand: RecordedHand, past: Sequence[Move], step: int) -> Fault:
    """The fault of a move that is known to be illegal. A renege comes with its proof."""
    before, seat, action, _ = past[step]
    earlier = past[:step]
    led = before.stage.led if isinstance(before.stage, TrickPlay) else None
    contract = before.contract
    whereabouts = whereabouts_after(hand, earlier, doubted=range(step))
    if not (isinstance(action, Play) and led and contract and whereabouts):
        return Fault(earlier, f"seat {seat} cannot {action} with the cards that it holds", seat)

    held = cards_in(whereabouts.only_in(seat) & led.followers)
    played_later = _first_played(past[step + 1 :], seat, among=led.followers)
    could_follow_with: tuple[Card, ...]
    if held:
        could_follow_with = held
        proof = f"holds {listed(held, 'and')}"
    elif played_later:
        could_follow_with = (played_later,)
        proof = f"later plays {played_later}"
    else:
        could_follow_with = ()
        proof = "holds one, by the count of the other cards"
    deed = f"it plays {action.card} to a lead of {trump_name(led.suit)}"
    note = trump_note((*could_follow_with, action.card), contract.trump)
    return Fault(earlier, f"seat {seat} reneges: {deed}, but {proof}{note}", seat, action.card)


def _first_played(moves: Sequence[Move], seat: int, among: Mask) -> Card | None:
    """The first of some cards that a seat plays in these moves, if it plays any."""
    for move in moves:
        if move.seat != seat:
            continue
        for card in cards_of(move.action):
            if bit_of(card) & among:
                return card
    return None
