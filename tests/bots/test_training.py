"""The command that makes the model, at toy size."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from euchre import STANDARD, TOURNAMENT, Decision
from euchre._engine.numbering import DECISIONS
from euchre.bots._model.inputs import feature
from euchre.bots._model.network import load, shipped
from euchre.bots._training import learner
from euchre.bots._training.lessons import lessons_at
from euchre.bots._training.room import Networks, Room
from euchre.bots._training.training import Plan, Training
from tests.benchmarks.weights import gains


@pytest.mark.slow
def test_the_command_goes_on_from_a_saved_stage_as_if_it_had_never_stopped(tmp_path):
    plan = Plan(seed=0, steps=2, rate=0.003)
    training = Training(plan)
    with ThreadPoolExecutor(1) as worker:
        training.take_a_step(worker)
        training.save(tmp_path / "state.npz")
        halfway = training.network
        training.take_a_step(worker)
    command = [sys.executable, "-m", "euchre.bots._training", tmp_path, "--steps", "2"]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    with (tmp_path / "weights.npz").open("rb") as file:
        made = load(file)
    assert "Step 2 of 2 is saved." in said
    assert [each.shape for each in made.weights] == [each.shape for each in shipped().weights]
    assert all(map(np.array_equal, made.weights, training.network.weights))
    assert not np.array_equal(made.weights.first, halfway.weights.first)
    with pytest.raises(ValueError, match="another seed, length or rate"):
        Training(plan._replace(seed=1)).resume(tmp_path / "state.npz")


@pytest.mark.slow
def test_a_few_lessons_teach_a_network_to_beat_its_untrained_self():
    room, rng = Room(STANDARD), np.random.default_rng(0)
    pupil = learner.Learner(learner.at_random(rng), learner.zeros(), learner.zeros())
    untrained = learner.rounded(pupil.weights)
    for _ in range(20):
        network = learner.rounded(pupil.weights)
        lessons = lessons_at(room, 40, Networks(network, untrained), rng)
        pupil.learn(learner.slopes_of(pupil.weights, lessons), rate=0.002)
    assert gains(room, learner.rounded(pupil.weights), untrained, 500, rng).mean() > 0.3


def test_the_last_seat_to_call_gets_its_lessons():
    networks = Networks(shipped(), shipped())
    lessons = lessons_at(Room(TOURNAMENT), 150, networks, np.random.default_rng(0))
    stuck_dealer = feature("speaker", decision=DECISIONS.index(Decision.CALL), seat=0)
    assert sum((each.shown.shared == stuck_dealer).any(axis=1).sum() for each in lessons) >= 20


def test_lessons_move_the_weights_and_a_saved_stage_keeps_them(tmp_path):
    plan = Plan(seed=0, steps=2, rate=0.003)
    Training(plan, shipped()).save(tmp_path / "state.npz")
    resumed = Training(plan)
    resumed.resume(tmp_path / "state.npz")
    assert all(map(np.array_equal, resumed.network.weights, shipped().weights))

    pupil = learner.Learner(learner.unrounded(shipped()), learner.zeros(), learner.zeros())
    networks = Networks(shipped(), shipped())
    lessons = lessons_at(Room(STANDARD), 10, networks, np.random.default_rng(0))
    slopes = learner.slopes_of(pupil.weights, lessons)
    before = pupil.weights.third.copy()
    pupil.learn(slopes, plan.rate_at(0))
    assert ((pupil.weights.third - before) * slopes.third).sum() < 0  # so it went downhill
