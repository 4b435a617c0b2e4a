"""Records to test with, made from hands played here."""

import json

from euchre import Bid, Call, Discard, Give, Moon, Pass, Rules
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


def match(*games, version="1.1"):
    """Euchre Match Notation as a dict. The five people move round by one seat in each game."""
    people = [{"id": f"p{n}", "name": name} for n, name in enumerate("Ann Bob Cy Di Ed".split())]
    key = "players" if version == "1.0" else "playersOverride"
    return {
        "fileType": "Euchre Match Notation",
        "version": version,
        "metadata": {"players": people, "matchFormat": {"type": "anything"}},
        "games": [
            {"gameIndex": n, key: [f"p{(n + seat) % 5}" for seat in range(4)], "gameData": game}
            for n, game in enumerate(games)
        ],
    }


SEATS = {2: "N S", 3: "E S W", 4: "N E S W", 5: "NE SE S SW NW", 6: "N NE SE S SW NW"}
TRUMPS = dict(zip(["S", "H", "D", "C", "NT", "LOW"], [*"♠♥♦♣", "NT↑", "NT↓"], strict=True))


def bid_log(hand, **options):
    """A hand of Bid Euchre as Trickster would log it, under these of its options."""
    players, dealer = hand.rules.players, hand.dealer
    seats, first = SEATS[players].split(), (hand.dealer + 1) % players

    def run(cards):
        return "".join(str(card)[::-1] for card in cards)

    def grouped(cards):
        return ".".join("".join(str(c)[0] for c in cards if c.suit == suit) for suit in "SHDC")

    def entry(bid, trump):
        if isinstance(bid, Bid):
            return f"{bid.tricks}{TRUMPS.get(trump, '')}"
        return TRUMPS.get(trump, "") + (f"Call{bid.calls}" if bid.calls else "Alone")

    def rows(words):
        words = words + ["-"] * (-len(words) % players)
        return "\n".join(" ".join(words[n : n + players]) for n in range(0, len(words), players))

    said, moved = [], []
    for seat, action in hand.history:
        if isinstance(action, Pass | Bid | Moon):
            said.append("Pass" if action == Pass() else entry(action, action.trump))
        elif isinstance(action, Call):
            said += ["Pass"] * (players - len(said))  # those whom a moon left no turn
            said += ["-"] * ((seat - first - len(said)) % players)
            said.append(entry(hand.high_bid[1], action.trump))
        elif isinstance(action, Discard):
            moved.append(f'[CardsRemoved "{seats[seat]}:{run([action.card])}"]')
        elif isinstance(action, Give):
            maker = seats[hand.contract.maker]
            moved.append(f'[CardsPassed "{seats[seat]}:{maker}:{run([action.card])}"]')
    holdings = [grouped(hand.deal.holdings[(dealer + n) % players]) for n in range(players)]
    tags = {"Event": "Club night", "GameOptionsJson": json.dumps({"variation": 1} | options)}
    tags |= {"Deal": f"{seats[dealer]}:{' '.join(holdings)}", "Undealt": run(hand.deal.kitty)}
    if contract := hand.contract:
        tags["Declarer"] = seats[contract.maker]
        tags["Contract"] = entry(hand.high_bid[1], contract.trump)
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    lines += [f'[Auction "{seats[first]}"]', rows(said), *moved]
    if tricks := [trick for trick in (*hand.tricks, hand.trick) if trick]:
        lines.append(f'[Play "{seats[tricks[0].leader]}"]')
        for trick in tricks:
            cards = dict(zip(trick.seats, trick.cards, strict=True))
            columns = [cards.get((tricks[0].leader + n) % players) for n in range(players)]
            lines.append(" ".join(run([card]) if card else "-" for card in columns))
    return "\n".join(lines) + "\n"
