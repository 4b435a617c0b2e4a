"""From a game or a hand that was played here to a record of it."""

from operator import sub

import attrs

from ... import (
    Call,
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
    Unsupported,
)
from ..._states.facts import moves_of
from ..._states.game import outline
from .._record import Calls, Exchange, Record, RecordedHand, Said, Tricks

MOST_EXCHANGES = 4  # the schema's limit
_RULINGS = {
    "adjust": "an adjustment of the score or the dealer (adjust)",
    "void_hand": "a misdeal (void_hand)",
    "forfeit": "a forfeit",
}


def transcribed(value: Game | HandState) -> Record:
    rules = attrs.evolve(value.rules, house=())  # those that are left bear on nothing here
    if isinstance(value, Game):
        for _, ruling in outline(value).rulings[:1]:
            raise Unsupported(f"Euchre Game Notation cannot express {_RULINGS[ruling.kind]}")
        hands, scores = value.hands, value.scores
        for hand in hands:
            scores = tuple(map(sub, scores, hand.points or ()))
        hands += (value.hand,) if value.hand and not value.hand.is_over else ()
    else:
        hands, scores = (value,), (0,) * rules.players
    return Record(
        rules=rules,
        hands=tuple(map(_hand, hands)),
        players=tuple(f"Seat {seat}" for seat in range(rules.players)),
        initial_scores=scores,
    )


def _hand(hand: HandState) -> RecordedHand:
    deal, contract = hand.deal, hand.contract
    if not (deal.upcard and deal.kitty):
        raise Unsupported("Euchre Game Notation cannot express an endgame, which has no deal")
    calls: list[Said] = []
    exchanges, passed_back, discard = [], [], None
    for before, seat, action, _ in moves_of(hand):
        if before.stage.is_blind:
            raise Unsupported("Euchre Game Notation cannot express a blind call (joker_upcard)")
        match action:
            case Renege() | Concede() | Claim() | Redeal():
                name = (
                    "concession" if hand.conceded_by is not None else type(action).__name__.lower()
                )
                raise Unsupported(f"Euchre Game Notation cannot express a {name}")
            case Pass() if before.stage.phase is Phase.BIDDING:
                calls.append(action)
            case OrderUp():
                calls.append(OrderUp())
            case Call(trump):
                calls.append(Call(trump))
            case GoUnder(cards):
                exchanges += [Exchange(None, seat, deal.kitty[:3]), Exchange(seat, seat, cards)]
            case Discard(card) if before.stage.transfers_at_start():
                discard = card
            case Give(card) | Discard(card):
                exchanges.append(Exchange(seat, before.stage.form.partners_of(seat)[0], (card,)))
                passed_back += exchanges[-1:] * isinstance(action, Discard)
    if len(exchanges) > MOST_EXCHANGES and hand.is_over:  # the play then shows what was kept
        exchanges = [exchange for exchange in exchanges if exchange not in passed_back]

    alone, defender = (contract.alone, contract.lone_defender) if contract else (False, None)
    return RecordedHand(
        rules=attrs.evolve(hand.rules, house=()),
        dealer=hand.dealer,
        upcard=deal.upcard,
        holdings=deal.holdings,
        calls=Calls(tuple(calls), alone, defender, discard, tuple(exchanges)),
        tricks=Tricks(tuple(trick.cards for trick in (*hand.tricks, hand.trick) if trick)),
    )
