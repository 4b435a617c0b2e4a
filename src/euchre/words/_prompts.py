"""What a seat is being asked, or whom it is waiting for."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .. import (
    JOKER,
    Call,
    Decision,
    Game,
    GameView,
    GoUnder,
    HandState,
    Moon,
    OrderUp,
    Pass,
    Play,
    Redeal,
    State,
    View,
    effective_suit,
    legal_actions,
    side_of,
)
from .. import view as view_of
from .._base.wording import listed
from .._cards.card import trump_name
from .._moving.legality import house_objections, public_objection
from .._rules.form import form_of
from .._stages.exchanging import Parting
from .._stages.stage import Pile
from .._states.facts import course_of
from .._states.game import stretches_since
from ._english import (
    People,
    alone,
    bid_in_words,
    capital,
    game_result,
    latest_hand,
    number,
    sentences,
    so_many,
    spare_cards,
    the,
    trump_is,
)
from ._labels import label
from ._stakes import stakes

_MOST_LISTED = 8
_AWAITED = {
    Decision.ORDER: "order it up or pass",
    Decision.CALL: "name a suit or pass",
    Decision.BID: "bid",
    Decision.NAME_TRUMP: "name trump",
    Decision.DISCARD: "discard",
    Decision.GIVE: "give a card",
    Decision.GO_ALONE: "choose whether to go alone",
    Decision.DEFEND_ALONE: "choose whether to defend alone",
    Decision.STAY: "stay in or drop out",
    Decision.LEAD: "lead",
    Decision.FOLLOW: "play",
    Decision.CALL_PARTNER: "call a card for a partner",
}


def prompt(view: State, *, names: Iterable[str] | None = None) -> str:
    """Say what a seat is asked, or whom it waits for.

    :param view: That seat's view. A whole hand or game speaks to the seat to act.
    :param names: The players' names by seat.
    :returns: A few sentences. A question ends with what is at stake, in tricks and in points.
    :raises EuchreError: If the names do not fit the table.

    >>> hand = apply(new_hand(seed=1, rules=TOURNAMENT), *["pass"] * 7)
    >>> print(prompt(view(hand, 0)))
    Diamonds were turned down. Name another suit: the dealer may not pass.
    If you make trump, three or four tricks win 1 point, all five win 2, and fewer than three give
    the others 2. Alone, all five tricks win 4 points.
    >>> prompt(view(hand, 1), names=["South", "West", "North", "East"])
    'Waiting for South to name a suit.'
    """
    hand = latest_hand(view)
    you = view.seat if isinstance(view, View | GameView) else view.turn
    people = People(names, you, view.rules.players)
    if isinstance(view, Game | GameView) and view.is_over:
        rulings = [each.ruling for each in stretches_since(view, view.step - 1) if each.ruling]
        leavers = [ruling.seat for ruling in rulings if ruling.seat is not None]
        left = f"{people.do(leavers, 'forfeit')}." if leavers else ""
        return sentences(left, game_result(view.scores, view.winners, people))
    if isinstance(view, Game | GameView) and view.needs_deal:
        is_yours = view.dealer == you
        return (
            "It is your deal." if is_yours else f"Waiting for {people.named(view.dealer)} to deal."
        )
    if hand is None or hand.turn is None or hand.decision is None:
        return "The hand is over."
    if hand.turn != you:
        waiting = f"Waiting for {people.named(hand.turn)} to {_awaited(hand, hand.decision)}."
        return sentences(_secret(hand, people) if isinstance(hand, View) else "", waiting)
    seen = view_of(hand, you) if isinstance(hand, HandState) else hand
    if forbidden := house_objections(seen):
        question = _narrowed(seen, people, [objection.words for objection in forbidden.values()])
    else:
        question = _ASK[hand.decision](seen, people)
    return sentences(_secret(seen, people), question, stakes(seen))


def _secret(hand: View, people: People) -> str:
    """What a seat knows of a called partner who has not been shown."""
    contract = hand.contract
    if not contract or not contract.called or contract.partner is not None:
        return ""
    called = f"{people.named(contract.maker, begins=True)} called {the(contract.called)}"
    if hand.seat == contract.maker or hand.seat is None:
        return f"{called}, and nobody has played it yet."
    if hand.seat in hand.makers:
        return f"{called}: you are the partner, and nobody knows yet."
    if len(hand.defenders) > 1:
        return f"{called}, which you laid away: there is no partner, and only you know."
    return f"{called}, which you do not hold, so you defend."


def _narrowed(hand: View, people: People, reasons: list[str]) -> str:
    """The usual question would offer what a house rule forbids, so this lists what is left."""
    rules = [f"By a house rule, a player {words.rstrip('.')}." for words in dict.fromkeys(reasons)]
    legal = legal_actions(hand)
    choices = [label(action, hand) for action in legal if not isinstance(action, GoUnder)]
    choices += ["Go under"] * (len(choices) < len(legal))
    question = f"You may choose from {so_many(len(choices), 'other move')}."
    if isinstance(legal[0], Play):
        cards = listed(the(play.card) for play in legal if isinstance(play, Play))
        question = f"{'Play' if hand.trick else 'Lead'} {cards}."
    elif len(choices) <= _MOST_LISTED:
        question = f"Choose {listed(map(repr, choices))}."
    return sentences(_situation(hand, people), *rules, question)


def _situation(hand: View, people: People) -> str:
    if hand.contract and hand.trick:
        suit = effective_suit(hand.trick.cards[0], hand.contract.trump)
        return f"{capital(trump_name(suit))} were led."
    if hand.contract:
        return trump_is(hand.contract.trump)
    if hand.high_bid:
        return f"{people.do(hand.high_bid[0], 'have bid')} {bid_in_words(hand.high_bid[1])}."
    if hand.decision is Decision.CALL and hand.upcard_suit:
        return f"{capital(trump_name(hand.upcard_suit))} were turned down."
    return f"The up-card is {the(hand.upcard)}." if hand.upcard else "Nobody has bid yet."


def _awaited(hand: HandState | View, decision: Decision) -> str:
    if decision in (Decision.ORDER, Decision.CALL) and public_objection(course_of(hand), Pass()):
        return _AWAITED[decision].removesuffix(" or pass")
    if hand.turn == hand.dealer and decision is Decision.ORDER:
        return "pick it up or turn it down"
    return _AWAITED[decision]


def _order(hand: View, people: People) -> str:
    assert hand.upcard and hand.upcard_suit
    legal, suit = legal_actions(hand), trump_name(hand.upcard_suit)
    shown = (
        f"The up-card is {the(hand.upcard)}{f', which stands for {suit}' * (hand.upcard == JOKER)}."
    )
    takes = people.do(hand.dealer, "take the card", begins=False)
    if OrderUp(alone=True) not in legal and OrderUp() not in legal:
        choice = f"You hold no {suit}, so you may not make them trump."
    elif OrderUp() not in legal:
        choice = f"As the dealer's partner you may make {suit} trump only by going alone."
    elif hand.seat == hand.dealer:
        choice = f"Pick it up to make {suit} trump, or turn it down."
    else:
        sits_out = hand.dealer in side_of(hand.seat or 0, hand.rules)
        unless = ", unless you go alone" * (sits_out and not hand.rules.partners_best)
        choice = f"Order it up to make {suit} trump, or pass. If you order, {takes}{unless}."
    under = any(isinstance(action, GoUnder) for action in legal)
    extras = ["trade three low cards by going under"] * under
    extras += ["ask for a new deal"] * (Redeal() in legal)
    return sentences(shown, choice, f"You may also {listed(extras)}." if extras else "")


def _call(hand: View, people: People) -> str:
    assert hand.upcard_suit
    legal = legal_actions(hand)
    turned = f"{capital(trump_name(hand.upcard_suit))} were turned down."
    if not any(isinstance(action, Call) for action in legal):
        return f"{turned} You hold no other suit, so you must pass."
    choice = "Name another suit" + " that you hold" * (
        hand.rules.must_hold_trump and Pass() in legal
    )
    choice += " or no-trump" * (hand.rules.no_trump or hand.rules.low_no_trump)
    return f"{turned} {choice}{', or pass' if Pass() in legal else ': the dealer may not pass'}."


def _bid(hand: View, people: People) -> str:
    form, legal = form_of(hand.rules), legal_actions(hand)
    with_trump = ", naming your trump" * form.bids_name_trump
    ending = ", or pass." if Pass() in legal else ": the dealer may not pass."
    ending += " You may also ask for a new deal." * (Redeal() in legal)
    if hand.high_bid is None:
        whose = "your side" if form_of(hand.rules).has_partners else "you"
        choice = f"Bid the tricks that {whose} will take, at least {number(form.bids[0])}"
        return f"Nobody has bid yet. {choice}{with_trump}{ending}"
    seat, bid = hand.high_bid
    is_partner = hand.seat in form_of(hand.rules).partners_of(seat)
    bidder = people.named(seat, begins=True) + ", your partner," * is_partner
    is_top = isinstance(bid, Moon) and not bid.calls
    choice = "Take it over at a higher stake" if is_top else "Bid higher"
    return f"{bidder} has bid {bid_in_words(bid)}. {choice}{with_trump}{ending}"


def _name_trump(hand: View, people: People) -> str:
    if hand.high_bid is None:
        return (
            "You turned up the joker, so you must name trump before you look at your cards. "
            "You will then take the joker, which is the highest trump."
        )
    bid = hand.high_bid[1]
    return f"You won the bidding with {bid_in_words(bid)}. Name trump."


def _parting(hand: View) -> str:
    stage = course_of(hand).stage
    assert isinstance(stage, Parting)
    return "a card" if stage.count == 1 else f"{so_many(stage.count, 'card')}, one at a time"


def _discard(hand: View, people: People) -> str:
    assert hand.contract
    sources = [t.source for t in course_of(hand).transfers if t.target == hand.seat]
    why = ""
    if Pile.UPCARD in sources and hand.upcard:
        why = (
            f"You took {the(hand.upcard)}{', and must keep it' * (not hand.rules.discard_upcard)}."
        )
    elif Pile.KITTY in sources:
        why = f"You took {spare_cards(hand.rules)}."
    elif hand.contract.calls and form_of(hand.rules).discards_first:
        why = "Make room for the cards that you called for." * _is_making_room(hand)
    return sentences(trump_is(hand.contract.trump), why, f"Discard {_parting(hand)}.")


def _is_making_room(hand: View) -> bool:
    return len(hand.holding) <= form_of(hand.rules).tricks


def _give(hand: View, people: People) -> str:
    contract = hand.contract
    assert contract
    loner = contract.maker if hand.seat in hand.makers else contract.lone_defender
    assert loner is not None
    playing = people.do(loner, "are playing alone")
    return f"{trump_is(contract.trump)} {playing}. Give your partner {_parting(hand)}."


def _go_alone(hand: View, people: People) -> str:
    assert hand.contract
    choice = f"Now that you have seen your cards, choose whether to go {alone(hand.rules)}."
    return f"{trump_is(hand.contract.trump)} {choice}"


def _made(hand: View, people: People) -> str:
    assert hand.contract
    maker, trump = people.named(hand.contract.maker, begins=True), trump_name(hand.contract.trump)
    return f"{maker} made {trump}{' alone' * hand.contract.alone}."


def _defend_alone(hand: View, people: People) -> str:
    return f"{_made(hand, people)} Choose whether to defend alone, without your partner."


def _stay(hand: View, people: People) -> str:
    return f"{_made(hand, people)} Drop out and score nothing, or stay in."


def _call_partner(hand: View, people: People) -> str:
    assert hand.contract
    which = "a card" if hand.rules.called_partner == "any" else "a card, not a trump,"
    return (
        f"{trump_is(hand.contract.trump)} Call {which} that you do not hold. Whoever has it is "
        "your partner, in secret until it is played. If nobody has it, you play alone."
    )


def _lead(hand: View, people: People) -> str:
    assert hand.contract
    return f"{trump_is(hand.contract.trump)} Lead any card."


def _follow(hand: View, people: People) -> str:
    assert hand.contract and hand.trick
    trump, led = hand.contract.trump, hand.trick.cards[0]
    suit = effective_suit(led, trump)
    said = f"{capital(trump_name(suit))} were led"
    if any(effective_suit(card, trump) is suit for card in hand.holding):
        said += ", and you must follow suit."
    else:
        said += ", and you have none. Play any card."
    # The cards that follow, or fail to follow, against their looks.
    notes = [
        f"{f'The lead, the {card.name},' if card == led else f'Your {card.name}'} counts as a "
        f"{trump_name(trump).removesuffix('s')}."
        for card in dict.fromkeys([led, *hand.holding])
        if effective_suit(card, trump) is not card.suit and suit in (trump, card.suit)
    ]
    return sentences(said, *notes)


_ASK: dict[Decision, Callable[[View, People], str]] = {
    Decision.ORDER: _order,
    Decision.CALL: _call,
    Decision.BID: _bid,
    Decision.NAME_TRUMP: _name_trump,
    Decision.DISCARD: _discard,
    Decision.GIVE: _give,
    Decision.GO_ALONE: _go_alone,
    Decision.DEFEND_ALONE: _defend_alone,
    Decision.STAY: _stay,
    Decision.LEAD: _lead,
    Decision.FOLLOW: _follow,
    Decision.CALL_PARTNER: _call_partner,
}
