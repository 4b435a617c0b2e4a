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
from tests.examples.web_support import Line, Server, buffering_proxy

pytest.importorskip("starlette", reason="the examples extra is not installed")
playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytestmark = pytest.mark.slow
expect = playwright.expect
expect.set_options(timeout=20_000)

MARKUP = "<img src=x onerror=alert(1)>"
SCREENS = {"sideways": (667, 375), "desktop": (1280, 800), "phone": (360, 640)}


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
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.add_init_script("delete AbortSignal.any; delete AbortSignal.timeout")  # as in old Safari
    page.goto(link)
    return page


def caught_up(page, server):
    """The game, once the page has shown all of it and takes taps."""
    game = server.game
    expect(page.locator("body")).to_have_attribute("data-ready", str(game.step))
    return game


def choose(page, label, name=None):
    """Tap a choice, opening each group in turn until it is found."""
    button = page.get_by_role("button", name=label, exact=True)
    for group in page.locator("#buttons button", has_text="…").all_inner_texts():
        if not button.count():
            page.get_by_role("button", name=group, exact=True).click()
            if name:
                fits_every_screen(page, f"{name}-step-two")
            if not button.count():
                page.get_by_role("button", name=": back").click()
    with page.expect_response("**/act?*"):
        button.first.click()


def move(page, game, name=None):
    seen = euchre.view(game, game.turn)
    choose(page, words.label(RuleBot()(seen), seen), name)


CUT_OFF = """[...document.querySelectorAll("main img, main p, .plate, .said, #buttons > *")]
  .filter((e) => { const r = e.getBoundingClientRect();
    return r.left < 0 || r.top < 0 || r.right > innerWidth + 1 || r.bottom > innerHeight + 1; })
  .map((e) => e.outerHTML)"""
TOO_SMALL = """[...document.querySelectorAll("main *")]
  .filter((e) => { const r = e.getBoundingClientRect();
    const isCut = e.matches(".plate span, #upcard *") && e.scrollWidth > e.clientWidth + 1;
    return r.width && (isCut || parseFloat(getComputedStyle(e).fontSize) < 12
      || (e.matches("button") && Math.min(r.width, r.height) < 43.9)); })
  .map((e) => e.outerHTML)"""


def photograph(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def fits_every_screen(page, name):
    for screen, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        photograph(page, f"{name}-{screen}")
        assert page.evaluate(CUT_OFF) + page.evaluate(TOO_SMALL) == [], screen


@pytest.mark.parametrize(
    "preset",
    [pytest.param(name, marks=[pytest.mark.release] * (name != "STANDARD")) for name in PRESETS],
)
def test_a_hand_of_each_preset_fits_every_screen_and_is_told_in_words(browser, serve, preset):
    server = serve("Ann", rules=PRESETS[preset])
    page, names = seated(browser, server.link(0)), json.loads(server.save.read_text())["names"]
    while (game := caught_up(page, server)).turn == 0:
        expect(page.locator("#prompt")).to_have_text(words.prompt(game, names=names))
        assert not re.search(r"[Ss]eat \d|\b[9TJQKA][SHDC]\b", page.locator("body").aria_snapshot())
        fits_every_screen(page, f"{preset}-{game.step:02}")
        move(page, game, f"{preset}-{game.step:02}")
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


@pytest.mark.parametrize(
    ("preset", "start", "action"),
    [
        ("DOUBLE_DECK", [], "moon"),
        pytest.param("SIX_HANDED", [], "moon", marks=pytest.mark.release),
        pytest.param("FIVE_HANDED", ["order", None], "partner", marks=pytest.mark.release),
    ],
)
def test_one_of_many_actions_is_chosen_in_two_steps(browser, serve, preset, start, action):
    rules = PRESETS[preset]
    game = euchre.next_hand(euchre.new_game(rules, dealer=rules.players - 1), seed=1)
    for word in start:
        game = euchre.apply(game, word or euchre.legal_actions(game)[0])
    *_, wanted = (each for each in euchre.legal_actions(game) if action in str(each))
    page = seated(browser, (server := serve("Ann", rules=rules, game=game)).link(0))
    caught_up(page, server)
    fits_every_screen(page, f"{preset}-step-one")
    expect(page.get_by_role("button", name=(label := words.label(wanted, game)))).to_have_count(0)
    choose(page, label, preset)
    assert caught_up(page, server).hand.history[len(start)] == (0, wanted)


@pytest.mark.release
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
        for text in re.findall(r'\{"step".*', line.answers.decode(errors="replace")):
            seen = euchre.from_dict(json.loads(text)["hand"])
            steps.append(seen.step)
            assert seen.seat == seat
            leaked = [card for card in seen.unseen if f'{card}"' in text or card.name in text]
            assert bool(leaked) == seen.is_over  # when all the cards are shown
        assert steps == list(range(game.hand.step + 1))


def test_each_move_is_shown_in_turn_at_the_pace_that_was_asked_for(browser, serve):
    game = euchre.next_hand(euchre.new_game(dealer=3), seed=1)
    server = serve("Ann", "Bob", "Cy", "Di", game=game, pause=0.3)
    page = seated(browser, server.link(0))
    caught_up(page, server)
    choose(page, "Pass")
    page.evaluate("""new MutationObserver(() => (window.told ??= []).push(performance.now()))
        .observe(document.getElementById("news"), { childList: true })""")
    expect(page.locator(".said")).to_have_text(["Pass"])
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
    expect(other.locator("h1")).to_have_text("The game is over")
    expect(other.locator("#progress")).to_have_text("Hand 1 of 1")
    caught_up(page, server)
    fits_every_screen(page, "game-over")
    choose(page, "Play again")
    assert caught_up(other, server).step == 1
    expect(other.locator("#cards img")).to_have_count(5)
    other.reload()
    expect(other.locator("#standing")).to_have_text("Last game: The game is drawn at 0.")


def test_a_table_is_started_from_the_page_and_survives_a_restart(browser, serve):
    server = serve("Ann")
    page = seated(browser, f"{server.link(0)}-cut-short")
    page.get_by_role("link", name="start a table").click()
    page.get_by_label("The game").select_option(label="Six-handed")
    page.get_by_label("The bots").select_option(label="Beginners")
    page.get_by_role("button", name="Start the table").click()
    expect(page.locator("#trouble")).to_contain_text("name at least one person")
    partners = page.locator("fieldset").first.get_by_role("textbox")
    partners.nth(0).fill("Zoë"), partners.nth(2).fill(MARKUP)
    photograph(page, "start")
    page.get_by_role("button", name="Start the table").click()
    link = page.get_by_label("The link for Zoë").input_value()
    photograph(page, "links")
    server.stop(), server.start()
    page.goto(link)
    expect(page.locator(".ours b")).to_have_text(["Zoë", "Finch", MARKUP])
    page.get_by_role("button", name="Rules").click()
    expect(page.locator("dialog p")).to_have_text(list(words.how_to_play(euchre.SIX_HANDED)))
    photograph(page, "rules")
    (saved,) = server.save.with_name(f"{server.save.name}.tables").iterdir()
    assert json.loads(saved.read_text())["skill"] == 0


@pytest.mark.parametrize(("tap", "points"), [("The rest are mine", 4), ("Concede the rest", 0)])
def test_a_hand_is_ended_early_and_then_all_its_cards_are_shown(browser, serve, tap, points):
    deal = euchre.deal_with({0: "JH JD AH KH QH"}, upcard="9H")
    game = euchre.apply(euchre.next_hand(euchre.new_game(dealer=3), deal), "order alone")
    page = seated(browser, (server := serve("Ann", game=game)).link(0))
    caught_up(page, server)
    choose(page, tap)
    assert caught_up(page, server).scores[0] == points and server.game.needs_deal
    page.get_by_role("button", name="See all the cards").click()
    expect(page.locator("dialog img")).to_have_count(23)
    photograph(page, "all-cards")


def test_seven_tabs_play_through_a_proxy_that_buffers(browser, serve):
    server = serve("Ann")
    proxy, context = buffering_proxy(server), browser.new_context()
    tabs = [context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(server.link(0, proxy.server_port))
    move(tabs[-1], game := caught_up(tabs[-1], server))
    assert caught_up(tabs[0], server).step > game.step
    context.close(), proxy.shutdown(), proxy.server_close()


@pytest.mark.release
def test_a_game_survives_a_reload_and_a_restart_and_a_dead_link_says_so(browser, serve):
    server = serve("Ann")
    page = seated(browser, server.link(0))
    move(page, caught_up(page, server))
    caught_up(page, server)
    before = page.locator("body").inner_html()

    server.stop()
    expect(page.locator("#trouble")).to_contain_text("connection to the table is lost")
    expect(page.locator("#controls button:enabled")).to_have_count(0)
    server.start()
    expect(page.locator("#trouble")).to_be_empty()
    page.reload()
    caught_up(page, server)
    assert page.locator("body").inner_html() == before

    server.stop()
    server.save.unlink()
    server.start("Bob")
    expect(page.locator("#trouble")).to_contain_text("This link is not for any seat")


@pytest.mark.release
def test_a_stalled_line_is_reported_and_no_tap_is_played_later(browser, serve):
    server = serve("Ann")
    line = Line(server)
    page = seated(browser, server.link(0, line.port))
    game, line.is_stalled = caught_up(page, server), True
    page.locator("#controls button:enabled").first.click()
    expect(page.locator("#controls button:enabled")).to_have_count(0)
    expect(page.locator("#trouble")).to_contain_text("connection to the table is lost")
    line.resume()
    assert caught_up(page, server) == game
    move(page, game)
    assert caught_up(page, server).step > game.step
    line.close()
