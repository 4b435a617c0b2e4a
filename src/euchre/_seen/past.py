"""What a seat held earlier in a hand, worked back from what it holds now."""

from collections.abc import Sequence

from .._actions.actions import Hidden, cards_of
from .._base.errors import InvalidDeal, Unsupported
from .._base.wording import counted
from .._cards.card import Card, spell
from .._cards.masks import cards_in, mask_of
from .._course.course import Move
from .._course.facts import course_of, moves_of
from .._course.legality import objection
from .._stages.transfer import Pile
from .view import View, holding_in, sees_holding, view_at, without


def view_at_step(view: View, step: int) -> View:
    """The view as it was after so many actions."""
    for move in reversed(moves_of(view)[step:]):
        view = _view_before(view, move)
    return view


def _view_before(view: View, move: Move) -> View:
    laid, taken, cards = view._seen_laid, view._taken, []
    if isinstance(move.after.action, Hidden):
        laid = laid[:-1]
    if view.seat is not None and sees_holding(move.before, view.seat):
        if not taken and from_kitty(move, view.seat):
            raise Unsupported(
                f"this view does not say which cards seat {view.seat} took from the kitty, so it "
                "cannot go back further: give them to new_view as taken="
            )
        cards = without(view.holding, handed(move, view.seat, view.taken))
        cards += parted_with(move, view.seat)
        taken = 0 if from_kitty(move, view.seat) else taken
    return view_at(move.before, view.seat, mask_of(cards), laid, taken)


def from_kitty(move: Move, seat: int | None) -> int:
    """How many cards of the kitty a move hands to a seat."""
    return sum(t.count for t in move.after.transfers if t.source is Pile.KITTY and t.target == seat)


def handed(move: Move, seat: int, taken: Sequence[Card]) -> list[Card]:
    """The cards that a move hands to a seat, given those that it takes from the kitty."""
    piles: dict[object, Sequence[Card]] = {
        Pile.KITTY: taken,
        Pile.UPCARD: cards_in(move.before.upcard),
    }
    sources = [transfer.source for transfer in move.after.transfers if transfer.target == seat]
    return [card for source in sources for card in piles.get(source, cards_of(move.action))]


def parted_with(move: Move, seat: int) -> tuple[Card, ...]:
    return cards_of(move.action) if move.seat == seat else ()


def having_taken(view: View, cards: Sequence[Card]) -> View:
    """The same view, told what its seat took from the kitty, if all that it did was legal."""
    past, seat, cannot = moves_of(view), view.seat, "no deal fits this holding and history"
    if cards:
        count = sum(from_kitty(move, seat) for move in past)
        if seat is None or len(cards) != count:
            took = f"{counted(count, 'card')} from the kitty, not {len(cards)}"
            raise InvalidDeal(f"the history gives this seat {took}")
        view = view_at(course_of(view), seat, view._holding, view._seen_laid, mask_of(cards))
        cannot = f"seat {seat} cannot have taken {spell(cards)}"
    elif seat is None or not view.rules.house:  # then the masks of `Whereabouts` have said it all
        return view
    earlier = view
    for move in reversed(past):
        if from_kitty(move, seat) and not cards:
            break
        if missing := without(handed(move, seat, cards), earlier.holding):
            raise InvalidDeal(f"{cannot}: that leaves no {missing[0]} for it to have been handed")
        earlier = _view_before(earlier, move)
        if move.seat == seat and (
            broken := objection(move.before, move.action, holding_in(earlier))
        ):
            raise InvalidDeal(f"{cannot}: before that seat {seat} {broken.words}")
    return view
