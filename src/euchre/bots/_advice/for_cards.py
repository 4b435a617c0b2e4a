"""The reason for a card. Each is the first in a list whose condition the seat knows to hold."""

from collections.abc import Iterator

from ... import legal_actions
from ..._engine import columns as at
from ..._engine.compiling import ones
from ..._engine.numbering import DECISIONS
from ..._engine.tricks import TRUMPS, beating, highest, lane_of
from .._model import notes
from .._model.notes import ALLY, known_cards, relation, upcard_in
from .._model.position import Position
from .advice import AdviceKind as Kind

_Reasons = Iterator[tuple[object, Kind, str]]


class _Table:
    """What the seat to act knows, about one of its cards."""

    def __init__(self, position: Position, card: int) -> None:
        table, hand = position.tables.cells, position.hand
        node, seat, trump = hand[at.NODE], hand[at.TURN], table[hand[at.NODE] + at.TRUMP]
        self.mine, pairs, self.out, _ = known_cards(table, hand, position.deal, trump)
        self.card, self.lane, self.led, self.best = card, lane_of(card), hand[at.LED], hand[at.BEST]
        self.legal = sum(position.choice(hand, action) for action in legal_actions(position.view))
        self.decision, self.is_out = (
            DECISIONS[table[node + at.DECISION]],
            table[node + at.OUT] >> seat & 1,
        )
        self.is_last_of_suit = self.mine & self.lane == card and not pairs & card
        self.can_trump_later = (
            self.is_last_of_suit
            and self.lane != TRUMPS
            and self.mine & TRUMPS
            and hand[at.LEFT] > 1
        )
        chose = not (position.tables.form.offers_drop and table[node + at.TARGET] == 1)
        self.is_maker = chose and table[node + at.MAKER] == seat
        self.is_makers_partner = (
            chose and not self.is_maker and relation(table, hand, table[node + at.MAKER]) == ALLY
        )
        self.is_ours = bool(self.led) and relation(table, hand, hand[at.WINNER]) == ALLY

        # For each other player, in order: whether he is an ally, what he may hold, and what he lacks.
        order = [
            s
            for s in position.tables.form.round_from(seat)[:-1]
            if not table[node + at.OUT] >> s & 1
        ]
        upcard = upcard_in(table, position.deal, trump)
        self.others = [
            (
                relation(table, hand, s) == ALLY,
                self.out & ~hand[notes.VOIDS + s] & ~(upcard * (s != 0)),
                hand[notes.VOIDS + s],
            )
            for s in order
        ]
        self.behind = self.others[: len(order) - hand[at.COUNT]]
        self.theirs = self.to_come = 0
        for place, (is_ally, cards, _) in enumerate(self.others):
            self.theirs |= cards * (not is_ally)
            self.to_come |= cards * (not is_ally and place < len(self.behind))

    def above(self, card: int) -> int:
        return ones(self.theirs & lane_of(card) & -(card << 1))

    def side_cards(self) -> list[int]:
        return [1 << place for place in range(64) if (self.mine & ~TRUMPS) >> place & 1]

    def may_trump(self, is_ally: bool) -> bool:
        """Whether an ally, or else a rival, is known to lack the card's suit and may have a trump."""
        return any(
            ally == is_ally and cards & TRUMPS and voids & self.lane
            for ally, cards, voids in self.behind
        )


def reason_for_card(position: Position, card: int) -> tuple[Kind, str]:
    t = _Table(position, card)
    reasons = (
        _parting
        if t.decision != "lead"
        else _leading
        if not t.led
        else _winning
        if card & beating(t.best)
        else _losing
    )
    return next((kind, words) for holds, kind, words in reasons(t) if holds)


def _parting(t: _Table) -> _Reasons:
    yield (
        t.decision == "give",
        Kind.HELP_PARTNER,
        "you sit out, and this is the card that your partner can use best",
    )
    yield t.is_out, Kind.LEAST_NEEDED, "you sit out, so only the card that you will give matters"
    yield (
        t.can_trump_later,
        Kind.SHORT_A_SUIT,
        "it is your last card of this suit, so you can trump the suit when it is led",
    )
    yield (
        not t.side_cards(),
        Kind.LEAST_NEEDED,
        "you have only trumps, and this is the lowest that you may discard",
    )
    yield True, Kind.LEAST_NEEDED, _why_spare(t)


def _why_spare(t: _Table) -> str:
    """Why this card goes, of those that could."""
    others = [card for card in t.side_cards() if card & t.legal & ~t.lane]
    if t.lane != TRUMPS and t.above(t.card) >= max(map(t.above, others), default=0):
        return "this is the card that is least likely to win a trick"
    if t.can_trump_later:
        return "this is your last card of its suit, which you can then trump"
    return "your other cards are of more use together than this one"


def _leading(t: _Table) -> _Reasons:
    is_master, is_top = not t.above(t.card), t.card == highest(t.mine & t.lane)
    if t.lane == TRUMPS:
        yield (
            not t.theirs & TRUMPS,
            Kind.CASH_WINNER,
            "no opponent has a trump left: run yours, and make them throw cards away",
        )
        yield (
            is_master and t.card > t.out and (t.is_maker or t.is_makers_partner),
            Kind.DRAW_TRUMPS,
            "you hold the top trump and your side made it: draw their trumps",
        )
        yield is_master, Kind.DRAW_TRUMPS, "no opponent can beat this trump: draw theirs"
        yield (
            not t.side_cards() and not is_top,
            Kind.GIVE_UP_LOSER,
            "you have only trumps and a better one may be out: keep your highest",
        )
        yield (
            not t.side_cards(),
            Kind.DRAW_TRUMPS,
            "you have only trumps: your highest wins, or forces out a better one",
        )
        yield (
            t.is_makers_partner,
            Kind.HELP_PARTNER,
            "your partner made it and should have high trumps: help to draw the opponents'",
        )
        yield (
            t.is_maker,
            Kind.DRAW_TRUMPS,
            "you made trump: draw the opponents' trumps, so that your other cards can win",
        )
        yield (
            True,
            Kind.DRAW_TRUMPS,
            "a trump lead draws the opponents' trumps, which could otherwise take side tricks",
        )
    if is_master:
        yield not t.theirs & TRUMPS, Kind.CASH_WINNER, "no opponent can beat it: take the trick now"
        yield (
            t.may_trump(False),
            Kind.CASH_WINNER,
            "it wins unless an opponent spends a trump on it",
        )
        yield (
            True,
            Kind.CASH_WINNER,
            "no opponent can hold a better card of this suit: play it before they run out and trump it",
        )
    yield t.may_trump(True), Kind.HELP_PARTNER, "your partner is out of this suit and may trump it"
    is_sequence = (
        t.above(highest(t.mine & t.lane & t.card - 1) or t.card) == 1
        and t.mine & t.lane & t.card - 1
    )
    yield (
        is_sequence,
        Kind.SET_UP_WINNER,
        "it wins, or drives out the only better card and makes your next one good",
    )
    yield (
        t.can_trump_later,
        Kind.SHORT_A_SUIT,
        "it is your only card of this suit: be rid of it, and keep your trumps",
    )
    is_best = is_top and t.above(t.card) == min(map(t.above, t.side_cards()))
    yield (
        is_best and t.mine & TRUMPS,
        Kind.SET_UP_WINNER,
        "no side card of yours is nearer to winning, and it keeps your trumps for later",
    )
    yield (
        is_best,
        Kind.SET_UP_WINNER,
        "you have no sure winner, and no card of yours is nearer to winning than this",
    )
    yield (
        True,
        Kind.GIVE_UP_LOSER,
        "give up a loser now, and let the others lead to your better cards",
    )


def _winning(t: _Table) -> _Reasons:
    winning, is_threatened = t.legal & beating(t.best), t.to_come & beating(t.best)
    is_cheapest, is_ruff = t.card == winning & -winning, not t.card & t.led
    if t.is_ours:
        yield (
            winning == t.legal and is_cheapest,
            Kind.OVERTAKE,
            "every card that you may play beats your partner's: use the lowest",
        )
        yield (
            is_threatened,
            Kind.OVERTAKE,
            "it takes the trick over from your partner, whose card may yet be beaten",
        )
        yield (
            True,
            Kind.OVERTAKE,
            "it takes the trick over from your partner, so that you have the lead",
        )
    if not is_cheapest:
        yield (
            t.to_come & beating(winning & -winning),
            Kind.WIN_HIGH,
            f"an opponent still plays after you: go high, so as not to be {'overtrumped' if is_ruff else 'beaten'}",
        )
        yield (
            True,
            Kind.WIN_HIGH,
            "it wins the trick, and keeps your lower card for giving up the lead",
        )
    yield (
        all(is_ally for is_ally, *_ in t.behind),
        Kind.WIN_CHEAPLY,
        "no opponent plays after you: win it as cheaply as you can",
    )
    yield (
        is_ruff,
        Kind.WIN_CHEAPLY,
        "you are out of the suit, and this is your cheapest trump that beats what has been played",
    )
    yield (
        not t.to_come & beating(t.card) & t.lane,
        Kind.WIN_CHEAPLY,
        "it is your cheapest card that should win the trick",
    )
    yield (
        True,
        Kind.WIN_CHEAPLY,
        "it beats what has been played, and either wins or forces out a better card",
    )


def _losing(t: _Table) -> _Reasons:
    winning, is_free = t.legal & beating(t.best), not t.card & t.led
    spare = f", and {_why_spare(t)}" if is_free else ""
    yield (
        t.is_ours,
        Kind.PARTNER_IS_WINNING,
        f"your side is winning this trick: save your better cards{spare}",
    )
    yield (
        not winning and not is_free,
        Kind.LEAST_NEEDED,
        "you cannot win this trick: play your lowest",
    )
    yield not winning, Kind.LEAST_NEEDED, f"you cannot win this trick{spare}"
    could, kept = (
        ("trump it", "your trump") if not winning & t.led else ("beat it", "your high card")
    )
    if any(is_ally and cards & beating(t.best) for is_ally, cards, _ in t.behind):
        yield (
            True,
            Kind.HOLD_BACK,
            f"you could {could}, but your partner still plays after you and may win it: be rid of a loser, and keep {kept} for another trick",
        )
    yield (
        t.to_come & beating(highest(winning)),
        Kind.HOLD_BACK,
        f"you could {could}, but an opponent still plays after you and may go higher: keep {kept} for another trick",
    )
    yield (
        True,
        Kind.HOLD_BACK,
        f"you could {could}, but {kept} is worth more later, and this trick costs you only a loser",
    )
