import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    BUCK,
    EuchreError,
    IllegalAction,
    Rules,
    house,
    learning,
    new_hand,
    view,
)
from euchre._course.scoring import margin
from euchre._rules.form import form_of
from euchre.bots import RuleBot
from euchre.learning import all_actions, encode, env
from tests.house.samples import odd_rules
from tests.support import every_preset, examples

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)
    from pettingzoo.test import api_test, seed_test


# PettingZoo's own games with a mask draw these warnings too, and are excused by name.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.parametrize("whole_game", [False, True])
@every_preset
def test_pettingzoos_own_tests(rules, whole_game):
    api_test(env(rules, whole_game=whole_game), num_cycles=100)
    seed_test(lambda: env(rules, whole_game=whole_game), num_cycles=30)


def episode(table, bot=None):
    """Each agent's reward, whether the episode was cut off, and the last view."""
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], is_over, is_cut_off, _ = table.last(observe=False)
        seen = table.view(agent)
        is_done = is_over or is_cut_off
        table.step(None if is_done else all_actions(seen.rules).index((bot or RuleBot())(seen)))
    return [rewards[agent] for agent in table.possible_agents], is_cut_off, seen


def test_the_reward_of_a_hand_is_the_points_less_the_other_sides():
    table = env(BUCK)
    table.reset(seed=1)
    rewards, _, seen = episode(table)
    assert rewards == pytest.approx([p - (sum(seen.points) - p) / 3 for p in seen.points])
    assert any(rewards)


def test_the_reward_of_a_game_is_for_winning_it():
    table = env(whole_game=True)
    table.reset(seed=1)
    rewards, is_cut_off, seen = episode(table)
    assert rewards == [1 if seat in seen.winners else -1 for seat in range(4)] and not is_cut_off
    assert len({hand.upcard for hand in seen.hands}) > 1


def test_a_game_that_never_ends_is_cut_off():
    table = env(whole_game=True)
    table.reset(seed=1)
    rewards, is_cut_off, seen = episode(table, lambda seen: all_actions()[24])
    assert (rewards, is_cut_off, len(seen.hands)) == ([0] * 4, True, 200)


def test_a_reset_without_a_seed_deals_on():
    table = env()
    table.reset(seed=np.int64(7))
    first = table.observe("player_2")
    assert (first["observation"] == encode(view(new_hand(seed=7), 2))).all()
    assert not first["action_mask"].any()
    table.reset()
    assert table.view("player_2").dealer == 1
    fresh = [env(), env()]
    assert len({each.reset() or each.view("player_0") for each in fresh}) == 2


@pytest.mark.parametrize(
    ("action", "error"),
    [(0, IllegalAction), (-1, IllegalAction), (59, IllegalAction), (None, TypeError)],
)
def test_an_illegal_action_changes_nothing(action, error):
    table = env()
    table.reset(seed=1)
    with pytest.raises(error):
        table.step(action)
    assert (table.agent_selection, table.view("player_1").step) == ("player_1", 0)


def test_a_view_needs_an_agent_and_a_reset():
    with pytest.raises(EuchreError, match="call reset first"):
        env().view("player_0")
    with pytest.raises(EuchreError, match="1 is no agent: they are player_0"):
        env().view(1)


def test_it_renders_text(capsys):
    for mode, printed in ("ansi", ""), ("human", f"{new_hand(seed=1)}\n\n"):
        table = env(Rules(), render_mode=mode)
        table.reset(seed=1)
        assert capsys.readouterr().out == printed
    table = env(render_mode="ansi")
    table.reset(seed=1)
    assert table.render() == str(new_hand(seed=1))
    with pytest.raises(EuchreError, match="render_mode must be"):
        env(render_mode="rgb_array")


def test_a_game_that_is_cut_off_is_won_by_the_side_that_is_ahead():
    table, rewards = learning.env(euchre.PEPPER, whole_game=True), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, is_cut_off, _ = table.last()
        table.step(None if is_over or is_cut_off else int(seen["action_mask"].nonzero()[0][-1]))
    first, second, *_ = table.view("player_0").scores
    assert is_cut_off and first != second
    sign = 1 if first > second else -1
    assert [rewards[agent] for agent in table.possible_agents] == [sign, -sign, sign, -sign]


@given(odd_rules(), st.integers(0, 99))
@examples(30)
def test_the_environment_obeys_house_rules(rules, seed):
    table = learning.env(rules)
    table.reset(seed=seed)
    hand, actions = euchre.new_hand(seed=seed, rules=rules), learning.all_actions(rules)
    while not hand.is_over:
        numbers = table.last()[0]["action_mask"].nonzero()[0]
        assert {actions[number] for number in numbers} == set(euchre.legal_actions(hand))
        table.step(number := numbers[(seed + hand.step) % len(numbers)])
        hand = euchre.apply(hand, actions[number])
    assert table.rewards["player_0"] == margin(hand.points, 0, form_of(rules))


@pytest.mark.parametrize(
    "rule", [house.MustTrump(), house.KingNoFace(), house.EuchreSubtracts()], ids=str
)
def test_what_is_compiled_refuses_a_house_rule_by_name(rule):
    rules = euchre.Rules(house=[house.SameDealerAfterPassOut(), rule])
    with pytest.raises(euchre.Unsupported, match=type(rule).__name__):
        learning.new_batch(1, seed=1, rules=rules)
    with pytest.raises(euchre.Unsupported, match=type(rule).__name__):
        learning.playouts(euchre.new_hand(seed=1, rules=rules), 1, seed=1)


def test_what_is_compiled_takes_a_house_rule_that_does_not_bear_on_it():
    ours = euchre.Rules(house=[house.SameDealerAfterPassOut()])
    assert learning.hand(learning.new_batch(1, seed=1, rules=ours), 0).rules == ours
    tables = euchre.STANDARD, euchre.Rules(house=[house.KingNoFace()])
    hands = [euchre.apply(euchre.new_hand(seed=1, rules=rules), "order") for rules in tables]
    usual, found = (learning.playouts(hand, 50, seed=1).tolist() for hand in hands)
    assert found == usual


def test_the_state_is_what_all_the_seats_see():
    table = learning.env()
    table.reset(seed=1)
    assert table.state_space.contains(table.state())
    seen = [table.observe(agent)["observation"].tolist() for agent in table.agents]
    assert table.state().reshape(4, -1).tolist() == seen
