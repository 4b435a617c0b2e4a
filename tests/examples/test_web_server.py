"""The web table's server, without a browser."""

import json
import os
import signal
import subprocess
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

import euchre
from tests.examples.web_support import SCRIPT, Server

pytest.importorskip("starlette", reason="the examples extra is not installed")

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "table.json", ["Ann", "Bob"]).start()
    yield server
    server.stop()


def post(link, action, key):
    try:
        with fetch(Request(f"{link}/act?action={action}&key={key}", b"")) as answer:
            return answer.status, ""
    except HTTPError as error:
        with error:
            return error.code, error.read().decode()


def complaint(*arguments):
    command = [*SCRIPT, "--port", "0", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode and "Traceback" not in result.stderr
    return result.stderr


def test_bad_requests_are_refused_and_change_nothing(server):
    game, ann, bob = server.game, server.link(0), server.link(1)
    anns, bobs = server.key(0), server.key(1)
    assert post(f"{bob}x", "pass", bobs)[0] == 404
    assert post(ann, "pass", anns) == (400, "seat 0 is out of turn: seat 1 is to act")
    assert post(ann, "deal", anns) == post(ann, "again", anns) == (400, post(bob, "deal", bobs)[1])
    other_game = euchre.view(euchre.next_hand(euchre.new_game(), seed=2), 1).key
    late = [post(bob, said, key) for said in ("pass", "claim") for key in ("", anns, other_game)]
    assert {status for status, _ in late} == {409}
    assert post(bob, "claim", bobs)[0] == post(bob, "concede", bobs)[0] == 400
    assert post(bob, "deal", other_game) == (204, "")  # as when two people both tap it
    assert server.game == game


def test_a_move_that_cannot_be_saved_is_not_made(server):
    (blocked := server.save.with_name("table.json.new")).mkdir()
    assert post(server.link(1), "pass", server.key(1))[0] == 503
    blocked.rmdir()
    assert post(server.link(1), "pass", server.key(1))[0] == 204


def test_a_table_of_release_0_2_0_opens_and_sheds_its_seed(tmp_path):
    server = Server(tmp_path / "table.json", ["Ann", "Bob"])
    saved = json.loads(server.save.read_text())
    server.save.write_text(json.dumps(saved | {"seed": 2**127, "number": 3}))
    server.start()
    moved = post(server.link(1), "pass", server.key(1))
    server.stop()
    assert moved == (204, "") and "seed" not in json.loads(server.save.read_text())


def test_tables_open_on_a_disk_that_cannot_be_written_to(tmp_path):
    (folder := tmp_path / "table.json.tables").mkdir()
    server, other = Server(tmp_path / "table.json", ["Ann"]), Server(folder / "b.json", ["Cy"])
    other.save.write_text(other.save.read_text().replace("secret0", "secret9"))
    for each in server, other:
        each.save.with_suffix(".json.new").mkdir()
    server.start()
    try:
        for link in server.link(0), server.link(9):
            latest = scenes(link)[-1]
            status, words = post(link, latest["hint"]["action"].replace(" ", "+"), latest["key"])
            assert status == 503 and "cannot save" in words
    finally:
        server.stop()


def test_a_save_and_a_port_are_not_shared(server, tmp_path):
    assert "Another server is using" in complaint("--save", server.save)
    other = tmp_path / "other.json"
    assert "Cannot listen on port" in complaint("--save", other, "--port", str(server.port))
    assert not other.exists()


def test_options_that_disagree_with_the_save_are_refused(tmp_path):
    save = Server(tmp_path / "table.json", ["Ann", "Bob"]).save
    assert "has a game of STANDARD, not PEPPER" in complaint("--save", save, "--rules", "pepper")
    assert "seats Ann Bob - -, not Ann Cy" in complaint("--save", save, "Ann", "Cy")


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        (["Ann", "ann "], "two people are named Ann"),
        (["-"], "at least one person"),
        ([" "], "from 1 to 30 printable"),
        (list("ABCDE"), "seats 4, but 5 are named"),
    ],
)
def test_bad_names(tmp_path, people, cause):
    assert cause in complaint("--save", tmp_path / "table.json", *people)


def test_a_new_table_names_its_bots_apart_and_stops_quietly(tmp_path):
    save = tmp_path / "table.json"
    with subprocess.Popen(
        [*SCRIPT, "--save", save, "--port", "0", "wren", "-", "Zoë"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    ) as process:
        process.stdout.readline()
        name, link = process.stdout.readline().split()
        with fetch(f"{link}/scenes") as scenes:
            assert json.loads(scenes.readline())["prompt"]
            process.send_signal(signal.SIGTERM)
            errors = process.communicate(timeout=30)[1]
    assert (name, errors) == ("Zo?:", "")
    assert json.loads(save.read_text())["names"] == ["wren", "Finch", "Zoë", "Lark"]


@pytest.mark.parametrize(
    "damage", [{"seats": {"a": 4}}, {"seats": 7}, {"names": ["Ann"]}, {"game": 1}], ids=str
)
def test_a_damaged_save_is_explained(tmp_path, damage):
    save = Server(tmp_path / "table.json", ["Ann"]).save
    save.write_text(json.dumps(json.loads(save.read_text()) | damage))
    assert complaint("--save", save).startswith("Cannot use")


def scenes(link):
    with fetch(f"{link}/scenes") as answer:
        return list(map(json.loads, answer))


def test_a_first_visit_replays_from_the_deal_with_the_words_of_the_buttons(tmp_path):
    game = euchre.next_hand(euchre.new_game(euchre.BRITISH, dealer=3), seed=1)
    game = euchre.apply(game, "pass", "pass", "pass", "order")
    game = euchre.apply(game, euchre.legal_actions(game)[0], "pass")
    server = Server(tmp_path / "table.json", ["Ann", "Bob", "Cy", "Di"], game=game).start()
    fresh = Server(tmp_path / "other.json", ["Ann"]).start()
    try:
        (now,) = scenes(server.link(0))
        replayed = scenes(fresh.link(0))
    finally:
        server.stop(), fresh.stop()
    assert now["seats"][0]["said"] == "Keep my partner"
    assert [scene["step"] for scene in replayed] == list(range(1, fresh.game.step + 1)) != [1]


def started(server, body, kind="application/json; charset=utf-8"):
    """The links of a new table, or the refusal."""
    address = f"http://127.0.0.1:{server.port}/tables"
    try:
        with fetch(Request(address, json.dumps(body).encode(), {"Content-Type": kind})) as made:
            return json.load(made)
    except HTTPError as error:
        with error:
            return error.read().decode()


@pytest.mark.parametrize(
    ("name", "is_taken"),
    [("Ann 👩\u200d🚀", True), ("\u200d", False), ("A\nB", False), ("A\u202eB", False)],
    ids=ascii,
)
def test_a_name_may_have_joined_emoji_but_nothing_that_breaks_its_line(server, name, is_taken):
    answer = started(server, {"form": "STANDARD", "skill": 1, "people": [name]})
    assert answer[0][0] == name if is_taken else "printable" in answer


def test_a_seats_link_does_not_open_the_page_of_links(server):
    ((_, path),) = started(server, {"form": "STANDARD", "skill": 1, "people": ["Cy"]})
    for link in path.replace("/seat/", "/host/"), "/host/secret0", "/host/None":
        with pytest.raises(HTTPError, match="404") as refusal:
            fetch(f"http://127.0.0.1:{server.port}{link}/links")
        refusal.value.close()


def test_an_idle_table_makes_room_and_still_opens(tmp_path):
    server = Server(tmp_path / "table.json", ["Ann"]).start("--tables", "2")
    asked = {"form": "STANDARD", "skill": 1, "people": ["Cy"]}
    try:
        ((_, path),) = started(server, asked)
        before = scenes(link := f"http://127.0.0.1:{server.port}{path}")
        assert "every table is in use" in started(server, asked)
        (idle,) = (tmp_path / "table.json.tables").iterdir()
        os.utime(idle, (0, time.time() - 25 * 60 * 60))
        assert started(server, asked)[0][0] == "Cy"
        assert scenes(link) == before
    finally:
        server.stop()


def test_tables_are_limited_and_a_damaged_one_harms_no_other(tmp_path):
    def start(*details):
        return started(server, *details)

    server, good = Server(tmp_path / "table.json", ["Ann"]), {"form": "BUCK", "skill": 0.5}
    (folder := tmp_path / "table.json.tables").mkdir()
    (folder / "torn.json").write_text("{")
    server.start("--tables", "2")
    try:
        assert "Send JSON" in start(good | {"people": ["Cy"]}, "text/plain")
        assert "Send JSON" in start(good | {"people": ["Cy"] * 5000})
        assert "Send the people" in start(good | {"people": [1]})
        assert "skill must be from 0 to 1" in start(good | {"people": ["Cy"], "skill": 2})
        assert [name for name, _ in start(good | {"people": ["Cy", "", "Di"]})] == ["Cy", "Di"]
        assert "every table is in use" in start(good | {"people": ["Ed"]})
    finally:
        server.stop()
    assert len(list(folder.iterdir())) == 2 and (folder / "torn.json").read_text() == "{"


def test_the_last_hand_of_a_game_can_be_seen_after_another_player_starts_the_next(tmp_path):
    game = euchre.next_hand(euchre.new_game(euchre.Rules(hands_per_game=1)), seed=1)
    game = euchre.apply(game, *["pass"] * 8)
    server = Server(tmp_path / "table.json", ["Ann", "Bob", "Cy", "Di"], game=game).start()
    try:
        ended = scenes(server.link(1))[-1]
        assert post(server.link(0), "again", server.key(0))[0] == 204
        (reloaded,) = scenes(server.link(1))
    finally:
        server.stop()
    assert reloaded["all_cards"] == ended["all_cards"] != []
    assert reloaded["last_hand"] == ended["standing"] != ""
