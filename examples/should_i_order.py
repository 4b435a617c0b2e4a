"""Should I order this up? For example: should_i_order.py "JH AH 9H AS KC" TH --seat 2

It prints what each of your choices is worth, given that those before you have passed.
"""

import argparse

import euchre
from euchre import bots, words

STANDARD_ERRORS = 1.96  # on each side of a mean, for a margin of 95%


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("holding", help="your five cards")
    parser.add_argument("upcard")
    parser.add_argument(
        "--seat",
        type=int,
        choices=[1, 2, 3, 4],
        default=1,
        help="from the dealer's left: 2 is the dealer's partner, and 4 the dealer (default 1)",
    )
    parser.add_argument("--deals", type=int, default=4000, help="how many to try (default 4000)")
    parser.add_argument("--stick-the-dealer", action="store_true")
    return parser


def your_view(options: argparse.Namespace) -> euchre.View:
    rules = euchre.Rules(stick_the_dealer=options.stick_the_dealer)
    seat = options.seat % rules.players  # the dealer speaks last, but has seat 0
    passes = ["pass"] * (options.seat - 1)
    return euchre.new_view(
        options.holding, seat=seat, upcard=options.upcard, rules=rules, history=passes
    )


def main() -> None:
    parser = make_parser()
    options = parser.parse_args()
    try:
        seen = your_view(options)
        choices = bots.evaluate(seen, samples=options.deals)
    except euchre.EuchreError as error:
        parser.error(str(error))

    print("Your points less theirs, with a 95% margin of error:")
    for choice in choices:
        label = words.label(choice.action, seen)
        margin = STANDARD_ERRORS * choice.error
        print(f"  {label:<20} {choice.mean:+.2f}  +/-{margin:.2f}")
    best = choices[0]
    print(f"Best: '{words.label(best.action, seen)}'.")


if __name__ == "__main__":
    main()
