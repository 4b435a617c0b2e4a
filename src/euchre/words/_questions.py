"""The question for each decision."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .. import (
    JOKER,
    Call,
    Card,
    Decision,
    Discard,
    Give,
    GoUnder,
    Moon,
    NoTrump,
    OrderUp,
    Pass,
    Play,
    Redeal,
    View,
    effective_suit,
    legal_actions,
)
from .._actions.actions import cards_of
from .._base.wording import listed
from .._cards.card import trump_name
from .._moving.legality import house_objections
from .._rules.form import form_of
from .._stages.exchanging import Giving, Parting, PickingUp, TakingWidow
from .._states.facts import course_of
from ._english import (
    People,
    alone,
    bid_in_words,
    capital,
    cards,
    number,
    one_of_the_suit,
    sentences,
    the,
    tricks,
    trump_is,
)
from ._labels import label

_MOST_LISTED = 8
_ON_CARDS = {
    "lead": "Lead {cards}.",
    "follow": "Play {cards}.",
    "discard": "Discard {cards}.",
    "give": "Give {cards}.",
}


class Question(NamedTuple):
    asked: str  # in one or two short sentences
    details: str = ""


def question_for(hand: View, people: People) -> Question:
    assert hand.decision
    if forbidden := house_objections(hand):
        return _narrowed(hand, people, [objection.words for objection in forbidden.values()])
    return _QUESTIONS[hand.decision](hand, people)


def _narrowed(hand: View, people: People, objections: list[str]) -> Question:
    """The usual question would offer what a house rule forbids, so this lists what is left."""
    different = dict.fromkeys(words.rstrip(".") for words in objections)
    first_rule, *other_rules = [f"By a house rule, a player {words}." for words in different]
    details = sentences(*other_rules, _situation(hand, people))
    return Question(sentences(first_rule, _what_is_left(hand)), details)


def _what_is_left(hand: View) -> str:
    legal = legal_actions(hand)
    if isinstance(legal[0], Play | Discard | Give):
        allowed = listed(the(card) for action in legal for card in cards_of(action))
        return _ON_CARDS[str(hand.decision)].format(cards=allowed)
    choices = [label(action, hand) for action in legal if not isinstance(action, GoUnder)]
    if len(choices) < len(legal):
        choices.append("Go under")
    if len(choices) > _MOST_LISTED:
        return f"Choose one of the {number(len(choices))} moves that are left."
    return f"Choose {listed(map(repr, choices))}."


def _situation(hand: View, people: People) -> str:
    if hand.contract and hand.trick:
        suit = effective_suit(hand.trick.cards[0], hand.contract.trump)
        return f"{capital(trump_name(suit))} were led."
    if hand.contract:
        return trump_is(hand.contract.trump)
    if hand.decision is Decision.CALL:
        return _turned_down(hand)
    return _upcard_is(hand) if hand.upcard else _high_bid(hand, people)


# Making trump over an up-card.


def _upcard_is(hand: View) -> str:
    assert hand.upcard
    if hand.upcard == JOKER and hand.upcard_suit:
        return f"The up-card is the joker, which stands for {trump_name(hand.upcard_suit)}."
    return f"The up-card is {the(hand.upcard)}."


def _order(hand: View, people: People) -> Question:
    assert hand.upcard_suit
    legal = legal_actions(hand)
    suit = trump_name(hand.upcard_suit)
    details = []
    if OrderUp(alone=True) not in legal and OrderUp() not in legal:
        choice = f"You hold no card printed with that suit, so you may not make {suit} trump."
    elif OrderUp() not in legal:
        choice = f"As the dealer's partner you may make {suit} trump only by going alone."
    elif hand.seat == hand.dealer:
        choice = f"Pick it up to make {suit} trump, or turn it down."
    else:
        choice = f"Order it up to make {suit} trump, or pass."
        details.append(_who_takes_the_upcard(hand, people))
    if any(isinstance(action, GoUnder) for action in legal):
        details.append("You may first go under, which trades three low cards for spare ones.")
    if Redeal() in legal:
        details.append("You may also ask for a new deal.")
    return Question(sentences(_upcard_is(hand), choice), sentences(*details))


def _who_takes_the_upcard(hand: View, people: People) -> str:
    dealer = people.named(hand.dealer)
    if _leaves_it_if_alone(hand):
        return f"If you order, {dealer} takes the card, unless you go alone."
    return f"If you order, {dealer} takes the card."


def _leaves_it_if_alone(hand: View) -> bool:
    if OrderUp(alone=True) not in legal_actions(hand):
        return False
    return not isinstance(course_of(hand).stage.after(OrderUp(alone=True)), PickingUp)


def _turned_down(hand: View) -> str:
    assert hand.upcard_suit
    return f"{capital(trump_name(hand.upcard_suit))} were turned down."


def _call(hand: View, people: People) -> Question:
    form = form_of(hand.rules)
    legal = legal_actions(hand)
    trumps = {action.trump for action in legal if isinstance(action, Call)}
    offered = "another suit"
    if hand.rules.must_hold_trump and Pass() in legal:
        offered = "another suit that you hold"
    if trumps <= set(NoTrump):
        offered = "no-trump"
    elif trumps & set(NoTrump):
        offered = f"no-trump or {offered}"

    if not trumps:
        choice = "You hold no other suit, so you must pass."
    elif Pass() not in legal:
        choice = f"Name {offered}: the dealer may not pass."
    elif hand.seat == hand.dealer and form.trump_if_all_pass:
        choice = f"Name {offered}, or pass and have everybody play with no trump."
    else:
        choice = f"Name {offered}, or pass."
    return Question(sentences(_turned_down(hand), choice))


def _go_alone(hand: View, people: People) -> Question:
    assert hand.contract
    choice = f"Now that you have seen your cards, choose whether to go {alone(hand.rules)}."
    return Question(sentences(trump_is(hand.contract.trump), choice))


def _made(hand: View, people: People) -> str:
    assert hand.contract
    maker = people.subject(hand.contract.maker)
    trump = trump_name(hand.contract.trump)
    return f"{maker} chose {trump}, alone." if hand.contract.alone else f"{maker} chose {trump}."


def _defend_alone(hand: View, people: People) -> Question:
    choice = "Choose whether to defend alone, without your partner."
    return Question(sentences(_made(hand, people), choice))


def _stay(hand: View, people: People) -> Question:
    return Question(sentences(_made(hand, people), "Stay in and play for tricks, or drop out."))


def _call_partner(hand: View, people: People) -> Question:
    asked = "Call a card that you do not hold. Whoever holds it is your partner."
    if hand.rules.called_partner != "any":
        asked = (
            "Call a card that you do not hold, and not a trump. Whoever holds it is your partner."
        )
    return Question(asked, "If nobody holds it, you play alone.")


# An auction.


def _high_bid(hand: View, people: People) -> str:
    if hand.high_bid is None:
        return "Nobody has bid yet."
    seat, bid = hand.high_bid
    if hand.seat in form_of(hand.rules).partners_of(seat):
        return f"{people.subject(seat)}, your partner, has bid {bid_in_words(bid)}."
    return people.say(seat, "{who} has bid {bid}.", "{who} have bid {bid}.", bid=bid_in_words(bid))


def _bid(hand: View, people: People) -> Question:
    form = form_of(hand.rules)
    legal = legal_actions(hand)
    highest = hand.high_bid[1] if hand.high_bid else None
    lowest = tricks(form.bids[0])
    if highest is None and Pass() not in legal:
        choice = f"Bid at least {lowest}: the dealer may not pass."
    elif highest is None:
        choice = f"Bid at least {lowest}, or pass."
    elif isinstance(highest, Moon) and not highest.calls:
        choice = "Take the moon over at a higher stake, or pass."
    else:
        choice = "Bid higher, or pass."
    details = []
    if highest is None and form.has_partners:
        details.append("A bid is the tricks that your side will take.")
    if form.bids_name_trump:
        details.append("Each bid names its trump.")
    if Redeal() in legal:
        details.append("You may also ask for a new deal.")
    return Question(sentences(_high_bid(hand, people), choice), sentences(*details))


def _name_trump(hand: View, people: People) -> Question:
    if hand.high_bid is None:
        return Question(
            "You turned up the joker. Name trump before you look at your cards.",
            "You will then take the joker, which is the highest trump.",
        )
    return Question(f"You won the bidding with {bid_in_words(hand.high_bid[1])}. Name trump.")


# Parting with cards.


def _discard(hand: View, people: People) -> Question:
    stage = course_of(hand).stage
    assert hand.contract and isinstance(stage, Parting)
    if stage.count == 1:
        choice = "Discard a card."
    else:
        choice = f"Discard {cards(stage.count)}, one at a time."
    return Question(sentences(_why_discard(hand), choice), trump_is(hand.contract.trump))


def _why_discard(hand: View) -> str:
    course = course_of(hand)
    form = course.form
    if isinstance(course.stage, PickingUp):
        assert hand.upcard
        if hand.rules.discard_upcard:
            return f"You took {the(hand.upcard)}."
        return f"You took {the(hand.upcard)}, and must keep it."
    if isinstance(course.stage, TakingWidow):
        return "You took the dummy." if form.has_dummy else "You took the widow."
    if len(hand.holding) <= form.tricks:
        return "You must make room for the cards that you called for."
    return f"You may keep only {cards(form.tricks)}."


def _give(hand: View, people: People) -> Question:
    stage = course_of(hand).stage
    assert isinstance(stage, Giving)
    loner = people.named(stage.loner)
    choice = f"Give {loner} {cards(stage.count)}, one at a time."
    if stage.count == 1:
        choice = f"Give {loner} a card."
    asked = sentences(f"{people.subject(stage.loner)} is playing alone.", choice)
    return Question(asked, trump_is(stage.contract.trump))


# The tricks.


def _lead(hand: View, people: People) -> Question:
    assert hand.contract
    return Question(sentences(trump_is(hand.contract.trump), "Lead any card."))


def _follow(hand: View, people: People) -> Question:
    assert hand.contract and hand.trick
    trump = hand.contract.trump
    lead = hand.trick.cards[0]
    suit = effective_suit(lead, trump)
    led = capital(trump_name(suit))
    if any(effective_suit(card, trump) is suit for card in hand.holding):
        choice = f"{led} were led, and you must follow suit."
    else:
        choice = f"{led} were led and you have none, so play any card."

    def belies_its_looks(card: Card) -> bool:
        return effective_suit(card, trump) is not card.suit and suit in (trump, card.suit)

    a_trump = one_of_the_suit(trump)
    notes = [
        f"Your {card.name} counts as {a_trump}."
        for card in dict.fromkeys(hand.holding)
        if belies_its_looks(card)
    ]
    if belies_its_looks(lead):
        notes.insert(0, f"The lead, {the(lead)}, counts as {a_trump}.")
    return Question(sentences(choice, *notes[:1]), sentences(*notes[1:]))


_QUESTIONS: dict[Decision, Callable[[View, People], Question]] = {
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
