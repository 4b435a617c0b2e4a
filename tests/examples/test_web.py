"""The web table, played in headless Chromium."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

import euchre
from euchre import PRESETS, words
from euchre.bots import RuleBot, advise
from tests.examples.web_screens import fits_every_screen, photograph
from tests.examples.web_support import Line, Server, buffering_proxy

pytest.importorskip("starlette", reason="the examples extra is not installed")
playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytestmark = pytest.mark.slow
expect = playwright.expect
expect.set_options(timeout=20_000)

MARKUP = "<img src=x onerror=alert(1)>"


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
    page = browser.new_page(viewport={"width": 375, "height": 553})
    page.add_init_script("delete AbortSignal.any; delete AbortSignal.timeout")  # as in old Safari
    page.goto(link)
    return page


def caught_up(page, server):
    """The game, once the page has shown all of it and takes taps."""
    game = server.game
    expect(page.locator("body")).to_have_attribute("data-ready", str(game.step))
    return game


def tap(page, text):
    page.locator("#buttons").get_by_text(text, exact=True).click()


def choose(page, label, name=None):
    """Tap a choice, by way of its group and its chip if it has them."""
    link = getattr(page, "direct_link", page.url)  # a line that is listened to must not carry this
    scene = json.loads(page.request.get(f"{link}/scenes").text().splitlines()[-1])
    choice = next((each for each in scene["buttons"] if each["label"] == label), None)
    target = page.locator("#cards").get_by_role("button", name=label, exact=True).first
    if choice:
        target = page.locator("#buttons .choice").filter(has=page.get_by_text(label, exact=True))
        if "group" in choice:
            tap(page, f"{choice['group']}…")
        if not target.count():
            tap(page, choice.get("short", label))
        expect(target).to_contain_text(choice.get("stakes", label))
        if name:
            fits_every_screen(page, f"{name}-chosen")
    with page.expect_response("**/act?*"):
        target.click()


def move(page, game, name=None):
    seen = euchre.view(game, game.turn)
    choose(page, words.label(RuleBot()(seen), seen), name)


@pytest.mark.parametrize(
    "preset",
    ["STANDARD", *(pytest.param(name, marks=pytest.mark.release) for name in list(PRESETS)[1:])],
)
def test_a_hand_of_each_preset_fits_every_screen_and_is_told_in_words(browser, serve, preset):
    server = serve("Ann", rules=PRESETS[preset])
    page, names = seated(browser, server.link(0)), json.loads(server.save.read_text())["names"]
    while (game := caught_up(page, server)).turn == 0:
        expect(page.locator("#prompt")).to_have_text(words.prompt(game, names=names, stakes=False))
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
    choose(page, "Next hand")
    if caught_up(page, server).turn is not None:
        expect(page.locator("#last-result")).to_have_text(result)


def asked(rules, *moves, deal=None):
    """A game after some moves, in which None stands for the first legal one."""
    game = euchre.new_game(rules)
    game = euchre.next_hand(game, deal) if deal else euchre.next_hand(game, seed=1)
    for each in moves:
        game = euchre.apply(game, each or euchre.legal_actions(game)[0])
    return game


JOKER_UP = euchre.deal_with({}, upcard="JK", rules=euchre.BRITISH, seed=1)
FARMER = euchre.deal_with({1: "9S TS 9C TC 9D"}, upcard="AH", seed=1)
MOON = "bid moon 1", *["pass"] * 5, "H"
DECISIONS = {
    "order": asked(euchre.BRITISH),
    "order or go under": asked(euchre.Rules(go_under=True, farmers_hand=True), deal=FARMER),
    "call": asked(euchre.Rules(no_trump=True, low_no_trump=True), *["pass"] * 6),
    "bid": asked(euchre.DOUBLE_DECK),
    "bid of six": asked(euchre.SIX_HANDED, "pass", "pass", "bid 1"),
    "name_trump": asked(euchre.PEPPER, "bid 3", "pass", "pass", "pass"),
    "discard": asked(euchre.THREE_HANDED_DUMMY, "order", None),
    "give": asked(euchre.SIX_HANDED, *MOON),
    "go_alone": asked(euchre.BRITISH, "H", None, deal=JOKER_UP),
    "defend_alone": asked(euchre.BRITISH, "order", None),
    "stay": asked(euchre.BUCK, "order", None),
    "call_partner": asked(euchre.FIVE_HANDED, "order", None),
    "lead": asked(euchre.FIVE_HANDED, "order", *[None] * 7),
    "follow": asked(euchre.SIX_HANDED, "bid 3", *["pass"] * 5, "H", *[None] * 5),
}


def test_the_cases_have_every_kind_of_decision():
    assert {game.hand.decision for game in DECISIONS.values()} == set(euchre.Decision)


@pytest.mark.parametrize("case", DECISIONS)
def test_each_kind_of_decision_fits_a_small_phone_with_its_hint(browser, serve, case):
    game = DECISIONS[case]
    server = serve(*"ABCDEF"[: game.rules.players], rules=game.rules, game=game)
    page = seated(browser, server.link(game.turn))
    caught_up(page, server)
    fits_every_screen(page, case)
    seen = euchre.view(game, game.turn)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#news")).to_contain_text(advise(seen).reason)
    expect(page.locator(".hinted").first).to_be_visible()
    fits_every_screen(page, f"{case}-hint")
    page.reload()
    caught_up(page, server)
    last = euchre.legal_actions(game)[-1]
    choose(page, words.label(last, seen), case)
    assert server.game.hand.history[game.hand.step] == (game.turn, last)


@pytest.mark.release
def test_two_people_play_a_hand_and_no_hidden_card_is_sent(browser, serve):
    server = serve("Ann", MARKUP)
    lines = [Line(server), Line(server)]
    pages = [seated(browser, server.link(seat, line.port)) for seat, line in enumerate(lines)]
    for seat, page in enumerate(pages):
        page.direct_link = server.link(seat)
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
    expect(page.locator("h1")).to_have_text("Round two")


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


@pytest.mark.parametrize(
    ("case", "group"), [("bid", "Hearts…"), ("call", "Spades…"), ("call_partner", "Clubs…")]
)
def test_a_double_tap_on_a_group_only_opens_it(browser, serve, case, group):
    game = DECISIONS[case]
    server = serve(*"ABCDEF"[: game.rules.players], rules=game.rules, game=game)
    page = seated(browser, server.link(game.turn))
    caught_up(page, server)
    tapped = page.evaluate(
        """async (group) => {
        const all = () => [...document.querySelectorAll("#buttons button")];
        all().find((button) => button.textContent === group).click();
        await new Promise((resolve) => setTimeout(resolve, 120));
        all().forEach((button) => button.click());  // wherever the finger may be
        return all().length; }""",
        group,
    )
    assert caught_up(page, server) == game and tapped >= 3
    expect(page.locator("#buttons")).to_contain_text(f"← {group[:-1]}")


def test_on_a_slow_line_the_buttons_stay_off_until_the_new_position(browser, serve):
    server = serve("Ann", "Bob", game=(game := DECISIONS["order"]), rules=game.rules)
    line = Line(server, delay=0.6)
    page = seated(browser, server.link(1, line.port))
    caught_up(page, server)
    tap(page, "Pass")
    page.evaluate("""window.ready = []; new MutationObserver(() => ready.push(
        document.body.dataset.ready)).observe(document.body, { attributes: true })""")
    expect(page.locator("#prompt")).not_to_contain_text("Order it up")
    later = caught_up(page, server)
    assert set(page.evaluate("ready")) == {"", str(later.step)} and later.step > game.step
    expect(page.locator("#trouble")).to_be_empty()
    line.close()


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
    expect(other.locator("h1")).to_have_text("The game is over")
    tap(other, "Play again")
    assert caught_up(other, server).step == 1
    expect(other.locator("#cards img")).to_have_count(5)
    other.reload()
    expect(other.locator("#standing")).to_have_text("Last game: The game is drawn at 0.")


def test_a_table_is_started_and_its_links_survive_a_reload_and_a_restart(browser, serve):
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
    expect(page.locator("#loopback")).to_be_visible()
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    server.stop(), server.start()
    page.reload()
    expect(page.get_by_label("The link for Zoë")).to_have_value(link)
    page.go_back()
    page.get_by_role("link", name="Zoë").click()
    page.get_by_role("link", name="Sit down as Zoë").click()
    expect(page.locator(".ours b")).to_have_text(["Zoë", "Finch", MARKUP])
    expect(page).to_have_title(re.compile("Zoë"))
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog")).to_contain_text(words.how_to_play(euchre.SIX_HANDED)[1])
    photograph(page, "menu")
    page.get_by_role("link", name="Invite the others").click()
    expect(page.get_by_label("The link for Zoë")).to_have_value(link)

    guest = seated(browser, link)  # in a browser of its own
    expect(guest.locator(".plate")).to_have_count(6)
    guest.get_by_role("button", name="Menu").click()
    expect(guest.locator("dialog a")).to_have_text(["Start another table"])
    (saved,) = server.save.with_name(f"{server.save.name}.tables").iterdir()
    assert json.loads(saved.read_text())["skill"] == 0


def test_the_start_page_says_when_the_server_does_not_answer_and_recovers(browser, serve):
    page = browser.new_page()
    page.route("**/forms", lambda route: route.abort(), times=1)
    page.goto(f"http://127.0.0.1:{serve('Ann').port}/")
    expect(page.locator("#trouble")).to_contain_text("did not answer")
    expect(page.get_by_role("button", name="Start the table")).to_be_enabled()


def test_an_answer_from_somebody_else_does_not_stop_the_page(browser, serve):
    page = seated(browser, (server := serve("Ann")).link(0))
    game = caught_up(page, server)
    page.route("**/scenes*", lambda route: route.fulfill(body="<h1>Sign in</h1>"), times=2)
    expect(page.locator("#trouble")).to_contain_text("connection to the table is lost")
    move(page, caught_up(page, server))
    assert caught_up(page, server).step > game.step


def with_a_sure_march(*plays):
    deal = euchre.deal_with({1: "JH JD AH KH QH", 2: "9S TS QS KS AS"}, upcard="9H", seed=1)
    return asked(euchre.STANDARD, "order", None, *plays, deal=deal)


def test_a_claim_shows_its_cards_and_stays_until_each_has_finished_looking(browser, serve):
    server = serve("Ann", "Bob", "Cy", "Di", game=with_a_sure_march())
    claimer, other = (seated(browser, server.link(seat)) for seat in (1, 0))
    caught_up(claimer, server)
    choose(claimer, "Claim the rest")
    assert caught_up(other, server).scores == (0, 2, 0, 2)
    expect(other.locator(".seat", has_text="claimed").locator("img")).to_have_count(5)
    expect(other.locator(".plate", has_text="tricks\u00a05")).to_have_count(1)
    fits_every_screen(other, "claim")
    choose(claimer, "Next hand")
    caught_up(claimer, server)
    expect(other.locator("#prompt")).to_contain_text("The next hand has been dealt.")
    other.get_by_role("button", name="See all the cards").click()
    expect(other.locator("dialog img")).to_have_count(24 + 1)
    expect(other.locator("dialog h3")).to_contain_text(["The up-card", "Ann discarded"])
    photograph(other, "all-cards")
    other.get_by_role("button", name="Close").click()
    tap(other, "Next hand")
    assert caught_up(other, server).hand_number == 2
    other.get_by_role("button", name="See its cards").click()
    expect(other.locator("dialog img")).to_have_count(24 + 1)


def test_a_concession_tells_its_stakes_and_leaves_the_trick_on_the_table(browser, serve):
    server = serve("Ann", "Bob", "Cy", "Di", game=with_a_sure_march("JH", "9S"))
    page = seated(browser, server.link(0))
    caught_up(page, server)
    tap(page, "Concede…")
    expect(page.locator("dialog")).to_contain_text("the others win 2 points. You concede for your")
    with page.expect_response("**/act?*"):
        page.get_by_role("button", name="Concede the rest").click()
    assert caught_up(page, server).scores == (0, 2, 0, 2)
    expect(page.locator(".spot img")).to_have_count(2)
    expect(page.locator("#standing")).to_contain_text("You conceded the rest")
    expect(page.locator(".plate", has_text="tricks\u00a05")).to_have_count(1)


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
    page.locator("#controls .choice:enabled, #cards button:enabled").first.click()
    expect(page.locator("#controls button:enabled")).to_have_count(0)
    expect(page.locator("#trouble")).to_contain_text("connection to the table is lost")
    line.resume()
    assert caught_up(page, server) == game
    move(page, game)
    assert caught_up(page, server).step > game.step
    line.close()
