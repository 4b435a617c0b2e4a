"""The reason for a card: the first of a list that the seat knows to be true of it."""

from ... import Decision, legal_actions
from ..._course.history import is_unchosen
from ..._engine import columns as at
from ..._engine.tricks import TRUMPS, beating, highest, lane_of
from ..._states.facts import course_of
from .._model.notes import ALLY, UNKNOWN, VOIDS, known_cards, relation, upcard_in
from .._model.position import Position
from .advice import AdviceKind as Kind

Why = tuple[Kind, str]


class _Seen:
    """What the seat to act knows, about one of its cards. Sets of cards are the engine's."""

    def __init__(self, position: Position, card: int) -> None:
        table, hand, form = position.tables.cells, position.hand, position.tables.form
        node, seat = hand[at.NODE], hand[at.TURN]
        trump, maker, out = (table[node + column] for column in (at.TRUMP, at.MAKER, at.OUT))
        self.mine, pairs, self.out, _ = known_cards(table, hand, position.deal, trump)
        self.card, self.suit, self.led, self.best = card, lane_of(card), hand[at.LED], hand[at.BEST]
        self.legal = sum(position.choice(hand, action) for action in legal_actions(position.view))
        self.side_cards = [1 << n for n in range(64) if (self.mine & ~TRUMPS) >> n & 1]
        is_last = self.mine & self.suit == card and not pairs & card
        self.shorts_a_suit = is_last and self.suit != TRUMPS and self.mine & TRUMPS
        self.sits_out, self.called = out >> seat & 1, hand[at.CALLED] & self.out
        self.shows_partner = card == hand[at.CALLED]
        is_chosen = not is_unchosen(course_of(position.view))
        self.is_making = is_chosen and relation(table, hand, maker) == ALLY
        self.is_maker, self.winner = (
            self.is_making and seat == maker,
            relation(table, hand, hand[at.WINNER]),
        )

        # What opponents may hold, counting anybody who may be one. Then, for opponents and for
        # allies who are still to play: what they may hold, and the suits that they may trump.
        self.theirs, self.to_come, self.ruffs = 0, [0, 0], [0, 0]
        others = [other for other in form.round_from(seat)[:-1] if not out >> other & 1]
        for place, other in enumerate(others):
            may_have_upcard = other == 0 or form.rules.partners_best  # the dealer may give it
            cards = self.out & ~hand[VOIDS + other]
            cards &= ~(0 if may_have_upcard else upcard_in(table, position.deal, trump))
            is_ally = relation(table, hand, other) == ALLY
            self.theirs |= cards * (not is_ally)
            if place + hand[at.COUNT] < len(others):
                self.to_come[is_ally] |= cards
                self.ruffs[is_ally] |= hand[VOIDS + other] * bool(cards & TRUMPS)

    def above(self, card: int) -> int:
        return (self.theirs & lane_of(card) & -(card << 1)).bit_count()


def reason_for_card(position: Position, card: int) -> Why:
    seen, decision = _Seen(position, card), position.view.decision
    if decision is Decision.CALL_PARTNER:
        if seen.suit == TRUMPS:
            return (
                Kind.STRONGEST_PARTNER,
                "it is the best trump that you may call, and so the surest help",
            )
        return (
            Kind.STRONGEST_PARTNER,
            "it is the best card that you may call in a suit where you need help",
        )
    if decision is Decision.GIVE:
        return Kind.HELP_PARTNER, "you sit out, and this is the card that your partner can use best"
    if decision is Decision.DISCARD:
        return _discarding(seen)
    if decision is Decision.LEAD:
        return _leading_trump(seen) if seen.suit == TRUMPS else _leading_aside(seen)
    return _winning(seen) if card & beating(seen.best) else _losing(seen)


def _discarding(seen: _Seen) -> Why:
    if seen.sits_out:
        return Kind.LEAST_NEEDED, "you sit out, so only the card that you will give matters"
    if seen.shorts_a_suit:
        return Kind.SHORT_A_SUIT, "it is your last card of this suit, which you can then trump"
    return Kind.LEAST_NEEDED, _why_spare(seen)


def _why_spare(seen: _Seen) -> str:
    if not seen.side_cards:
        return "you have only trumps, so the lowest goes"
    others = [card for card in seen.side_cards if card & seen.legal]
    if seen.suit != TRUMPS and seen.above(seen.card) == max(map(seen.above, others)):
        return "no card of yours is less likely to win a trick than this"
    if seen.shorts_a_suit:
        return "this is your last card of its suit, which you can then trump"
    return "your other cards are of more use together than this one"


def _leading_trump(seen: _Seen) -> Why:
    if not seen.theirs & TRUMPS:
        return Kind.CASH_WINNER, "no opponent has a trump left: run yours, and make them throw off"
    if seen.card > seen.out and seen.is_making:
        return Kind.DRAW_TRUMPS, "you hold the top trump and your side made it: draw their trumps"
    if not seen.above(seen.card):
        return Kind.DRAW_TRUMPS, "no opponent can beat this trump: draw theirs"
    if not seen.side_cards and seen.card < highest(seen.mine):
        return Kind.GIVE_UP_LOSER, "you have only trumps and a better one is out: keep your highest"
    if seen.is_maker:
        return (
            Kind.DRAW_TRUMPS,
            "you made trump: draw the opponents', so that your other cards can win",
        )
    if seen.is_making:
        return Kind.HELP_PARTNER, "your partner made it: help to draw the opponents' trumps"
    return Kind.DRAW_TRUMPS, "it wins or forces out a better trump, and draws the lower ones"


def _leading_aside(seen: _Seen) -> Why:
    above, below = seen.above(seen.card), highest(seen.mine & seen.suit & seen.card - 1)
    if not above and not seen.theirs & TRUMPS:
        return Kind.CASH_WINNER, "no opponent can beat it: take the trick now"
    if not above and seen.ruffs[False] & seen.suit:
        return Kind.CASH_WINNER, "it wins unless an opponent spends a trump on it"
    if not above:
        return (
            Kind.CASH_WINNER,
            "no opponent can hold a better card of this suit: play it before they run out",
        )
    if seen.ruffs[True] & seen.suit:
        return Kind.HELP_PARTNER, "your partner is out of this suit and may trump it"
    if seen.called & seen.suit and seen.is_maker:
        return Kind.HELP_PARTNER, "it leads to the card that you called, and may show your partner"
    if below and seen.above(below) == 1:
        return (
            Kind.SET_UP_WINNER,
            "it wins, or drives out the better card and makes your next one good",
        )
    if seen.shorts_a_suit:
        return (
            Kind.SHORT_A_SUIT,
            "it is your only card of this suit: be rid of it, and keep your trumps",
        )
    if seen.card == highest(seen.mine & seen.suit) and above == min(
        map(seen.above, seen.side_cards)
    ):
        which = "side card" if seen.mine & TRUMPS else "card"
        return Kind.SET_UP_WINNER, f"no other {which} of yours is nearer to winning: try it"
    return Kind.GIVE_UP_LOSER, "give up a loser now, and let the others lead to your better cards"


def _winning(seen: _Seen) -> Why:
    winning, threats, is_ruff = (
        seen.legal & beating(seen.best),
        seen.to_come[False],
        not seen.card & seen.led,
    )
    cheapest = winning & -winning
    if seen.winner == ALLY:
        if winning == seen.legal and seen.card == cheapest:
            return (
                Kind.OVERTAKE,
                "every card that you may play beats your partner's: use the lowest",
            )
        why = (
            "whose card may yet be beaten"
            if threats & beating(seen.best)
            else "so that you have the lead"
        )
        return Kind.OVERTAKE, f"it takes the trick over from your partner, {why}"
    if seen.card != cheapest and threats & beating(cheapest):
        fate = "overtrumped" if is_ruff else "beaten"
        return Kind.WIN_HIGH, f"an opponent still plays after you: go high, so as not to be {fate}"
    if seen.card != cheapest:
        return Kind.WIN_HIGH, "it wins the trick, and keeps your lower card for giving up the lead"
    if not threats & beating(seen.card):
        return Kind.WIN_CHEAPLY, "no opponent can beat it now: win the trick as cheaply as you can"
    if is_ruff:
        return (
            Kind.WIN_CHEAPLY,
            "you are out of the suit, and this is your cheapest trump that can win",
        )
    if not threats & beating(seen.card) & seen.suit:
        return Kind.WIN_CHEAPLY, "it is your cheapest card that should win the trick"
    return Kind.WIN_CHEAPLY, "it beats what has been played, and wins or forces out a better card"


def _losing(seen: _Seen) -> Why:
    if seen.shows_partner:
        return Kind.HELP_PARTNER, "it is the called card, and shows the maker that you are partners"
    winning = seen.legal & beating(seen.best)
    spare = "" if seen.card & seen.led else f", and {_why_spare(seen)}"
    if seen.winner == ALLY:
        return (
            Kind.PARTNER_IS_WINNING,
            f"your side is winning this trick: save your better cards{spare}",
        )
    if not winning:
        return Kind.LEAST_NEEDED, f"you cannot win this trick{spare or ': play your lowest'}"
    could, kept = ("beat it", "high card") if winning & seen.led else ("trump it", "trump")
    if seen.winner == UNKNOWN:
        why = "whoever is winning may be on your side"
    elif seen.to_come[True] & beating(seen.best):
        why = "your partner still plays after you and may win it"
    elif seen.to_come[False] & beating(winning & -winning):
        why = "an opponent still plays after you and may go higher"
    else:
        why = "this trick need cost you only a loser"
    return Kind.HOLD_BACK, f"you could {could}, but {why}: keep your {kept} for another trick"
