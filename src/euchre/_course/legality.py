"""Which actions are legal, which rule another one breaks, and how to tell the player."""

from .._actions.actions import (
    Action,
    Bid,
    Discard,
    Give,
    GoUnder,
    Hidden,
    Moon,
    Pass,
    Play,
    Renege,
    cards_of,
)
from .._actions.refusal import IllegalAction, Reason
from .._base.wording import listed
from .._cards.card import trump_name
from .._cards.masks import Mask, bit_of, cards_in, faces, mask_of
from .._cards.ranking import sort_cards, trump_note
from .._cards.tables import playable
from .._stages.stage import Demand, Objection
from .course import Course
from .trick_history import trick_at

_LONGEST_LIST_OF_BIDS = 8


def choices(course: Course, holding: Mask) -> tuple[Action, ...]:
    """The legal actions of the seat whose turn it is."""
    return course.stage.choices(playable(holding, course.led), course.upcard)


def demand(course: Course, action: Action) -> Demand | None:
    """What an action says about the rest of the mover's holding."""
    led = course.led
    if led is None or not isinstance(action, Play | Renege):
        return course.stage.demand(action)
    if bit_of(action.card) & led.followers:
        return None
    if isinstance(action, Renege):
        return Demand(_no_renege(action), at_least=((1, led.followers),))
    words = f"must follow {trump_name(led.suit)}"
    return Demand(Objection(Reason.MUST_FOLLOW_SUIT, words), none_of=led.followers)


def _no_renege(action: Renege) -> Objection:
    return Objection(Reason.NOT_A_RENEGE, f"may play {action.card}, so it is no renege")


def _objection_of_stage(course: Course, action: Action) -> Objection | None:
    if objection := course.stage.objection(action):
        return objection
    return course.stage.why_barred(action) if mask_of(cards_of(action)) & course.barred else None


def public_objection(course: Course, action: Action) -> Objection | None:
    """What anybody at the table could object to, without seeing a holding."""
    if objection := _objection_of_stage(course, action):
        return objection
    if isinstance(action, Renege) and not demand(course, action):
        return _no_renege(action)
    return None


def objection(course: Course, action: Action, holding: Mask) -> Objection | None:
    """The first rule that an action breaks for a seat with this holding, if any."""
    if isinstance(action, Hidden):
        return Objection(Reason.NOT_IN_RULES, f"must name the cards in '{action}'")
    if found := _objection_of_stage(course, action):
        return found
    if missing := [card for card in cards_of(action) if not bit_of(card) & faces(holding)]:
        return Objection(Reason.NOT_HELD, f"does not hold {listed(missing)}")
    if needed := demand(course, action):
        return None if needed.is_met(holding) else needed.objection
    return _no_renege(action) if isinstance(action, Renege) else None


def refusal(course: Course, action: Action, holding: Mask, broken: Objection) -> IllegalAction:
    """An error that says which rule was broken and what would be legal."""
    words = broken.words
    if broken.reason is Reason.MUST_FOLLOW_SUIT:
        assert course.stage.contract
        following = cards_in(faces(playable(holding, course.led)))
        involved = tuple(dict.fromkeys([trick_at(course).cards[0], *cards_of(action), *following]))
        words += trump_note(involved, course.stage.contract.trump)
    message = f"seat {course.turn} {words}: {advice(course, holding)}"
    return IllegalAction(message, broken.reason, course.turn, action)


def advice(course: Course, holding: Mask) -> str:
    """What would be legal."""
    legal, contract = choices(course, holding), course.stage.contract
    if contract and isinstance(legal[0], Play | Discard | Give):
        cards = sort_cards((card for action in legal for card in cards_of(action)), contract.trump)
        return f"{type(legal[0]).__name__.lower()} {listed(cards)}"
    if isinstance(legal[-1], Moon) and len(legal) > _LONGEST_LIST_OF_BIDS:
        lowest = next(action for action in legal if isinstance(action, Bid | Moon))
        passing = "'pass', or " * isinstance(legal[0], Pass)
        return f"say {passing}any bid from '{lowest}' up to '{legal[-1]}'"
    spoken = [f"'{action}'" for action in legal if not isinstance(action, GoUnder)]
    under = len(spoken) < len(legal)
    return f"say {listed(spoken + ['go under with three low cards'] * under)}"
