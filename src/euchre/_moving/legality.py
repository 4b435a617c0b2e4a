"""Which actions are legal, which rule another one breaks, and how to tell the player.

The answers come from what the stage objects to and demands, and then from the house rules. They
are found from the view of the seat to act, so no refusal can tell what that seat does not know.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from .._actions.actions import (
    Action,
    Bid,
    CallPartner,
    Claim,
    Discard,
    Give,
    GoUnder,
    Hidden,
    Moon,
    Play,
    Redeal,
    cards_of,
    face_down,
    is_face_up,
)
from .._actions.base import EarlyEnd
from .._actions.choices import NO_CHOICES, Choices, Laid, cards_laid, on_cards
from .._actions.refusal import IllegalAction, Reason
from .._base.wording import listed
from .._cards.masks import Mask, bit_of, both_copies, cards_in, faces, mask_of, tidy
from .._cards.ranking import sort_cards, trump_note
from .._cards.tricks import legal_cards
from .._course.course import Course, history
from .._house.asking import allows_redeal, objection_by
from .._house.shown import ShownHand
from .._rules.house_settings import Forbidder
from .._stages.stage import Demand, Objection, Stage, hopeless, offer_of
from .._stages.trick_play import TrickPlay
from .._states.any_state import State, hand_in_play
from .._states.facts import PublicFacts
from .._states.hand import HandState
from .._states.view import View, view_of_hand

_LONGEST_LIST_OF_BIDS = 8


def legal_actions(state: State) -> tuple[Action, ...]:
    """Everything that the seat to act may do.

    :param state: A hand, a game or a view of either.
    :returns: The actions, in a stable order. There are none when nobody is to act, or for a view
        whose seat is not. The tuple's ``in`` reads any spelling of an action or a card, and raises
        `ParseError` for text that is neither. Name a bower by `left_bower` or `right_bower`.

    >>> legal_actions(new_hand(seed=1))
    (Pass(), OrderUp(), OrderUp(alone=True))
    >>> "order it up" in legal_actions(new_hand(seed=1))
    True
    """
    hand = state if isinstance(state, PublicFacts) else hand_in_play(state)
    if hand is None:
        return NO_CHOICES
    usual = hand._choices
    house = hand._course.opening.form.house
    # No rule can forbid a seat's only choice, but one may add a redeal to it.
    if (house.forbidders and len(usual) > 1) or (house.redeals and usual):
        return _under_house_rules(movers_view(hand)).legal
    return usual


def movers_view(hand: HandState | View) -> View:
    """The view of the seat to act. A view is taken to be that seat's."""
    return view_of_hand(hand, hand.turn) if isinstance(hand, HandState) else hand


def objection(view: View, action: Action) -> Objection | None:
    """The first rule that an action of the view's seat breaks, if it breaks any."""
    course = view._course
    if isinstance(action, Hidden):
        return Objection(Reason.NOT_IN_RULES, f"must name the cards in '{action}'")
    if broken := _objection_of_stage(course, action):
        return broken
    if missing := mask_of(cards_of(action)) & ~faces(view._holding):
        return Objection(Reason.NOT_HELD, f"does not hold {listed(cards_in(missing))}")
    if isinstance(action, Claim) and action.cards != cards_in(view._holding):
        return Objection(Reason.NOT_HELD, "must show just the cards that it holds, to claim")
    demand = demand_of(course.stage, action)
    if demand and not demand.is_met(view._holding, cards_laid(view._laid)):
        return demand.objection
    if isinstance(action, EarlyEnd):
        return None
    return house_objections(view).get(action)


def _objection_of_stage(course: Course, action: Action) -> Objection | None:
    stage = course.stage
    if broken := stage.objection(action):
        return broken
    named = [action.card] if isinstance(action, CallPartner) else cards_of(action)
    if mask_of(named) & stage.barred(course.opening.upcard):
        return stage.why_barred(action)
    return None


def demand_of(stage: Stage, action: Action) -> Demand | None:
    """What the stage demands. A house rule may allow a redeal to holdings that fall short of it."""
    usual = stage.demand(face_down(action))
    form = stage.form
    if not (usual and isinstance(action, Redeal) and form.house.redeals):
        return usual

    def is_poor(holding: Mask) -> bool:
        return usual.is_met(holding) or allows_redeal(form, holding)

    broken = usual.objection._replace(rule=form.house.redeals[0], method="redeals")
    return Demand(broken, test=is_poor)


# What the house rules leave.


class _Sifted(NamedTuple):
    legal: Choices
    forbidden: dict[Action, Objection]  # the actions that would otherwise be legal


def house_objections(view: View) -> dict[Action, Objection]:
    """Why the house rules forbid each action of the view's seat that would otherwise be legal."""
    if not view._course.form.house.forbidders:
        return {}
    return _under_house_rules(view).forbidden


def _under_house_rules(view: View) -> _Sifted:
    return _sifted(view._course, view._holding, view._laid)


@lru_cache(maxsize=256)  # a move is listed and then checked, and the rules need be asked only once
def _sifted(course: Course, holding: Mask, laid: Laid) -> _Sifted:
    stage = course.stage
    usual: Sequence[Action] = stage.choices(holding, laid, course.opening.upcard)
    if course.form.house.redeals:
        usual = _with_any_redeal(course, holding, usual)
    forbidden = _forbidden(course, usual, course.form.house.forbidders, holding)
    if isinstance(usual, Choices) and not forbidden:
        return _Sifted(usual, forbidden)
    return _Sifted(stage.as_choices(each for each in usual if each not in forbidden), forbidden)


def _with_any_redeal(course: Course, holding: Mask, usual: Sequence[Action]) -> Sequence[Action]:
    demand = None if course.stage.objection(Redeal()) else demand_of(course.stage, Redeal())
    if not (demand and demand.is_met(holding)):
        return usual
    before = [action for action in usual if not isinstance(action, Redeal | GoUnder)]
    going_under = [action for action in usual if isinstance(action, GoUnder)]
    return [*before, Redeal(), *going_under]


def _forbidden(
    course: Course, actions: Sequence[Action], forbidders: Sequence[Forbidder], holding: Mask = 0
) -> dict[Action, Objection]:
    """The rules apply in their order, and one that would leave nothing is waived."""
    forbidden: dict[Action, Objection] = {}
    hand = ShownHand(course)
    for forbidder in forbidders:
        if len(actions) == 1:
            break
        cards = cards_in(holding) if forbidder.reads_cards else ()
        refused = {}
        for action in actions:
            if broken := objection_by(forbidder, hand, action, cards):
                refused[action] = broken
        if 0 < len(refused) < len(actions):
            forbidden |= refused
            actions = [action for action in actions if action not in refused]
    return forbidden


# What can be said without seeing the mover's cards.


def public_objection(course: Course, action: Action) -> Objection | None:
    """What anybody at the table could object to."""
    if broken := _objection_of_stage(course, action):
        return broken
    return next((each.objection for each in demands(course, action) if each.is_hopeless), None)


def demands(course: Course, action: Action) -> list[Demand]:
    """What an action says about the rest of the mover's holding, if it is legal."""
    found = [demand_of(course.stage, action)]
    house = course.form.house
    if house.forbidders and not isinstance(action, EarlyEnd | Hidden):
        if _is_openly_forbidden(course, action):
            found.append(_had_nothing_else(course, action))
        if house.forbids_with:
            words = f"cannot {action} with any cards that it may hold"
            broken = Objection(Reason.HOUSE_RULE, words, house.forbids_with[0], "forbids_with")
            found.append(Demand(broken, test=partial(_is_legal_with, course, action)))
    return [demand for demand in found if demand]


def _is_legal_with(course: Course, action: Action, holding: Mask) -> bool:
    seen = tidy(holding) if not course.stage.is_blind else 0
    return action in legal_actions(View(course, course.turn, seen))


def _is_openly_forbidden(course: Course, action: Action) -> bool:
    hand = ShownHand(course)
    return any(objection_by(each, hand, action, ()) for each in course.form.house.open_forbidders)


def _had_nothing_else(course: Course, action: Action) -> Demand | None:
    """A forbidden action is legal only for a seat that had none which the rules prefer to it."""
    better = {}
    forbidders = course.form.house.open_forbidders
    for other in _alternatives(course, action):
        if broken := _forbidden(course, (action, other), forbidders).get(action):
            better[other] = broken
    if not better:
        return None
    broken = next(iter(better.values()))
    if isinstance(action, Play):
        cards = mask_of(card for other in better for card in cards_of(other))
        return Demand(broken, none_of=both_copies(cards))
    # A maker cannot call a card that they have held or seen. Those are a holding, and at most as
    # many again that were laid away or turned up. Among more cards than that, one could be called.
    most_seen = 2 * course.form.tricks
    if isinstance(action, CallPartner) and len(better) > most_seen:
        return hopeless(broken)
    if any(is_face_up(other) and not demand_of(course.stage, other) for other in better):
        return hopeless(broken)
    return Demand(broken, test=partial(_is_legal_with, course, action))


def _alternatives(course: Course, action: Action) -> list[Action]:
    """What a seat that could take this action might have done instead."""
    stage = course.stage
    others: list[Action]
    if isinstance(action, Play):
        assert isinstance(stage, TrickPlay)
        played = mask_of(card for _, earlier in history(course) for card in cards_of(earlier))
        cards = course.form.deck & ~played
        if stage.led and bit_of(action.card) & stage.led.followers:
            cards &= stage.led.followers
        others = list(on_cards(Play, cards))
    else:
        others = list(offer_of(stage).spoken)
        if stage.hidden_action:
            others.append(stage.hidden_action)
    return [other for other in others if other != action and not _objection_of_stage(course, other)]


# Telling the player.


def refusal_with_advice(view: View, action: Action, broken: Objection) -> IllegalAction:
    """An error that says which rule was broken and what would be legal."""
    words = broken.words
    if broken.reason is Reason.MUST_FOLLOW_SUIT:
        words += _note_on_following(view, action)
    message = f"seat {view.seat} {words}: {advice(view)}"
    return IllegalAction(message, broken.reason, view.seat, action, broken.rule)


def _note_on_following(view: View, action: Action) -> str:
    assert view.trick and view.trump
    led = view.trick.cards[0]
    involved = [led, *cards_of(action), *legal_cards(view.holding, led, view.trump)]
    return trump_note(tuple(dict.fromkeys(involved)), view.trump)


def advice(view: View) -> str:
    """What would be legal."""
    legal = legal_actions(view)
    if isinstance(legal[0], Play | Discard | Give):
        cards = sort_cards([card for action in legal for card in cards_of(action)], view.trump)
        return f"{type(legal[0]).__name__.lower()} {listed(cards)}"
    if called := [action.card for action in legal if isinstance(action, CallPartner)]:
        return f"say 'partner' and one of {listed(sort_cards(called, view.trump))}"
    bids = [action for action in legal if isinstance(action, Bid | Moon)]
    if bids and len(legal) > _LONGEST_LIST_OF_BIDS:
        others = "".join(f"'{action}', or " for action in legal if action not in bids)
        which = "a bid" if house_objections(view) else "any bid"
        return f"say {others}{which} from '{bids[0]}' up to '{bids[-1]}'"
    spoken = [f"'{action}'" for action in legal if not isinstance(action, GoUnder)]
    if len(spoken) < len(legal):
        spoken.append("go under with three low cards")
    return f"say {listed(spoken)}"
