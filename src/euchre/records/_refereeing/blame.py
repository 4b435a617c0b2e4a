"""Finding the move to blame when no layout of the hidden cards fits a record."""

from collections.abc import Sequence

from ... import Play
from ..._actions.actions import cards_of
from ..._base.wording import listed
from ..._cards.card import trump_name
from ..._cards.masks import cards_in, mask_of
from ..._cards.ranking import trump_note
from ..._course.course import Move
from ..._moving.legality import demands
from ..._stages.trick_play import TrickPlay
from .._record import RecordedHand
from .evidence import Fault, followed


def blame(hand: RecordedHand, past: Sequence[Move]) -> Fault:
    """The first move that cannot have been legal, with every card of the record as evidence."""
    steps = range(len(past))
    if not followed(hand, past, steps):
        first = next(step for step in steps if not followed(hand, past[: step + 1], steps))
        sound, (_, seat, action, _) = past[:first], past[first]
        words = f"seat {seat} cannot {action}, given where the other cards are"
        fault = Fault(sound, words, seat, next(iter(cards_of(action)), None))
        return fault if followed(hand, sound) else blame(hand, sound)

    # Believe one more move at a time. The one that tips the count need not be the false one:
    # so may any earlier claim be, if all fits without it.
    last = next(step for step in steps if not followed(hand, past, steps[step + 1 :]))
    claims: dict[object, list[int]] = {}
    for step, (before, seat, action, _) in enumerate(past[: last + 1]):
        for shown in demands(before, action):
            claims.setdefault((seat, shown.none_of, shown.at_least), []).append(step)
    suspects = [c[0] for c in claims.values() if followed(hand, past, {*c, *steps[last + 1 :]})]
    if len(suspects) == 1:
        return _proved(hand, past, suspects[0])
    deeds = (f"seat {past[step].seat}'s '{past[step].action}'" for step in suspects)
    words = f"by the count of the cards, somebody reneges: with {listed(deeds)}"
    return Fault(past[: suspects[0]], words)


def _proved(hand: RecordedHand, past: Sequence[Move], step: int) -> Fault:
    sound, (before, seat, action, _), rest = past[:step], past[step], past[step + 1 :]
    lead = before.stage.led if isinstance(before.stage, TrickPlay) else None
    contract, where = before.contract, followed(hand, sound, range(step))
    if not (lead and contract and where and isinstance(action, Play)):
        return Fault(sound, f"seat {seat} cannot {action} with the cards that it holds", seat)

    held = cards_in(where.only_in(seat) & lead.followers)
    played = [card for _, mover, later, _ in rest if mover == seat for card in cards_of(later)]
    proof = held or [card for card in played if mask_of([card]) & lead.followers][:1]
    words = f"seat {seat} reneges: it plays {action.card} to a lead of {trump_name(lead.suit)}, "
    if proof:
        words += f"but {'holds' if held else 'later plays'} {listed(proof, 'and')}"
    else:
        words += "but holds one, by the count of the other cards"
    return Fault(
        sound, words + trump_note((*proof, action.card), contract.trump), seat, action.card
    )
