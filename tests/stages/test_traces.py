"""Hands played by a separate implementation of the same rules."""

import json

import pytest

from euchre import Auction, Buck, Deal, Rules, Scoring, apply, legal_actions, new_hand, parse_action
from tests.support import outside_data


@pytest.mark.parametrize(
    ("file", "count"),
    [("traces.jsonl", 600), ("traces-forms.jsonl", 400), ("traces-partners.jsonl", 235)],
)
def test_every_trace_replays(file, count):
    lines = outside_data(file).read_text().splitlines()
    assert len(lines) == count
    for number, trace in enumerate(map(json.loads, lines), 1):
        options = trace["rules"]
        for name, kind in ("scoring", Scoring), ("auction", Auction), ("buck", Buck):
            if name in options:
                options[name] = kind(**options[name])
        deal = Deal(trace["holdings"], trace["upcard"], trace["kitty"])
        hand = new_hand(deal, dealer=trace["dealer"], rules=Rules(**options))
        for seat, legal, action in trace["steps"]:
            assert set(legal_actions(hand)) == set(map(parse_action, legal)), f"line {number}"
            hand = apply(hand, action, seat=seat)
        assert hand.points == tuple(trace["points"]), f"line {number}"
