"""Never run: mypy and pyright check it, and both fail if an ignore comment goes unused."""

from typing import assert_never, assert_type

import euchre
from euchre import (
    Action,
    Bid,
    Call,
    CallPartner,
    Card,
    Concede,
    Discard,
    Drop,
    Game,
    GameView,
    Give,
    GoAlone,
    GoUnder,
    HandState,
    Hidden,
    Moon,
    NoTrump,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Renege,
    Stay,
    Suit,
    View,
)
from euchre.analysis import action_values
from euchre.bots import RuleBot, card_odds, duel

hand, game = euchre.new_hand(seed=1), euchre.new_game()

assert_type(euchre.apply(hand, "pass", Pass(), Play("JH"), Call("S")), HandState)
assert_type(euchre.apply(game, "pass", seat=1), Game)
assert_type(euchre.undo(hand), HandState)
assert_type(euchre.undo(game), Game)
assert_type(euchre.renege(game, "JH"), Game)
assert_type(euchre.view(hand, 0), View)
assert_type(euchre.view(game, None), GameView)
assert_type(euchre.view(game, 0).hands, tuple[View, ...])
assert_type(euchre.apply(euchre.view(hand, 0), "pass"), View)
assert_type(euchre.submit(game, "pass", seat=None, key=""), Game)
assert_type(game.hand, HandState | None)
assert_type(hand.turn, int | None)
assert_type(euchre.from_json("", Game), Game)
euchre.Deal(["JH JD", [Card.parse("9C"), "9D"]], upcard="9H")
euchre.Rules(joker=True, joker_upcard="H", loner_lead="left_of_loner")
duel(RuleBot(), lambda seen: euchre.legal_actions(seen)[0], deals=1, seed=1)

euchre.apply(euchre.STANDARD, "pass")  # type: ignore[type-var]
euchre.Rules(defend_alone="sometimes")  # type: ignore[arg-type]


def every_action(action: Action) -> None:
    match action:
        case Play(card) | Discard(card) | Give(card) | Renege(card):
            assert_type(card, Card)
        case Call(trump, alone):
            assert_type(trump, Suit | NoTrump)
            assert_type(alone, bool)
        case GoUnder(cards):
            assert_type(cards, tuple[Card, ...])
        case Concede() | Pass() | OrderUp() | GoAlone() | Redeal() | Bid() | Moon() | Hidden():
            pass
        case Stay() | Drop() | CallPartner() | euchre.Claim():
            pass
        case _:
            assert_never(action)


def all_but_the_moon(action: Action) -> None:
    match action:
        case Play() | Discard() | Give() | Renege() | Call() | GoUnder():
            pass
        case Concede() | Pass() | OrderUp() | GoAlone() | Redeal() | Bid() | Hidden():
            pass
        case _:
            assert_never(action)  # type: ignore[arg-type]


def with_any_trump(seen: View) -> None:
    assert_type(euchre.trick_winner("JH JD", seen.trump), int)
    assert_type(euchre.effective_suit("JD", seen.trump), Suit)
    assert_type(euchre.legal_cards(seen.holding, "JD", seen.trump), tuple[Card, ...])
    assert_type(euchre.left_bower(seen.trump), Card)
    assert_type(euchre.right_bower(seen.trump), Card)


def with_text_for_a_key(seen: View) -> None:
    assert_type(card_odds(seen)["JH"], tuple[float, ...])
    assert_type(action_values(hand)["pass"], int)
    assert_type(Card(euchre.Rank("J"), "hearts").rank, euchre.Rank | None)
    assert_type(euchre.undo(seen, to=0), View)
