"""A seat's options as a bot takes them: the model's, less what is surely pointless."""

import attrs

from .. import (
    Action,
    Bid,
    Call,
    Card,
    Contract,
    Decision,
    Moon,
    OrderUp,
    Play,
    Trump,
    View,
    beats,
    effective_suit,
    is_trump,
    legal_actions,
)
from .._course.scoring import tricks_if
from .._house.asking import move_from
from .._stages.auction import likely_contract
from .._states.facts import course_of
from ._model.endings import LONE_MARCH, MARCH, turned_by
from ._model.network import ENDINGS
from ._model.options import Undertaking
from ._model.position import Option, Position
from ._search.trials import Trials

# These are in ordinary points, and keep the network's noise from favouring a pointless move.
_OVERTAKING = 0.03  # what it must gain to take a trick that is already won
_GOING_ALONE = 0.1  # what a lone march must be worth beyond a march

_SAMPLES = 200  # for a bid that must be played out


def own_options(position: Position) -> dict[Action, Option]:
    legal = legal_actions(position.view)
    options = _sure_sweeps(position, legal)
    if not options or _may_pay_to_defend(position):
        options = _judged(position, legal) | options
    sensible = {}
    for action, option in options.items():
        if _overtakes(position.view, action):
            sensible[action] = option._replace(value=option.value - _OVERTAKING)
        elif not _risks_more_for_nothing(position, action, options):
            sensible[action] = option
    return sensible


def _may_pay_to_defend(position: Position) -> bool:
    """Whether anything at this table could be worth more than taking every trick."""
    scoring = position.form.rules.scoring
    return bool(position.form.house.points) or scoring.euchre > scoring.march


def _judged(position: Position, legal: tuple[Action, ...]) -> dict[Action, Option]:
    options = position.options(legal)
    if len(options) > 1 and _has_unusual_target(position, legal):
        return _played_out(position, list(options))
    return options


def best_of(options: dict[Action, Option]) -> Action:
    """Of equal options, it is the first."""
    return max(options, key=lambda action: options[action].value)


def _has_unusual_target(position: Position, legal: tuple[Action, ...]) -> bool:
    """Whether a bid may have another target than usual, which the model has never met."""
    if not position.form.house.target:
        return False
    course = course_of(position.view)
    for action in legal:
        if isinstance(action, OrderUp | Call):
            ruled = move_from(course, action).after.contract
            if ruled and ruled.target != contract_after(position.view, action).target:
                return True
    return False


def _played_out(position: Position, actions: list[Action]) -> dict[Action, Option]:
    trials = Trials(position, _SAMPLES, seed=0)
    trials.take(_SAMPLES, actions)
    options = {}
    for action in actions:
        value = trials.estimate(trials.figures(action, position.worth), point=1).mean
        options[action] = Option(value, trials.chances(action))
    return options


def _worth_of_a_march(position: Position, contract: Contract) -> float:
    """To the maker, in ordinary points."""
    form = position.form
    contract = turned_by(contract, -position.view.dealer, form)
    if form.calls_partner and not contract.alone:
        contract = attrs.evolve(contract, partner=form.left_of(contract.maker))
    tricks = tricks_if(contract.maker, form.tricks, contract, form)
    return position.outlook.worth(position.outlook.result(contract, tricks), contract.maker)


def contract_after(view: View, action: Action) -> Contract:
    """The one that stands if nobody says more, and no house rule changes its target."""
    contract = likely_contract(course_of(view).stage.after(action))
    assert contract
    return contract


def _sure_sweeps(position: Position, legal: tuple[Action, ...]) -> dict[Action, Option]:
    """The undertakings in which the seat's cards take every trick, however the others lie."""
    view = position.view
    undertakings = [action for action in legal if isinstance(action, Undertaking)]
    if not (undertakings and view.holding):
        return {}
    sure_trumps = [trump for trump in position.form.trumps if _takes_all(position, trump)]
    if not sure_trumps:
        return {}
    sweeps: dict[Action, Option] = {}
    for action in reversed(undertakings):  # so the highest comes first
        if isinstance(action, Moon) and action.calls:
            continue  # it may have to give up a winner for an unknown card
        contract = contract_after(view, action)
        leaves_trump_open = isinstance(action, Bid | Moon) and action.trump is None
        if leaves_trump_open or contract.trump in sure_trumps:
            chances = [0.0] * ENDINGS
            chances[LONE_MARCH if contract.alone else MARCH] = 1.0
            sweeps[action] = Option(_worth_of_a_march(position, contract), chances)
    return sweeps


def _takes_all(position: Position, trump: Trump) -> bool:
    """Whether the seat holds only the best trumps, or will lead and holds only winners."""
    view = position.view
    form = position.form
    held = view.holding
    out = [*view.unseen]
    if view.decision is Decision.ORDER and view.upcard and view.seat != view.dealer:
        out.append(view.upcard)
    elif view.decision is Decision.ORDER and view.upcard:
        held += (view.upcard,)
    trumps = [card for card in held if is_trump(card, trump)]
    if not form.maker_leads or form.house.forbidders:  # it may not get to draw trumps
        if len(trumps) < form.tricks:
            return False
        # A card whose twin is out loses to it if that is played first.
        best = [card for card in trumps if card not in out and _is_master(card, out, trump)]
        return len(best) >= form.tricks
    trumps_out = [card for card in out if is_trump(card, trump)]
    if len(trumps) < min(len(trumps_out), form.tricks):
        return False
    return all(_is_master(card, out, trump) for card in held)


def _is_master(card: Card, out: list[Card], trump: Trump) -> bool:
    """Whether no better card of its suit is out."""
    suit = effective_suit(card, trump)
    return not any(beats(each, card, trump) and effective_suit(each, trump) is suit for each in out)


def _risks_more_for_nothing(
    position: Position, action: Action, options: dict[Action, Option]
) -> bool:
    """Bidding more than ends the auction, or going alone where a march would do as well."""
    view = position.view
    if isinstance(action, Bid) and action.tricks > 1 and not position.form.house.points:
        lower = attrs.evolve(action, tricks=action.tricks - 1)
        return lower in options and course_of(view).stage.after(lower).decision is not Decision.BID
    if not (isinstance(action, OrderUp | Call) and action.alone):
        return False
    partnered = attrs.evolve(action, alone=False)
    if partnered not in options:
        return False
    alone = _worth_of_a_march(position, contract_after(view, action))
    return alone - _worth_of_a_march(position, contract_after(view, partnered)) < _GOING_ALONE


def _overtakes(view: View, action: Action) -> bool:
    """Whether the last card of a trick takes it from a known ally."""
    if not (isinstance(action, Play) and view.contract and (trick := view.trick)):
        return False
    is_last = len(trick.cards) + 1 + len(view.contract.sitting_out) == view.rules.players
    wins = beats(action.card, trick.winning_card, view.contract.trump)
    return is_last and wins and trick.winner in view.allies
