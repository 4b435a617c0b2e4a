"""The reason for an action that names no single card, from the chances that the model sees."""

from ... import (
    Action,
    Bid,
    Call,
    Decision,
    Drop,
    GoAlone,
    GoUnder,
    Moon,
    OrderUp,
    Pass,
    Redeal,
    Stay,
    View,
)
from ..._base.wording import counted
from ..._cards.card import trump_name
from ..._course.scoring import tricks_if
from ..._house.asking import move_from
from ..._house.imagining import payment_if
from ..._stages.auction import likely_contract
from ..._states.facts import course_of
from .._model.endings import BEATEN, ENOUGH, LONE_MARCH, MADE, MARCH, SHORT
from .._model.position import Option, Position
from .advice import AdviceKind as Kind

_SAFE = 0.65  # a chance of making a contract that a player would call good


def _often(chance: float) -> str:
    if not 0.05 < chance < 0.95:
        return "almost always" if chance > 0.5 else "hardly ever"
    return f"about {round(chance * 20) * 5}% of the time"


def _chance(option: Option, *endings: int) -> float:
    """Of some endings, given that the seat's team is left with the contract."""
    chances = option.chances
    return sum(chances[e] for e in endings) / sum(
        chances[e] for e in (SHORT, MADE, MARCH, LONE_MARCH)
    )


def _made(option: Option) -> float:
    return 1 - _chance(option, SHORT)


def _is_alone(action: Action) -> bool:
    return isinstance(action, GoAlone | Moon) or getattr(action, "alone", False)


def _would_make(position: Position, action: Action, option: Option) -> str:
    view, form = position.view, position.tables.form
    who = (
        "your side"
        if (form.has_partners or form.calls_partner) and not _is_alone(action)
        else "you"
    )
    trump = (
        getattr(action, "trump", None)
        or view.trump
        or (isinstance(action, OrderUp) and view.upcard_suit)
    )
    name = trump_name(trump) if trump else "your best trump"
    if isinstance(action, Bid):
        return (
            f"{who} would take {counted(action.tricks, 'trick')} in {name} {_often(_made(option))}"
        )
    return f"{who} would make {name}{' alone' * _is_alone(action)} {_often(_made(option))}"


def reason_for_word(
    position: Position, action: Action, options: dict[Action, Option]
) -> tuple[Kind, str]:
    view, option = position.view, options[action]
    if course_of(view).stage.is_blind:
        return Kind.FORCED, "you cannot see your cards, so any suit will do"
    if isinstance(action, Redeal):
        return Kind.FRESH_CARDS, "these cards would lose points, so a new deal is better"
    if isinstance(action, GoUnder):
        return (
            Kind.FRESH_CARDS,
            "these three are unlikely to win, and the kitty can hardly be worse",
        )
    if isinstance(action, Stay | Drop):
        chances = options.get(Stay(), option).chances
        trick = f"you would take a trick {_often(chances[BEATEN] + chances[ENOUGH])}"
        if isinstance(action, Stay):
            return Kind.STRONG_ENOUGH, f"{trick}, which is worth the risk of a euchre"
        return (
            Kind.TOO_WEAK,
            f"{trick}, and taking none would cost you {position.tables.form.set_points}",
        )
    if view.decision is Decision.DEFEND_ALONE:
        if isinstance(action, GoAlone):
            return (
                Kind.GO_ALONE,
                f"by yourself you would euchre the makers {_often(option.chances[ENOUGH])}",
            )
        return Kind.TOO_WEAK, "you would gain too little to do without your partner's help"
    if isinstance(action, Pass):
        return _for_passing(position, options)
    if _is_alone(action):
        return _for_daring(position, action, options)
    makes = _would_make(position, action, option)
    if Pass() not in options:
        kind = Kind.STRONG_ENOUGH if _made(option) > _SAFE else Kind.LEAST_BAD
        return kind, f"you must {'bid' if isinstance(action, Bid) else 'name trump'}, and {makes}"
    if _made(option) > _SAFE:
        return Kind.STRONG_ENOUGH, makes
    if _has_last_word(view):
        return Kind.LEAST_BAD, f"{makes}, and passing would gain less"
    return Kind.LEAST_BAD, f"{makes}, but leaving it to the others would cost more"


def _has_last_word(view: View) -> bool:
    """Whether a pass would end the bidding with no maker."""
    is_unbid = view.decision is Decision.BID and not view.high_bid
    return view.seat == view.dealer and (view.decision is Decision.CALL or is_unbid)


def _for_daring(
    position: Position, action: Action, options: dict[Action, Option]
) -> tuple[Kind, str]:
    option, form = options[action], position.tables.form
    sweeps = _chance(option, MARCH, LONE_MARCH)
    if isinstance(action, Moon):
        helped = f" with {counted(action.calls, 'card')} called for" * bool(action.calls)
        stake = _prize(position.view, action)
        return (
            Kind.GO_ALONE,
            f"you would take every trick{helped} {_often(sweeps)}, which wins {stake}",
        )
    makes = _would_make(position, action, option)
    prize = _prize(position.view, action)
    if not any(
        isinstance(other, OrderUp | Call | Pass)
        and not _is_alone(other)
        and (other != Pass() or action == GoAlone())
        for other in options
    ):
        return Kind.GO_ALONE, f"you may order only alone, and {makes}"
    if sweeps > 0.2:
        return Kind.GO_ALONE, f"{makes}, and take all five {_often(sweeps)}, for {prize}"
    helper = "the dummy" if form.has_dummy else "a partner"
    return Kind.GO_ALONE, f"{makes}, and {helper} would add little to that, so try for {prize}"


def _prize(view: View, action: Action) -> str:
    """What a moon or a lone hand wins by taking every trick."""
    course = move_from(course_of(view), action).after
    contract = likely_contract(course.stage)
    assert contract and view.seat is not None
    tricks = tricks_if(view.seat, course.form.tricks, contract, course.form)
    paid = payment_if(tricks, contract, course.form, view.dealer, course)
    return counted(paid.points[view.seat], "point")


def _for_passing(position: Position, options: dict[Action, Option]) -> tuple[Kind, str]:
    view, form = position.view, position.tables.form
    if view.decision is Decision.GO_ALONE:
        return Kind.TOO_WEAK, "you are not strong enough to gain by playing alone"
    bids = [action for action in options if isinstance(action, OrderUp | Call | Bid | Moon)]
    if not bids:
        return Kind.FORCED, "there is no trump that you may make"
    if form.bids:
        leader = view.high_bid and view.high_bid[0]
        if leader in form.partners_of(view.seat or 0):
            return (
                Kind.BETTER_TO_WAIT,
                "your partner has the bid, and you would gain nothing by raising it",
            )
        anyway = ", and you score your tricks without one" * (not _has_last_word(view))
        return Kind.TOO_WEAK, f"a bid would risk more than it gains{anyway}"
    safest = max(
        [bid for bid in bids if not _is_alone(bid)] or bids, key=lambda bid: _made(options[bid])
    )
    makes = "you may order only alone, and " * _is_alone(safest) + _would_make(
        position, safest, options[safest]
    )
    if _made(options[safest]) < _SAFE:
        return Kind.TOO_WEAK, f"{makes}, and passing risks less"
    if _has_last_word(view):
        return Kind.BETTER_TO_WAIT, f"{makes}, but you can expect more by passing"
    hope = "the others may be euchred"
    if view.dealer in form.partners_of(view.seat or 0):
        hope = "your partner can still make it, perhaps alone"
    elif view.decision is Decision.ORDER:
        hope += ", or you may get to name a better suit"
    return Kind.BETTER_TO_WAIT, f"{makes}, but you can expect more by passing: {hope}"
