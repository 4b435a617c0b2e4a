"""What all the public types have in common."""

import copy
import pickle

import attrs
import pytest
from hypothesis.vendor.pretty import pretty

import euchre
from euchre import (
    Auction,
    Bid,
    Game,
    GameView,
    HandState,
    Rules,
    Scoring,
    View,
    bots,
    events,
    house,
    new_game,
    next_hand,
    records,
    tournament,
)
from tests.promises.surface import CAN_LEARN, PUBLIC_MODULES
from tests.records.samples import LOG
from tests.support import played_out, random_game, scripted


def one_of_each_type():
    hand, game = scripted("order", "TS", "JD"), random_game(euchre.PEPPER, seed=1, hands=1)
    said = "pass,order,call S,discard 9C,play 9C,give 9C,alone,redeal,bid 3,bid moon,give ?"
    yield from map(
        euchre.parse_action, [*said.split(","), "renege 9C", "concede 1", "go under 9C 9D 9S"]
    )
    yield from (euchre.Stay(), euchre.Drop(), euchre.Buck(), euchre.CallPartner("AH"))
    yield from (hand, hand.deal, hand.upcard, hand.contract, hand.trick, euchre.view(hand, 1))
    yield from (game, euchre.view(game, 1), game.rules, game.rules.auction, game.rules.scoring)
    yield from (bots.RandomBot(), bots.RuleBot(), bots.SearchBot())
    yield bots.advise(euchre.view(hand, 1))
    yield (duel := bots.duel(bots.RuleBot(), bots.RuleBot(), deals=1, seed=1))
    yield from duel.tallies
    yield from bots.evaluate(euchre.view(hand, hand.turn), samples=2)
    yield from bots.review(euchre.view(hand, 0), samples=2)
    record = records.loads(LOG)
    yield from (record, record.hands[0], (replay := records.replay(record)), replay.hands[0])
    yield records.Problem(0, None, None, None, "a fault")
    yield from events.since(played_out(next_hand(new_game(Rules(hands_per_game=1)), seed=1)))
    yield from events.since(played_out(scripted("order alone")))
    yield from (events.TookWidow(0, 5), events.Conceded(0), events.Adjusted(None, 0))
    yield from (euchre.Claim("JH"), events.Claimed(0, "JH"))
    yield from (events.HandVoided(), events.Forfeited(0), events.PartnerShown(0))
    yield from (getattr(house, name)() for name in house.__all__)
    yield from [euchre.learning.new_batch(1, seed=1)] if CAN_LEARN else []
    yield from (*(rounds := tournament.schedule(4)), *tournament.standings(rounds, []))


def test_hypothesis_prints_the_repr_of_every_public_type():
    values = list(one_of_each_type())
    public = {
        getattr(module, name)
        for module in PUBLIC_MODULES
        for name in module.__all__
        if isinstance(kind := getattr(module, name), type) and hasattr(kind, "_repr_pretty_")
    }
    assert set(map(type, values)) == public - {euchre.Action, euchre.HouseRule}
    assert list(map(pretty, values)) == list(map(repr, values))


@pytest.mark.parametrize(
    ("kind", "maker"),
    [(HandState, "new_hand"), (Game, "new_game"), (View, "view"), (GameView, "view")],
)
def test_a_state_points_to_the_function_that_makes_it(kind, maker):
    for arguments in (), (euchre.STANDARD,):
        with pytest.raises(TypeError, match=rf"with {maker}\("):
            kind(*arguments)


class Whole:
    """A whole number that is no int, as NumPy's are."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


@pytest.mark.parametrize("kind", [Rules, Scoring, Auction])
def test_any_integer_type_serves_as_any_numeric_option(kind):
    numeric = [field for field in attrs.fields(kind) if field.type in ("int", "int | None")]
    assert len(numeric) >= 3
    for field in numeric:
        number = field.default
        if number is None:
            number = -4 if field.name == "losing_score" else 4
        options = kind(**{field.name: Whole(number)})
        assert repr(options) == repr(kind(**{field.name: number}))
        assert type(getattr(options, field.name)) in (int, type(number))


def test_numpy_integers_serve_and_are_saved_as_plain_ones():
    five = pytest.importorskip("numpy").int64(5)
    assert euchre.to_json(Rules(target_score=five)) == euchre.to_json(Rules(target_score=5))
    assert Bid(five) == Bid(5)


def test_every_public_constant_pickles_and_copies():
    values = [getattr(m, name) for m in PUBLIC_MODULES for name in m.__all__ if name.isupper()]
    values += [module.layout() for module in PUBLIC_MODULES if hasattr(module, "layout")]
    for value in values:
        assert (
            pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == copy.copy(value) == value
        )


def test_the_presets_are_read_only():
    with pytest.raises(TypeError):
        euchre.PRESETS["OURS"] = euchre.STANDARD
