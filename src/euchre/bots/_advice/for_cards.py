"""The reason for a card: the first of a list that the seat knows to be true of it."""

from ... import Card, Decision, Trick, beats
from .._model.position import Position
from .._model.sight import ALLY, STRANGER
from .advice import AdviceKind as Kind
from .knowledge import Knowledge

Idea = tuple[Kind, str]  # with its words


def reason_for_card(position: Position, card: Card) -> Idea:
    known = Knowledge(position)
    view = position.view
    if view.decision is Decision.CALL_PARTNER:
        return Kind.STRONGEST_PARTNER, _why_called(known, card)
    if view.decision is Decision.GIVE:
        return Kind.HELP_PARTNER, "you sit out, and this is the card that your partner can use best"
    if view.decision is Decision.DISCARD:
        return _discarding(known, card)
    if view.trick is None:
        return _leading_trump(known, card) if known.is_trump(card) else _leading_aside(known, card)
    if beats(card, view.trick.winning_card, known.trump):
        return _winning(known, card, view.trick)
    return _losing(known, card, view.trick)


def _why_called(known: Knowledge, card: Card) -> str:
    if known.is_trump(card):
        return "it is the best trump that you may call, and so the surest help"
    return "it is the best card that you may call in a suit where you need help"


def _discarding(known: Knowledge, card: Card) -> Idea:
    if known.view.seat in known.contract.sitting_out:
        return Kind.LEAST_NEEDED, "you sit out, so only the card that you will give matters"
    if known.shorts_a_suit(card):
        return Kind.SHORT_A_SUIT, "it is your last card of this suit, which you can then trump"
    return Kind.LEAST_NEEDED, _why_spare(known, card)


def _why_spare(known: Knowledge, card: Card) -> str:
    if not known.side_cards:
        return "you have only trumps, so the lowest goes"
    others = [other for other in known.side_cards if other in known.legal]
    if not known.is_trump(card) and known.above(card) == max(map(known.above, others)):
        return "no card of yours is less likely to win a trick than this"
    if known.shorts_a_suit(card):
        return "this is your last card of its suit, which you can then trump"
    return "your other cards are of more use together than this one"


def _leading_trump(known: Knowledge, card: Card) -> Idea:
    if not known.has_trump(known.theirs):
        return Kind.CASH_WINNER, "no opponent has a trump left: run yours, and make them throw off"
    if known.is_making and card not in known.out and not known.beating(card, known.out):
        return Kind.DRAW_TRUMPS, "you hold the top trump and your side made it: draw their trumps"
    if not known.above(card):
        return Kind.DRAW_TRUMPS, "no opponent can beat this trump: draw theirs"
    if not known.side_cards and known.beating(card, known.held):
        return Kind.GIVE_UP_LOSER, "you have only trumps and a better one is out: keep your highest"
    if known.is_maker:
        reason = "you made trump: draw the opponents', so that your other cards can win"
        return Kind.DRAW_TRUMPS, reason
    if known.is_making:
        return Kind.HELP_PARTNER, "your partner made it: help to draw the opponents' trumps"
    return Kind.DRAW_TRUMPS, "it wins or forces out a better trump, and draws the lower ones"


def _leading_aside(known: Knowledge, card: Card) -> Idea:
    if not known.above(card):
        return Kind.CASH_WINNER, _why_cashed(known, card)
    if known.may_ruff(card, is_ally=True):
        return Kind.HELP_PARTNER, "your partner is out of this suit and may trump it"
    if known.is_maker and known.contract.called in known.in_suit_of(card, known.out):
        return Kind.HELP_PARTNER, "it leads to the card that you called, and may show your partner"
    suit = known.in_suit_of(card, known.held)
    if any(known.above(other) == 1 for other in suit if beats(card, other, known.trump)):
        reason = "it wins, or drives out the better card and makes your next one good"
        return Kind.SET_UP_WINNER, reason
    if known.shorts_a_suit(card):
        reason = "it is your only card of this suit: be rid of it, and keep your trumps"
        return Kind.SHORT_A_SUIT, reason
    if known.beating(card, suit):
        return Kind.GIVE_UP_LOSER, "give up a loser now, and keep your better card of this suit"
    if known.above(card) == min(map(known.above, known.side_cards)):
        which = "side card" if known.has_trump(known.held) else "card"
        return Kind.SET_UP_WINNER, f"no other {which} of yours is nearer to winning: try it"
    if known.above(card) == 1:
        return Kind.SET_UP_WINNER, "only one better card of this suit is out: win, or drive it out"
    return Kind.GIVE_UP_LOSER, "give up a loser now, and let the others lead to your better cards"


def _why_cashed(known: Knowledge, card: Card) -> str:
    if not known.has_trump(known.theirs):
        return "no opponent can beat it: take the trick now"
    if known.may_ruff(card, is_ally=False):
        return "it wins unless an opponent spends a trump on it"
    return "no opponent can hold a better card of this suit: play it before they run out"


def _winning(known: Knowledge, card: Card, trick: Trick) -> Idea:
    winning = known.beating(trick.winning_card, known.legal)
    cheapest = winning[0]
    threats = known.to_come(is_ally=False)
    is_ruff = known.suit_of(card) is not known.suit_of(trick.cards[0])
    if known.relations[trick.winner] == ALLY:
        if set(winning) == set(known.legal) and card == cheapest:
            reason = "every card that you may play beats your partner's: use the weakest"
        elif known.beating(trick.winning_card, threats):
            reason = "it takes the trick over from your partner, whose card may yet be beaten"
        else:
            reason = "it takes the trick over from your partner, so that you have the lead"
        return Kind.OVERTAKE, reason
    if card != cheapest and known.beating(cheapest, threats):
        fate = "overtrumped" if is_ruff else "beaten"
        reason = f"an opponent still plays after you: use a stronger card, so as not to be {fate}"
        return Kind.WIN_HIGH, reason
    if card != cheapest:
        return Kind.WIN_HIGH, "it wins the trick, and keeps your weaker card for giving up the lead"
    if not known.beating(card, threats):
        reason = "no opponent can beat it now: win the trick as cheaply as you can"
    elif is_ruff:
        reason = "you are out of the suit, and this is your cheapest trump that can win"
    elif not known.beating(card, known.in_suit_of(card, threats)):
        reason = "it is your cheapest card that should win the trick"
    else:
        reason = "it beats what has been played, and wins or forces out a better card"
    return Kind.WIN_CHEAPLY, reason


def _losing(known: Knowledge, card: Card, trick: Trick) -> Idea:
    if card == known.contract.called:
        return Kind.HELP_PARTNER, "it is the called card, and shows the maker that you are partners"
    winning = known.beating(trick.winning_card, known.legal)
    follows = known.suit_of(card) is known.suit_of(trick.cards[0])
    spare = "" if follows else f", and {_why_spare(known, card)}"
    if known.relations[trick.winner] == ALLY:
        reason = f"your side is winning this trick: save your better cards{spare}"
        return Kind.PARTNER_IS_WINNING, reason
    if not winning:
        return Kind.LEAST_NEEDED, f"you cannot win this trick{spare or ': play your weakest'}"
    if known.relations[trick.winner] == STRANGER:
        why = "whoever is winning may be on your side"
    elif known.beating(trick.winning_card, known.to_come(is_ally=True)):
        why = "your partner still plays after you and may win it"
    elif known.beating(winning[0], known.to_come(is_ally=False)):
        why = "an opponent still plays after you and may beat that"
    else:
        why = "this trick need cost you only a loser"
    could, kept = ("beat it", "better card") if follows else ("trump it", "trump")
    return Kind.HOLD_BACK, f"you could {could}, but {why}: keep your {kept} for another trick"
