"""Fuzz one reader with atheris: python -m tests.benchmarks.fuzz READER [SECONDS]

The readers are the keys of READERS, below. Only the library's own errors may come out.
Half of the mutations change whole words or JSON values, so that they get past the syntax.
"""

import json
import random
import re
import sys
import tempfile
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

import atheris

# The examples import each other as scripts do.
sys.path.append(str(Path(__file__).parents[2] / "examples"))

with atheris.instrument_imports(include=["euchre", "cells", "name_list", "score_sheet"]):
    import name_list
    import score_sheet

    import euchre
    from euchre import analysis, events, records, words

from tests.examples.test_euchre_night import SHEET
from tests.records.packing import egnb, emnb, packed_samples
from tests.records.samples import LOG, bid_log, document, match
from tests.records.test_bid_logs import TABLES
from tests.support import ROOT, course, random_game

ODD = [None, True, -1, 0, 1, 2, 3, 4, 7, 10**30, 1.5, "", "x", "Xx", "R", "B", "JK", [], {}, [[]]]


def cards(data):
    text = data.decode(errors="replace")
    with suppress(euchre.ParseError):
        assert euchre.parse_cards(str(card := euchre.Card.parse(text))) == (card,)
    euchre.sort_cards(text[1:], text[:1])


def actions(data, hands=[euchre.new_hand(seed=1, rules=r) for r in euchre.PRESETS.values()]):  # noqa: B006, B008
    text = data.decode(errors="replace")
    with suppress(euchre.ParseError):
        assert euchre.parse_action(str(action := euchre.parse_action(text))) == action
    euchre.apply(hands[len(data) % len(hands)], *text.split(";"))


def saves(data):
    value = euchre.from_json(data)
    assert euchre.from_json(euchre.to_json(value)) == value
    assert str(value) and repr(value)


def record(data):
    found = records.loads(data)
    result = records.replay(found)
    for number, hand in enumerate(result.hands[:2]):
        assert str(hand) and hand in records.positions(found, number)
        with suppress(euchre.Unsupported):
            records.positions(found, number, seat=len(data) % hand.rules.players)
            assert records.states(found, number)[-1].points == hand.points or result.problems
    text = records.dumps(found)
    try:
        assert records.replay(records.loads(text)).scores == result.scores
    except euchre.EuchreError as error:
        raise AssertionError("what was written cannot be read") from error


def matches(data):
    for found in records.loads_match(data):
        assert len(records.replay(found).hands) == len(found.hands)


def packed_deals(data):
    """The bits of one deal, in a game that is otherwise sound."""
    record(json.dumps(document() | {"deals": [urlsafe_b64encode(data).decode()]}))


def views(data):
    """A view from one's own cards, which must then lead to a real deal and take moves."""
    keywords = json.loads(data) if data[:1] == b"{" and is_json(data) else {}
    try:
        seen = euchre.new_view(
            **keywords | {"rules": euchre.PRESETS.get(str(keywords.get("rules")))}
        )
    except TypeError as error:
        if re.search("must be|argument", str(error)):  # it is ours, or about the keywords
            return
        raise
    assert euchre.view(analysis.sample(seen, seed=1), seen.seat) == seen
    assert words.prompt(seen) and words.explain(seen) and events.since(seen)
    assert euchre.from_json(euchre.to_json(seen)) == seen
    euchre.apply(euchre.undo(seen), seen.history[-1][1])


def submissions(data):
    text = data.decode(errors="replace")
    rules = list(euchre.PRESETS.values())[len(data) % len(euchre.PRESETS)]
    game = euchre.next_hand(euchre.new_game(rules), seed=1)
    for number, action in enumerate(text.split(";")):
        seat = game.turn if number % 5 else len(action) % 7 or None
        key = euchre.view(game, game.turn).key if number % 7 else action
        with suppress(euchre.EuchreError):
            before, game = game, euchre.submit(game, action, seat=seat, key=key)
            assert game.hand.history[-1][1] in euchre.legal_actions(euchre.view(before, seat))


def sheets(data):
    (path := Path(tempfile.gettempdir(), "euchre-fuzz.csv")).write_bytes(data)
    with suppress(ValueError):
        name_list.read_names(path)
    with suppress(ValueError):
        assert score_sheet.Sheet(path=path).rounds()


def is_json(data):
    with suppress(ValueError, RecursionError):
        return json.loads(data) is not None


def view_samples():
    for name, rules in euchre.PRESETS.items():
        for hand in course(random_game(rules, seed=1, hands=1).hand)[::5]:
            seen = euchre.view(hand, 1)
            found = {"holding": list(map(str, seen.holding)), "seat": 1, "dealer": 0, "rules": name}
            found["history"] = [str(action) for _, action in seen.history]
            yield json.dumps(found | {"upcard": seen.upcard and str(seen.upcard)})


def submission_samples():
    for rules in euchre.PRESETS.values():
        history = random_game(rules, seed=1, hands=1).hand.history
        yield ";".join(f"{action};{words.label(action)}" for _, action in history)


def bid_log_samples():
    for options, rules in TABLES:
        for seed in range(2):
            yield bid_log(random_game(rules, seed, hands=1).hand, **options)


def egn_samples():
    lively = {"partners_best": True, "go_under": True, "defend_alone": "against_loner"}
    for rules in euchre.Rules(), euchre.Rules(joker=True, **lively), euchre.TWO_HANDED:
        for seed in range(6):
            found = document(random_game(rules, seed, hands=1 + seed // 5), shown=seed % 2)
            calls = found["deals"][0]["phases"][0]
            calls["callAnnotations"] = {"0": ["[?] why"]}
            found["deals"][0]["alternativeLines"] = [{"branchIndex": 0, "phases": [calls]}]
            found["deals"][0]["initialState"]["kitty"] = [""]
            found["metadata"] |= {"date": "2026.03.14", "finalScore": [1, 0]}
            found["metadata"]["players"][0] = {"name": "A", "playerIds": [{"id": "", "source": ""}]}
            yield json.dumps(found)


def log_samples():
    yield LOG
    yield LOG * 2
    options = 'goUnder\\":true,\\"callForBest\\":true,\\"withJoker\\":true,\\"defendAlone'
    lively = LOG.replace("stickTheDealer", options).replace("♥ -", "♥alone -")
    trades = '[CardsPassed "S:N:DA"]\n[CardsPassed "N:S:C9"]\n[Play'
    yield re.sub(r"(?m)^(\w\w \w\w) \w\w", r"\1 -", lively).replace("[Play", trades)
    trades = '[CardsAdded "E:SJDTCJ"]\n[CardsRemoved "E:S9HTD9"]\n[Play'
    yield lively.replace("♥alone -", "Pass Pass Pass Pass\nPass NT").replace("[Play", trades)


def save_samples():
    for path in (ROOT / "tests" / "promises" / "saves-v1").iterdir():
        yield from path.read_text().splitlines()


READERS = {
    "cards": (cards, lambda: ["HJH 10d, ace of spades", "J♥", "joker"]),
    "actions": (actions, lambda: ["pass;order alone;9C", "go under 9C 9D TS", "bid 4;call NT"]),
    "saves": (saves, save_samples),
    "egn": (record, egn_samples),
    "logs": (record, log_samples),
    "bid_logs": (record, bid_log_samples),
    "matches": (matches, lambda: [json.dumps(match(document(), document(shown=False)))]),
    "packed_deals": (packed_deals, lambda: [urlsafe_b64decode(f"{t}==") for t in packed_samples()]),
    "packed_files": (matches, lambda: [egnb(*packed_samples()), emnb(egnb(*packed_samples()))]),
    "sheets": (sheets, lambda: [SHEET, SHEET.replace(",", ";")]),
    "views": (views, view_samples),
    "submissions": (submissions, submission_samples),
}


def mutate(data, limit, seed):
    rng = random.Random(seed)
    if seed % 2:
        return atheris.Mutate(data, limit)
    try:
        root = [json.loads(data)]
    except (ValueError, RecursionError):
        words = re.split(rb"\b", data)
        words[rng.randrange(len(words))] = rng.choice([*words, b"-"])
        return b"".join(words)[:limit]
    slots = [(root, 0)]
    for holder, key in slots:
        if isinstance(value := holder[key], dict | list):
            slots += [(value, k) for k in (value if isinstance(value, dict) else range(len(value)))]
    holder, key = rng.choice(slots)
    alike = [h[k] for h, k in slots if type(h[k]) is type(holder[key])]
    if holder is not root and rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(rng.choice(rng.choice([ODD, alike, alike]))))
    return json.dumps(root[0]).encode()[:limit]


if __name__ == "__main__":
    reader, samples = READERS[sys.argv[1]]
    seconds = sys.argv[2] if sys.argv[2:] else "600"

    def attempt(data):
        with suppress(euchre.EuchreError):
            reader(data)

    corpus = Path(tempfile.mkdtemp(prefix="euchre-fuzz-"))
    for number, sample in enumerate(samples()):
        (corpus / str(number)).write_bytes(sample.encode() if isinstance(sample, str) else sample)
    flags = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=1024"]
    flags += [f"-artifact_prefix={corpus}/", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], attempt, custom_mutator=mutate)
    atheris.Fuzz()
