"""Which actions are legal, which rule another one breaks, and how to tell the player.

Hands, games, views and transcripts all ask here. The answers come from what the stage objects to
and demands, and then from what the house rules forbid.
"""

from typing import get_args

from .._actions.actions import (
    Action,
    AnyAction,
    Bid,
    CallPartner,
    Discard,
    EarlyEnd,
    Give,
    GoUnder,
    Hidden,
    Moon,
    Play,
    cards_of,
    face_down,
)
from .._actions.on_cards import PLAYS
from .._actions.refusal import IllegalAction, Reason
from .._actions.speech import Actions
from .._base.wording import listed
from .._cards.masks import Mask, bit_of, both_copies, cards_in, faces, mask_of
from .._cards.ranking import sort_cards, trump_note
from .._cards.tables import playable
from .._rules.house import why_forbidden
from .._stages.stage import Demand, Objection
from .course import Course, history
from .trick_history import trick_at

_LONGEST_LIST_OF_BIDS = 8
# House rules are not asked of cards laid face down, nor of what is never legal.
_NOT_ASKED = frozenset(
    kind
    for kind in get_args(AnyAction)
    if issubclass(kind, Discard | Give | GoUnder | Hidden | EarlyEnd)
)


def choices(course: Course, holding: Mask) -> tuple[Action, ...]:
    """The legal actions of the seat whose turn it is: those to which there is no `objection`."""
    stage = course.stage
    if stage.is_plain_play:
        cards = playable(holding, course.led)
        return PLAYS.known.get(cards) or PLAYS.of(cards)
    usual = stage.choices(holding, course.upcard, course.led)
    legal = _sifted(course, usual)[0] if stage.form.house.forbids else usual
    return legal if isinstance(legal, Actions) else stage.listed(legal)


def objection(course: Course, action: Action, holding: Mask) -> Objection | None:
    """The first rule that an action breaks for a seat with this holding, if any."""
    if type(action) is Hidden:
        return Objection(Reason.NOT_IN_RULES, f"must name the cards in '{action}'")
    if broken := _objection_of_stage(course, action):
        return broken
    for card in cards_of(action):
        if not card._bit & faces(holding):
            missing = cards_in(mask_of(cards_of(action)) & ~faces(holding))
            return Objection(Reason.NOT_HELD, f"does not hold {listed(missing)}")
    stage = course.stage
    if (needed := stage.demand(face_down(action), course.led)) and not needed.is_met(holding):
        return needed.objection
    if stage.form.house.forbids and _is_forbidden(course, action):
        return _sifted(course, stage.choices(holding, course.upcard, course.led))[1].get(action)
    return None


def _objection_of_stage(course: Course, action: Action) -> Objection | None:
    stage = course.stage
    if broken := stage.objection(action):
        return broken
    barred = stage.barred(course.upcard)
    named = [action.card] if isinstance(action, CallPartner) else cards_of(action)
    return stage.why_barred(action) if barred and barred & mask_of(named) else None


def public_objection(course: Course, action: Action) -> Objection | None:
    """What anybody at the table could object to, without seeing a holding."""
    if broken := _objection_of_stage(course, action):
        return broken
    return next((each.objection for each in demands(course, action) if each.is_hopeless), None)


def demands(course: Course, action: Action) -> list[Demand]:
    """What an action says about the rest of the mover's holding, if it is legal."""
    found = [course.stage.demand(face_down(action), course.led)]
    if course.stage.form.house.forbids and _is_forbidden(course, action):
        found.append(_had_nothing_else(course, action))
    return list(filter(None, found))


def house_objections(course: Course, holding: Mask) -> dict[Action, Objection]:
    """Why the house rules forbid each action that would otherwise be legal."""
    return _sifted(course, course.stage.choices(holding, course.upcard, course.led))[1]


def _is_forbidden(course: Course, action: Action) -> bool:
    if type(action) not in _NOT_ASKED:
        hand = course.as_spectator()
        for rule in course.stage.form.house.forbids:
            if why_forbidden(rule, hand, action):
                return True
    return False


def _sifted(
    course: Course, actions: tuple[Action, ...]
) -> tuple[tuple[Action, ...], dict[Action, Objection]]:
    """The actions that the house rules leave, and why each of the others went.

    The rules apply in their order, and one that would leave nothing is waived.
    """
    gone: dict[Action, Objection] = {}
    if len(actions) == 1:
        return actions, gone
    hand = course.as_spectator()
    for rule in course.stage.form.house.forbids:
        forbidden = {}
        for action in actions:
            if type(action) not in _NOT_ASKED and (words := why_forbidden(rule, hand, action)):
                forbidden[action] = Objection(Reason.HOUSE_RULE, words)
        if 0 < len(forbidden) < len(actions):
            gone |= forbidden
            actions = tuple([action for action in actions if action not in forbidden])
    return actions, gone


def _had_nothing_else(course: Course, action: Action) -> Demand | None:
    """A forbidden action is legal only for a seat that had none which the rules prefer to it."""
    stage, others = course.stage, course.stage.offer().spoken
    if isinstance(action, Play):
        played = mask_of(card for _, earlier in history(course) for card in cards_of(earlier))
        cards = stage.form.deck & ~played
        if course.led and bit_of(action.card) & course.led.followers:
            cards &= course.led.followers  # no other card could have been played instead
        others = PLAYS.of(cards)
    elif hidden := stage.offer().face_down:
        others += (hidden,)
    others = tuple(other for other in others if not _objection_of_stage(course, other))
    better = {
        o: why
        for o in others
        if o != action and (why := _sifted(course, (action, o))[1].get(action))
    }
    if not better:
        return None
    broken = next(iter(better.values()))
    if isinstance(action, Play):
        return Demand(broken, none_of=both_copies(mask_of(c for o in better for c in cards_of(o))))
    # A maker is barred only from the cards that he has held or seen, which are few.
    is_hopeless = isinstance(action, CallPartner) and len(better) > 2 * stage.form.tricks
    if is_hopeless or any(type(o) is not Hidden and not stage.demand(o) for o in better):
        return Demand(broken, at_least=((1, 0),))
    return Demand(broken, test=lambda holding: action in choices(course, holding))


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
    if contract and isinstance(legal[0], CallPartner):
        cards = sort_cards((a.card for a in legal if isinstance(a, CallPartner)), contract.trump)
        return f"say 'partner' and one of {listed(cards)}"
    bids = [action for action in legal if isinstance(action, Bid | Moon)]
    if bids and len(legal) > _LONGEST_LIST_OF_BIDS:
        others = "".join(f"'{action}', or " for action in legal if action not in bids)
        which = "a bid" if house_objections(course, holding) else "any bid"
        return f"say {others}{which} from '{bids[0]}' up to '{bids[-1]}'"
    spoken = [f"'{action}'" for action in legal if not isinstance(action, GoUnder)]
    under = len(spoken) < len(legal)
    return f"say {listed(spoken + ['go under with three low cards'] * under)}"
