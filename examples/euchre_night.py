"""Run a Euchre night at which partners change each round.

euchre_night.py seat names.txt scores.csv   prints the table cards, and writes a score sheet
euchre_night.py rank scores.csv             reads the filled-in sheet, and prints the standings
"""

import argparse
import io
import sys
from pathlib import Path

import score_sheet

import euchre
from euchre import tournament


def seat(options: argparse.Namespace) -> None:
    names = score_sheet.read_names(options.names)
    rounds = tournament.schedule(len(names), options.rounds, seed=options.seed)
    score_sheet.write(options.sheet, rounds, names)
    for table in range(len(rounds[0].tables)):
        print(f"Table {table + 1}")
        for number, one in enumerate(rounds, 1):
            north, east, south, west = (names[person] for person in one.tables[table])
            print(f"  Round {number:<3} {north} and {south}  against  {east} and {west}")
        print()
    if rounds[0].byes:
        print("Sitting out")
        for number, one in enumerate(rounds, 1):
            print(f"  Round {number:<3} {', '.join(names[person] for person in one.byes)}")
        print()
    print(f"{len(names)} people play {len(rounds)} rounds. Fill in the scores in {options.sheet}.")


def why_impossible(ours: int, theirs: int, options: argparse.Namespace) -> str:
    most = euchre.STANDARD.scoring.lone_march  # in one hand
    if options.to is None:
        in_all = most * options.hands
        return (
            f"{options.hands} hands give {in_all} points at most" if ours + theirs > in_all else ""
        )
    is_won_once = min(ours, theirs) < options.to <= max(ours, theirs) < options.to + most
    return f"a game to {options.to} cannot end so" * (not is_won_once)


def rank(options: argparse.Namespace) -> None:
    names, games = score_sheet.read(options.sheet)
    for game in games:
        if game.scores is None and not options.so_far:
            raise game.error("its scores are missing (use --so-far to leave it out)")
        if game.scores and (why := why_impossible(*game.scores, options)):
            raise game.error(f"{game.scores[0]} to {game.scores[1]} is impossible, because {why}")
    by_round = [[g for g in games if g.round == n] for n in sorted({g.round for g in games})]
    rounds = [tournament.Round([game.people for game in one]) for one in by_round]
    scores = [[game.scores and game.scores * 2 for game in one] for one in by_round]

    width = max(map(len, ["Name", *names]))
    print(f"Place  {'Name':<{width}}  A game  Points  Games  Wins")
    for row in tournament.standings(rounds, scores):
        average = f"{row.points / row.games:.2f}" if row.games else "-"
        figures = f"{average:>6}  {row.points:>6}  {row.games:>5}  {row.wins:>4}"
        print(f"{row.place:>5}  {names[row.player]:<{width}}  {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    seating, ranking = commands.add_parser("seat"), commands.add_parser("rank")
    seating.add_argument("names", type=Path, help="a file with a name on each line")
    seating.add_argument("--rounds", type=int, help="by default, as many as can be fair")
    seating.add_argument("--seed", type=int, default=0, help="for another draw")
    length = ranking.add_mutually_exclusive_group()
    length.add_argument("--hands", type=int, default=8, help="in each game (default 8)")
    length.add_argument("--to", type=int, help="if each game is played to this score")
    ranking.add_argument("--so-far", action="store_true", help="leave out unplayed games")
    for command, run in (seating, seat), (ranking, rank):
        command.add_argument("sheet", type=Path, help="the score sheet, a CSV file")
        command.set_defaults(run=run)
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"Stopped: {error}.")


if __name__ == "__main__":
    main()
