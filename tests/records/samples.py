"""Records to test with, made from hands played here."""

import json

from euchre import Rules
from euchre.records import dumps, loads, replay
from tests.support import scripted

PLAY = "JH TH QC 9H JD KH QS QH AH 9D KC TC AS 9S KS QD 9C AC AD KD".split()
HAND = scripted("order", "TS", *PLAY, rules=Rules(stick_the_dealer=True))

# The same hand. The columns of the play are north, east, south and west.
LOG = """\
% A log in the style of Trickster Cards
[Event "Kitchen table"]
[UTCDate "2026.03.14"]
[UTCTime "19:30:00"]
[GameCode "Euchre"]
[GameOptionsJson "{\\"stickTheDealer\\":true,\\"noWatching\\":true}"]
[GameScores "N:1 0 1 0"]
[North "Bot N"]
[East "Bot E"]
[South "Bot S"]
[West "Bot W"]
[Dealer "W"]
[Deal "E:9.KT.9.A KQ..A.KQ T.Q.KQ.T A.AJ.J.9"]
[Undealt "H9SJDTCJ"]
[Contract "♥"]
[Auction "N"]
♥ - - -
[CardsAdded "W:H9"]
[CardsRemoved "W:ST"]
[Play "N"]
HJ HT CQ H9
DJ HK SQ HQ
HA D9 CK CT
SA S9 SK DQ
C9 CA DA DK
"""


def document(value=HAND, shown=True):
    """Euchre Game Notation as a dict, with or without the cards that a spectator cannot see."""
    found = json.loads(dumps(value))
    for deal in [] if shown else found["deals"]:
        del deal["initialState"]["playerCards"]
        deal["phases"][0].pop("discard", None)
        for exchange in deal["phases"][0].get("cardExchanges", []):
            exchange["cards"] = ["Xx"] * len(exchange["cards"])
    return found


def changed(found, **changes):
    """The document with some keys of its last deal, or else of its ruleset, changed."""
    deal = found["deals"][-1]
    homes = dict.fromkeys(["dealer", "upCard", "playerCards", "kitty"], deal["initialState"])
    homes |= dict.fromkeys(
        ["calls", "isAlone", "discard", "cardExchanges", "aloneDefender", "callAnnotations"],
        deal["phases"][0],
    )
    homes |= dict.fromkeys(["tricks", "playAnnotations"], deal["phases"][-1])
    homes |= dict.fromkeys(["phases", "alternativeLines"], deal)
    for key, value in changes.items():
        if key == "tricks":
            value = [trick.split() for trick in value.split(",")]
        homes.get(key, found["metadata"]["ruleset"])[key] = value
    return found


def read(found):
    return loads(json.dumps(found))


def replayed(found):
    return replay(read(found))
