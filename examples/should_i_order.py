"""Should I order this up? For example: should_i_order.py "JH AH 9H AS KC" TH --seat 2

It prints what each of your choices is worth, given that those before you have passed.
"""

import argparse

import euchre
from euchre import bots, words

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("holding", help="your five cards")
parser.add_argument("upcard")
seats = "from the dealer's left: 2 is the dealer's partner, and 4 the dealer (default 1)"
parser.add_argument("--seat", type=int, choices=[1, 2, 3, 4], default=1, help=seats)
parser.add_argument("--deals", type=int, default=4000, help="how many to try (default 4000)")
parser.add_argument("--stick-the-dealer", action="store_true")
options = parser.parse_args()
try:
    seen = euchre.new_view(
        options.holding,
        seat=options.seat % 4,
        upcard=options.upcard,
        rules=euchre.Rules(stick_the_dealer=options.stick_the_dealer),
        history=["pass"] * (options.seat - 1),
    )
    choices = bots.evaluate(seen, samples=options.deals)
except euchre.EuchreError as error:
    parser.error(str(error))

print("Your points less theirs, with a 95% margin of error:")
for choice in choices:
    print(
        f"  {words.label(choice.action, seen):<20} {choice.mean:+.2f}  +/-{1.96 * choice.error:.2f}"
    )
print(f"Best: '{words.label(choices[0].action, seen)}'.")
