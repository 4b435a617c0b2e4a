"""House rules that are wrongly written, and saves that name house rules."""

import dataclasses
import functools
import itertools
import json
import random
import sys

import attrs
import pytest

import euchre
from euchre import (
    Card,
    EuchreError,
    HouseRule,
    InvalidRules,
    ParseError,
    Rules,
    Suit,
    apply,
    from_dict,
    from_json,
    house,
    legal_actions,
    new_game,
    next_hand,
    to_dict,
    to_json,
    words,
)
from euchre.testing import check_rules
from tests.house import samples


class Counting(HouseRule):
    def counts(self, hand, usual):
        return usual


def answering(method, answer):
    return type("Odd", (Counting,), {method: lambda self, *given: answer(*given)})()


WRONG = {
    "forbids": [True, False, "", 0, ["no"]],
    "forbids_with": [True, "", ["no"]],
    "target": [None, 0, 6, True, "3", 3.0],
    "before_deal": [None, house.MustTrump(), house.MustTrump],
    "redeals": [None, 1, "yes"],
    "points": [None, 2, (1, 0), (1, 0, 0, 0), (0.5,) * 4, "1010", {0: 1}, (10**30,) * 4],
    "next_dealer": [None, 4, -1, True, "1"],
    "counts": [None, 1],
    "winners": [True, 0, "02", (0,), (0, 2, 2), (4,), itertools.count()],
    "describe": [None, " "],
}


@pytest.mark.parametrize(
    ("method", "answer"), [(m, answer) for m in WRONG for answer in (*WRONG[m], ZeroDivisionError)]
)
def test_a_wrong_answer_or_an_exception_names_the_rule_and_spoils_nothing(method, answer):
    rules = Rules(
        house=[answering(method, lambda *_: 1 / 0 if answer is ZeroDivisionError else answer)]
    )
    states = [new_game(rules)]

    cause = "raised ZeroDivisionError" if answer is ZeroDivisionError else "answered"

    def play():
        words.describe(rules)
        states.append(next_hand(states[-1], seed=1))
        while actions := legal_actions(states[-1]):
            states.append(apply(states[-1], actions[-1]))

    with pytest.raises(EuchreError, match=f"the house rule Odd.{method} {cause}"):
        play()
    assert not states[-1].hands and states[-1].scores == (0, 0, 0, 0)


@attrs.frozen
class Noting(Counting):
    note: object = 0

    def before_deal(self, game):
        return Noting([1])


def test_a_rule_for_the_next_deal_must_be_one_that_can_be_saved():
    with pytest.raises(EuchreError, match=r"Noting\.before_deal answered .*: it .*note"):
        next_hand(new_game(Rules(house=[Noting()])), seed=1)


def test_a_hand_that_cannot_be_scored_refuses_its_last_move():
    hand = euchre.new_hand(seed=1, rules=Rules(house=[answering("points", lambda *_: None)]))
    for state in apply(hand, *["pass"] * 7), euchre.view(apply(hand, *["pass"] * 7), None):
        with pytest.raises(EuchreError, match=r"Odd\.points answered None"):
            apply(state, "pass")


def test_a_rule_may_show_the_hand_that_it_scores():
    shown = []
    rule = answering("points", lambda hand, usual: shown.append(str(hand) + to_json(hand)) or usual)
    assert (
        apply(euchre.new_hand(seed=1, rules=Rules(house=[rule])), *["pass"] * 8).points == (0,) * 4
    )
    assert "The hand is over." in shown[0]


def test_a_rule_that_sets_itself_off_is_named():
    rules = Rules(house=[answering("forbids", lambda hand, action: apply(hand, action) and None)])
    with pytest.raises(EuchreError, match=r"Odd\.forbids raised") as caught:
        legal_actions(euchre.new_hand(seed=1, rules=rules))
    assert len(str(caught.value)) < 1000


class WithInit(HouseRule):
    def __init__(self):
        self.count = 0


class WithSlots(HouseRule):
    __slots__ = ("count",)


def with_field(decorate, value, name="setting"):
    return decorate(type("Odd", (Counting,), {"__annotations__": {name: object}}))(value)


FROZEN = attrs.frozen, dataclasses.dataclass(frozen=True)
DEEP = functools.reduce(lambda inner, _: (inner,), range(50), 1)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (WithInit(), "is mutable"),
        (WithSlots(), "is mutable"),
        (with_field(attrs.define, 1), "is mutable"),
        (with_field(dataclasses.dataclass, 1), "is mutable"),
        (with_field(dataclasses.dataclass(unsafe_hash=True), 1), "is mutable"),
        *((with_field(frozen, 1, "points"), "hides that method") for frozen in FROZEN),
        *(
            (with_field(frozen, value), "cannot be saved or could change")
            for frozen in FROZEN
            for value in ([1], {1}, {}, b"x", float("nan"), len, Card.parse("JH"), ((1, []),), DEEP)
        ),
    ],
)
def test_a_rule_that_could_change_or_cannot_be_saved_is_refused(rule, cause):
    with pytest.raises(InvalidRules, match=f"{type(rule).__name__} .*{cause}") as caught:
        Rules(house=[rule])
    assert caught.value.options == ("house",)


def test_rules_are_equal_by_their_class_and_their_fields():
    one, other = answering("counts", bool), answering("counts", bool)
    assert one == type(one)() != other and len({one, type(one)(), other}) == 2
    loose = attrs.frozen(eq=False)(type("Odd", (HouseRule,), {"__annotations__": {"n": int}}))
    assert loose(1) == loose(1) != loose(2) and len({loose(1), loose(1), loose(2)}) == 2


def test_a_rule_that_would_not_equal_its_save_is_refused():
    only_itself = {"__eq__": lambda self, other: self is other, "__hash__": object.__hash__}
    with pytest.raises(InvalidRules, match="differs from another with the same fields"):
        Rules(house=[type("Odd", (HouseRule,), only_itself)()])


def test_the_list_of_rules():
    rule = house.MustTrump()
    assert Rules(house=iter([rule] * 20)).house == (rule,) * 20
    assert (
        Rules(house=[samples.NoAces()]) == Rules(house=(samples.NoAces(),)) != Rules(house=[rule])
    )
    for many in [rule] * 21, itertools.repeat(rule):
        with pytest.raises(InvalidRules, match="20 rules at most"):
            Rules(house=many)
    with pytest.raises(InvalidRules, match="two classes named Odd"):
        Rules(house=[answering("counts", bool), answering("counts", bool)])
    for wrong in rule, [house.MustTrump], "MustTrump", {rule}, None:
        with pytest.raises(TypeError, match="house"):
            Rules(house=wrong)


@pytest.mark.parametrize("frozen", FROZEN)
@pytest.mark.parametrize(
    "value", [None, True, -3, 1.0, "hands", Suit.HEARTS, ((1, "a"), (euchre.Rank.ACE,))]
)
def test_fields_come_back_from_a_save_as_they_were(frozen, value):
    rule = with_field(frozen, value, "hands")
    seen = euchre.view(next_hand(new_game(Rules(house=[rule])), seed=1), 0)
    again = from_json(to_json(seen), house=[type(rule)])
    assert again == seen and repr(
        from_dict(to_dict(seen.rules), house=[type(rule)]).house[0].hands
    ) == repr(value)


def test_a_field_cannot_be_mistaken_for_a_part_of_the_save():
    rules = Rules(house=[rule := with_field(attrs.frozen, (), "hands")])
    seen = euchre.view(next_hand(new_game(rules), seed=1), 0)
    assert (
        json.loads(to_json(seen)) == to_dict(seen)
        and from_json(to_json(seen), house=[type(rule)]) == seen
    )


@pytest.mark.parametrize(
    "name", ["NoAces", "this.s", "euchre.house.attrs", "euchre.house.HouseRule"]
)
def test_a_save_names_a_missing_rule_and_imports_nothing(name):
    save = to_json(Rules(house=[samples.NoAces()])).replace("NoAces", name)
    with pytest.raises(ParseError, match=rf"house\[0\]: the house rule '{name}' is not known"):
        from_json(save, house=[samples.MakerDeals])
    assert "this" not in sys.modules


def test_a_users_rule_is_not_taken_for_the_one_that_ships_under_its_name():
    class MustTrump(Counting):
        pass

    ours, theirs = Rules(house=[MustTrump()]), Rules(house=[house.MustTrump()])
    assert [from_json(to_json(each), house=[MustTrump]) for each in (ours, theirs)] == [
        ours,
        theirs,
    ]
    with pytest.raises(ParseError, match="'MustTrump' is not known"):
        from_json(to_json(ours))


def test_a_save_with_the_wrong_fields_or_classes():
    save = to_json(Rules(house=[samples.LastTrick()]))
    with pytest.raises(ParseError, match="LastTrick does not take these fields"):
        from_json(save.replace("bonus", "malus"), house=[samples.LastTrick])
    with pytest.raises(ParseError, match="no such value"):
        from_json(save.replace('"bonus":1', '"bonus":{"Path":"x"}'), house=[samples.LastTrick])
    with pytest.raises(TypeError, match="a subclass of HouseRule"):
        from_json(save, house=[samples.LastTrick()])


@pytest.mark.parametrize(
    ("method", "answer"),
    [
        ("forbids", lambda rng, *_: "no" if rng.random() < 0.02 else None),
        ("forbids_with", lambda rng, *_: "no" if rng.random() < 0.02 else None),
        ("target", lambda rng, *_: rng.choice([3, 3, 3, 4])),
        ("redeals", lambda rng, *_: rng.random() < 0.1),
        ("points", lambda rng, *_: [rng.randrange(2), 0] * 2),
        ("next_dealer", lambda rng, *_: rng.randrange(4)),
        ("winners", lambda rng, *_: rng.choice([None, None, ()])),
        ("describe", lambda rng: str(rng.random())),
        ("counts", lambda rng, hand, usual: hand.contract.alone),
    ],
)
def test_the_check_finds_an_impure_or_fragile_rule_and_gives_a_game_that_pastes_back(
    method, answer
):
    rng = random.Random(0)
    rule = answering(method, lambda *given: answer(rng, *given))
    with pytest.raises(EuchreError, match="with Odd: ") as caught:
        check_rules(Rules(house=[rule]))
    code = str(caught.value).partition("The game was: ")[2].splitlines()[0]
    compile(code, "pasted", "eval")
    if method in ("describe", "counts"):
        assert eval(code, vars(euchre) | {"Odd": type(rule)}).rules.house == (rule,)


def test_a_rule_is_described_by_its_first_sentence_or_its_name():
    rules = [samples.NoLeadingAces(), samples.Shunned(Suit.CLUBS), samples.NoAces()]
    assert words.describe(Rules(house=rules)) == (
        "An ace may not be led to the first trick.",
        "This table plays the house rule Shunned.",
        "This table plays the house rule NoAces.",
    )


@pytest.mark.parametrize(
    ("docstring", "sentence"),
    [
        (
            "A high card, e.g. an ace, may\n  not be led. So there.",
            "A high card, e.g. an ace, may not be led.",
        ),
        ("St. Louis rule: no aces. More.", "St. Louis rule: no aces."),
        ("Mrs. J. Doe's rule, i.e. No aces. More.", "Mrs. J. Doe's rule, i.e. No aces."),
        ("No aces! They are bad.", "No aces!"),
        ("No aces\n\nThey are bad.", "No aces."),
    ],
)
def test_the_first_sentence(docstring, sentence):
    assert type("Odd", (HouseRule,), {"__doc__": docstring})().describe() == sentence


def test_each_table_keeps_the_rule_that_it_was_given():
    @dataclasses.dataclass(frozen=True)
    class Uncompared(Counting):
        n: float = dataclasses.field(default=1, compare=False)

    tables = [euchre.new_hand(seed=1, rules=Rules(house=[Uncompared(n)])) for n in (1, 5, 1.0)]
    assert [repr(hand.rules.house[0].n) for hand in tables] == ["1", "5", "1.0"]
    assert len({euchre.view(hand, 0).key for hand in tables}) == len(set(tables)) == 3
    rules = Rules(house=[plain := samples.NoAces()])
    plain.redeals = None
    assert vars(rules.house[0]) == {}


def test_the_check_reaches_the_count_and_the_end_of_a_long_game():
    rng = random.Random(0)
    fickle = answering("counts", lambda *_: rng.random() < 0.5)
    late = answering("winners", lambda hand, scores, hands, usual: [0] if hands == 10 else usual)
    for rule in fickle, late:
        with pytest.raises(EuchreError, match="with Odd: "):
            check_rules(Rules(hands_per_game=10, house=[rule]))


def test_a_frozen_dataclass_needs_no_fields():
    @dataclasses.dataclass(frozen=True, slots=True)
    class Slotted(HouseRule):
        counts = Counting.counts

    @dataclasses.dataclass(frozen=True)
    class Bare(Counting):
        pass

    class Child(Bare):
        pass

    assert Rules(house=[Slotted(), Child()]).house == (Slotted(), Child())
    (changed := Child()).count = 1
    with pytest.raises(InvalidRules, match="Child"):
        Rules(house=[changed])
