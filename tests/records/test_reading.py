import io
import json
import re

import pytest

from euchre import ParseError, Rules, Scoring, Unsupported
from euchre.records import decode, dumps, load, loads, replay, states
from tests.records.samples import HAND, LOG, changed, document, read, replayed
from tests.support import scripted

EGN = dumps(HAND).replace("Seat 0", "Seat®")
HABITS = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "a mark left in the text": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252", errors="replace"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines and indents": lambda text: "\n\n" + text.replace("\n", " \n\n\t"),
    "a curly quote, then utf-16 with no mark": lambda text: f"“Hi”\n{text}".encode("utf-16-le"),
    "words on its first line": lambda text: f"Here is the game: {text}",
    "a remark on its last line": lambda text: text.rstrip() + " - what a hand",
    "a short signature": lambda text: text + "Bob\n- Ann\nSent from my iPhone",
    "a last letter in windows-1252": lambda text: f"{text}André".encode("cp1252", "replace"),
    "pasted": lambda text: f"Look at this [hand], {{please}}:\n```\n{text}```\nThanks for looking",
}


@pytest.mark.parametrize("text", [EGN, LOG], ids=["egn", "log"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_file_reads_the_same_however_it_was_saved(text, habit):
    text = text.replace('[Contract "♥"]\n', "")  # kept as text, and not in Windows-1252
    assert loads(HABITS[habit](text)) == loads(text)


def test_a_record_is_read_from_a_path_or_from_a_file_in_either_mode(tmp_path):
    path = tmp_path / "hand.txt"
    path.write_text(LOG, encoding="utf-16")
    sources = path, str(path), io.StringIO(LOG), io.BytesIO(LOG.encode())
    assert [load(source) for source in sources] == [loads(LOG)] * 4
    with path.open(encoding="utf-8") as file, pytest.raises(ParseError, match="binary mode"):
        load(file)


@pytest.mark.parametrize(
    "spelling",
    [
        str.upper,
        str.lower,
        lambda word: word.replace("T", "10"),
        lambda word: word.replace("9", "N"),
    ],
)
def test_cards_and_calls_may_be_spelt_in_other_ways(spelling):
    assert loads(re.sub(r'"(\w[shdc]|Order)"', lambda found: spelling(found[0]), EGN)) == loads(EGN)


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_keys_may_be_in_any_case(case):
    text = dumps(scripted("order alone", "TS", "JD"))
    assert loads(re.sub(r'"\w+":', lambda key: case(key[0]), text)) == loads(text)


def test_whole_numbers_may_have_a_point():
    assert loads(EGN.replace('"dealer": 3', '"dealer": 3.0')) == loads(EGN)


def test_a_record_given_for_a_path_is_pointed_to_loads():
    with pytest.raises(ParseError, match="use loads"):
        load(EGN)


def test_bowers_may_be_written_as_r_and_l():
    assert loads(EGN.replace('"Jh"', '"R"').replace('"Jd"', '"L"')) == loads(EGN)
    spades = scripted(*["pass"] * 4, "diamonds", "JD")
    assert loads(dumps(spades).replace('"Jd"', '"R"')) == loads(dumps(spades))


def test_version_1_0_and_unknown_keys():
    found = changed(document(), kitty=["", "Js", "9h"], playAnnotations={"2": "Why?"}, rotation=7)
    found["deals"][0]["phases"][1]["initialLead"] = 0
    text = json.dumps(found | {"version": "1.0.0", "app": {"x": []}})
    old = text.replace("playerCards", "player_cards").replace(
        "playAnnotations", "tricks_annotations"
    )
    assert states(loads(old), 0)[-1].history == HAND.history
    assert loads(old).hands[0].play_comments == ((2, "Why?"),)


def test_the_ruleset_maps_onto_rules():
    found = document()
    del found["metadata"]["ruleset"]
    assert read(found).rules == Rules(stick_the_dealer=True)
    flags = "canadian defend_alone farmers partners_best go_under joker".split()
    found["metadata"]["ruleset"] = dict.fromkeys(flags, True) | {
        "std": False,
        "min_rank": 7,
        "winning_score": 11,
        "loner_lead": "LEFT_OF_LONER",
        "loner_march_score": 5,
        "loner_euchred_score": 4,
    }
    assert read(found).rules == Rules(
        lowest_rank=7,
        target_score=11,
        loner_lead="left_of_loner",
        canadian_loner=True,
        joker=True,
        defend_alone="against_loner",
        partners_best=True,
        go_under=True,
        farmers_hand=True,
        scoring=Scoring(lone_march=5, lone_euchre=4),
    )


def test_alone_may_be_marked_on_the_play():
    found = document(scripted("order alone", "TS", "JD"))
    found["deals"][0]["phases"][1]["isAlone"] = found["deals"][0]["phases"][0].pop("isAlone")
    assert replayed(found).hands[0].contract.alone


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps(changed(document(), fast_break=True)), "fast_break"),
        (json.dumps(changed(document(), four_trick_tokens=True)), "four_trick_tokens"),
        (json.dumps(changed(document(), num_deals=8)), "both num_deals and winning_score"),
        (json.dumps(changed(document(), loner_euchred_score=1)), "loner_euchred_score"),
        (
            json.dumps(changed(document(), tricks="Jh At")),
            r"tricks\[0\]\[1\]: 'At' has the relative suit",
        ),
        (
            json.dumps(changed(document(), joker=True, allow_no_trump=True)),
            "no rules for joker true together with allow_no_trump true$",
        ),
        (json.dumps(changed(document(), winning_score=-1)), "no rules for winning_score -1$"),
        (
            LOG.replace('noWatching\\":true', 'withJoker\\":true,\\"allowNotrump\\":true'),
            "no rules for withJoker true together with allowNotrump true$",
        ),
        (json.dumps(document() | {"version": "2.0"}), "version '2.0'"),
        ('{"fileType": "Euchre Match Notation"}', "read it with load_match"),
        (EGN + EGN, "more than one game"),
        (LOG.replace("noWatching", "withKitty"), "line 6: .* 'withKitty'"),
        (LOG.replace('noWatching\\":true', 'NumDecks\\":2'), "a double deck"),
        (LOG.replace('"Euchre"', '"Spades"'), "'Spades' is not Euchre"),
        (LOG.replace('noWatching\\":true', 'newRule\\":false'), "no rules for 'newRule'"),
        (LOG.replace('noWatching\\":true', 'callTrump\\":0'), "no rules for 'callTrump'"),
        (LOG.replace('noWatching\\":true', 'defendAlone\\":2'), "no rules for defendAlone 2"),
        (LOG.replace('noWatching\\":true', 'variation\\":2'), "no rules for variation 2"),
        (
            LOG.replace("noWatching", "withJoker").replace("stickTheDealer", "allowNotrump"),
            "together with",
        ),
        (json.dumps(changed(document(), num_players=6)), "ruleset: .*players"),
        (json.dumps(changed(document(), min_rank=2)), "ruleset: .* min_rank 2"),
    ],
    ids=range(21),
)
def test_what_the_library_lacks_is_refused_by_name(text, words):
    with pytest.raises(Unsupported, match=words) as caught:
        loads(text)
    assert not isinstance(caught.value, ParseError)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "empty"),
        ("[1, 2]", "not a record"),
        ('{"format": "euchre"}', 'lacks "fileType"'),
        (EGN[:300], r"line 1\d, column \d+: the JSON is cut short"),
        (EGN.rstrip()[:-1] + ",}", "not valid JSON"),
        (EGN.encode("utf-16")[:301], "cut short in a character"),
        (b"\xef\xbb\xbf\xff{}", "not text in UTF-8"),
        ("{" + '"a":[' * 40, "nested more than 32"),
        ("\n" * (10**6 + 1), "limit of 1,000,000 lines"),
        (" " * (2**24 + 1), "limit of 16 MiB"),
        (
            EGN.replace('"dealer": 3', '"dealer": 4'),
            r"deals\[0\].initialState.dealer: seat must be",
        ),
        (EGN.replace('"upCard"', '"card"'), "'upCard' is missing"),
        (EGN.replace('"9h"', '"9"'), "upCard: '9' is not a card"),
        (EGN.replace('"Order"', '"Shout"'), r"calls\[0\]: 'Shout' is not a call"),
        (EGN.replace("TRICK_PLAY", "SCORING"), "'SCORING' is not EUCHRE_BIDDING"),
        (EGN.replace("TRICK_PLAY", "EUCHRE_BIDDING"), "one bidding phase"),
        (EGN.replace('"std": true', '"std": "yes"'), "std: expected true or false"),
        (json.dumps(changed(document(), playerCards=[[], [], [], [], ["Jh"]])), "more holdings"),
        (json.dumps(changed(document(), playAnnotations={"one": []})), "'one' is not the index"),
        (LOG[: LOG.index("KQ..A")], "line 13: the tag is cut short"),
        (LOG[: LOG.index("[Undealt")], "lacks its Undealt tag"),
        (LOG[: LOG.index("[Auction")], "lacks its Auction tag"),
        (LOG[:-4], "line 25: the row has 3 of its 4 entries"),
        (LOG[:-11], "line 25: the row has 0 of its 4 entries: is it cut short"),
        (LOG.replace("C9 CA DA DK", "9C AC AD KD"), "line 25: '9C AC AD KD' is not a row"),
        (LOG.replace("CT\nSA", "CT SA"), "line 23: .* is not a row"),
        (EGN[1:], 'lacks "fileType"'),
        (LOG.encode()[: LOG.encode().index("♥ -".encode()) + 2], "cut short"),
        (LOG.replace("HA D9", "HA D5"), "line 23: 'HA D5 CK CT' is not a row"),
        (LOG.replace("HA D9", "and then\nHA D9"), "line 23: 'and then' is not a row"),
        (LOG.replace('"W"', '"X"'), "line 12: 'X' is not a seat"),
        (LOG.replace('[Auction "N"]', '[Auction "S"]'), "dealer's left"),
        (LOG.replace(" A.AJ.J.9", ""), "3 hands"),
        (LOG.replace("A.AJ.J.9", "A.AJ.J9"), "spades.hearts"),
        (LOG.replace("H9SJ", "9HSJ"), "each suit first"),
        (LOG.replace("W:ST", "ST"), "should read seat:cards"),
        (LOG.replace("W:ST", "W:STCT"), "one card or three"),
        (LOG.replace("♥ - - -", "Pass Pass Pass Pass\n? - - -"), "save the log as UTF-8"),
        (LOG.replace("true}", "true"), "line 6: GameOptionsJson cannot be read"),
        (LOG + '[Dealer "N"]', "more than one Dealer"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) and len(value) < 60 else "",
)
def test_what_is_not_a_record_is_refused_with_the_place_and_the_cause(text, words):
    with pytest.raises(ParseError, match=words):
        loads(text)


def test_a_value_that_no_rule_here_takes_is_unsupported():
    with pytest.raises(Unsupported, match=r"ruleset: .* min_rank 2"):
        loads(EGN.replace('"min_rank": 9', '"min_rank": 2'))
    with pytest.raises(Unsupported, match=r"line 6: .* no rules for gameOverScore True"):
        loads(LOG.replace("noWatching", "gameOverScore"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(["Flo", "Sue", "Ann", "Bob", "Иван"]),
        LOG + '[Note "Zoë bid 6NT↑"]\n',
        EGN + " " * 300_000 + "Zoë",
    ],
    ids=["names", "log", "late"],
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Ann\nZoë", "José\r\nRenée\r\n", ""])
def test_text_from_old_windows_programs(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding", "read_as"),
    [("Ann\nRenée\n", "mac_roman", "Ann\nRenŽe\n"), ("Ann Иван", "cp1251", "Ann Èâàí")],
)
def test_another_code_page_is_read_as_windows_1252(text, encoding, read_as):
    assert decode(text.encode(encoding)) == read_as


def test_bytes_that_fit_no_encoding_are_refused():
    with pytest.raises(ParseError, match="not text in UTF-8, UTF-16, UTF-32 or Windows-1252"):
        decode("Ann\nJosè\n".encode("mac_roman"))


def test_wrong_types():
    for call in load, loads:
        with pytest.raises(TypeError):
            call(7)


@pytest.mark.parametrize(
    "name", ["Zoë", "Seat®", "José Muñoz", "O\u2019Brien", "李明", "Женя", "😀"]
)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]
)
def test_a_name_survives_any_encoding_that_can_hold_it(name, encoding):
    name = name.encode(encoding, "replace").decode(encoding)
    for text in EGN.replace("Seat®", name), LOG.replace("Bot N", name):
        assert loads(text.encode(encoding, "replace")).players[0] == name


@pytest.mark.parametrize(
    "text",
    [
        LOG.replace("♥ -", "\x1b[31m♥\x1b[0m -"),
        LOG.replace("C9 CA DA DK", "\x1b[1mC9 CA DA DK\x1b[0m"),
        LOG.replace("[Play", "\x1b[32m[Play"),
        LOG + "\x1b[32m" + LOG[LOG.index("[Event") :].replace("]", "]\x1b[0m", 1),
        "".join(f"\x1b[37m{line}\x1b[0m\n" for line in LOG.splitlines()),
        EGN.replace('"deals"', '\x1b[34;1m"deals"\x1b[0m'),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("saved", [str, str.encode])
def test_colour_codes_in_a_record_are_named(text, saved):
    with pytest.raises(ParseError, match=r"line \d+: the text has a terminal's colour codes"):
        loads(saved(text))


def test_a_coloured_prompt_around_a_record_does_no_harm():
    for text in LOG, EGN:
        assert loads(f"\x1b[32m$\x1b[0m cat hand\n{text}\x1b[32m$\x1b[0m ") == loads(text)


def test_the_newer_notation_has_team_names_short_calls_and_no_phase_numbers():
    found = changed(document(scripted("pass", "order")), calls=["p", "o"])
    del found["deals"][0]["phases"][0]["phaseNumber"]
    found["metadata"] |= {"teamNames": ["Us", "Them"], "date": ""}
    record = read(found | {"version": "1.6"})
    assert (record.team_names, loads(EGN).team_names) == (("Us", "Them"), None)
    assert replay(record).hands[0].contract.maker == 1
    written = json.loads(dumps(record))
    assert (written["version"], written["metadata"]["teamNames"]) == ("1.6", ["Us", "Them"])
    assert written["deals"][0]["phases"][0]["calls"] == ["Pass", "Order"]


@pytest.mark.parametrize(("date", "version"), [("2026-03-14", "1.6"), ("2026-03-14T19:30", "1.4")])
def test_a_date_is_written_back_as_it_was(date, version):
    found = document()
    found["metadata"]["date"] = date
    written = json.loads(dumps(read(found)))
    assert (written["metadata"]["date"], written["version"]) == (date, version)


def test_the_oldest_keys_mean_what_the_new_ones_do():
    hand = scripted("order alone", "TS", "AD", "9C", partners_best=True, hands_per_game=3)
    text = dumps(hand).replace('"players"', '"gameId": "7", "players"')
    old = text.replace("cardExchanges", "card_exchanges").replace("num_deals", "max_deals")
    assert loads(old.replace("gameId", "matchId")) == loads(text)
    assert loads(old).rules.hands_per_game == 3
