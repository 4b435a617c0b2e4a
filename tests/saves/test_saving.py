import json

import pytest

from euchre import (
    BRITISH,
    DOUBLE_DECK,
    PEPPER,
    Contract,
    Deal,
    Game,
    HandState,
    ParseError,
    Rules,
    Unsupported,
    apply,
    from_dict,
    from_json,
    new_endgame,
    new_game,
    new_hand,
    next_hand,
    renege,
    to_dict,
    to_json,
    view,
)
from tests.support import played_out, random_game, scripted

HAND = scripted("order", "TS", "JD", "KH", "AD")
GAME = apply(next_hand(random_game(Rules(), seed=1, hands=2), seed=1), "pass")


def edited(value, path, new):
    save = inner = to_dict(value)
    *steps, last = path
    for step in steps:
        inner = inner[step]
    if new is ...:
        del inner[last]
    else:
        inner[last] = new
    return save


def test_a_view_is_plain_enough_to_draw_from():
    save = json.loads(to_json(view(HAND, 3)))
    assert save.pop("rules")["scoring"]["march"] == 2
    assert save == {
        "format": "euchre",
        "version": 1,
        "type": "view",
        "seat": 3,
        "key": view(HAND, 3).key,
        "taken": [],
        "endgame": None,
        "conceded_by": None,
        "claimed_by": None,
        "dealer": 3,
        "upcard": "9H",
        "holding": ["QH", "9H", "KD", "QD", "TC"],
        "history": [
            [0, "order"],
            [3, "discard TS"],
            [0, "play JD"],
            [1, "play KH"],
            [2, "play AD"],
        ],
        "upcard_suit": "H",
        "phase": "playing",
        "turn": 3,
        "decision": "follow",
        "step": 5,
        "high_bid": None,
        "makers": [0, 2],
        "defenders": [1, 3],
        "outcome": None,
        "legal_actions": ["play QH", "play 9H"],
        "holding_sizes": [4, 4, 4, 5],
        "contract": {
            "maker": 0,
            "calls": 0,
            "raises": 0,
            "called": None,
            "partner": None,
            "trump": "H",
            "target": 3,
            "alone": False,
            "lone_defender": None,
            "moon": False,
            "sitting_out": [],
        },
        "trick": {"leader": 0, "seats": [0, 1, 2], "cards": ["JD", "KH", "AD"], "winner": 0},
        "tricks": [],
        "tricks_won": [0, 0, 0, 0],
        "voids": [[], [], ["H"], []],
        "points": None,
    }


def test_a_dict_holds_plain_types_only():
    for value in HAND, view(GAME, 0), BRITISH, PEPPER:
        assert repr(to_dict(value)) == repr(json.loads(to_json(value)))


@pytest.mark.parametrize(
    ("value", "path", "new", "words"),
    [
        (HAND, ["version"], 2, "format version 2, newer than the 1"),
        (HAND, ["version"], 0, "version must be at least 1"),
        (HAND, ["version"], True, "version: expected a whole number"),
        (HAND, ["format"], ..., "not a save"),
        (HAND, ["type"], "deck", "'deck' is no type of save"),
        (HAND, ["rules", "cheating"], True, "rules: unknown key 'cheating'"),
        (HAND, ["rules", "players"], 7, "rules: players must be from 2 to 6"),
        (HAND, ["rules", "joker"], "yes", "rules: joker must be"),
        (HAND, ["dealer"], 9, "dealer: seat must be from 0 to 3"),
        (HAND, ["deal"], ..., "'deal' is missing"),
        (HAND, ["deal", "upcard"], "JH", "deal: JH is dealt twice"),
        (HAND, ["deal", "holdings", 1, 0], "ZZ", r"deal.holdings\[1\]\[0\]: 'ZZ' is not a card"),
        (HAND, ["history"], None, "history: expected a list, found null"),
        (HAND, ["history", 3], [1, "play 9D"], r"history\[3\]: seat 1 must follow hearts"),
        (HAND, ["history", 3], [2, "play KH"], "it is the turn of seat 1"),
        (HAND, ["history", 3], [1], "expected a seat and an action"),
        (HAND, ["history", 3], [1, "renege 9D"], "already over"),
        (HAND, ["history", 1], [3, "discard ?"], "must name the cards"),
        (GAME, ["scores"], [9, 0, 9, 0], "scores: this disagrees with the play"),
        (GAME, ["start", "dealer"], 1, r"hands\[0\]: it is the deal of seat 1"),
        (GAME, ["start", "scores"], [10, 0, 10, 0], r"hands\[0\]: the game is over"),
        (GAME, ["start", "scores"], [1, 0, 0, 0], "partners share a score"),
        (GAME, ["hands", 0, "history"], [], r"hands\[1\]: a hand is still in play"),
        (view(GAME, 0), ["is_over"], True, "is_over: this disagrees"),
        (view(HAND, 3), ["turn"], 0, "turn: this disagrees"),
        (view(HAND, 3), ["upcard"], None, "no up-card"),
        (view(HAND, 3), ["upcard"], "7H", "not in this deck"),
        (view(HAND, 3), ["holding", 0], ..., "should now hold 5 cards, not 4"),
        (view(HAND, 3), ["holding", 0], "JD", "seat 0 has played it"),
        (view(HAND, 3), ["holding", 1], "JS", "no deal fits"),  # the up-card has vanished
        (view(HAND, 2), ["holding", 0], "TH", "failed to follow hearts"),
        (view(HAND, 3), ["history", 1], [3, "discard ?"], "sees this move"),
        (view(HAND, 0), ["history", 1], [3, "discard TS"], "does not see this move"),
        (view(HAND, 0), ["history", 3], [1, "play 9H"], "it is the up-card"),
        (view(HAND, 0), ["history", 3], [1, "pass"], "seat 1 cannot pass now"),
        (view(HAND, 0), ["history", 2], [0, "renege JD"], "no renege"),
        (view(HAND, None), ["holding"], ["AS"], "a spectator sees no cards"),
    ],
)
def test_an_edited_save_is_refused_with_the_place_and_the_cause(value, path, new, words):
    with pytest.raises(ParseError, match=words):
        from_dict(edited(value, path, new))


def test_a_view_must_bear_out_what_its_seat_claimed_to_hold():
    ordered = view(scripted("pass", "order", must_hold_trump=True), 1)
    with pytest.raises(ParseError, match="no deal fits"):
        from_dict(edited(ordered, ["holding"], ["9S", "AC", "9D", "KS", "QS"]))
    reneged = view(renege(scripted("order", "TS", "JD"), "9D"), 1)
    with pytest.raises(ParseError, match="no deal fits"):
        from_dict(edited(reneged, ["holding"], ["9S", "AC", "KS", "QS"]))


def test_every_prefix_of_a_save_is_refused():
    text = to_json(played_out(HAND))
    for length in range(len(text)):
        with pytest.raises(ParseError, match="cut short"):
            from_json(text[:length])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[]", "not a save"),
        ("{'format': 'euchre'}", "line 1, column 2: this is not valid JSON"),
        ("[" * 100_000, "nested more than 32"),
        ('{"version": ' + "9" * 5000 + "}", "number too long"),
        ('{"version": 1, "version": 2}', "key 'version' twice"),
        (to_json(HAND) + "{}", "more text after the save"),
        (b"\xff\xfe{}", "not UTF-8"),
        (" " * (32 * 2**20 + 1), "over the limit"),
    ],
    ids=range(8),
)
def test_what_is_not_a_save(text, words):
    with pytest.raises(ParseError, match=words):
        from_json(text)


def test_brackets_in_text_are_not_nesting():
    save = to_dict(HAND) | {"note": '\\"' + "[" * 50}
    assert from_json(json.dumps(save)) == HAND


def test_bytes_a_byte_order_mark_and_pretty_printing_are_fine():
    text = "\ufeff\r\n" + json.dumps(to_dict(GAME), indent=2, sort_keys=True) + "\r\n"
    assert from_json(text) == from_json(text.encode()) == GAME


def test_options_left_out_take_their_defaults():
    assert from_dict(edited(HAND, ["rules"], {})) == HAND


def test_expect_refuses_another_type():
    assert from_json(to_json(GAME), Game) == GAME
    with pytest.raises(ParseError, match="holds a Game, not a HandState"):
        from_json(to_json(GAME), HandState)


def test_nothing_is_saved_that_could_not_be_loaded(monkeypatch):
    monkeypatch.setattr("euchre._saves.functions.LONGEST", 100)
    with pytest.raises(Unsupported, match="over the 100 characters"):
        to_json(new_game())


@pytest.mark.parametrize(
    "call",
    [
        lambda: to_json(new_hand(seed=1).deal),
        lambda: from_json({}),
        lambda: from_dict("{}"),
        lambda: from_dict(to_dict(HAND), dict),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError):
        call()


def test_a_whole_number_may_be_written_with_a_point():
    assert from_dict(edited(HAND, ["dealer"], 3.0)) == HAND
    assert from_dict(edited(HAND, ["rules", "target_score"], 10.0)) == HAND
    assert from_dict(edited(HAND, ["history", 0, 0], 0.0)) == HAND
    with pytest.raises(ParseError, match="dealer: expected a whole number, found a number that is"):
        from_dict(edited(HAND, ["dealer"], 2.5))


def test_the_view_of_a_game_is_written_alike_the_first_time_and_later():
    seen = view(from_json(to_json(GAME)), 1)
    assert [json.loads(to_json(seen)) for _ in range(2)] == [to_dict(seen)] * 2
    assert json.loads(to_json(view(GAME, 2))) == to_dict(view(GAME, 2)) != to_dict(seen)


def test_a_view_with_a_third_copy_of_a_card_is_refused():
    holdings = ["JH JD AH KH QH AS KS QS", "JS JC AC KC QC AD KD QD"] * 2
    hand = new_hand(Deal(holdings), dealer=3, rules=DOUBLE_DECK)
    saved = to_dict(view(apply(hand, "bid 3 H", *["pass"] * 3, "JH"), 2))
    for spare in 1, 2:
        kept = [card for card in saved["holding"] if card not in ["AS", "KS"][:spare]]
        with pytest.raises(ParseError, match=r"cannot hold|has 3 copies"):
            from_dict(saved | {"holding": [*kept, *["JH"] * spare]})


@pytest.mark.parametrize("change", [{"kitty": ["AS", "AS"]}, {"upcard": "9S"}])
def test_an_endgames_kitty_is_checked_too(change):
    start = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (2, 2)}
    save = to_dict(new_endgame(["JD", "AH", "TS", "AD"], **start))
    save["deal"] |= change
    with pytest.raises(ParseError, match="deal: an endgame"):
        from_dict(save)


def test_a_view_of_an_endgame_has_no_upcard():
    start = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (2, 2)}
    save = to_dict(view(new_endgame(["JD", "AH", "TS", "AD"], **start), 0))
    with pytest.raises(ParseError, match="upcard: an endgame has no up-card"):
        from_dict(save | {"upcard": "KC", "upcard_suit": "C"})
