"""Rules of thumb for leading to a trick."""

from .._actions import Play
from .._cards import Card
from .._rules import holding_size
from ._advice import Advice
from ._counting import Count


def lead(count: Count) -> Advice:
    trumps = sorted(filter(count.is_trump, count.holding), key=count.height, reverse=True)
    side = [card for card in count.holding if card not in trumps]
    card, reason = (
        (_lead_trump(count, trumps, side) if trumps else None)
        or _lead_winner(count, trumps, side)
        or _lead_loser(count, trumps, side)
    )
    return Advice(Play(card), reason)


def _needs_every_trick(count: Count) -> bool:
    target = count.contract.target
    needed = target if count.is_making else holding_size(count.view.rules) + 1 - target
    return needed - count.view.tricks_won[count.seat] == len(count.holding)


def _lead_trump(count: Count, trumps: list[Card], side: list[Card]) -> tuple[Card, str] | None:
    top, is_maker = trumps[0], count.seat == count.contract.maker
    if not side:
        if (
            count.is_master(top)
            or _needs_every_trick(count)
            or not count.higher_out(trumps[-1], count.rivals) > count.higher_out(top, count.rivals)
        ):
            return top, "you have only trumps: lead the highest"
        return trumps[-1], "you have only trumps and a better one is out: keep your highest"
    if not count.may_hold_trumps(count.rivals):
        return None

    winners = [card for card in side if count.is_master(card)]
    is_first_round = count.trump not in count.suits_led
    if count.is_master(top):
        if _needs_every_trick(count) and len(count.holding) == 2:
            return top, "you need both last tricks: draw their trump with your highest"
        if count.is_making and (is_first_round or len(trumps) > 1 or winners or not count.allies):
            return top, "you hold the top trump and your side made it: draw their trumps"
        if len(winners) == len(side):
            return top, "you hold the top trump and only winners beside it: draw their trumps"
    elif count.is_making and is_first_round:
        if not is_maker:
            return top, "your partner made it: lead your highest trump to help draw theirs"
        if len(trumps) >= 3 or (len(trumps) == 2 and winners):
            touching = count.higher_out(top, count.rivals) == count.higher_out(
                trumps[1], count.rivals
            )
            card = top if touching or not count.allies else trumps[-1]
            return card, "you made it and have trumps to spare: draw theirs"
    return None


def _lead_winner(count: Count, trumps: list[Card], side: list[Card]) -> tuple[Card, str] | None:
    winners = [card for card in side if count.is_master(card)]
    if safe := [card for card in winners if not count.will_be_ruffed(card, count.rivals)]:
        # The more of a suit is out, the less likely that anybody can ruff it.
        card = max(
            safe, key=lambda c: (len(count.out_in(count.suit(c), count.rivals)), count.height(c))
        )
        if count.length(card) == 1 and any(count.length(other) > 1 for other in safe):
            return card, "a lone winner is less likely to be ruffed than one from a long suit"
        return card, "it is the best card left in its suit: cash it"
    if trumps and not count.allies and count.is_making and not count.may_hold_trumps(count.rivals):
        return trumps[0], "you are on your own: play your winners before your losers"
    return None


def _lead_loser(count: Count, trumps: list[Card], side: list[Card]) -> tuple[Card, str]:
    def ally_can_ruff(card: Card) -> bool:
        voids = [count.voids[ally] for ally in count.allies]
        return any(count.suit(card) in shown and count.trump not in shown for shown in voids)

    unruffed = [card for card in side if not count.will_be_ruffed(card, count.rivals)] or side
    if (ruffs := list(filter(ally_can_ruff, unruffed))) and count.may_hold_trumps(count.allies):
        return min(ruffs, key=count.height), "your partner is out of this suit and may ruff it"

    def beaten_by(card: Card) -> int:
        return count.higher_out(card, count.rivals)

    tops = [
        card
        for card in unruffed
        if beaten_by(card) <= 1
        and any(
            count.suit(other) is count.suit(card)
            and count.height(other) < count.height(card)
            and beaten_by(other) == beaten_by(card)
            for other in side
        )
    ]
    if tops:
        return max(tops, key=count.height), "lead the top of a sequence to set up the card below it"
    if trumps and (lone := [card for card in unruffed if count.length(card) == 1]):
        return min(lone, key=count.height), "it shorts a suit, so that you can ruff it"
    if not count.allies or len(count.holding) == 2:
        return min(unruffed, key=beaten_by), "you have no sure winner to lead: try your best card"
    return max(unruffed, key=beaten_by), "you have no sure winner to lead: give up a low card"
