import csv
import io
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from tests.support import ROOT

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


def run(script, *arguments):
    """In this process, since a new one would take far longer to start than to do the work."""
    command = [str(ROOT / "examples" / script), *map(str, arguments)]
    out, errors, status = io.StringIO(), io.StringIO(), 0
    with (
        patch.object(sys, "argv", command),
        patch.object(sys, "path", [str(ROOT / "examples"), *sys.path]),
        redirect_stdout(out),
        redirect_stderr(errors),
    ):
        try:
            runpy.run_path(command[0], run_name="__main__")
        except SystemExit as stop:
            status = stop.code
    if isinstance(status, str):
        return CompletedProcess(command, 1, out.getvalue(), f"{errors.getvalue()}{status}\n")
    return CompletedProcess(command, status, out.getvalue(), errors.getvalue())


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
        "'Ed [2J",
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
        (",10,7", ",10,7.5", [], "row 2: the East-West score is '7.5'"),
        ("\n2,1", "\n1,2", [], "row 3: Ann is already in round 1, in row 2"),
        ("1,1,Ann", "1,1,", [], "row 2: the name of North is missing"),
        (",4,10", ",4,10\n2,Bye,Ed,,,,5,", [], "row 4: a bye has no score"),
        ("", "", ["--hands", "0"], "--hands and --to must be 1 or more"),
        ("Table", "Desk", [], "no row has the headings Round, Table"),
    ],
)
def test_a_fault_names_its_row(tmp_path, old, new, options, cause):
    assert ranked(tmp_path, SHEET.replace(old, new), *options).startswith(f"Stopped: {cause}")


@pytest.mark.parametrize(
    ("ours", "theirs", "options", "why"),
    [
        (7, -2, [], "no score is under zero in STANDARD"),
        (4, 100, [], "8 hands give 32 points at most"),
        (9, 7, ["--to", "10"], "neither side reached 10"),
        (11, 10, ["--to", "10"], "only one side can reach 10"),
        (14, 3, ["--to", "10"], "a game to 10 ends at 13 at most"),
        (-400, 10, ["--rules", "pepper"], "8 hands give 96 points at most"),
        (9, -7, ["--rules", "pepper", "--to", "10"], "neither side reached 10"),
    ],
)
def test_an_odd_score_is_ranked_and_listed_to_be_checked(tmp_path, ours, theirs, options, why):
    lines = ranked(tmp_path, SHEET.replace(",4,10", f",{ours},{theirs}"), *options).splitlines()
    points = {line[7:16].strip(): int(line.split()[-3]) for line in lines[1:5]}
    assert (points["Ann"], points["=Di"]) == (10 + ours, 7 + theirs)
    assert lines[7:-1] == [f"  Row 3 (round 2, table 1): {ours} to {theirs}, but {why}."]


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
    assert {"'Player 1", "'Player 2", "Ann", "Bob"} < set(
        [*csv.reader(sheet.read_text().splitlines())][1]
    )


def seated(folder, text):
    """What `seat` prints for a list of names."""
    names = folder / "names.csv"
    names.write_bytes(text.encode())
    sheet = folder / "scores.csv"
    sheet.unlink(missing_ok=True)
    result = run("euchre_night.py", "seat", names, sheet, "--rounds", "1")
    return result.stdout + result.stderr


def rows_in(sheet):
    return list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    "text",
    [
        '"Ann Lee"\r\n"Bob Ray"\r\n"Cy Fox, Jr"\r\n"Zoë"\r\n',
        'Ann Lee,,\nBob Ray,,\n,,\n"Cy Fox, Jr",,\nZoë,,\n',
        'sep=,\n"Last"\n---\nAnn Lee\nBob Ray\nCy Fox, Jr\nZoë\n',
        '\ufeff"First","Last"\n"Ann","Lee"\n"Bob","Ray"\n"Cy","Fox, Jr"\n"Zoë",""\n',
        "sep=;\nLast name;First name\nLee;Ann\nRay;Bob\nFox, Jr;Cy\n;Zoë\n",
        "Friday\n#\tName\tPaid\n1\tAnn Lee\tyes\n2\tBob Ray\n3\tCy Fox, Jr\n4\tZoë\n",
    ],
    ids=range(6),
)
def test_names_read_the_same_however_they_were_saved(tmp_path, text):
    clean = seated(tmp_path, "Ann Lee\nBob Ray\nCy Fox, Jr\nZoë\n")
    assert set(rows_in(tmp_path / "scores.csv")[1][2:6]) == {
        "Ann Lee",
        "Bob Ray",
        "Cy Fox, Jr",
        "Zoë",
    }
    assert seated(tmp_path, text) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Lee\nBob,Ray", "line 1 has 2 cells"),
        ('"Ann";"Lee"', "line 1 has 2 cells"),
        ("Players,\nFirst,Last\nAnn,Lee", "line 2 has 2 cells"),
        ("Friday\nName\nAnn", "line 1 is above the heading in line 2"),
        ("Name,Partner\nAnn,Bob", "line 1: more than one column has names"),
        ("Name,Phone\n,555", "line 2: the name is missing"),
        ("Name,Phone\nFox, Cy,555", "line 2 has more cells than there are headings"),
        ('Ann\n"Bob\nCy\nDi', "line 2: a name runs over two lines, or its quotes are not closed"),
        ("First,Last", "there are no names in"),
        ("007\n7", "line 2: 7 is there twice"),
    ],
)
def test_unclear_names_are_refused_with_the_cause(tmp_path, text, cause):
    assert seated(tmp_path, text).startswith(f"Stopped: {cause}")


@pytest.mark.parametrize("saved_as", ["'007", "007", "7", "7.0"])
def test_a_name_that_looks_like_a_value_stays_one_persons(tmp_path, saved_as):
    seated(tmp_path, "007\nMay 5\nTrue\n1/2\n")
    sheet = tmp_path / "scores.csv"
    header, row = rows_in(sheet)
    assert set(row[2:6]) == {"'007", "'May 5", "'True", "'1/2"}

    saved = ",".join(row[:6]).replace("'007", saved_as).replace("'May", "May")
    sheet.write_text(f"{','.join(header)}\n{saved},5,5\n")
    run("euchre_night.py", "next", tmp_path / "names.csv", sheet)
    assert all(name.startswith("'") for row in rows_in(sheet)[1:] for name in row[2:6])
    text = sheet.read_text("utf-8-sig").replace('"",""', "5,5")
    lines = ranked(tmp_path, text).splitlines()[1:]
    assert [line.split()[-2] for line in lines] == ["2"] * 4
    assert not any("'" in line for line in lines)


def test_a_latecomer_plays_at_once_and_then_takes_a_turn(tmp_path):
    names = tmp_path / "names.txt"
    sheet = tmp_path / "scores.csv"
    names.write_text("\n".join("ABCDEF"))
    run("euchre_night.py", "seat", names, sheet, "--rounds", "6")
    names.write_text("\n".join("GABCDEF"))
    run("euchre_night.py", "next", names, sheet, "--from", "7", "--rounds", "3")
    assert [row[0] for row in rows_in(sheet) if row[1:3] == ["Bye", "G"]] == ["9"]


def test_people_move_on_though_the_sheet_was_sorted(tmp_path):
    names = tmp_path / "names.txt"
    sheet = tmp_path / "scores.csv"
    names.write_text("\n".join("ABCDEFGHIJKL"))
    run("euchre_night.py", "seat", names, sheet, "--rounds", "2")
    header, *rows = rows_in(sheet)
    drawn = []
    for order in rows, rows[::-1]:
        sheet.write_text("\n".join(map(",".join, [header, *order])))
        drawn.append(run("euchre_night.py", "next", names, sheet, "--from", "3").stdout)
    assert "12 people play round 3" in drawn[0]
    assert drawn[0] == drawn[1]


def test_dashes_still_stand_for_nobody_after_the_sheet_is_saved(tmp_path):
    (names := tmp_path / "names.txt").write_text("Ann\nBob\nCy\nDi\nEd\n")
    header = SHEET.splitlines()[0]
    sheet = tmp_path / "scores.csv"
    sheet.write_text(f"{header}\n1,1,Ann,Bob,Cy,Di,10,7\n1,Bye,Ed,--,--,--,--,--\n")
    before = run("euchre_night.py", "rank", sheet).stdout
    assert "5 people play round 2" in run("euchre_night.py", "next", names, sheet).stdout
    assert run("euchre_night.py", "rank", sheet, "--so-far").stdout == before != ""
