"""House rules beside the options that they meet, and what their refusals carry."""

import dataclasses

import pytest

from euchre import (
    Contract,
    EuchreError,
    HouseRule,
    IllegalAction,
    InvalidRules,
    Rules,
    adjust,
    apply,
    from_json,
    house,
    new_game,
    new_view,
    next_hand,
    to_dict,
    to_json,
    view,
)
from tests.house import samples
from tests.house.test_faulty import answering
from tests.support import FARMER, offered, played_out, refusal, scripted


@dataclasses.dataclass(frozen=True)
class Keeping(HouseRule):
    value: object

    def counts(self, hand, usual):
        return usual


def test_a_redeal_comes_between_the_calls_and_going_under():
    hand = scripted(holdings=FARMER, go_under=True, house=[samples.NoAces()])
    assert offered(hand)[:4] == ["pass", "order", "order alone", "redeal"]
    assert len(offered(hand)) == 4 + 10


def test_the_dealer_must_keep_the_upcard_under_a_house_rule_too():
    hand = scripted("order", discard_upcard=False, house=[samples.NoLeadingAces()])
    assert len(offered(hand)) == 5 and "discard 9H" not in offered(hand)


def test_a_refused_redeal_names_the_rule():
    assert refusal(scripted(house=[samples.NoAces()]), "redeal").rule == samples.NoAces()


def test_a_refused_history_names_the_rule():
    rule = house.NoLonerAtNine((1,))
    with pytest.raises(IllegalAction) as caught:
        new_view("", seat=None, upcard="9H", history="order alone", rules=Rules(house=[rule]))
    assert caught.value.rule == rule


def test_a_move_that_no_cards_allow_is_refused_in_words():
    rule = answering("forbids_with", lambda _, action, cards: "no" if action == "play AS" else None)
    start = {"contract": Contract(0, "H", 3), "leader": 0, "tricks_won": (2, 1)}
    seen = new_view("", seat=None, rules=Rules(house=[rule]), **start)
    assert "cannot play AS with any cards" in str(refusal(seen, "AS"))


@pytest.mark.parametrize(
    ("method", "cause"), [("forbids", "the reason in words"), ("before_deal", "instance of Odd")]
)
def test_a_wrong_answer_is_told_what_a_right_one_is(method, cause):
    game = new_game(Rules(house=[answering(method, lambda *_: 5)]))
    with pytest.raises(EuchreError, match=cause):
        apply(next_hand(game, seed=1), "pass")


def test_a_rule_that_stands_as_it_was_leaves_the_hand_the_games_own_rules():
    @dataclasses.dataclass(frozen=True)
    class Copied(Keeping):
        def before_deal(self, game):
            return dataclasses.replace(self)

    game = next_hand(new_game(Rules(house=[Copied(1)])), seed=1)
    assert game.hand.rules.house[0] is game.rules.house[0]


def test_a_field_may_not_hide_the_rules_own_target():
    @dataclasses.dataclass(frozen=True)
    class Hiding(samples.TargetByTheTable):
        target: int

    with pytest.raises(InvalidRules, match="field named target"):
        Rules(house=[Hiding(4)])


def test_a_setting_may_be_named_much_as_a_method_is():
    @dataclasses.dataclass(frozen=True)
    class Bonus(Keeping):
        point: int = 1

    assert Rules(house=[Bonus(1)]).house == (Bonus(1, 1),)


def test_a_field_may_have_eight_levels_of_tuples():
    deep = ((((((((1,),),),),),),),)
    assert Rules(house=[Keeping(deep)]).house[0].value == deep
    with pytest.raises(InvalidRules, match="value"):
        Rules(house=[Keeping((deep,))])


def test_a_field_that_javascript_would_round_is_saved_as_text():
    rules = Rules(house=[Keeping(2**53)])
    assert to_dict(rules)["rules"]["house"][0]["fields"] == {"value": {"int": str(2**53)}}
    assert from_json(to_json(rules), house=[Keeping]) == rules


@pytest.mark.parametrize("text", ["Who dares?", "No aces!", "No aces."])
def test_a_description_keeps_its_own_last_mark(text):
    assert type("Told", (Keeping,), {"__doc__": text})(1).describe() == text


def test_a_game_with_rulings_loads_under_a_rule_that_reads_the_score():
    game = new_game(Rules(house=[house.NoLonerAtNine()]))
    game = adjust(next_hand(game, seed=1), points=(3, 0))
    game = adjust(played_out(game), points=(6, 0))
    game = next_hand(game, seed=1)
    assert game.hand.rules != game.rules
    for value in game, view(game, 1):
        assert from_json(to_json(value)) == value
