"""Print a hand-by-hand account of a game, a match or a Trickster log."""

import argparse
import io
import sys

import euchre
from euchre import bots, events, records, stats, words

# A move is marked if it cost so many points, and so many times the error of that estimate.
COSTLY_POINTS = 0.3
COSTLY_ERRORS = 3
SAMPLES = 200  # guesses at the hidden cards, for each move that is judged

PLACES_IN_A_TRICK = 4  # by which a record numbers its comments, even when fewer than four play
TALLIED = "games wins hands made_trump went_alone marched lone_marches euchred points".split()


def printable(text: str) -> str:
    """A file's text without the control codes that would take over a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def names_by_seat(players: tuple[str, ...], rules: euchre.Rules) -> list[str]:
    """A seat that the record does not name goes by its number."""
    names = []
    for seat in range(rules.players):
        if seat < len(players) and players[seat]:
            names.append(printable(players[seat]))
        else:
            names.append(f"Seat {seat}")
    return names


def print_bidding(hand: euchre.View, recorded: records.RecordedHand, names: list[str]) -> None:
    """Tell of all that happened before the first lead."""
    for event in events.since(hand):
        action = getattr(event, "action", None)
        if isinstance(event, events.HandEnded) or isinstance(action, euchre.Play):
            break
        print(f"  {words.narrate(event, names=names)}")
    for _, comment in recorded.call_comments:
        print(f"    > {printable(comment)}")


def print_tricks(hand: euchre.View, recorded: records.RecordedHand, names: list[str]) -> None:
    tricks = list(hand.tricks)
    if hand.trick:
        tricks.append(hand.trick)
    for index, trick in enumerate(tricks):
        cards = " ".join(str(card) for card in trick.cards)
        is_finished = index < len(hand.tricks)
        result = f"{names[trick.winner]} wins" if is_finished else "unfinished"
        print(f"  {index + 1}. {cards:<11}  {names[trick.leader]} leads, {result}")
        print_comments(trick, index, recorded)


def print_comments(trick: euchre.Trick, index: int, recorded: records.RecordedHand) -> None:
    """Print the comments on one trick, each after the card that it is about."""
    for position, comment in recorded.play_comments:
        index_of_trick, place = divmod(position, PLACES_IN_A_TRICK)
        if index_of_trick != index:
            continue
        if place < len(trick.cards):
            print(f"    > {trick.cards[place]}: {printable(comment)}")
        else:
            print(f"    > {printable(comment)}")


def print_ending(hand: euchre.View, problem: records.Problem | None, names: list[str]) -> None:
    if problem and not hand.is_over:
        print(f"  PROBLEM, so no points. {problem}")
        return
    explanation = words.explain(hand, names=names)
    if not hand.is_over:
        explanation += " The record stops here."
    print(f"  {explanation}")
    if problem:
        print(f"  PROBLEM. {problem}")


def print_costly_moves(record: records.Record, hand_index: int, names: list[str]) -> None:
    """Judge each seat whose cards the record shows, by what it knew at the time."""
    remarks = []
    for seat, name in enumerate(names):
        try:
            views = records.positions(record, hand_index, seat=seat)
        except euchre.Unsupported:
            continue
        for move in bots.review(views[-1], samples=SAMPLES):
            if move.loss >= max(COSTLY_POINTS, COSTLY_ERRORS * move.error):
                remark = remark_on(move, views[move.step], name)
                remarks.append((move.step, remark))
    for _, remark in sorted(remarks):  # in the order of play
        print(f"  ?? {remark}")


def remark_on(move: bots.ReviewedMove, seen: euchre.View, name: str) -> str:
    when = f"trick {len(seen.tricks) + 1}" if seen.phase == "playing" else "before play"
    chosen = words.label(move.action, seen)
    best = words.label(move.best, seen)
    return f"{name}, {when}: '{chosen}' cost {move.loss:.1f} points. Best: '{best}'."


def print_heading(record: records.Record, names: list[str]) -> None:
    known = [part for part in (record.title, record.date) if part]
    print(printable(" - ".join(known)) if known else "Untitled")
    print(f"Seats from 0: {', '.join(names)}")
    if record.team_names:
        teams = " against ".join(printable(team) for team in record.team_names)
        print(f"Teams: {teams}")


def review(record: records.Record, is_quick: bool) -> None:
    names = names_by_seat(record.players, record.rules)
    replay = records.replay(record)
    problems = {problem.hand: problem for problem in replay.problems}

    print_heading(record, names)
    for index, (hand, recorded) in enumerate(zip(replay.hands, record.hands, strict=True)):
        print(f"\nHand {index + 1}")
        names_in_hand = names_by_seat(recorded.players, record.rules)
        if recorded.players and names_in_hand != names:  # a log may cover several tables
            names = names_in_hand
            print(f"  Seats from 0: {', '.join(names)}")
        print_bidding(hand, recorded, names)
        print_tricks(hand, recorded, names)
        print_ending(hand, problems.get(index), names)
        if not is_quick:
            print_costly_moves(record, index, names)

    print()
    tables = {recorded.players for recorded in record.hands}
    if len(tables) <= 1:
        scores = [f"{name} {score}" for name, score in zip(names, replay.scores, strict=True)]
        print(f"Final score: {', '.join(scores)}")
    print(f"Problems found: {len(problems)}")


def print_tallies(games: tuple[records.Record, ...]) -> None:
    tallies = {}
    for player, tally in stats.tally(games).items():
        name = printable(player) if isinstance(player, str) else f"Seat {player}"
        tallies[name] = tally
    width = max(len(name) for name in ["Player", *tallies])

    headings = [field.replace("_", " ").capitalize() for field in TALLIED]
    print()
    print("Player".ljust(width), *headings, sep="  ")
    for name, tally in tallies.items():
        figures = [str(getattr(tally, field)).rjust(len(field)) for field in TALLIED]
        print(name.ljust(width), *figures, sep="  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--quick", action="store_true", help="do not look for costly moves")
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    try:
        games = records.load_match(options.file)
    except (OSError, euchre.EuchreError) as error:
        sys.exit(f"Cannot read {options.file}: {error}")
    if not games:
        print("The match has no games.")
        return

    for number, game in enumerate(games, 1):
        if len(games) > 1:
            print(f"\n=== Game {number} of {len(games)} ===")
        review(game, options.quick)
    print_tallies(games)


if __name__ == "__main__":
    main()
