"""The command that makes the model, at toy size."""

import subprocess
import sys
import zlib

import pytest

from tests.support import ROOT

pytest.importorskip("numba", reason="numba is not installed")


@pytest.mark.release
def test_a_short_training_learns_from_nothing_and_repeats(tmp_path):
    from tests.training.__main__ import Training

    command = [sys.executable, "-m", "tests.training", "--steps", "8", "--out", tmp_path / "made"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    made = (tmp_path / "made").read_bytes()
    assert made == Training(8, seed=0).run() != Training(8, seed=1).run()
    shipped = (ROOT / "src/euchre/bots/_model/weights.zlib").read_bytes()
    assert len(zlib.decompress(made)) == len(zlib.decompress(shipped))

    training = Training(60, seed=0)
    untrained = training.pasts[0]
    training.run()
    training.pasts = [untrained]
    assert training.gain(2000) > 0.5
