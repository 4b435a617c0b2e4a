import csv

import pytest

from tests.examples.test_scripts import run

SHEET = """\
Round,Table,North,South,East,West,North-South score,East-West score
1,1,Ann,Zoë,"Smith, Cy",'=Di,10,7
2,1,Ann,"Smith, Cy",Zoë,'=Di,4,10
"""
STANDINGS = """\
Place  Name       A game  Points  Games  Wins
    1  Zoë         10.00      20      2     2
    2  =Di          8.50      17      2     1
    3  Ann          7.00      14      2     1
    4  Smith, Cy    5.50      11      2     0
"""


def ranked(tmp_path, text, *options, encoding="utf-8"):
    (path := tmp_path / "scores.csv").write_bytes(text.encode(encoding))
    result = run("euchre_night.py", "rank", path, *options)
    return result.stdout + result.stderr


def test_a_night_from_the_names_to_the_standings(tmp_path):
    names, sheet = tmp_path / "names.txt", tmp_path / "scores.csv"
    names.write_text("Name\nAnn\n\n  Bob \n=SUM(A1)\n@Di\nEd\x1b[2J\n", "utf-16")
    cards = run("euchre_night.py", "seat", names, sheet).stdout
    assert "5 people play 5 rounds" in cards and "Sitting out" in cards and "\x1b" not in cards
    header, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    assert {cell for row in rows for cell in row[2:6] if cell} == {
        "Ann",
        "Bob",
        "'=SUM(A1)",
        "'@Di",
        "Ed [2J",
    }
    assert "exists already" in run("euchre_night.py", "seat", names, sheet).stderr

    filled = "\n".join(
        map(",".join, [header, *(row[:6] + ["9" * (row[1] != "Bye")] * 2 for row in rows)])
    )
    assert ranked(tmp_path, filled).count("    1  ") == 5


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SHEET, "utf-8-sig"),
        (
            "sep=;\r\n" + SHEET.replace(",", ";").replace("h; C", "h, C").replace(";7", ";7,0"),
            "cp1252",
        ),
        (SHEET.replace(",", "\t").replace("h\t C", "h, C").replace("'", ""), "utf-16"),
        (
            "Friday night,,\n,,,\n"
            + SHEET.replace("Round", " ROUND").replace("\n2,1,Ann", "\n\n2,1,ann "),
            "utf-8",
        ),
    ],
    ids=range(4),
)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert ranked(tmp_path, text, encoding=encoding) == STANDINGS


@pytest.mark.parametrize(
    ("old", "new", "options", "cause"),
    [
        (",4,10", ",,", [], "row 3: its scores are missing"),
        (",4,10", ",4", ["--so-far"], "row 3: the East-West score is missing"),
        (",4,10", ",-4,10", [], "row 3: -4 to 10 is impossible, because no score is under zero"),
        (",10,7", ",10,7.5", [], "row 2: the East-West score is '7.5'"),
        (",4,10", ",4,100", [], "row 3: 4 to 100 is impossible, because 8 hands give 32"),
        (",4,10", ",11,10", ["--to", "10"], "row 3: 11 to 10 is impossible"),
        ("\n2,1", "\n1,2", [], "row 3: Ann is already in round 1, in row 2"),
        ("1,1,Ann", "1,1,", [], "row 2: the name of North is missing"),
        (",4,10", ",4,10\n2,Bye,Ed,,,,5,", [], "row 4: a bye has no score"),
        (",4,10", ",-400,10", ["--rules", "pepper"], "row 3: -400 to 10 is impossible"),
        ("Table", "Desk", [], "no row has the headings Round, Table"),
    ],
)
def test_a_fault_names_its_row(tmp_path, old, new, options, cause):
    assert ranked(tmp_path, SHEET.replace(old, new), *options).startswith(f"Stopped: {cause}")


def test_unplayed_games_may_be_left_out(tmp_path):
    assert "    1  Ann         10.00" in ranked(tmp_path, SHEET.replace(",4,10", ",,"), "--so-far")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann\nBob\nann", "line 3: ann is there twice"),
        ("Ann", "from 4 to 200"),
        ("Ann & Bob\nCy", "line 2: give every line one name"),
    ],
)
def test_bad_names(tmp_path, text, cause):
    (names := tmp_path / "names.txt").write_text(text)
    assert cause in run("euchre_night.py", "seat", names, tmp_path / "scores.csv").stderr


def test_byes_wins_and_scores_under_zero(tmp_path):
    text = SHEET.replace(",4,10", ",-6,1\n2,Bye,Ed,,,,,").replace(",10,7", ",30,7")
    names = [
        [line[7:16].strip() for line in ranked(tmp_path, text, *options).splitlines()[1:]]
        for options in (["--rules", "BID_EUCHRE"], ["--rules", "bid-euchre", "--by", "wins"])
    ]
    assert names == [["Zoë", "Ann", "=Di", "Smith, Cy", "Ed"]] * 2


@pytest.mark.parametrize("joint", ["\n", " & "])
@pytest.mark.slow
def test_people_come_and_go_and_no_score_is_lost(tmp_path, joint):
    names, sheet = tmp_path / "names.txt", tmp_path / "scores.csv"

    def night(command, people, *options):
        names.write_text("\n".join(map(joint.join, zip(people[::2], people[1::2], strict=True))))
        result = run("euchre_night.py", command, names, sheet, *options)
        return result.stdout + result.stderr

    night("seat", "ABCDEFGH", "--rounds", "3")
    header, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    kept = [["Friday"], ["Note", *header], *(["paid", *row[:6], "10", "7"] for row in rows[:4])]
    sheet.write_text("\n".join(map(";".join, kept + [["", *row] for row in rows[4:]])), "cp1252")
    before = sheet.read_bytes()
    assert "give --from 3 to draw it again" in night("next", "ABCDEFGHIJ")
    assert "round 2 has scores" in night("next", "ABCDEFGHIJ", "--from", "2")
    assert "Z is not in" in night("next", "ABCDEFGHIJ", "--from", "3", "--out", "Z")
    assert sheet.read_bytes() == before

    assert "10 people play round 3" in night("next", "CDEFGHIJKL", "--from", "3", "--out", "c")
    rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert rows[:6] == kept and ["", "3", "Bye", "C", "", "", "", "", ""] in rows
    assert {cell for row in rows[6:] for cell in row[3:7] if cell} == set("CDEFGHIJKL")
    pairs = [frozenset(row[at : at + 2]) for row in rows[2:] if row[2] != "Bye" for at in (3, 5)]
    assert len(set(pairs)) == (len(pairs) if joint == "\n" else 6)
    assert run("euchre_night.py", "rank", sheet, "--so-far").stdout.count("\n") == 13


def test_people_who_are_called_player_are_no_heading(tmp_path):
    (names := tmp_path / "names.txt").write_text("Players:\nPlayer 1\nPlayer 2\nAnn\nBob\n")
    run("euchre_night.py", "seat", names, sheet := tmp_path / "scores.csv", "--rounds", "1")
    assert {"Player 1", "Player 2", "Ann", "Bob"} < set(
        [*csv.reader(sheet.read_text().splitlines())][1]
    )
