"""The reason for an action that names no single card, from the chances that the model sees."""

from typing import NamedTuple

from ... import (
    Action,
    Bid,
    Call,
    Decision,
    Drop,
    GameView,
    GoAlone,
    GoUnder,
    Moon,
    OrderUp,
    Pass,
    Redeal,
    Stay,
    Suit,
    View,
    hand_of,
    left_bower,
    legal_actions,
)
from ..._base.wording import counted
from ..._cards.card import trump_name
from ..._course.scoring import tricks_if
from ..._house.asking import move_from
from ..._house.imagining import payment_if
from ..._stages.auction import likely_contract
from ..._states.facts import course_of
from .._judgement import contract_after
from .._model.endings import ENOUGH, LONE_MARCH, MADE, MARCH, SHORT, TOO_FEW
from .._model.options import Undertaking, is_daring
from .._model.position import Option, Position
from .advice import AdviceKind as Kind

_SAFE = 0.65  # a chance of making a contract that a player would call good
_ALMOST_ALWAYS = 0.95
_WORTH_TELLING = 0.2  # a chance of a lone march


class Why(NamedTuple):
    reason: str
    kind: Kind
    chance: float | None = None


class Odds(NamedTuple):
    """Some words that quote a chance, and that chance as they give it."""

    words: str
    chance: float


def _odds(event: str, chance: float) -> Odds:
    if chance >= _ALMOST_ALWAYS:
        return Odds(f"{event} almost always", round(chance, 2))
    if chance <= 1 - _ALMOST_ALWAYS:
        return Odds(f"{event} hardly ever", round(chance, 2))
    rounded = round(chance * 20) / 20
    return Odds(f"{event} about {rounded:.0%} of the time", rounded)


def _chance(option: Option, *endings: int) -> float:
    """Of some endings, given that the seat's team is left with the contract."""
    as_makers = sum(option.chances[ending] for ending in (SHORT, MADE, MARCH, LONE_MARCH))
    return sum(option.chances[ending] for ending in endings) / as_makers if as_makers else 0


def _made(option: Option) -> float:
    return _chance(option, MADE, MARCH, LONE_MARCH)


def _would_make(position: Position, action: Action, option: Option) -> Odds:
    view = position.view
    form = position.form
    is_alone = contract_after(view, action).alone
    has_help = (form.has_partners or form.calls_partner) and not is_alone
    who = "your side" if has_help else "you"
    trump = getattr(action, "trump", None) or view.trump
    if isinstance(action, OrderUp):
        trump = view.upcard_suit
    name = trump_name(trump) if trump else "your best trump"
    if isinstance(action, Bid):
        return _odds(f"{who} would take {counted(action.tricks, 'trick')} in {name}", _made(option))
    if is_daring(action):
        name += " alone"
    if isinstance(action, Call) and (nickname := _nickname(view, action)):
        name += f" ({nickname})"
    return _odds(f"{who} would make {name}", _made(option))


def _nickname(view: View, call: Call) -> str | None:
    """What players call a suit in the second round."""
    turned = view.upcard_suit
    if not (view.decision is Decision.CALL and turned and isinstance(call.trump, Suit)):
        return None
    return "next" if call.trump is left_bower(turned).suit else "crossing the river"


def is_donation(game: GameView) -> bool:
    """Whether the dealer's side would win the game by a lone march, and not by a euchre."""
    hand = hand_of(game)
    rules = game.rules
    form = course_of(hand).form
    is_usual_game = rules.hands_per_game is None and rules.win_by == 1 and not rules.house
    if not (is_usual_game and form.has_partners and form.offers_alone):
        return False
    needed = rules.target_score - game.scores[hand.dealer]
    is_theirs = hand.seat not in form.side_of(hand.dealer)
    return is_theirs and rules.scoring.euchre < needed <= rules.scoring.lone_march


def reason_for_word(position: Position, action: Action, options: dict[Action, Option]) -> Why:
    view = position.view
    option = options[action]
    if course_of(view).stage.is_blind:
        return Why("you cannot see your cards, so any suit will do", Kind.FORCED)
    if isinstance(action, Redeal):
        return Why("these cards would lose points, so a new deal is better", Kind.FRESH_CARDS)
    if isinstance(action, GoUnder):
        reason = "these three are unlikely to win, and the kitty can hardly be worse"
        return Why(reason, Kind.FRESH_CARDS)
    if isinstance(action, Stay | Drop):
        return _for_staying_or_not(position, action, options.get(Stay(), option))
    if view.decision is Decision.DEFEND_ALONE:
        if isinstance(action, GoAlone):
            odds = _odds("by yourself you would euchre the makers", option.chances[ENOUGH])
            if odds.chance < _WORTH_TELLING:
                reason = f"{odds.words}, but your partner would add little to that"
                return Why(reason, Kind.LEAST_BAD, odds.chance)
            return Why(odds.words, Kind.GO_ALONE, odds.chance)
        return Why("you would gain too little to do without your partner's help", Kind.TOO_WEAK)
    if isinstance(action, Pass):
        return _for_passing(position, options)
    if is_daring(action):
        return _for_daring(position, action, option)
    return _for_making(position, action, option)


def _for_staying_or_not(position: Position, action: Action, staying: Option) -> Why:
    odds = _odds("you would take a trick", staying.chances[TOO_FEW] + staying.chances[ENOUGH])
    if isinstance(action, Stay):
        reason = f"{odds.words}, which is worth the risk of a euchre"
        return Why(reason, Kind.STRONG_ENOUGH, odds.chance)
    reason = f"{odds.words}, and taking none would cost you {position.form.set_points}"
    return Why(reason, Kind.TOO_WEAK, odds.chance)


def _for_making(position: Position, action: Action, option: Option) -> Why:
    makes, chance = _would_make(position, action, option)
    kind = Kind.STRONG_ENOUGH if _made(option) > _SAFE else Kind.LEAST_BAD
    if Pass() not in legal_actions(position.view):
        duty = "bid" if isinstance(action, Bid) else "name trump"
        return Why(f"you must {duty}, and {makes}", kind, chance)
    if kind is Kind.STRONG_ENOUGH:
        return Why(makes, kind, chance)
    if _has_last_word(position.view):
        return Why(f"{makes}, and passing would gain less", kind, chance)
    return Why(f"{makes}, but leaving it to the others would cost more", kind, chance)


def _has_last_word(view: View) -> bool:
    """Whether a pass would end the bidding with no maker."""
    is_unbid = view.decision is Decision.BID and not view.high_bid
    return view.seat == view.dealer and (view.decision is Decision.CALL or is_unbid)


def _for_daring(position: Position, action: Action, option: Option) -> Why:
    sweeps = _chance(option, MARCH, LONE_MARCH)
    prize = _prize(position.view, action)
    if isinstance(action, Moon):
        helped = f" with {counted(action.calls, 'card')} called for" if action.calls else ""
        odds = _odds(f"you would take every trick{helped}", sweeps)
        if odds.chance < _WORTH_TELLING:
            return Why(f"{odds.words}, but no other choice is better", Kind.LEAST_BAD, odds.chance)
        return Why(f"{odds.words}, which wins {prize}", Kind.GO_ALONE, odds.chance)
    makes, chance = _would_make(position, action, option)
    if _must_be_alone(position.view, action):
        reason = f"you may order only alone, and {makes}"
    elif position.form.rules.alone_must_take_five or sweeps == _made(option):
        reason = f"{makes}, for {prize}"
    elif sweeps > _WORTH_TELLING:
        odds = _odds("take all five", sweeps)
        reason = f"{makes}, and {odds.words}, for {prize}"
        if _made(option) >= _ALMOST_ALWAYS:  # the first chance was given no figure
            chance = odds.chance
    else:
        helper = "the dummy" if position.form.has_dummy else "a partner"
        reason = f"{makes}, and {helper} would add little to that, so try for {prize}"
    return Why(reason, Kind.GO_ALONE, chance)


def _must_be_alone(view: View, action: Action) -> bool:
    return isinstance(action, OrderUp) and OrderUp() not in legal_actions(view)


def _prize(view: View, action: Action) -> str:
    """What a moon or a lone hand wins by taking every trick."""
    course = move_from(course_of(view), action).after
    contract = likely_contract(course.stage)
    assert contract and view.seat is not None
    tricks = tricks_if(view.seat, course.form.tricks, contract, course.form)
    paid = payment_if(tricks, contract, course.form, view.dealer, course)
    return counted(paid.points[view.seat], "point")


def _for_passing(position: Position, options: dict[Action, Option]) -> Why:
    view = position.view
    if view.decision is Decision.GO_ALONE:
        return Why("you are not strong enough to gain by playing alone", Kind.TOO_WEAK)
    bids = [action for action in options if isinstance(action, Undertaking)]
    if not bids:
        return Why("there is no trump that you may make", Kind.FORCED)
    if position.form.bids:
        return _for_passing_in_an_auction(position)
    partnered = [bid for bid in bids if not is_daring(bid)]
    safest = max(partnered or bids, key=lambda bid: _made(options[bid]))
    makes, chance = _would_make(position, safest, options[safest])
    if _must_be_alone(view, safest):
        makes = f"you may order only alone, and {makes}"
    if _made(options[safest]) < _SAFE:
        return Why(f"{makes}, and passing risks less", Kind.TOO_WEAK, chance)
    reason = f"{makes}, but you can expect more by passing"
    if not _has_last_word(view):
        reason += f": {_hope_in_passing(position)}"
    return Why(reason, Kind.BETTER_TO_WAIT, chance)


def _for_passing_in_an_auction(position: Position) -> Why:
    view = position.view
    if view.high_bid and view.high_bid[0] in position.form.partners_of(view.seat or 0):
        reason = "your partner has the bid, and you would gain nothing by raising it"
        return Why(reason, Kind.BETTER_TO_WAIT)
    reason = "a bid would risk more than it gains"
    if not _has_last_word(view):
        reason += ", and you score your tricks without one"
    return Why(reason, Kind.TOO_WEAK)


def _hope_in_passing(position: Position) -> str:
    view = position.view
    if view.dealer in position.form.partners_of(view.seat or 0):
        return "your partner can still make it, perhaps alone"
    if view.decision is Decision.ORDER:
        return "the others may be euchred, or you may get to name a better suit"
    return "the others may be euchred"
