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
MOST_ROUNDS = 200  # that can be added at once


def print_table_cards(rounds: Sequence[Round], first: int, names: list[str]) -> None:
    """For each table, who plays there in each round. The rounds are numbered from `first`."""
    most_tables = max(len(seating.tables) for seating in rounds)
    for table in range(most_tables):
        print(f"Table {table + 1}")
        for number, seating in enumerate(rounds, first):
            if table < len(seating.tables):
                north, east, south, west = (names[person] for person in seating.tables[table])
                print(f"  Round {number:<3} {north} and {south}  against  {east} and {west}")
        print()


def print_byes(rounds: Sequence[Round], first: int, names: list[str]) -> None:
    print("Sitting out")
    for number, seating in enumerate(rounds, first):
        resting = [names[person] for person in seating.byes]
        listed = ", ".join(resting) if resting else "-"
        print(f"  Round {number:<3} {listed}")
    print()


def hand_out(sheet: Sheet, rounds: Sequence[Round], first: int, people: int, path: Path) -> None:
    """Add some rounds to the sheet, save it, and print where everybody sits."""
    for number, seating in enumerate(rounds, first):
        sheet.add(number, seating)
    sheet.save(path)
    print_table_cards(rounds, first, sheet.names)
    if any(seating.byes for seating in rounds):
        print_byes(rounds, first, sheet.names)
    length = f"{len(rounds)} rounds" if len(rounds) > 1 else f"round {first}"
    print(f"{people} people play {length}. Fill in the scores in {path}.")


def seat(options: argparse.Namespace) -> None:
    names, in_pairs = read_names(options.names)
    if options.sheet.exists():
        raise ValueError(f"{options.sheet} exists already: use next to go on, or name another file")
    rounds = schedule(len(names), options.rounds, seed=options.seed, fixed_partners=in_pairs)
    hand_out(Sheet(names), rounds, first=1, people=len(names), path=options.sheet)


def seat_next(options: argparse.Namespace) -> None:
    names, in_pairs = read_names(options.names)
    sheet = Sheet(names, options.sheet)
    first = first_round_to_draw(sheet, options.first)
    if not 1 <= options.rounds <= MOST_ROUNDS:
        raise ValueError(f"--rounds must be from 1 to {MOST_ROUNDS}")
    sheet.drop_from(first)

    present = range(len(names))  # the sheet numbers those who have left after these
    resting = asked_to_rest(sheet, present, options)
    if in_pairs:
        resting |= {partner_of(person) for person in resting}
    played = [scored.seating for scored in sheet.rounds()]
    drawn: list[Round] = []
    for _ in range(options.rounds):
        seating = next_round(
            played + drawn, present, seed=options.seed, fixed_partners=in_pairs, resting=resting
        )
        drawn.append(seating)
        resting = set()  # they asked to sit out only one round
    hand_out(sheet, drawn, first, people=len(names), path=options.sheet)


def first_round_to_draw(sheet: Sheet, asked_for: int | None) -> int:
    """It is the one after the last, but if some rounds are not begun, the user must choose."""
    last = max(game.round for game in sheet.games)
    last_begun = max((game.round for game in sheet.games if game.scores), default=0)
    if asked_for is None and last_begun < last:
        raise ValueError(
            f"round {last_begun + 1} has no scores yet: "
            f"give --from {last_begun + 1} to draw it again, "
            f"or --from {last + 1} to keep every round"
        )
    first = last + 1 if asked_for is None else asked_for
    if not 1 <= first <= last + 1:
        raise ValueError(f"--from must be from 1 to {last + 1}")
    return first


def asked_to_rest(sheet: Sheet, present: range, options: argparse.Namespace) -> set[int]:
    """The people whom --out names, who must be among those present."""
    resting = {sheet.person(name) for name in options.out}
    for person in sorted(resting):
        if person not in present:
            raise ValueError(f"{sheet.names[person]} is not in {options.names}")
    return resting


def partner_of(person: int) -> int:
    """Fixed pairs are numbered 0 and 1, then 2 and 3, and so on."""
    is_first_of_pair = person % 2 == 0
    return person + 1 if is_first_of_pair else person - 1


def why_doubtful(scores: tuple[int, int], options: argparse.Namespace) -> str | None:
    """Why the stated game could not give these scores, if it could not."""
    rules = euchre.PRESETS[options.rules]
    if min(scores) < 0 and not rules.auction:
        return f"no score is under zero in {options.rules}"
    if options.to is None:
        return why_not_in_hands(scores, options.hands, rules)
    return why_not_to_target(scores, options.to, rules)


def why_not_in_hands(scores: tuple[int, int], hands: int, rules: euchre.Rules) -> str | None:
    low, high = sorted(scores)
    # In an auction both sides may score in one hand, and the makers may lose points.
    scored = max(high, -low) if rules.auction else low + high
    most = hands * most_points_a_hand(rules)
    if scored > most:
        return f"{hands} hands give {most} points at most"
    return None


def why_not_to_target(scores: tuple[int, int], target: int, rules: euchre.Rules) -> str | None:
    low, high = sorted(scores)
    if high < target:
        return f"neither side reached {target}"
    if rules.auction:  # both sides may pass the target, since both may score in a hand
        return None
    if low >= target:
        return f"only one side can reach {target}"
    highest = target - 1 + most_points_a_hand(rules)
    if high > highest:
        return f"a game to {target} ends at {highest} at most"
    return None


def most_points_a_hand(rules: euchre.Rules) -> int:
    if rules.auction:
        return rules.auction.moon_points
    awards: list[int] = [points for points in attrs.astuple(rules.scoring) if points]
    return max(awards)


def print_doubts(sheet: Sheet, options: argparse.Namespace) -> None:
    """A table may have its own rules, or run out of time, so an odd score is only pointed out."""
    doubts = []
    for game in sheet.games:
        if game.scores is None:
            continue
        why = why_doubtful(game.scores, options)
        if why:
            table = game.table if game.table else "?"
            north_south, east_west = game.scores
            where = f"Row {game.row} (round {game.round}, table {table})"
            doubts.append(f"  {where}: {north_south} to {east_west}, but {why}.")
    if doubts:
        print("\nThese scores are counted as they stand. Please check them:")
        print("\n".join(doubts))
        print("If another game was played, name it with --hands, --to or --rules.")


def print_standings(sheet: Sheet, options: argparse.Namespace) -> None:
    scored_rounds = sheet.rounds()
    rounds = [scored.seating for scored in scored_rounds]
    scores = [scored.scores for scored in scored_rounds]
    width = max(len(name) for name in ["Name", *sheet.names])
    print(f"Place  {'Name':<{width}}  A game  Points  Games  Wins")
    for standing in standings(rounds, scores, by=options.by):
        name = sheet.names[standing.player]
        average = f"{standing.points / standing.games:.2f}" if standing.games else "-"
        figures = f"{average:>6}  {standing.points:>6}  {standing.games:>5}  {standing.wins:>4}"
        print(f"{standing.place:>5}  {name:<{width}}  {figures}")


def rank(options: argparse.Namespace) -> None:
    if options.hands < 1 or (options.to is not None and options.to < 1):
        raise ValueError("--hands and --to must be 1 or more")
    sheet = Sheet(path=options.sheet)
    for game in sheet.games:
        is_unplayed = game.scores is None and not game.is_bye
        if is_unplayed and not options.so_far:
            raise game.error("its scores are missing (use --so-far to leave it out)")
    print_standings(sheet, options)
    print_doubts(sheet, options)


def add_names_and_seed(command: argparse.ArgumentParser) -> None:
    command.add_argument("names", type=Path, help="a name on each line, or a pair: Ann & Bob")
    command.add_argument("--seed", type=int, default=0, help="for another draw")


def add_sheet(command: argparse.ArgumentParser) -> None:
    command.add_argument("sheet", type=Path, help="the score sheet, a CSV file")


def set_up_seat(command: argparse.ArgumentParser) -> None:
    command.set_defaults(run=seat)
    add_names_and_seed(command)
    add_sheet(command)
    command.add_argument("--rounds", type=int, help="by default, until all have been partners")


def set_up_next(command: argparse.ArgumentParser) -> None:
    command.set_defaults(run=seat_next)
    add_names_and_seed(command)
    add_sheet(command)
    command.add_argument("--rounds", type=int, default=1, help="how many to add (default 1)")
    command.add_argument(
        "--from", type=int, dest="first", metavar="ROUND", help="draw again from this round on"
    )
    command.add_argument(
        "--out", action="append", default=[], metavar="NAME", help="who sits out the next round"
    )


def set_up_rank(command: argparse.ArgumentParser) -> None:
    command.set_defaults(run=rank)
    add_sheet(command)
    length = command.add_mutually_exclusive_group()
    length.add_argument("--hands", type=int, default=8, help="in each game (default 8)")
    length.add_argument("--to", type=int, help="if each game is played to this score")
    command.add_argument("--so-far", action="store_true", help="leave out unplayed games")
    command.add_argument(
        "--by", help="what counts first", choices=["points", "wins"], default="points"
    )
    command.add_argument(
        "--rules",
        help="the preset that was played",
        choices=FORMS,
        default="STANDARD",
        type=preset_name,
    )


def preset_name(typed: str) -> str:
    """A user may type bid-euchre for BID_EUCHRE."""
    return typed.upper().replace("-", "_")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    set_up_seat(commands.add_parser("seat"))
    set_up_next(commands.add_parser("next"))
    set_up_rank(commands.add_parser("rank"))
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        sys.exit(f"Stopped: {error}.")


if __name__ == "__main__":
    main()
