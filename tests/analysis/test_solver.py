import os
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    BRITISH,
    THREE_HANDED,
    TWO_HANDED,
    Phase,
    Rules,
    Scoring,
    Unsupported,
    apply,
    legal_actions,
    new_hand,
    renege,
    testing,
    view,
)
from euchre.analysis import action_values, solve
from tests.support import course, every_preset, scripted


def margin(points, seat, hand):
    """The seat's points less the other side's."""
    rival = (seat + 1) % hand.rules.players
    if hand.rules.players == 3 and seat != hand.contract.maker:
        rival = hand.contract.maker
    return points[seat] - points[rival]


def plain_search(hand, known=None):
    """Minimax over the public functions, remembering positions between tricks."""
    known = {} if known is None else known
    if hand.is_over:
        return hand.points
    key = None
    if hand.phase is Phase.PLAYING and not hand.trick:
        key = hand.holdings, hand.turn, hand.tricks_won, hand.contract
    if key not in known or key is None:
        results = [plain_search(apply(hand, action), known) for action in legal_actions(hand)]
        known[key] = max(results, key=lambda points: margin(points, hand.turn, hand))
    return known[key]


@given(testing.hands(testing.rules(), phase="over"), st.data())
def test_the_last_three_tricks_agree_with_a_plain_search(end, data):
    late = [hand for hand in course(end) if hand.is_over or hand.holding_sizes[hand.turn] <= 3]
    for hand in late[0], data.draw(st.sampled_from(late)):
        assert solve(hand) == plain_search(hand)
        assert action_values(hand) == {
            action: margin(plain_search(apply(hand, action)), hand.turn, hand)
            for action in legal_actions(hand)
        }


def test_whole_deals_agree_with_a_plain_search():
    """SOLVER_DEALS sets how many."""
    rng = random.Random(0)
    for seed in range(int(os.environ.get("SOLVER_DEALS", "3"))):
        hand = apply(new_hand(seed=seed, dealer=seed % 4), *["pass"] * rng.randrange(8))
        while hand.phase is not Phase.PLAYING:
            hand = apply(hand, rng.choice(legal_actions(hand)[-6:][hand.contract is None :]))
        assert solve(hand) == plain_search(hand), repr(hand)


def test_a_table_that_pays_less_for_a_march_makes_the_makers_duck():
    rules = Rules(players=2, scoring=Scoring(made=3, march=1))
    for seed in range(60):
        hand = apply(new_hand(seed=seed, rules=rules), "order")
        assert solve(hand) == plain_search(hand)


@pytest.mark.parametrize("rules", [TWO_HANDED, Rules(players=2, farmers_hand=True, no_trump=True)])
def test_the_bidding_agrees_with_a_plain_search(rules):
    for seed in range(4):
        hand = new_hand(seed=seed, rules=rules)
        assert solve(hand) == plain_search(hand)


@every_preset
def test_following_the_best_values_gives_the_solved_points(rules):
    for seed in range(5):
        hand = new_hand(seed=seed, rules=rules)
        while (rules.auction or rules.players == 3) and not hand.contract:
            hand = apply(hand, legal_actions(hand)[-1])
        points = solve(hand)
        while values := action_values(hand):
            hand = apply(hand, max(values, key=values.get))
        assert hand.points == points


def test_a_blind_call_and_exchanges_after_trump_is_made_are_solved():
    assert len(action_values(scripted(upcard="JK", rules=BRITISH))) == 4
    gifts = action_values(scripted("order alone", "TS", partners_best=True, go_under=True))
    assert len(gifts) == 5


def test_a_finished_hand_has_its_own_points():
    hand = renege(scripted("order", "TS", "JD"), "9D")
    assert (solve(hand), action_values(hand)) == ((2, 0, 2, 0), {})


@pytest.mark.parametrize("function", [solve, action_values])
@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (THREE_HANDED, "three players"),
        (BID_EUCHRE, "an auction"),
        (Rules(go_under=True), "go_under"),
        (Rules(partners_best=True), "partners_best"),
    ],
)
def test_bidding_that_cannot_be_solved_is_refused_by_name(function, rules, name):
    with pytest.raises(Unsupported, match=name):
        function(new_hand(seed=1, rules=rules))


@pytest.mark.parametrize("function", [solve, action_values])
def test_a_view_cannot_be_solved(function):
    with pytest.raises(TypeError, match="HandState"):
        function(view(scripted(), 0))


ANSWERS = """
import euchre
from euchre.analysis import _search, solve
from euchre.bots import SearchBot
hands = [euchre.new_hand(seed=seed) for seed in range(10)]
bot = SearchBot(samples=4)
print([(solve(hand), bot(euchre.view(hand, 1))) for hand in hands])
print(type(_search.can_force).__name__)
"""


def run(*arguments):
    environment = os.environ | {"NUMBA_DISABLE_JIT": "0"}
    output = subprocess.check_output([sys.executable, *arguments], env=environment, text=True)
    return output.splitlines()


def test_the_compiled_search_is_cached_and_agrees_with_plain_python():
    pytest.importorskip("numba", reason="numba is not installed")
    plain = run("-c", "import sys; sys.modules['numba'] = None" + ANSWERS)
    compiled = run("-c", ANSWERS)
    cached = run("-c", ANSWERS + "print(_search.can_force.stats.cache_hits.total())")
    assert (plain[1], compiled[1], cached[2]) == ("function", "CPUDispatcher", "1")
    assert plain[0] == compiled[0] == cached[0]


def test_the_cache_notices_a_change_to_a_function_called_from_another_file(tmp_path):
    pytest.importorskip("numba", reason="numba is not installed")
    head = "from euchre.analysis._lanes import compiled\n"
    caller = "from callee import one\n@compiled\ndef two(n): return 2 * one(n)\nprint(two(1))"
    (tmp_path / "caller.py").write_text(head + caller)
    for factor in 1, 10:
        (tmp_path / "callee.py").write_text(f"{head}@compiled\ndef one(n): return n * {factor}")
        assert run(tmp_path / "caller.py") == [str(2 * factor)]
