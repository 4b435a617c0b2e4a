"""Print a hand-by-hand account of a Euchre Game Notation file or a Trickster log."""

import argparse
import sys

import euchre
from euchre import records


def printable(text: str) -> str:
    """A file's text without the control codes that would take over a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def review_hand(hand: euchre.View, recorded: records.RecordedHand, names: list[str]) -> None:
    said = [
        f"{names[seat]}: {action}"
        for seat, action in hand.history
        if not isinstance(action, euchre.Play)
    ]
    if said:
        print(f"  {', '.join(said)}")
    for _, comment in recorded.call_comments:
        print(f"    > {printable(comment)}")
    if contract := hand.contract:
        trump = (
            contract.trump.name.lower() if isinstance(contract.trump, euchre.Suit) else "no-trump"
        )
        print(f"  {names[contract.maker]} makes {trump}{' alone' * contract.alone}")

    played = 0
    for number, trick in enumerate(filter(None, (*hand.tricks, hand.trick)), 1):
        cards = " ".join(map(str, trick.cards))
        result = f"{names[trick.winner]} wins" if trick in hand.tricks else "unfinished"
        print(f"  {number}. {cards:<11}  {names[trick.leader]} leads, {result}")
        for index, comment in recorded.play_comments:
            if played <= index < played + len(trick.cards):
                print(f"    > {trick.cards[index - played]}: {printable(comment)}")
        played += len(trick.cards)


def review(record: records.Record) -> None:
    given = dict(enumerate(record.players))
    names = [printable(given.get(seat) or f"Seat {seat}") for seat in range(record.rules.players)]
    result = records.replay(record)
    problems = {problem.hand: problem for problem in result.problems}

    def by_name(figures: tuple[int, ...]) -> str:
        return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=True))

    print(printable(" - ".join(filter(None, [record.title, record.date]))) or "Untitled")
    print(f"Seats from 0: {', '.join(names)}")
    for number, (hand, recorded) in enumerate(zip(result.hands, record.hands, strict=True)):
        print(f"\nHand {number + 1}: {names[hand.dealer]} deals and turns up {hand.upcard or '??'}")
        review_hand(hand, recorded, names)
        if number in problems:
            print(f"  PROBLEM, so no points. {problems[number]}")
        else:
            print(f"  Points: {by_name(hand.points)}" if hand.points else "  The record stops here")
    print(f"\nFinal score: {by_name(result.scores)}")
    print(f"Problems found: {len(problems)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    path = parser.parse_args().file
    try:
        loaded = records.load(path)
    except (OSError, euchre.EuchreError) as error:
        sys.exit(f"Cannot read {path}: {error}")
    review(loaded)
