"""Finding the move to blame when no layout of the hidden cards fits a record."""

from .._actions import Play, cards_of
from .._arguments import listed
from .._cards import trump_name
from .._masks import cards_in
from .._ranking import trump_note
from .._refusals import demand
from .._table import Table, moves
from ._evidence import Fault, followed
from ._record import RecordedHand


def blame(hand: RecordedHand, end: Table) -> Fault:
    """The first move that cannot have been legal, with every card of the record as evidence."""
    course = moves(end)
    steps = range(len(course))
    if not followed(hand, end, steps):
        before, seat, action, _ = next(m for m in course if not followed(hand, m[-1], steps))
        words = f"seat {seat} cannot {action}, given where the other cards are"
        fault = Fault(before, words, seat, next(iter(cards_of(action)), None))
        return fault if followed(hand, before) else blame(hand, before)

    # Believe one more move at a time. The one that tips the count need not be the false one:
    # so may any earlier claim be, if all fits without it.
    last = next(step for step in steps if not followed(hand, end, steps[step + 1 :]))
    claims: dict[object, list[int]] = {}
    for step, (before, seat, action, _) in enumerate(course[: last + 1]):
        if shown := demand(before, action):
            claims.setdefault((seat, shown.cards), []).append(step)
    suspects = [c[0] for c in claims.values() if followed(hand, end, {*c, *steps[last + 1 :]})]
    if len(suspects) == 1:
        return _proved(hand, end, suspects[0])
    deeds = (f"seat {course[step][1]}'s '{course[step][2]}'" for step in suspects)
    words = f"by the count of the cards, somebody reneges: with {listed(deeds)}"
    return Fault(course[suspects[0]][0], words)


def _proved(hand: RecordedHand, end: Table, step: int) -> Fault:
    (table, seat, action, _), *rest = moves(end)[step:]
    lead, contract, where = table._lead, table._stage.contract, followed(hand, table, range(step))
    if not (lead and contract and where and isinstance(action, Play)):
        return Fault(table, f"seat {seat} cannot {action} with the cards that it holds", seat)

    held = cards_in(where.only_in(seat) & lead.cards)
    played = [card for _, mover, later, _ in rest if mover == seat for card in cards_of(later)]
    proof = held or [card for card in played if card._bit & lead.cards][:1]
    words = f"seat {seat} reneges: it plays {action.card} to a lead of {trump_name(lead.suit)}, "
    if proof:
        words += f"but {'holds' if held else 'later plays'} {listed(proof, 'and')}"
    else:
        words += "but holds one, by the count of the other cards"
    return Fault(
        table, words + trump_note((*proof, action.card), contract.trump), seat, action.card
    )
