"""Helpers that the tests share."""

import pkgutil
import random
from pathlib import Path

import attrs
import pytest
from hypothesis import settings

import euchre
from euchre import (
    PRESETS,
    Deal,
    apply,
    house,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    testing,
)
from tests.promises.surface import CAN_LEARN

ROOT = Path(__file__).resolve().parent.parent
every_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)

# With seat 3 dealing, seat 0 speaks first and has both red jacks.
HOLDINGS = ["JH JD AH AS 9C", "KH TH 9S AC 9D", "KS QS KC QC AD", "QH TS TC KD QD"]
# Here seat 0 has nothing above a ten.
FARMER = ["9C 9D 9S TS TC", "KH TH AS AC JD", "KS QS KC QC AD", "QH JH AH KD QD"]

# What a repr needs to paste back.
PASTED = vars(euchre) | vars(house)


def any_options():
    """Any rules that the solver, the batches and the record formats can be asked about."""
    return testing.rules().map(lambda rules: attrs.evolve(rules, house=()))


def outside_data(name):
    """A path among the reference data, which is kept beside the checkout and not in it."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the reference data is not at ../shared/data/{name}")
    return path


def scripted(*actions, holdings=HOLDINGS, upcard="9H", kitty=None, dealer=3, **options):
    rules = options.pop("rules", None) or euchre.Rules(**options)
    deal = Deal(holdings[: rules.players], upcard, kitty)
    return apply(new_hand(deal, dealer=dealer, rules=rules), *actions)


def offered(state):
    return [str(action) for action in legal_actions(state)]


def spelt(cards):
    return " ".join(map(str, cards))


def refusal(state, *actions, **keywords):
    with pytest.raises(euchre.IllegalAction) as caught:
        apply(state, *actions, **keywords)
    return caught.value


def played_out(state, choose=lambda actions: actions[0]):
    while actions := legal_actions(state):
        state = apply(state, choose(actions))
    return state


def random_game(rules, seed, hands=None):
    """A game between random players, to its end or for so many hands."""
    rng, game = random.Random(seed), new_game(rules)
    while not game.is_over and (hands is None or (hands := hands - 1) >= 0):
        game = played_out(next_hand(game, seed=seed), rng.choice)
    return game


def course(hand):
    """Every state of a hand so far, the first first."""
    states = [hand]
    while states[-1].history:
        states.append(euchre.undo(states[-1]))
    return states[::-1]


def importable_modules():
    """The name of every module, less those that need the learning extra when it is missing."""
    found = [module.name for module in pkgutil.walk_packages(euchre.__path__, "euchre.")]
    needy = () if CAN_LEARN else ("euchre.learning", "euchre._engine.compiling")
    return ["euchre", *(name for name in found if not name.startswith(needy))]


def examples(in_full):
    """Settings for so many examples in the full profile, and as many fewer or more in another."""
    return settings(max_examples=max(3, in_full * settings().max_examples // 100))


def makers_tricks(hand):
    """Where partners are called, each seat shows only its own."""
    seats = hand.makers if hand.contract.called else [hand.contract.maker]
    return sum(hand.tricks_won[seat] for seat in seats)
