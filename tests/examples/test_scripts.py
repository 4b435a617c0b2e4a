import json
import os
import re
import subprocess
import sys

import pytest

from euchre.bots import RandomBot, RuleBot, duel
from euchre.records import dumps
from tests.records.samples import HAND, LOG, changed, document, match
from tests.support import ROOT, scripted


def run(script, *arguments, encoding="utf-8"):
    command = [sys.executable, ROOT / "examples" / script, *arguments]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(
        command, capture_output=True, env=environment, encoding=encoding, timeout=300, check=False
    )


def test_quickstart():
    output = run("quickstart.py").stdout
    assert "Refused: seat 1 must follow hearts" in output
    assert "Points: (1, 0, 1, 0)" in output
    assert re.search(r"\n\w+ and \w+ win the game, 1\d to \d\.\n$", output)


@pytest.mark.slow
def test_review_game_tells_of_each_trick_comment_and_problem(tmp_path):
    path = tmp_path / "game"
    commented = '"playAnnotations": {"4": ["Good\\u001b[2J"]}, "tricks"'
    path.write_text(dumps(HAND).replace('"tricks"', commented))
    output = run("review_game.py", path).stdout
    assert "2. JD KH QS QH  Seat 0 leads, Seat 0 wins\n    > JD: Good [2J\n" in output
    assert "Final score: Seat 0 1, Seat 1 0" in output

    path.write_text(LOG.replace("HJ HT", "HJ S9"), encoding="utf-8")
    assert (
        "PROBLEM, so no points. 1st hand, 1st trick: seat 1 reneges"
        in run("review_game.py", path).stdout
    )


def test_review_game_takes_a_match_and_places_the_comments_of_a_lone_hand(tmp_path):
    alone = scripted("order alone", "TS", "JH", "TH", "9H", "JD", "KH")
    games = document(), changed(document(alone), playAnnotations={"4": ["Bold"]})
    (path := tmp_path / "match").write_text(json.dumps(match(*games)))
    output = run("review_game.py", path).stdout
    assert "Game 2 of 2 ===\nUntitled\nSeats from 0: Bob, Cy, Di, Ed" in output
    assert "> JD: Bold" in output


@pytest.mark.slow
def test_review_game_marks_a_costly_move(tmp_path):
    (path := tmp_path / "game").write_text(dumps(scripted("pass", "order alone")))
    output = run("review_game.py", path).stdout
    assert re.search(r"\?\? Seat 1, before play: 'Order it up, alone' cost \d\.\d points", output)
    assert "??" not in run("review_game.py", path, "--quick").stdout


def test_review_game_explains_a_bad_file(tmp_path):
    (letter := tmp_path / "letter").write_text("Dear Ann, we won.")
    for path, words in (tmp_path / "absent", "No such file"), (letter, "not a record"):
        result = run("review_game.py", path)
        assert (result.returncode, words in result.stderr, "Traceback" in result.stderr) == (
            1,
            True,
            False,
        )


@pytest.mark.parametrize(
    ("holding", "best"), [("JH JD AH KH AS", "Order it up, alone"), ("9S TS 9C TC 9D", "Pass")]
)
@pytest.mark.slow
def test_should_i_order(holding, best):
    pytest.importorskip("rich", reason="the examples extra is not installed")
    output = run("should_i_order.py", holding, "QH", "--seat", "2", "--deals", "200").stdout
    assert f"Best: '{best}'" in output
    assert len(re.findall(r"[+-]\d\.\d\d +\+/-\d\.\d\d", output)) == 3


def test_should_i_order_explains_a_bad_hand():
    pytest.importorskip("rich", reason="the examples extra is not installed")
    assert "hold 5 cards, not 2" in run("should_i_order.py", "JH JD", "QH").stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.slow
def test_no_example_needs_its_output_to_be_utf_8(encoding, tmp_path):
    pytest.importorskip("rich", reason="the examples extra is not installed")
    (path := tmp_path / "game").write_text(dumps(HAND, players=["Zoë", "李", "C", "D"]), "utf-8")
    for command in (
        ["quickstart.py"],
        ["review_game.py", path],
        ["should_i_order.py", "JH JD AH KH AS", "QH", "--deals", "5"],
    ):
        result = run(*command, encoding=encoding)
        assert (result.returncode, "Traceback" in result.stderr) == (0, False)


@pytest.mark.release
def test_a_little_self_play_beats_chance(tmp_path):
    for module in "matplotlib", "pettingzoo":
        pytest.importorskip(module, reason="the examples and learning extras are not installed")
    plot = tmp_path / "curve.png"
    output = run("train_by_self_play.py", "--rounds", "30", "--deals", "300", "--plot", plot).stdout
    assert float(re.search(r"\(([+-][\d.]+) to", output)[1]) > 0.3
    assert plot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.release
def test_a_duel_on_dask_gives_the_same_result():
    pytest.importorskip("distributed", reason="the examples extra is not installed")
    alone = duel(RuleBot(), RandomBot(), deals=400, seed=1)
    assert run("duel_on_dask.py").stdout == f"{alone}\n"
