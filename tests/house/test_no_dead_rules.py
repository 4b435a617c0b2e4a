"""No house rule is silently dead."""

import subprocess
import sys
from dataclasses import dataclass

import pytest

import euchre
from euchre import (
    EuchreError,
    HouseRule,
    InvalidRules,
    apply,
    new_game,
    next_hand,
    testing,
)
from euchre.house import (
    NoLonerAtNine,
)
from tests.house import samples
from tests.house.samples import under
from tests.house.test_faulty import answering
from tests.support import played_out, random_game

NAMES = vars(euchre) | vars(euchre.house) | vars(samples)
PASSES = ["pass"] * 7


@pytest.mark.parametrize("method", ["forbids", "forbids_with", "target", "points", "next_dealer"])
@pytest.mark.parametrize(("fact", "use"), [("holding", "forbids_with"), ("scores", "before_deal")])
def test_reading_what_a_rule_is_not_shown_names_the_method_to_use(method, fact, use):
    rules = under(answering(method, lambda hand, *_: getattr(hand, fact, None)))
    with pytest.raises(EuchreError, match=rf"Odd\.{method} raised .*hand\.{fact}.*{use}"):
        played_out(apply(next_hand(new_game(rules), seed=1), "order"))


def test_an_earlier_hand_has_no_holding_either():
    class Nosy(HouseRule):
        def before_deal(self, game):
            return self if not game.hand or game.hand.holding else None

    with pytest.raises(EuchreError, match=r"Nosy\.before_deal raised .*hand\.holding"):
        random_game(under(Nosy()), seed=1)


@pytest.mark.parametrize(
    ("methods", "cause"),
    [
        ("", "decides nothing"),
        ("describe", "decides nothing"),
        ("forbid", "name it forbids,"),
        ("Forbids", "name it forbids,"),
        ("counts forbid", "name it forbids,"),
        ("before_deal point", "name it points,"),
        ("counts nextdealer", "name it next_dealer,"),
    ],
)
def test_a_rule_that_would_not_be_asked_is_refused(methods, cause):
    kind = type("Odd", (HouseRule,), dict.fromkeys(methods.split(), lambda self, hand, usual: None))
    with pytest.raises(InvalidRules, match=f"the house rule Odd .*{cause}") as caught:
        under(kind())
    assert caught.value.options == ("house",)


def test_a_rule_may_have_helpers_and_a_field_named_target():
    @dataclass(frozen=True)
    class FirstTo(HouseRule):
        target: int = 3

        def count(self, scores):
            return max(scores)

        def winners(self, hand, scores, hands, usual):
            return () if self.count(scores) >= self.target else None

    assert max(random_game(under(FirstTo()), seed=1).scores) < 7


def test_the_check_warns_of_a_rule_that_never_changed_an_answer():
    idle = answering("forbids", lambda hand, action: "no" if action == "order up" else None)
    with pytest.warns(UserWarning, match="Odd never changed an answer") as caught:
        testing.check_rules(under(NoLonerAtNine(), idle, samples.Needs()), games=1)
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("name", euchre.house.__all__)
def test_every_shipped_rule_passes_the_check_without_a_warning(name):
    is_stuck = name == "StuckDealerNeedsFour"
    rules = under(getattr(euchre.house, name)(), stick_the_dealer=is_stuck)
    assert testing.check_rules(rules, games=1) is None


def test_the_check_needs_no_extra():
    code = """import sys
sys.modules["hypothesis"] = sys.modules["numpy"] = sys.modules["numba"] = None
import euchre, euchre.house, euchre.testing
print(euchre.testing.check_rules(euchre.Rules(house=[euchre.house.MustTrump()]), games=1))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "None\n"


def test_a_helper_may_be_named_like_a_method_if_it_begins_with_an_underscore():
    methods = {"counts": lambda self, hand, usual: usual, "_points": lambda self, hand, usual: 0}
    rule = type("Odd", (euchre.HouseRule,), methods)()
    assert under(rule).house == (rule,)
