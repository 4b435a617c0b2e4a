"""Should I order this up? For example: should_i_order.py "JH AH 9H AS KC" TH --seat 2

Deals the unseen cards many times, keeps the deals in which the seats before you would have passed,
and has RuleBot play each of your choices out in every seat, seeing only its own cards.
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from rich.console import Console
from rich.progress import track
from rich.table import Table

import euchre
from euchre.analysis import sample
from euchre.bots import RuleBot
from euchre.words import label

BOT = RuleBot()


def would_have_passed(hand: euchre.HandState) -> bool:
    while hand.history:
        hand = euchre.undo(hand)
        if BOT(euchre.view(hand, hand.turn)) != euchre.Pass():
            return False
    return True


def outcome(hand: euchre.HandState, action: euchre.Action, seat: int) -> int:
    hand = euchre.apply(hand, action)
    while (points := hand.points) is None:
        hand = euchre.apply(hand, BOT(euchre.view(hand, hand.turn)))
    return points[seat] - points[seat - 1]


def error_of(results: list[int]) -> float:
    return 1.96 * stdev(results) / sqrt(len(results))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("holding", help="your five cards")
    parser.add_argument("upcard")
    parser.add_argument(
        "--seat",
        type=int,
        choices=[1, 2, 3, 4],
        default=1,
        help="from the dealer's left: 2 is his partner, 4 the dealer (default 1)",
    )
    parser.add_argument("--deals", type=int, default=1000, help="how many to try (default 1000)")
    parser.add_argument("--stick-the-dealer", action="store_true")
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("--deals must be at least 2")
    seat, rules = options.seat % 4, euchre.Rules(stick_the_dealer=options.stick_the_dealer)
    try:
        passes = ["pass"] * (options.seat - 1)
        seen = euchre.new_view(
            options.holding, seat=seat, upcard=options.upcard, rules=rules, history=passes
        )
    except euchre.EuchreError as error:
        parser.error(str(error))

    results: dict[euchre.Action, list[int]] = {action: [] for action in euchre.legal_actions(seen)}
    # If the passes make no sense beside these cards, give up on explaining them.
    tries = 200
    for deal in track(range(options.deals), "Playing it out", console=Console(stderr=True)):
        for attempt in range(tries):
            hand = sample(seen, seed=deal * tries + attempt)
            if would_have_passed(hand):
                break
        for action, found in results.items():
            found.append(outcome(hand, action, seat))

    table = Table("Choice", "Your points less theirs", "95% error")
    best, second, *_ = sorted(results, key=lambda action: -fmean(results[action]))
    for action, found in results.items():
        style = "bold" if action == best else ""
        table.add_row(
            label(action, seen), f"{fmean(found):+.2f}", f"+/-{error_of(found):.2f}", style=style
        )
    gains = [ours - other for ours, other in zip(results[best], results[second], strict=True)]
    doubt = (
        ""
        if fmean(gains) > error_of(gains)
        else f", but too close to tell from '{label(second, seen)}'"
    )
    Console(highlight=False).print(table, f"Best: '{label(best, seen)}'{doubt}.")


if __name__ == "__main__":
    main()
