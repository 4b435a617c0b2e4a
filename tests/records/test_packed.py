"""Deals packed as base64, and the protobuf files."""

import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import EuchreError, ParseError, Rules, Unsupported
from euchre.records import dumps, load, load_match, loads, loads_match, replay
from tests.records.packing import egnb, emnb, field, packed, packed_samples
from tests.records.samples import HAND, changed, document, read
from tests.support import outside_data, random_game

DEAL = packed_samples()[3]


def test_every_published_file_replays_as_its_twin():
    paths = list(outside_data("egn-packed").glob("*.egnb"))
    assert len(paths) == 12
    for path in paths:
        record, twin = load(path), load(outside_data("egn") / f"{path.name.split('.')[0]}.egn")
        assert (record.players, replay(record)) == (twin.players, replay(twin)), path.name
        for hand, same in zip(record.hands, twin.hands, strict=True):
            assert (hand._alternatives, hand.play_comments) == (
                same._alternatives,
                same.play_comments,
            )


@pytest.mark.parametrize("version", range(4))
@pytest.mark.parametrize("seed", range(8))
def test_each_bit_format(version, seed):
    rules = Rules(lowest_rank=7, defend_alone="against_loner") if version > 1 else Rules()
    plain = document(random_game(rules, seed, hands=6))
    if version:
        changed(plain, callAnnotations={"0": ["[?] Zoë's idea", ""]})
    deals = [packed(deal, version, lowest=rules.lowest_rank) for deal in plain["deals"]]
    record, twin = read(plain | {"deals": deals}), read(plain)
    assert replay(record) == replay(twin)
    assert record.hands[-1].call_comments == twin.hands[-1].call_comments
    assert (record.hands[0].holdings == twin.hands[0].holdings) == (version == 3)


@pytest.mark.parametrize("magic", [b"\1", b""])
def test_a_game_and_a_match(magic):
    game = egnb(DEAL, magic=magic)
    assert loads(game).players == ("Ann", "Bob", "Cy", "Zoë")
    games = [loads(game), *loads_match(magic + emnb(game, json.dumps(document())))]
    assert [replay(one).scores for one in games] == [HAND.points] * 3
    assert games[2].players == ("Ed", "Flo", "Gus", "Hal")
    with pytest.raises(Unsupported, match="load_match"):
        loads(emnb(game))


def test_team_names_are_kept():
    game = egnb(DEAL, version="1.6", metadata=[field(9, "Bowers"), field(9, "Zoë's Aces")])
    for record in loads(game), *loads_match(emnb(game)), loads(dumps(loads(game))):
        assert record.team_names == ("Bowers", "Zoë's Aces")
    assert loads(egnb(DEAL)).team_names is None


def test_a_match_may_have_16_mib(tmp_path):
    def described(letters):
        sizes = [2**22, 2**22, 2**22, letters]
        return emnb(*[egnb(DEAL, metadata=[field(3, "x" * size)]) for size in sizes])

    room = 16 * 2**20 - len(described(2**21)) + 2**21
    path = tmp_path / "season.emnb"
    assert path.write_bytes(described(room)) == 16 * 2**20
    assert [replay(game).scores for game in load_match(path)] == [HAND.points] * 4
    with pytest.raises(ParseError, match="the packed match is over the limit of 16 MiB"):
        loads_match(described(room + 1))


def test_a_deal_or_a_file_that_is_cut_short_is_refused():
    for end in range(1, len(DEAL)):
        with pytest.raises(ParseError, match=r"deals\[0\]: .*(cut short|not a whole deal)"):
            read(document() | {"deals": [DEAL[:end]]})
    for end in range(len(egnb()) + 1, len(egnb(DEAL))):
        with pytest.raises(ParseError, match="cut short"):
            loads(egnb(DEAL)[:end])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (egnb(DEAL + "AA"), "does not end where it should"),
        (egnb("____"), "a card that is not there"),
        (egnb(DEAL).replace(b"Game", b"Tame"), "this JSON is not a record"),
        (egnb(DEAL).replace(b"Ann", b"\xff\xfe\xff"), "damaged"),
        (egnb(DEAL) + bytes(8 * 2**20), "limit of 8 MiB"),
        (egnb() + field(4) * 1_000_001, "limit of 1,000,000 parts"),
        (emnb() + field(4) * 4_000_001, "limit of 4,000,000 parts"),
        (egnb(*[DEAL] * 10_001), "limit of 10,000 packed deals"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_foreign_bytes_and_the_limits(data, cause):
    with pytest.raises(ParseError, match=cause):
        loads(data)


@given(st.data())
def test_any_damage_is_one_of_our_errors_or_still_a_record(data):
    spoilt = bytearray(emnb(egnb(*packed_samples())))
    spoilt[data.draw(st.integers(0, len(spoilt) - 1))] = data.draw(st.integers(0, 255))
    with suppress(EuchreError):
        assert all(len(replay(one).hands) == len(one.hands) for one in loads_match(bytes(spoilt)))


def test_without_protobuf_the_error_names_the_extra():
    code = (
        f"import sys; sys.modules['google'] = None; import euchre.records as r; r.loads({egnb()})"
    )
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "Unsupported" in error and "pip install 'euchre[packed]'" in error
