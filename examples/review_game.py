"""Print a hand-by-hand account of a game, a match or a Trickster log."""

import argparse
import io
import sys

import euchre
from euchre import bots, events, records, stats, words

COSTLY = 0.3  # points


def printable(text: str) -> str:
    """A file's text without the control codes that would take over a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def review_hand(hand: euchre.View, recorded: records.RecordedHand, names: list[str]) -> None:
    for event in events.since(hand):
        if isinstance(event, events.HandEnded) or isinstance(
            getattr(event, "action", None), euchre.Play
        ):
            break
        print(f"  {words.narrate(event, names=names)}")
    for _, comment in recorded.call_comments:
        print(f"    > {printable(comment)}")

    for number, trick in enumerate(filter(None, (*hand.tricks, hand.trick)), 1):
        cards = " ".join(map(str, trick.cards))
        result = f"{names[trick.winner]} wins" if trick in hand.tricks else "unfinished"
        print(f"  {number}. {cards:<11}  {names[trick.leader]} leads, {result}")
        for key, comment in recorded.play_comments:
            of_trick, place = divmod(key, 4)  # even when fewer than four play
            if of_trick == number - 1:
                card = f"{trick.cards[place]}: " if place < len(trick.cards) else ""
                print(f"    > {card}{printable(comment)}")


def mark_costly_moves(record: records.Record, number: int, names: list[str]) -> None:
    """Judge each seat whose cards the record shows, by what it knew at the time."""
    costly = []
    for seat, name in enumerate(names):
        try:
            views = records.positions(record, number, seat=seat)
        except euchre.Unsupported:
            continue
        for verdict in bots.review(views[-1], samples=200):
            if verdict.loss >= max(COSTLY, 3 * verdict.error):
                seen = views[verdict.step]
                when = f"trick {len(seen.tricks) + 1}" if seen.phase == "playing" else "before play"
                chosen, best = (words.label(each, seen) for each in (verdict.action, verdict.best))
                cost = f"{verdict.loss:.1f} points"
                costly.append(
                    (verdict.step, f"{name}, {when}: '{chosen}' cost {cost}. Best: '{best}'.")
                )
    for _, line in sorted(costly):
        print(f"  ?? {line}")


def review(record: records.Record, is_quick: bool) -> None:
    def named(players: tuple[str, ...]) -> list[str]:
        given, seats = dict(enumerate(players)), range(record.rules.players)
        return [printable(given.get(seat) or f"Seat {seat}") for seat in seats]

    names, result = named(record.players), records.replay(record)
    problems = {problem.hand: problem for problem in result.problems}

    def by_name(figures: tuple[int, ...]) -> str:
        return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=True))

    print(printable(" - ".join(filter(None, [record.title, record.date]))) or "Untitled")
    print(f"Seats from 0: {', '.join(names)}")
    if record.team_names:
        print(f"Teams: {' against '.join(map(printable, record.team_names))}")
    for number, (hand, recorded) in enumerate(zip(result.hands, record.hands, strict=True)):
        print(f"\nHand {number + 1}")
        if recorded.players and named(recorded.players) != names:  # logs of several tables
            names = named(recorded.players)
            print(f"  Seats from 0: {', '.join(names)}")
        review_hand(hand, recorded, names)
        if number in problems and not hand.is_over:
            print(f"  PROBLEM, so no points. {problems[number]}")
        else:
            ending = "" if hand.is_over else " The record stops here."
            print(f"  {words.explain(hand, names=names)}{ending}")
            if number in problems:
                print(f"  PROBLEM. {problems[number]}")
        if not is_quick:
            mark_costly_moves(record, number, names)
    print()
    if len({recorded.players for recorded in record.hands}) < 2:
        print(f"Final score: {by_name(result.scores)}")
    print(f"Problems found: {len(problems)}")


def print_tallies(games: tuple[records.Record, ...]) -> None:
    fields = "games wins hands made_trump went_alone marched lone_marches euchred points".split()
    rows = {
        printable(player) if isinstance(player, str) else f"Seat {player}": tally
        for player, tally in stats.tally(games).items()
    }
    width = max(map(len, ["Player", *rows]))
    print(f"\n{'Player':<{width}}", *(f.replace("_", " ").capitalize() for f in fields), sep="  ")
    for name, tally in rows.items():
        print(f"{name:<{width}}", *(f"{getattr(tally, f):>{len(f)}}" for f in fields), sep="  ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--quick", action="store_true", help="do not look for costly moves")
    options = parser.parse_args()
    path = options.file
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    try:
        loaded = records.load_match(path)
    except (OSError, euchre.EuchreError) as error:
        sys.exit(f"Cannot read {path}: {error}")
    for number, game in enumerate(loaded, 1):
        if len(loaded) > 1:
            print(f"\n=== Game {number} of {len(loaded)} ===")
        review(game, options.quick)
    if loaded:
        print_tallies(loaded)
    else:
        print("The match has no games.")
