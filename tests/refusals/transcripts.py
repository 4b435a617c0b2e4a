"""Every kind of refusal. Each text file has a call on one line, and what it must raise below.

That is the error's class, the particulars and the words of the call that its message names, and its
facts in brackets. The other words are free to change. After adding a call, run
`python -m tests.refusals.transcripts` and read the difference.
"""

import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import euchre
from euchre import apply, events, house, legal_actions, new_game, new_hand, next_hand, to_json

FILES = sorted(Path(__file__).parent.glob("*.txt"))

# Whatever is quoted, has a digit or is a card, and the names of options and the places in a save.
# None is noted too, since it is most often a hole in the message.
PARTICULAR = r"\bNone\w*|'[^' ][^']*'(?!\w)|\b[TJQKA][SHDCK]\b|-?[\w.\[\]=]*[\d_=\]][\w\[\]]*"


def hand(rules, seed, moves):
    """A hand after some random moves, of which about half are passes while there is bidding."""
    rng, state = Random(seed), new_hand(seed=seed, rules=rules)
    for _ in range(moves):
        legal = legal_actions(state)
        is_shy = euchre.Pass() in legal and rng.random() < 0.5
        state = apply(state, euchre.Pass() if is_shy else legal[int(rng.random() * len(legal))])
    return state


def retold(seen, step=None, action=None, holding=None):
    """A view made again from what its seat knows, with one action or the holding changed."""
    history = [action if n == step else told for n, (_, told) in enumerate(seen.history)]
    history += [action] * (step == len(history))
    cards = seen.holding if holding is None else holding
    return euchre.new_view(
        cards, seat=seen.seat, upcard=seen.upcard, rules=seen.rules, history=history
    )


def edited(value, path, *new):
    """Load a save in which one entry is changed, or else left out."""
    save = json.loads(to_json(value))
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    if new:
        reduce(getitem, way, save)[last] = new[0]
    else:
        del reduce(getitem, way, save)[last]
    return euchre.from_dict(save)


def answering(method, answer):
    """A game under a house rule that gives one answer, played until that is asked for."""
    rule = type("Odd", (euchre.HouseRule,), {method: lambda self, hand, *_: answer(hand)})()
    game = next_hand(new_game(euchre.Rules(house=[rule])), seed=1)
    while actions := legal_actions(game):
        game = apply(game, actions[-1])


def endgame(holdings="9S,TS,JS,QS", contract=(0, "H", 3), rules=euchre.STANDARD, **facts):
    """The last trick of a hand. ``contract`` has the arguments of one, or is one."""
    if isinstance(contract, tuple):
        contract = euchre.Contract(*contract)
    facts = {"leader": 0, "tricks_won": (2, 2)} | facts
    return euchre.new_endgame(holdings.split(","), contract=contract, rules=rules, **facts)


def names():
    game = apply(next_hand(new_game(), seed=1), "order", "TS", "KH")
    ended = apply(next_hand(new_game(euchre.Rules(hands_per_game=1)), seed=1), *["pass"] * 8)
    between = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
    calling = euchre.Contract(0, "H", 3, called="QS")
    holdings = "AD,TS 9D,JS TD,QS JD,KS QD"
    won = 3, 0, 0, 0, 0
    return {
        **{name: getattr(euchre, name) for name in euchre.__all__},
        "events": events,
        "house": house,
        "hand": hand,
        "retold": retold,
        "edited": edited,
        "answering": answering,
        "endgame": endgame,
        "game": game,
        "ended": ended,
        "between": between,
        "secret": endgame(holdings, calling, euchre.FIVE_HANDED, tricks_won=won, trick="9S"),
        "two": next_hand(between, seed=1),
    }


def answer(call, names):
    try:
        eval(call, names)
    except (euchre.EuchreError, TypeError) as error:
        facts = [getattr(error, name, None) for name in ("reason", "seat", "action", "options")]
        details = ", ".join(str(fact) for fact in facts if fact not in (None, ()))
        echoes = [rf"\b{word}\b" for word in re.findall("[a-z]{4,}", call)]
        named = re.findall("|".join([PARTICULAR, *echoes]), str(error))
        return " ".join([f"    {type(error).__name__}", *named, *[f"[{details}]"] * bool(details)])
    return "    accepted"


def entries(path):
    lines = path.read_text("utf-8").splitlines()
    return list(zip(lines[::2], lines[1::2], strict=True))


if __name__ == "__main__":
    for path in FILES:
        calls = [line for line in path.read_text("utf-8").splitlines() if line[:1].strip()]
        path.write_text("".join(f"{call}\n{answer(call, names())}\n" for call in calls), "utf-8")
