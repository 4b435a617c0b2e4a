"""Rules of thumb for playing to a trick that somebody else led."""

from .._actions import Play
from .._cards import Card
from .._ranking import legal_cards, trick_winner
from ._advice import Advice
from ._counting import Count


def follow(count: Count) -> Advice:
    card, reason = _choose(count)
    return Advice(Play(card), reason)


def _choose(count: Count) -> tuple[Card, str]:
    trick = count.view.trick
    assert trick
    led, best = trick.cards[0], trick.cards[trick.seats.index(trick.winner)]
    legal = legal_cards(count.holding, led, count.trump)
    behind = [rival for rival in count.rivals if rival not in trick.seats]
    winning = sorted(
        (c for c in legal if trick_winner((*trick.cards, c), count.trump) == len(trick.cards)),
        key=count.height,
    )

    def holds(card: Card) -> bool:
        """Whether a card that is winning can be expected to stay so."""
        if count.suit(card) is count.suit(led):
            return not count.higher_out(card, behind) and not count.will_be_ruffed(card, behind)
        return not (count.will_be_ruffed(led, behind) and count.higher_out(card, behind))

    if trick.winner in count.allies:
        is_ruff = bool(winning) and count.suit(winning[0]) is not count.suit(led)
        is_fair = (
            is_ruff
            and count.higher_out(best, behind) <= 1
            and not count.will_be_ruffed(led, behind)
        )
        if holds(best) or is_fair or not any(map(holds, winning)):
            return _cheapest(
                count, legal
            ), "your side is winning this trick: save your better cards"
    if not winning:
        return _cheapest(
            count, legal
        ), "you cannot win this trick: play the card that you need least"
    if not behind:
        return winning[0], "no opponent plays after you: win it as cheaply as you can"
    if sure := next(filter(holds, winning), None):
        if count.suit(sure) is count.suit(led):
            return sure, "it is your cheapest card that should win the trick"
        return sure, "you are out of the suit: ruff it"
    return winning[0], "it beats what has been played, and may hold or force a better card"


def _cheapest(count: Count, legal: tuple[Card, ...]) -> Card:
    has_trumps = any(map(count.is_trump, count.holding))

    def cost(card: Card) -> tuple[int, ...]:
        is_master, length = count.is_master(card), count.length(card)
        shorts_a_suit = has_trumps and length == 1 and count.higher_out(card, count.rivals) > 0
        guards = length == 2 and any(
            count.suit(other) is count.suit(card)
            and count.height(other) > count.height(card)
            and count.higher_out(other, count.rivals) == 1
            for other in count.holding
        )
        return (
            count.is_trump(card),
            is_master,
            not shorts_a_suit,
            guards,
            -count.higher_out(card, count.rivals),
            count.height(card),
        )

    return min(legal, key=cost)
