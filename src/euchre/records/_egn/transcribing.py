"""From a game or a hand that was played here to a record of it."""

from collections.abc import Sequence

import attrs

from ... import (
    Call,
    Card,
    Claim,
    Concede,
    Discard,
    Game,
    Give,
    GoUnder,
    HandState,
    OrderUp,
    Pass,
    Phase,
    Redeal,
    Renege,
    Rules,
)
from ..._course.course import Move
from ..._rules.sizes import UNDER
from ..._states.facts import moves_of
from ..._states.game import outline
from .._record import Calls, Exchange, Record, RecordedHand, Said, Tricks
from . import limits
from .limits import cannot_express

_RULINGS = {
    "adjust": "an adjustment of the score or the dealer (adjust)",
    "void_hand": "a misdeal (void_hand)",
    "forfeit": "a forfeit",
}


def transcribed(value: Game | HandState) -> Record:
    rules = _without_house_rules(value.rules)
    if isinstance(value, Game):
        start, hands, rulings = outline(value)
        if rulings:
            _, first = rulings[0]
            raise cannot_express(_RULINGS[first.kind])
        initial_scores = start.scores
    else:
        hands = (value,)
        initial_scores = (0,) * rules.players
    return Record(
        rules=rules,
        hands=tuple(map(_recorded_hand, hands)),
        players=tuple(f"Seat {seat}" for seat in range(rules.players)),
        initial_scores=initial_scores,
    )


def _without_house_rules(rules: Rules) -> Rules:
    """The writer has refused every house rule that bears on a record, so the rest can go."""
    return attrs.evolve(rules, house=())


def _recorded_hand(hand: HandState) -> RecordedHand:
    deal = hand.deal
    if not (deal.upcard and deal.kitty):
        raise cannot_express("an endgame, which has no deal")
    moves = moves_of(hand)
    for move in moves:
        _refuse_inexpressible(move, hand)

    contract = hand.contract
    calls = Calls(
        calls=_calls(moves),
        alone=contract.alone if contract else False,
        lone_defender=contract.lone_defender if contract else None,
        discard=_dealers_discard(moves),
        exchanges=_exchanges_to_write(moves, deal.kitty, hand.is_over),
    )
    tricks = [trick.cards for trick in hand.tricks]
    if hand.trick:
        tricks.append(hand.trick.cards)
    return RecordedHand(
        rules=_without_house_rules(hand.rules),
        dealer=hand.dealer,
        upcard=deal.upcard,
        holdings=deal.holdings,
        calls=calls,
        tricks=Tricks(tuple(tricks)),
    )


def _refuse_inexpressible(move: Move, hand: HandState) -> None:
    if move.before.stage.is_blind:
        raise cannot_express("a blind call (joker_upcard)")
    if isinstance(move.action, Renege | Concede | Claim | Redeal):
        if hand.conceded_by is not None:
            raise cannot_express("a concession")
        name = type(move.action).__name__.lower()
        raise cannot_express(f"a {name}")


def _calls(moves: Sequence[Move]) -> tuple[Said, ...]:
    """The calls of the bidding. Going alone is written beside them, and not as part of a call."""
    calls: list[Said] = []
    for move in moves:
        match move.action:
            case Pass() if move.before.stage.phase is Phase.BIDDING:
                calls.append(Pass())
            case OrderUp():
                calls.append(OrderUp())
            case Call(trump):
                calls.append(Call(trump))
    return tuple(calls)


def _follows_picking_up(move: Move) -> bool:
    return bool(move.before.stage.transfers_at_start())


def _dealers_discard(moves: Sequence[Move]) -> Card | None:
    for move in moves:
        if isinstance(move.action, Discard) and _follows_picking_up(move):
            return move.action.card
    return None


def _exchanges_to_write(
    moves: Sequence[Move], kitty: tuple[Card, ...], is_over: bool
) -> tuple[Exchange, ...]:
    exchanges = _exchanges(moves, kitty)
    if len(exchanges) > limits.EXCHANGES.most and is_over:
        # A lone player's discard can be left out, because the play shows what they kept.
        other_moves = [move for move in moves if not isinstance(move.action, Discard)]
        return _exchanges(other_moves, kitty)
    return exchanges


def _exchanges(moves: Sequence[Move], kitty: tuple[Card, ...]) -> tuple[Exchange, ...]:
    exchanges = []
    for move in moves:
        seat = move.seat
        match move.action:
            case GoUnder(cards):
                exchanges.append(Exchange(sender=None, receiver=seat, cards=kitty[:UNDER]))
                exchanges.append(Exchange(sender=seat, receiver=seat, cards=cards))
            case Give(card) | Discard(card) if not _follows_picking_up(move):
                # A lone player's discard after partner's best is written as a card passed back.
                partner = move.before.form.partners_of(seat)[0]
                exchanges.append(Exchange(sender=seat, receiver=partner, cards=(card,)))
    return tuple(exchanges)
