"""A running commentary."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import assert_never

from .. import (
    Bid,
    Call,
    CallPartner,
    Card,
    Claim,
    Concede,
    Decision,
    Discard,
    Drop,
    Give,
    GoAlone,
    GoUnder,
    Hidden,
    Moon,
    OrderUp,
    Outcome,
    Pass,
    Play,
    Redeal,
    Renege,
    Stay,
    Suit,
    effective_suit,
    events,
)
from .._base.arguments import wrong_type
from .._cards.card import trump_name
from ._english import (
    People,
    all_of,
    awards,
    bid_in_words,
    cards,
    game_result,
    points,
    sentences,
    the,
    tricks,
    trump_is,
)

_UNSEEN = {
    "discard": ("{who} discards a card.", "{who} discard a card."),
    "give": ("{who} gives a card.", "{who} give a card."),
    "go under": (
        "{who} goes under, trading three low cards.",
        "{who} go under, trading three low cards.",
    ),
}
_CONCEDING = "{who} concedes the rest of the tricks.", "{who} concede the rest of the tricks."
_FOR_THE_MAKERS = {
    Outcome.MADE: ("{who} takes enough tricks: {awards}.", "{who} take enough tricks: {awards}."),
    Outcome.MARCH: (
        "{who} takes every trick, a march: {awards}.",
        "{who} take every trick, a march: {awards}.",
    ),
    Outcome.EUCHRED: ("{who} is euchred: {awards}.", "{who} are euchred: {awards}."),
}
_OTHER_ENDINGS = {
    Outcome.THROWN_IN: "The hand is thrown in: {awards}.",
    Outcome.REDEALT: "The hand will be dealt again: {awards}.",
    Outcome.RENEGED: "The renege ends the hand: {awards}.",
}


def narrate(
    event: events.Event, *, names: Iterable[str] | None = None, you: int | None = None
) -> str:
    """Tell one event.

    :param event: An event from `euchre.events.since`.
    :param names: The players' names by seat.
    :param you: The seat to address as "you".
    :returns: A sentence or two.
    :raises EuchreError: If there are names, but none for a seat that the event concerns.

    >>> hand = apply(new_hand(seed=1), "pass", "order")
    >>> for event in since(view(hand, 0)):
    ...     print(narrate(event, names=["South", "West", "North", "East"], you=0))
    You deal and turn up the jack of diamonds.
    West passes.
    North orders it up.
    Diamonds are trump. You and North need three tricks.
    You take the jack of diamonds.
    """
    people = People(names, you, None)
    say = people.say
    match event:
        case events.Dealt(dealer, None):
            return say(dealer, "{who} deals.", "{who} deal.")
        case events.Dealt(dealer, upcard) if upcard:
            one = "{who} deals and turns up {card}."
            return say(dealer, one, "{who} deal and turn up {card}.", card=the(upcard))
        case events.Acted():
            return _acted(event, people)
        case events.TurnedDown(card):
            return f"The {card.name} is turned down."
        case events.TrumpMade():
            return _trump_made(event, people)
        case events.PickedUp(seat, card):
            return say(seat, "{who} takes {card}.", "{who} take {card}.", card=the(card))
        case events.TookWidow(seat, count):
            one = "{who} takes {cards} from those that were not dealt."
            many = "{who} take {cards} from those that were not dealt."
            return say(seat, one, many, cards=cards(count))
        case events.SatOut(seat):
            return say(seat, "{who} sits this hand out.", "{who} sit this hand out.")
        case events.PartnerShown():
            return _partner_shown(event, people)
        case events.TrickWon():
            return _trick_won(event, people)
        case events.HandEnded():
            return _hand_ended(event, people)
        case events.Claimed(seat, shown):
            return _claimed(seat, shown, people)
        case events.Conceded() if event.to is not None:
            one = "{who} is given the rest of the tricks."
            return say(event.to, one, "{who} are given the rest of the tricks.")
        case events.Conceded(seat):
            return say(seat, *_CONCEDING)
        case events.Adjusted():
            return _adjusted(event, people)
        case events.HandVoided():
            return "It is a misdeal: the hand does not count, and will be dealt again."
        case events.Forfeited(seat):
            return say(seat, "{who} forfeits the game.", "{who} forfeit the game.")
        case events.GameEnded(scores, winners):
            return game_result(scores, winners, people)
    raise wrong_type("event", "an event", event)


def _acted(event: events.Acted, people: People) -> str:
    say = partial(people.say, event.seat)
    action = event.action
    is_dealer = event.seat == event.dealer
    match action:
        case Pass() if event.decision is Decision.DEFEND_ALONE:
            return say("{who} chooses not to defend alone.", "{who} choose not to defend alone.")
        case Pass() if event.decision is Decision.GO_ALONE:
            return say("{who} chooses not to go alone.", "{who} choose not to go alone.")
        case Pass():
            return say("{who} passes.", "{who} pass.")
        case OrderUp(alone=True) if is_dealer:
            return say("{who} picks it up, alone.", "{who} pick it up, alone.")
        case OrderUp() if is_dealer:
            return say("{who} picks it up.", "{who} pick it up.")
        case OrderUp(alone=True):
            return say("{who} orders it up, alone.", "{who} order it up, alone.")
        case OrderUp():
            return say("{who} orders it up.", "{who} order it up.")
        case Call(trump, alone=True):
            one = "{who} calls {trump}, alone."
            return say(one, "{who} call {trump}, alone.", trump=trump_name(trump))
        case Call(trump):
            return say("{who} calls {trump}.", "{who} call {trump}.", trump=trump_name(trump))
        case GoAlone() if event.decision is Decision.DEFEND_ALONE:
            return say("{who} defends alone.", "{who} defend alone.")
        case GoAlone():
            return say("{who} goes alone.", "{who} go alone.")
        case Moon() if event.raises:
            stake = "a higher stake" if event.stake is None else points(event.stake)
            one = "{who} takes over {bid}, for {stake}."
            many = "{who} take over {bid}, for {stake}."
            return say(one, many, bid=bid_in_words(action), stake=stake)
        case Moon():
            return say("{who} shoots {bid}.", "{who} shoot {bid}.", bid=bid_in_words(action))
        case Bid():
            return say("{who} bids {bid}.", "{who} bid {bid}.", bid=bid_in_words(action))
        case Play(card) if event.decision is Decision.LEAD:
            return say("{who} leads {card}.", "{who} lead {card}.", card=the(card))
        case Play(card):
            return say("{who} plays {card}.", "{who} play {card}.", card=the(card))
        case Discard(card):
            return say("{who} discards {card}.", "{who} discard {card}.", card=the(card))
        case Give(card):
            return say("{who} gives {card}.", "{who} give {card}.", card=the(card))
        case CallPartner(card):
            one = "{who} calls {card}: whoever holds it is their partner."
            return say(one, "{who} call {card}: whoever holds it is your partner.", card=the(card))
        case Renege(card):
            one = "{who} plays {card} instead of following suit, which is a renege."
            many = "{who} play {card} instead of following suit, which is a renege."
            return say(one, many, card=the(card))
        case GoUnder(laid):
            one = "{who} goes under with {cards}."
            return say(one, "{who} go under with {cards}.", cards=all_of(laid))
        case Claim(shown):
            return _claimed(event.seat, shown, people)
        case Concede():
            return say(*_CONCEDING)
        case Redeal():
            return say("{who} asks for a new deal.", "{who} ask for a new deal.")
        case Stay():
            return say("{who} stays in.", "{who} stay in.")
        case Drop():
            return say("{who} drops out.", "{who} drop out.")
        case Hidden(kind):
            return say(*_UNSEEN[kind])
        case _:
            assert_never(action)


def _claimed(seat: int, shown: Iterable[Card], people: People) -> str:
    one = "{who} claims the rest of the tricks, showing {cards}."
    many = "{who} claim the rest of the tricks, showing {cards}."
    return people.say(seat, one, many, cards=all_of(shown))


def _trump_made(event: events.TrumpMade, people: People) -> str:
    contract = event.contract
    trump = trump_is(contract.trump)
    if event.is_unchosen:
        why = "That suit allows no bidding." if isinstance(contract.trump, Suit) else "All passed."
        return sentences(why, trump, "Everybody plays, and needs a trick.")
    side = (contract.maker,) if contract.alone or not event.makers else event.makers
    target = "every trick" if contract.moon else tricks(contract.target)
    if event.calls_partner:
        one = "{who} needs {target}, with the help of a called partner."
        many = "{who} need {target}, with the help of a called partner."
    else:
        one = "{who} needs {target}."
        many = "{who} need {target}."
    return sentences(trump, people.say(side, one, many, target=target))


def _partner_shown(event: events.PartnerShown, people: People) -> str:
    card = the(event.card) if event.card else "the called card"
    if event.maker is None:
        one = "{who} has {card}, and so is the maker's partner."
        many = "{who} have {card}, and so are the maker's partner."
        return people.say(event.seat, one, many, card=card)
    one = "{who} has {card}, so {both} are partners."
    many = "{who} have {card}, so {both} are partners."
    return people.say(event.seat, one, many, card=card, both=people.named(event.maker, event.seat))


def _trick_won(event: events.TrickWon, people: People) -> str:
    trick = event.trick
    trump = event.trump
    card = trick.winning_card
    is_ruff = trump and effective_suit(card, trump) is not effective_suit(trick.cards[0], trump)
    is_bower = the(card, trump) != the(card)
    if trick.cards.count(card) > 1:
        one = "{who} wins the trick with {card}, which was played before its twin."
        many = "{who} win the trick with {card}, which was played before its twin."
    elif is_ruff and not is_bower:
        one = "{who} wins the trick with {card}, a trump."
        many = "{who} win the trick with {card}, a trump."
    else:
        one = "{who} wins the trick with {card}."
        many = "{who} win the trick with {card}."
    return people.say(trick.winner, one, many, card=the(card, trump))


def _hand_ended(event: events.HandEnded, people: People) -> str:
    awarded = awards(event.points, event.sides or _equals(event.points), people)
    if event.makers and event.outcome in _FOR_THE_MAKERS:
        return people.say(event.makers, *_FOR_THE_MAKERS[event.outcome], awards=awarded)
    return _OTHER_ENDINGS.get(event.outcome, "The hand is over: {awards}.").format(awards=awarded)


def _adjusted(event: events.Adjusted, people: People) -> str:
    told = []
    if event.points:
        awarded = awards(event.points, event.sides or _equals(event.points), people)
        told.append(f"The score is adjusted: {awarded}.")
    if event.dealer is not None:
        told.append(f"The deal passes to {people.named(event.dealer)}.")
    return sentences(*told)


def _equals(scored: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The seats with equal points, for an event that does not say who the sides are."""
    seats = sorted(range(len(scored)), key=scored.__getitem__)
    return [tuple(group) for _, group in groupby(seats, key=scored.__getitem__)]
