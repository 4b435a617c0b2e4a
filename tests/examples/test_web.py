"""The web table, played in headless Chromium. SCREENSHOTS may name a folder for pictures of it."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

import euchre
from euchre import PRESETS, words
from euchre.bots import RuleBot
from tests.examples.web_support import Line, Server

pytest.importorskip("starlette", reason="the examples extra is not installed")
playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=20_000)

MARKUP = "<img src=x onerror=alert(1)>"
SCREENS = {"small": (320, 568), "sideways": (667, 375), "desktop": (1280, 800)}


@pytest.fixture(scope="module")
def browser():
    names = os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    with playwright.sync_playwright() as driver:
        path = next(filter(None, map(shutil.which, names)), driver.chromium.executable_path)
        if not Path(path).exists():
            pytest.skip("no browser: install Chromium, or name one in CHROMIUM")
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def serve(browser, tmp_path):
    servers = []

    def serve(*people, **keywords):
        servers.append(Server(tmp_path / f"table{len(servers)}.json", people, **keywords).start())
        return servers[-1]

    yield serve
    for context in browser.contexts:
        context.close()
    for server in servers:
        server.stop()


def seated(browser, link):
    page = browser.new_page(viewport={"width": 375, "height": 667})
    page.goto(link)
    return page


def caught_up(page, server):
    """The game, once the page has shown all of it and takes taps."""
    game = server.game
    expect(page.locator("body")).to_have_attribute("data-ready", str(game.step))
    return game


def choose(page, label):
    button = page.get_by_role("button", name=label, exact=True)
    with page.expect_response("**/act?*"):
        if button.count():
            button.first.click()
        else:
            page.get_by_label("Other choices").select_option(label=label)
            page.get_by_role("button", name="Choose").click()


def move(page, game):
    seen = euchre.view(game, game.turn)
    choose(page, words.label(RuleBot()(seen), seen))


CUT_OFF = """[...document.querySelectorAll("main img, main p, .plate, .said, #buttons > *")]
  .filter((e) => { const r = e.getBoundingClientRect();
    return r.left < 0 || r.top < 0 || r.right > innerWidth + 1 || r.bottom > innerHeight + 1; })
  .map((e) => e.outerHTML)"""


def fits_every_screen(page, name):
    for screen, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{screen}.png")
        assert page.evaluate(CUT_OFF) == [], screen


@pytest.mark.parametrize(
    "preset",
    [pytest.param(name, marks=[pytest.mark.slow] * (name != "STANDARD")) for name in PRESETS],
)
def test_a_hand_of_each_preset_fits_every_screen_and_is_told_in_words(browser, serve, preset):
    server = serve("Ann", rules=PRESETS[preset])
    page, names = seated(browser, server.link(0)), json.loads(server.save.read_text())["names"]
    while (game := caught_up(page, server)).turn == 0:
        expect(page.locator("#prompt")).to_have_text(words.prompt(game, names=names))
        assert not re.search(r"[Ss]eat \d|\b[9TJQKA][SHDC]\b", page.locator("body").aria_snapshot())
        fits_every_screen(page, f"{preset}-{game.step:02}")
        move(page, game)
        assert page.evaluate("document.activeElement.id") == "prompt"

    fits_every_screen(page, f"{preset}-end")
    result = words.explain(game, names=names, you=0)
    expect(page.locator("#standing")).to_have_text(result)
    for trick in game.hand.tricks[-1:]:
        expect(page.locator(".spot img")).to_have_count(len(trick.cards))
        expect(page.locator(".won b")).to_have_text(names[trick.winner])
    choose(page, "Deal the next hand")
    if caught_up(page, server).turn is not None:
        expect(page.locator("#last-hand p")).to_have_text(result)


@pytest.mark.slow
def test_two_people_play_a_hand_and_no_hidden_card_is_sent(browser, serve):
    server = serve("Ann", MARKUP)
    lines = [Line(server), Line(server)]
    pages = [seated(browser, server.link(seat, line.port)) for seat, line in enumerate(lines)]
    while (seat := server.game.turn) is not None:
        move(pages[seat], caught_up(pages[seat], server))

    for seat, (page, line) in enumerate(zip(pages, lines, strict=True)):
        game, steps = caught_up(page, server), []
        assert MARKUP in page.locator(".plate b").all_inner_texts()
        line.close()
        assert b"20261226" not in line.answers
        for text in re.findall(r'^\{"step".*', line.answers.decode(errors="replace"), re.M):
            seen = euchre.from_dict(json.loads(text)["hand"])
            steps.append(seen.step)
            assert seen.seat == seat
            assert not [card for card in seen.unseen if f'{card}"' in text or card.name in text]
        assert steps == list(range(game.hand.step + 1))


def test_each_move_is_shown_in_turn_at_the_pace_that_was_asked_for(browser, serve):
    game = euchre.next_hand(euchre.new_game(dealer=3), seed=1)
    server = serve("Ann", "Bob", "Cy", "Di", game=game, pause=0.3)
    page = seated(browser, server.link(0))
    caught_up(page, server)
    choose(page, "Pass")
    page.evaluate("""new MutationObserver(() => (window.told ??= []).push(performance.now()))
        .observe(document.getElementById("news"), { childList: true })""")
    for seat in 1, 2, 3:
        page.request.post(f"{server.link(seat)}/act?action=pass&key={server.key(seat)}")
    caught_up(page, server)
    *_, first, second, third = page.evaluate("told")
    assert min(second - first, third - second) > 250
    expect(page.locator("header")).to_contain_text("Turned down")
    expect(page.locator("h1")).to_have_text("Bidding: round two")


def test_a_double_tap_makes_one_move(browser, serve):
    game = euchre.next_hand(euchre.new_game(euchre.THREE_HANDED_DUMMY, dealer=2), seed=1)
    game = euchre.apply(game, "order")
    game = euchre.apply(game, euchre.legal_actions(game)[0])  # five discards in a row come next
    server = serve("Ann", rules=game.rules, game=game)
    page = seated(browser, server.link(0))
    caught_up(page, server)
    page.evaluate("""async () => { for (const wait of [0, 150]) {
        await new Promise((resolve) => setTimeout(resolve, wait));
        document.querySelector("#cards button").click(); } }""")
    expect(page.locator("#prompt")).to_contain_text("Discard four cards")
    assert caught_up(page, server).step == game.step + 1


def test_the_end_of_a_game_leads_to_another(browser, serve):
    game = euchre.next_hand(euchre.new_game(euchre.Rules(hands_per_game=1)), seed=1)
    server = serve("Ann", "Bob", "Cy", "Di", game=euchre.apply(game, *["pass"] * 8))
    page, other = seated(browser, server.link(0)), seated(browser, server.link(1))
    expect(other.locator("#prompt")).to_have_text("The game is drawn at 0.")
    caught_up(page, server)
    choose(page, "Play again")
    assert caught_up(other, server).step == 1
    expect(other.locator("#cards img")).to_have_count(5)


@pytest.mark.slow
def test_a_game_survives_a_reload_and_a_restart_and_a_dead_link_says_so(browser, serve):
    server = serve("Ann")
    page = seated(browser, server.link(0))
    move(page, caught_up(page, server))
    caught_up(page, server)
    before = page.locator("body").inner_html()

    server.stop()
    expect(page.locator("#trouble")).to_contain_text("connection to the table is lost")
    expect(page.locator("button:enabled")).to_have_count(0)
    server.start()
    expect(page.locator("#trouble")).to_be_empty()
    page.reload()
    caught_up(page, server)
    assert page.locator("body").inner_html() == before

    server.stop()
    server.save.unlink()
    server.start("Bob")
    expect(page.locator("#trouble")).to_contain_text("This link is not for any seat")


@pytest.mark.slow
def test_a_stalled_line_is_reported_and_no_tap_is_played_later(browser, serve):
    server = serve("Ann")
    line = Line(server)
    page = seated(browser, server.link(0, line.port))
    game, line.is_stalled = caught_up(page, server), True
    page.locator("button:enabled").first.click()
    expect(page.locator("button:enabled")).to_have_count(0)
    expect(page.locator("#trouble")).to_contain_text("connection to the table is lost")
    line.resume()
    assert caught_up(page, server) == game
    move(page, game)
    assert caught_up(page, server).step > game.step
    line.close()
