"""Saves as they pass through JavaScript, whose numbers are floats."""

import json

import attrs
import pytest

import euchre
from euchre import (
    InvalidRules,
    ParseError,
    Rules,
    events,
    from_dict,
    from_json,
    to_dict,
    to_json,
    view,
)
from tests.saves.test_json_schema import STRICT
from tests.support import random_game


@attrs.frozen
class Stake(euchre.HouseRule):
    amounts: tuple[int, ...]

    def counts(self, hand, usual):
        return usual


def test_a_save_survives_a_reader_whose_numbers_are_floats():
    big = 2**53 + 1
    scoring = euchre.Scoring(made=big, march=big, lone_march=big, euchre=big)
    rules = Rules(target_score=2**63, scoring=scoring, house=[Stake((1, -big))])
    game = euchre.adjust(random_game(rules, 1, hands=3), points=(-big, 0))
    for value in game, view(game, 0):
        STRICT.validate(to_dict(value))
        through_javascript = json.dumps(json.loads(to_json(value), parse_int=float))
        assert from_json(through_javascript, house=[Stake]).scores == game.scores
        assert from_json(to_json(value), house=[Stake]) == value


def test_big_numbers_that_were_saved_as_numbers_still_load():
    game = euchre.new_game(Rules(target_score=2**63), scores=(2**60, 0))
    old = to_json(game).replace(f'"{2**63}"', str(2**63)).replace(f'"{2**60}"', str(2**60))
    assert old != to_json(game) and from_json(old) == game


def test_a_field_of_a_house_rule_is_no_longer_than_a_save_can_hold():
    longest = Rules(house=[Stake((10**999 - 1, 1 - 10**999))])
    assert from_json(to_json(longest), house=[Stake]) == longest
    for number in 10**999, -(10**999), 10**5000:
        with pytest.raises(InvalidRules, match="999 digits"):
            Rules(house=[Stake((number,))])


def test_a_number_too_long_to_print_is_still_named_as_the_fault():
    with pytest.raises(ParseError, match="too long to print"):
        from_dict(to_dict(euchre.STANDARD) | {"rules": {10**5000: 1}})


def test_an_event_writes_a_big_number_as_a_save_does():
    big = 2**53 + 1
    game = euchre.adjust(euchre.new_game(), points=(big, 0))
    adjusted, ended = map(events.to_dict, events.since(game))
    assert adjusted["points"] == ended["scores"] == to_dict(game)["scores"] == [str(big), 0] * 2
