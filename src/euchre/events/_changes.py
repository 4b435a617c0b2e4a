"""What a move changed, as the stages before and after it show."""

from __future__ import annotations

from .. import Contract, Decision, Moon, Play
from .._course.course import Move
from .._stages.auction import Bidding
from .._stages.stage import Pile


def moon_raises(move: Move) -> int:
    """If the move takes over a moon, how often that has then been done. Otherwise it is 0."""
    stage = move.before.stage
    if isinstance(move.action, Moon) and isinstance(stage, Bidding):
        return stage.next_raise
    return 0


def turns_upcard_down(move: Move) -> bool:
    from_round_one = move.before.stage.decision is Decision.ORDER
    to_round_two = move.after.stage.decision is Decision.CALL
    return from_round_one and to_round_two


def widow_cards_taken(move: Move) -> int:
    """How many cards the maker takes from the kitty."""
    if move.after.stage.contract is None:  # Until there is a maker, such cards are for going under.
        return 0
    return sum(transfer.count for transfer in move.after.transfers if transfer.source is Pile.KITTY)


def newly_sitting_out(before: Contract | None, after: Contract) -> list[int]:
    if before is None:
        return list(after.sitting_out)
    return [seat for seat in after.sitting_out if seat not in before.sitting_out]


def shows_partner(move: Move) -> bool:
    before = move.before.stage.contract
    after = move.after.stage.contract
    if before is None or after is None:
        return False
    return before.partner is None and after.partner is not None


def finishes_trick(move: Move) -> bool:
    return isinstance(move.action, Play) and move.after.stage.decision is not Decision.FOLLOW
