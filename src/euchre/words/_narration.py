"""A running commentary."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from .. import (
    Bid,
    Call,
    CallPartner,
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
from .._base.wording import counted, listed
from .._cards.card import trump_name
from ._english import People, awards, bid_in_words, game_result, sentences, so_many, the, trump_is

_UNSEEN = {
    "discard": "discard a card",
    "give": "give a card",
    "go under": "go under, trading three low cards",
}
_MAKERS = {
    Outcome.MADE: "make the contract",
    Outcome.MARCH: "take every trick, a march",
    Outcome.EUCHRED: "are euchred",
}
_ENDINGS = {
    Outcome.THROWN_IN: "The hand is thrown in",
    Outcome.REDEALT: "The hand will be dealt again",
    Outcome.RENEGED: "The renege ends the hand",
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
    match event:
        case events.Dealt(dealer, None):
            return f"{people.do(dealer, 'deal')}."
        case events.Dealt(dealer, upcard) if upcard:
            return f"{people.do(dealer, 'deal')} and turn{'s' * (dealer != you)} up {the(upcard)}."
        case events.Acted(seat):
            return f"{people.do(seat, _deed(event))}."
        case events.TurnedDown(card):
            return f"The {card.name} is turned down."
        case events.TrumpMade():
            return _trump_made(event, people)
        case events.PickedUp(seat, card):
            return f"{people.do(seat, f'take {the(card)}')}."
        case events.TookWidow(seat, count):
            return f"{people.do(seat, 'take')} {so_many(count, 'extra card')}, face down."
        case events.SatOut(seat):
            return f"{people.do(seat, 'sit out the play of this hand')}."
        case events.PartnerShown(seat):
            held = people.do(seat, f"have {the(event.card) if event.card else 'the called card'}")
            if event.maker is None:
                return f"{held}, and so {'are' if seat == you else 'is'} the maker's partner."
            return f"{held}, so {people.named(event.maker, seat)} are partners."
        case events.TrickWon():
            return _trick_won(event, people)
        case events.HandEnded(outcome, points):
            ending = _ENDINGS.get(outcome, "The hand is over")
            if event.makers and outcome in _MAKERS:
                ending = people.do(event.makers, _MAKERS[outcome])
            return f"{ending}: {awards(points, event.sides or _equals(points), people)}."
        case events.Claimed(seat, cards):
            shown = listed(map(the, cards), "and")
            return f"{people.do(seat, 'claim the rest of the tricks')}, showing {shown}."
        case events.Conceded(seat) if event.to is not None:
            return f"{people.do(event.to, 'are given the rest of the tricks')}."
        case events.Conceded(seat):
            return f"{people.do(seat, 'concede the rest of the tricks')}."
        case events.Adjusted():
            return _adjusted(event, people)
        case events.HandVoided():
            return "It is a misdeal: the hand does not count, and will be dealt again."
        case events.Forfeited(seat):
            return f"{people.do(seat, 'forfeit the game')}."
        case events.GameEnded(scores, winners):
            return game_result(scores, winners, people)
    raise wrong_type("event", "an event", event)


def _deed(event: events.Acted) -> str:
    action, decision = event.action, event.decision
    match action:
        case Pass() if decision is Decision.DEFEND_ALONE:
            return "choose not to defend alone"
        case Pass():
            return "choose not to go alone" if decision is Decision.GO_ALONE else "pass"
        case OrderUp(alone):
            return f"{'pick' if event.seat == event.dealer else 'order'} it up{', alone' * alone}"
        case Call(trump, alone):
            return f"call {trump_name(trump)}{', alone' * alone}"
        case GoAlone():
            return "defend alone" if decision is Decision.DEFEND_ALONE else "go alone"
        case Moon() if event.raises:
            stake = "a higher stake" if event.stake is None else counted(event.stake, "point")
            return f"take over {bid_in_words(action)}, for {stake}"
        case Bid() | Moon():
            return f"{'bid' if isinstance(action, Bid) else 'shoot'} {bid_in_words(action)}"
        case Play(card):
            return f"{'lead' if decision is Decision.LEAD else 'play'} {the(card)}"
        case Discard(card):
            return f"discard {the(card)}"
        case Give(card):
            return f"give {the(card)}"
        case CallPartner(card):
            return f"call {the(card)}: whoever holds it is on the maker's side"
        case Renege(card):
            return f"play {the(card)} instead of following suit, which is a renege"
        case GoUnder(cards):
            return f"go under with {listed(map(the, cards), 'and')}"
        case Claim():
            return "claim the rest of the tricks"
        case Concede():
            return "concede the rest of the tricks"
        case Redeal():
            return "ask for a new deal"
        case Stay():
            return "stay in"
        case Drop():
            return "drop out"
        case Hidden(kind):
            return _UNSEEN[kind]
        case _:
            assert_never(action)


def _trump_made(event: events.TrumpMade, people: People) -> str:
    contract = event.contract
    if event.is_unchosen:
        why = "That suit allows no bidding" if isinstance(contract.trump, Suit) else "Nobody called"
        return f"{why}. {trump_is(contract.trump)} Everybody plays, and needs a trick."
    side = (contract.maker,) if contract.alone else event.makers or (contract.maker,)
    tricks = "every trick" if contract.moon else so_many(contract.target, "trick")
    tricks += ", with the help of a called partner" * event.calls_partner
    return f"{trump_is(contract.trump)} {people.do(side, f'need {tricks}')}."


def _adjusted(event: events.Adjusted, people: People) -> str:
    points, dealer = event.points, event.dealer
    gains = awards(points, event.sides or _equals(points), people) if points else ""
    deal = "" if dealer is None else f"The deal passes to {people.named(dealer)}."
    return sentences(gains and f"The score is adjusted: {gains}.", deal)


def _trick_won(event: events.TrickWon, people: People) -> str:
    trick, trump = event.trick, event.trump
    card = trick.winning_card
    named, why = the(card, trump), ""
    if trump and effective_suit(card, trump) is not effective_suit(trick.cards[0], trump):
        why = ", a trump" * (named == the(card))
    elif trick.cards.count(card) > 1:
        why = ", which was played before its twin"
    return f"{people.do(trick.winner, 'win the trick')} with {named}{why}."


def _equals(points: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The seats with equal points, for an event that does not say who the sides are."""
    seats = sorted(range(len(points)), key=points.__getitem__)
    return [tuple(group) for _, group in groupby(seats, key=points.__getitem__)]
