"""Each argument of each function, given something of a wrong type."""

import inspect

import pytest

import euchre
from euchre import (
    Contract,
    apply,
    deck,
    events,
    new_game,
    next_hand,
    to_dict,
    to_json,
    view,
)

GAME = apply(next_hand(new_game(), seed=1), "order", "TS", "KH")
MIDWAY = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (2, 2)}

# By function, the arguments of a good call.
GOOD = {
    euchre.adjust: {"game": new_game(), "points": (1, 0)},
    euchre.beats: {"card": "9S", "other": "TS", "trump": "H"},
    euchre.card_strength: {"card": "9S", "trump": "H", "led": "S"},
    euchre.claim: {"state": view(GAME, 0), "seat": 2},
    euchre.concede: {"state": GAME, "seat": 1},
    euchre.cut: {"cards": deck(), "at": 3},
    euchre.deal_cards: {"cards": deck()},
    euchre.deal_with: {"holdings": {0: "9S"}},
    euchre.deck: {},
    euchre.effective_suit: {"card": "9S", "trump": "H"},
    euchre.forfeit: {"game": GAME, "seat": 1},
    euchre.from_dict: {"data": to_dict(GAME)},
    euchre.from_json: {"text": to_json(GAME)},
    euchre.hand_of: {"state": GAME},
    euchre.is_trump: {"card": "9S", "trump": "H"},
    euchre.left_bower: {"suit": "H"},
    euchre.legal_actions: {"state": GAME},
    euchre.legal_cards: {"cards": "9S", "led": "TS", "trump": "H"},
    euchre.new_endgame: {"holdings": ["9S", "TS", "JS", "QS"], **MIDWAY},
    euchre.new_game: {},
    euchre.new_hand: {},
    euchre.new_view: {"holding": "9S", "seat": 0, **MIDWAY},
    euchre.next_hand: {"game": new_game()},
    euchre.parse_action: {"text": "pass"},
    euchre.parse_cards: {"text": "9S"},
    euchre.renege: {"state": apply(GAME, "TD"), "card": "AC"},
    euchre.right_bower: {"suit": "H"},
    euchre.score_contract: {"contract": MIDWAY["contract"], "tricks": 3},
    euchre.score_hand: {"tricks": 3},
    euchre.shuffle: {"seed": 1},
    euchre.side_of: {"seat": 1},
    euchre.sort_cards: {"cards": "9S", "trump": "H"},
    euchre.submit: {"state": GAME, "action": "TD", "seat": 2, "key": view(GAME, 2).key},
    euchre.to_dict: {"value": view(GAME, 1)},
    euchre.to_json: {"value": view(GAME, 1)},
    euchre.trick_winner: {"cards": "9S", "trump": "H"},
    euchre.trumps: {"trump": "H"},
    euchre.undo: {"state": GAME},
    euchre.view: {"state": GAME, "seat": 1},
    euchre.void_hand: {"game": GAME},
    events.since: {"state": GAME},
}
# What a message may call an argument, in place of its name.
CALLED = {"at": "the cut", "data": "a save", "text": "a save|the words of an action|cards"}
CALLED |= dict.fromkeys(["other", "upcard", "led"], "a card")
CALLED |= dict.fromkeys(["holding", "trick", "played", "taken"], "cards")


@pytest.mark.parametrize("function", GOOD, ids=lambda function: function.__name__)
def test_the_refusal_names_the_argument_and_what_it_was_given(function):
    for name in inspect.signature(function).parameters:
        called = f"{name}|{CALLED.get(name, name)}"
        with pytest.raises(TypeError, match=rf"\b({called}) must be (?!None).*, not complex"):
            function(**GOOD[function] | {name: 1j})
