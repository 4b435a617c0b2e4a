"""The terminal game, played through a pseudo-terminal."""

import json
import os
import re
import signal
import sys
import time

import pytest

import euchre
from tests.support import ROOT

pytest.importorskip("rich", reason="the examples extra is not installed")
pytest.importorskip("termios", reason="this system has no pseudo-terminals")
pexpect = pytest.importorskip("pexpect", reason="pexpect is not installed")
pytestmark = pytest.mark.slow

PROMPT = "\n> "


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def start(save):
    children = []

    def start(*arguments, encoding="utf-8"):
        command = [str(ROOT / "examples" / "play_in_terminal.py"), "--save", str(save), *arguments]
        command += ["--pause", "0"]
        environment = os.environ | {"TERM": "xterm-256color", "NO_COLOR": ""}
        environment["PYTHONIOENCODING"] = f"{encoding}:strict"
        child = pexpect.spawn(
            sys.executable,
            command,
            env=environment,
            encoding="utf-8",
            codec_errors="replace",
            timeout=120,
            # A test run in the background ignores Ctrl-C, and its children would too.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        child.setwinsize(50, 250)
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def shown(child):
    """What comes before the next prompt, as one line."""
    child.expect_exact(PROMPT)
    return re.sub(" *\r\n", " ", child.before)


def answer(child, text):
    child.sendline(text)
    return shown(child)


def saved_game(save):
    return euchre.from_dict(json.loads(save.read_text())["game"])


@pytest.mark.parametrize("rules", euchre.PRESETS)
def test_a_whole_game(start, save, rules):
    child = start("--rules", rules.lower(), "--seed", "1")
    story = ""
    while child.expect_exact([PROMPT, "Game over"]) == 0:
        story += child.before
        child.sendline("1")
    assert re.search(r"wins? the game, \d+ to|The game is drawn", child.before)
    assert " the trick with " in story and not re.search(
        r"[Ss]eat \d|(play|discard) \w[SHDC]", story
    )
    child.expect(pexpect.EOF)
    assert (child.wait(), save.exists()) == (0, False)


def test_mistakes_hints_and_undo(start, save):
    child = start("--seed", "1")
    child.expect_exact(PROMPT)
    first = saved_game(save)
    assert "\x1b[1;38;5;160" in child.before  # a red card
    assert "Type the number of a choice" in answer(child, "[/bold]")
    assert "Type the number of a choice" in answer(child, "99")
    os.write(child.child_fd, b"\xff")
    assert "Type the number of a choice" in answer(child, "")
    assert "'Bid three tricks' is not one of your choices" in answer(child, "bid 3")
    assert "nothing to undo" in answer(child, "undo")
    assert ", because " in answer(child, "hint")
    assert "left bower" in answer(child, "rules")
    assert "cannot claim the rest" in answer(child, "claim")
    assert "Saved" in answer(child, "save")
    assert saved_game(save) == first
    answer(child, "1")
    assert saved_game(save) != first
    assert "taken back" in answer(child, "undo")
    assert saved_game(save) == first


@pytest.mark.parametrize(
    "stop",
    [lambda c: c.sendintr(), lambda c: c.sendeof(), lambda c: c.sendline("quit")],
    ids=["ctrl-c", "end of input", "quit"],
)
def test_stopping_leaves_a_save_that_resumes(start, stop):
    child = start()
    child.expect_exact(PROMPT)
    table = answer(child, "1").rpartition("Your cards")[2]
    time.sleep(1)  # Python misses a Ctrl-C that comes between a prompt and the read
    stop(child)
    child.expect(pexpect.EOF)
    assert ("Saved to" in child.before, "Traceback" in child.before, child.wait()) == (
        True,
        False,
        0,
    )

    assert shown(start()).rpartition("Your cards")[2] == table


def test_a_save_is_not_shared_and_options_that_disagree_with_it_are_refused(start):
    child = start("--seed", "1", encoding="ascii")
    child.expect_exact(PROMPT)
    assert "?" not in child.before
    assert start().expect_exact("Another game is using") == 0
    child.sendline("quit")
    child.expect(pexpect.EOF)
    child = start("--rules", "pepper")
    child.expect(pexpect.EOF)
    assert "of STANDARD" in child.before


GAME = euchre.to_json(euchre.new_game())


@pytest.mark.parametrize(
    "text", ['{"seed": 1, "ga', f'{{"seed": 1, "hand": {GAME}}}', "[" * 10**5], ids=range(3)
)
def test_a_damaged_save_is_explained_and_kept(start, save, text):
    save.write_text(text)
    child = start()
    child.expect(pexpect.EOF)
    assert "Cannot resume" in child.before
    assert save.read_text() == text


def test_a_claim_against_beginners(start, save):
    deal = euchre.deal_with({0: "JH JD AH KH QH"}, upcard="9H")
    game = euchre.apply(euchre.next_hand(euchre.new_game(dealer=3), deal), "order alone")
    save.write_text(json.dumps({"game": euchre.to_dict(game)}))
    child = start("--skill", "0")
    child.expect_exact(PROMPT)
    assert "type claim" in child.before
    assert "4 points" in answer(child, "claim").partition("Your cards")[0]
    assert saved_game(save).scores == (4, 0, 4, 0)
