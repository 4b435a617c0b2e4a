"""The guide's own rules, taken from its page, do what it says."""

import re

import euchre
from euchre import claim, concede, words
from tests.support import ROOT, played_out, refusal, scripted

GUIDE = (ROOT / "docs" / "own-rules.md").read_text("utf-8")
STRONG = ["JH JD AH KH QH", "AS TH 9S AC 9D", "KS QS KC QC AD", "9C TS TC KD QD"]


def rule_of_the_guide(name):
    names = {"__name__": __name__, "HouseRule": euchre.HouseRule}
    for code in re.findall(r"^```python\n(.*?)^```", GUIDE, re.M | re.S):
        exec(code, names)
    return names[name]()


def test_a_claim_earns_the_bonus_for_the_last_trick():
    house = [rule_of_the_guide("LastTrickBonus")]
    hand = scripted("order", "discard 9C", holdings=STRONG, house=house)
    assert claim(hand, seat=0).points == played_out(hand).points == (3, 0, 3, 0)
    assert concede(hand, seat=1).points == (2, 0, 2, 0)


def test_a_reason_follows_the_words_that_the_guide_names():
    hand = scripted("order", "TS", house=[rule_of_the_guide("NoLeadingAces")])
    told = {"seat 0": str(refusal(hand, "AS")), "By a house rule, a player": words.prompt(hand)}
    for opening, text in told.items():
        assert f'"{opening}"' in GUIDE
        assert f"{opening} may not lead an ace to the first trick" in text
