"""The web table, played by two people in headless Chromium."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import euchre
from tests.support import ROOT, course

pytest.importorskip("starlette", reason="the examples extra is not installed")
playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")

MARKUP = "<img src=x onerror=alert(1)>"


class Server:
    def __init__(self, save):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.save, self.port = save, free.getsockname()[1]

    def start(self):
        command = [sys.executable, ROOT / "examples" / "web" / "server.py", "Ann", MARKUP]
        command += ["--save", self.save, "--port", str(self.port), "--pause", "0.05"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        links = (re.search(r"http://127\.0\.0\.1\S+", line) for line in self.process.stdout)
        self.links = [next(filter(None, links))[0] for _ in range(2)]
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.1)
        raise TimeoutError("the server did not start")

    def stop(self):
        self.process.kill()
        self.process.communicate()

    @property
    def game(self):
        return euchre.from_dict(json.loads(self.save.read_text())["game"])


@pytest.fixture
def browser():
    names = os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    with playwright.sync_playwright() as driver:
        path = next(filter(None, map(shutil.which, names)), driver.chromium.executable_path)
        if not Path(path).exists():
            pytest.skip("no browser: install Chromium, or name one in CHROMIUM")
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def server(browser, tmp_path):
    server = Server(tmp_path / "table.json")
    server.start()
    yield server
    server.stop()


def seated(browser, link):
    """A page on a phone, with every answer that the server gives it."""
    page, answers = browser.new_page(viewport={"width": 375, "height": 667}), []

    def keep(route):
        response = route.fetch()
        answers.append((route.request.url, response.text()))
        route.fulfill(response=response)

    page.route("**/*", keep)
    page.goto(link)
    return page, answers


def test_two_people_play_a_whole_hand_and_no_hidden_card_is_sent(browser, server):
    players = [seated(browser, link) for link in server.links]
    clicked, deadline = None, time.monotonic() + 300
    while not (game := server.game).hands:
        assert time.monotonic() < deadline, "the hand is stuck"
        if game.turn in (0, 1) and game != clicked:
            page = players[game.turn][0]
            # Wait for the page to catch up, or the click would land on an old button.
            moves_shown = page.evaluate("shown && JSON.parse(shown).hand.history.length")
            if moves_shown == len(game.hand.history):
                order = page.get_by_role("button", name="order", exact=True)
                order.or_(page.locator("#cards button:enabled")).first.click()
                clicked = game
        players[0][0].wait_for_timeout(20)

    for seat, (page, answers) in enumerate(players):
        playwright.expect(page.locator("#status")).to_contain_text("Hand over")
        assert page.locator("#last img").count() == len(game.hand.tricks[-1].cards)
        assert MARKUP in page.locator(".seat b").all_inner_texts()
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        page.unroute_all(behavior="wait")

        views, step = [euchre.view(hand, seat) for hand in course(game.hand)], 0
        for url, text in answers:
            if url.endswith("/state") or "/act?" in url:
                sent = euchre.from_dict(json.loads(text)["hand"])
                step = views.index(sent)
            named = set(re.findall(r"\b[9TJQKA][SHDC]\b", text + url.partition("/card/")[2]))
            assert not named & set(map(str, views[step].unseen))
            assert str(json.loads(server.save.read_text())["seed"]) not in text
        assert step == len(views) - 1

    players[1][0].get_by_role("button", name="Deal the next hand").click()
    playwright.expect(players[0][0].locator("#cards img")).to_have_count(5)


def test_a_game_survives_a_reload_and_a_restart(browser, server):
    page, links = browser.new_page(), server.links
    page.goto(links[1])
    page.get_by_role("button", name="order", exact=True).click()
    playwright.expect(page.locator("#status")).to_have_text("Waiting for Ann")
    before = page.locator("body").inner_html()

    server.stop()
    playwright.expect(page.locator("#error")).to_contain_text("Cannot reach")
    server.start()
    playwright.expect(page.locator("#error")).to_be_empty()
    page.reload()
    playwright.expect(page.locator("#status")).to_have_text("Waiting for Ann")
    assert (server.links, page.locator("body").inner_html()) == (links, before)


def test_a_wrong_link_and_a_move_out_of_turn_are_refused(browser, server):
    request, game = browser.new_page().request, server.game
    assert request.get(server.links[0][:-1] + "/state").status == 404
    for action, error in ("pass", "seat 0 is out of turn"), ("deal", "a hand is still in play"):
        response = request.post(f"{server.links[0]}/act?action={action}")
        assert (response.status, response.json()["error"].startswith(error)) == (400, True)
    assert server.game == game


def test_play_waits_while_the_game_cannot_be_saved(browser, server):
    request, blocked = browser.new_page().request, server.save.with_name("table.json.new")
    blocked.mkdir()
    assert request.post(f"{server.links[1]}/act?action=pass").status == 503
    blocked.rmdir()
    server.stop()

    saved = json.loads(server.save.read_text())
    bots_turn = euchre.apply(server.game, "pass")
    server.save.write_text(json.dumps(saved | {"game": euchre.to_dict(bots_turn)}))
    blocked.mkdir()
    server.start()
    time.sleep(0.5)  # long enough for the bot to fail
    assert server.game == bots_turn
    blocked.rmdir()
    deadline = time.monotonic() + 60
    while server.game == bots_turn:
        assert time.monotonic() < deadline, "the bots have stopped"
        time.sleep(0.05)


@pytest.mark.parametrize(
    "damage", [{"seats": {"a": 4}}, {"seats": 7}, {"names": ["Ann"]}, {"seed": "1"}], ids=str
)
def test_a_damaged_save_is_explained(tmp_path, damage):
    game = euchre.to_dict(euchre.next_hand(euchre.new_game(), seed=1))
    saved = {"names": list("ABCD"), "seats": {"a": 0}, "seed": 1, "game": game}
    (path := tmp_path / "table.json").write_text(json.dumps(saved | damage))
    command = [sys.executable, ROOT / "examples" / "web" / "server.py", "--save", path]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (result.returncode, result.stderr.startswith("Cannot use")) == (1, True)
