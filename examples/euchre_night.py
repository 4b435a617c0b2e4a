"""Run a Euchre night, at which partners change each round or stay in pairs.

euchre_night.py seat names.txt scores.csv   prints the table cards, and writes a score sheet
euchre_night.py next names.txt scores.csv   seats those who are here now, after people came or left
euchre_night.py rank scores.csv             reads the filled-in sheet, and prints the standings
"""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

import attrs
from name_list import read_names
from score_sheet import Sheet

import euchre
from euchre.tournament import Round, next_round, schedule, standings

# The sheet has room for two pairs at a table.
FORMS = [
    name
    for name, rules in euchre.PRESETS.items()
    if rules.players == 4 and euchre.side_of(0, rules=rules) == (0, 2)
]


def print_cards(rounds: Sequence[Round], first: int, names: list[str]) -> None:
    for table in range(max(len(one.tables) for one in rounds)):
        print(f"Table {table + 1}")
        for number, one in enumerate(rounds, first):
            for people in one.tables[table : table + 1]:
                north, east, south, west = (names[person] for person in people)
                print(f"  Round {number:<3} {north} and {south}  against  {east} and {west}")
        print()
    if any(one.byes for one in rounds):
        print("Sitting out")
        for number, one in enumerate(rounds, first):
            print(f"  Round {number:<3} {', '.join(names[person] for person in one.byes) or '-'}")
        print()


def hand_out(sheet: Sheet, rounds: Sequence[Round], first: int, people: int, path: Path) -> None:
    for number, one in enumerate(rounds, first):
        sheet.add(number, one)
    sheet.save(path)
    print_cards(rounds, first, sheet.names)
    length = f"{len(rounds)} rounds" if len(rounds) > 1 else f"round {first}"
    print(f"{people} people play {length}. Fill in the scores in {path}.")


def seat(options: argparse.Namespace) -> None:
    names, in_pairs = read_names(options.names)
    if options.sheet.exists():
        raise ValueError(f"{options.sheet} exists already: use next to go on, or name another file")
    rounds = schedule(len(names), options.rounds, seed=options.seed, fixed_partners=in_pairs)
    hand_out(Sheet(names), rounds, 1, len(names), options.sheet)


def seat_next(options: argparse.Namespace) -> None:
    names, in_pairs = read_names(options.names)
    sheet = Sheet(names, options.sheet)
    last = max(game.round for game in sheet.games)
    begun = max((game.round for game in sheet.games if game.scores), default=0)
    if (first := options.first) is None and begun < last:
        raise ValueError(
            f"round {begun + 1} has no scores yet: give --from {begun + 1} to draw it again, "
            f"or --from {last + 1} to keep every round"
        )
    if not 1 <= (first := last + 1 if first is None else first) <= last + 1:
        raise ValueError(f"--from must be from 1 to {last + 1}")
    if not 1 <= options.rounds <= 200:
        raise ValueError("--rounds must be from 1 to 200")
    sheet.drop_from(first)

    out = set(map(sheet.person, options.out))
    if strangers := out - set(range(len(names))):
        raise ValueError(f"{sheet.names[min(strangers)]} is not in {options.names}")
    out |= {person ^ 1 for person in out if in_pairs}
    played, rounds = [one for one, _ in sheet.rounds()], list[Round]()
    for _ in range(options.rounds):
        ways = {"seed": options.seed, "fixed_partners": in_pairs, "resting": out}
        rounds.append(next_round(played + rounds, range(len(names)), **ways))
        out = set()
    hand_out(sheet, rounds, first, len(names), options.sheet)


def why_doubtful(scores: tuple[int, int], options: argparse.Namespace) -> str | None:
    """Why the stated game could not give these scores, if it could not."""
    rules = euchre.PRESETS[options.rules]
    low, high = sorted(scores)
    if rules.auction:  # Both sides may score in a hand, and the makers may lose points.
        most = rules.auction.moon_points
        scored = max(high, -low)
    else:
        most = max(filter(None, attrs.astuple(rules.scoring)))
        scored = low + high
        if low < 0:
            return f"no score is under zero in {options.rules}"
    if options.to is None:
        if scored > most * options.hands:
            return f"{options.hands} hands give {most * options.hands} points at most"
    elif high < options.to:
        return f"neither side reached {options.to}"
    elif not rules.auction:
        if low >= options.to:
            return f"only one side can reach {options.to}"
        if high >= options.to + most:
            return f"a game to {options.to} ends at {options.to + most - 1} at most"
    return None


def print_doubts(sheet: Sheet, options: argparse.Namespace) -> None:
    """A table may have its own rules, or run out of time, so an odd score is only pointed out."""
    doubts = []
    for game in sheet.games:
        if game.scores and (why := why_doubtful(game.scores, options)):
            where = f"Row {game.row} (round {game.round}, table {game.table or '?'})"
            doubts.append(f"  {where}: {game.scores[0]} to {game.scores[1]}, but {why}.")
    if doubts:
        print("\nThese scores are counted as they stand. Please check them:")
        print(*doubts, sep="\n")
        print("If another game was played, name it with --hands, --to or --rules.")


def rank(options: argparse.Namespace) -> None:
    if options.hands < 1 or (options.to is not None and options.to < 1):
        raise ValueError("--hands and --to must be 1 or more")
    sheet = Sheet(path=options.sheet)
    for game in sheet.games:
        if not (game.scores or game.is_bye or options.so_far):
            raise game.error("its scores are missing (use --so-far to leave it out)")
    rounds, scores = zip(*sheet.rounds(), strict=True)

    width = max(map(len, ["Name", *sheet.names]))
    print(f"Place  {'Name':<{width}}  A game  Points  Games  Wins")
    for row in standings(rounds, scores, by=options.by):
        average = f"{row.points / row.games:.2f}" if row.games else "-"
        figures = f"{average:>6}  {row.points:>6}  {row.games:>5}  {row.wins:>4}"
        print(f"{row.place:>5}  {sheet.names[row.player]:<{width}}  {figures}")
    print_doubts(sheet, options)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    seating, going_on, ranking = map(commands.add_parser, ["seat", "next", "rank"])
    for command in seating, going_on:
        command.add_argument("names", type=Path, help="a name on each line, or a pair: Ann & Bob")
        command.add_argument("--seed", type=int, default=0, help="for another draw")
    for command, run in (seating, seat), (going_on, seat_next), (ranking, rank):
        command.add_argument("sheet", type=Path, help="the score sheet, a CSV file")
        command.set_defaults(run=run)
    seating.add_argument("--rounds", type=int, help="by default, until all have been partners")
    going_on.add_argument("--rounds", type=int, default=1, help="how many to add (default 1)")
    going_on.add_argument(
        "--from", type=int, dest="first", metavar="ROUND", help="draw again from this round on"
    )
    going_on.add_argument(
        "--out", action="append", default=[], metavar="NAME", help="who sits out the next round"
    )
    length = ranking.add_mutually_exclusive_group()
    length.add_argument("--hands", type=int, default=8, help="in each game (default 8)")
    length.add_argument("--to", type=int, help="if each game is played to this score")
    ranking.add_argument("--so-far", action="store_true", help="leave out unplayed games")
    ranking.add_argument("--by", choices=["points", "wins"], default="points")
    ranking.add_argument(
        "--rules", choices=FORMS, default="STANDARD", type=lambda n: n.upper().replace("-", "_")
    )
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"Stopped: {error}.")


if __name__ == "__main__":
    main()
