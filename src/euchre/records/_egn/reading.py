"""Reading Euchre Game Notation, versions 1.0 to 1.6."""

import re

from ... import JOKER, Call, Card, NoTrump, OrderUp, Pass, Rank, Rules, Suit, Unsupported, new_game
from ..._base.arguments import within
from ..._base.json_reading import Node
from ..._base.wording import plain, quoted
from ..._cards.card import TRUMP_WORDS, find_card
from ..._rules.form import form_of
from ..._stages.bidding import turned_suit
from .._record import (
    Alternative,
    Calls,
    Comments,
    Exchange,
    Record,
    RecordedHand,
    Said,
    Tricks,
    Written,
)
from .bits import unpacked
from .ruleset import read_ruleset
from .spelling import check_version, identity_of, items_of, name_of, respelt, text_of

FILE_TYPE = "Euchre Game Notation"
MOST_PACKED = 10_000  # deals, which have no brackets to count

_CARD = re.compile(r"(10|[789ntjqkax])([shdcxtng])")
_CALLS: dict[str, Said] = {
    **{word: Call(trump) for word, trump in TRUMP_WORDS.items() if trump is not NoTrump.LOW},
    "n": Call(NoTrump.HIGH),
    **dict.fromkeys(["pass", "p"], Pass()),
    **dict.fromkeys(["order", "o"], OrderUp()),
    "x": None,
}
_RELATIVE_SUITS = {"t": "trump", "n": "next", "g": "green"}


def read_egn(source: Node) -> Record:
    document = respelt(source)
    if plain(text_of(document.get("fileType"))) != FILE_TYPE.lower():
        raise document.error(f'this JSON is not a record: it lacks "fileType": "{FILE_TYPE}"')
    check_version(document, latest=6)

    metadata, deals = document["metadata"], document["deals"]
    rules = read_ruleset(metadata.get("ruleset"), len(deals.expect(list)))
    if sum(isinstance(deal, str) for deal in deals.expect(list)) > MOST_PACKED:
        raise deals.error(f"the game is over the limit of {MOST_PACKED:,} packed deals")
    players = items_of(metadata.get("players"))
    final = metadata.get("finalScore")
    return Record(
        rules=rules,
        hands=tuple(_hand(deal, rules) for deal in deals),
        players=tuple(map(name_of, players)),
        initial_scores=_scores(metadata.get("initialScore"), rules),
        title=text_of(metadata.get("title")),
        description=text_of(metadata.get("description")),
        date=text_of(metadata.get("date")),
        team_names=tuple(map(text_of, items_of(metadata.get("teamNames")))) or None,
        game_id=text_of(metadata.get("gameId")) or None,
        final_scores=tuple(score.expect(int) for score in items_of(final)) or None,
        identities=tuple(map(identity_of, players)),
    )


def _scores(node: Node, rules: Rules) -> tuple[int, ...]:
    scores = [score.expect(int) for score in items_of(node)]
    if form_of(rules).has_partners and len(scores) == 2:
        scores *= 2
    with node.blamed():
        return new_game(rules, scores=scores if any(scores) else None).scores


def _hand(deal: Node, rules: Rules) -> RecordedHand:
    if isinstance(deal.value, str):
        deal = Node(deal.read(str, unpacked), deal.path)
    start, phases = deal["initialState"], list(deal["phases"])
    upcard = _card(start["upCard"], None)

    bidding = [phase for phase in phases if _is_bidding(phase)]
    play = [phase for phase in phases if not _is_bidding(phase)]
    if len(bidding) > 1 or len(play) > 1:
        raise deal["phases"].error("a deal has one bidding phase and one of play, at most")
    trump = _trump(bidding[0], upcard, rules) if bidding else None
    calls = _calls(bidding[0], trump, rules) if bidding else Calls()
    tricks = _tricks(play[0], trump) if play else Tricks()

    listed = start.get("playerCards")
    holdings = [_cards(holding, trump) for holding in items_of(listed)]
    if any(holdings[rules.players :]):
        raise listed.error(f"there are more holdings than the {rules.players} seats")
    # Version 1.0's kitty may also list the up-card or the discard, which were not dealt to it.
    kitty = [c for c in _cards(start.get("kitty"), trump) if c not in (upcard, calls.discard)]
    return RecordedHand(
        rules=rules,
        dealer=start["dealer"].seat(rules.players),
        upcard=upcard,
        holdings=tuple((holdings + [()] * rules.players)[: rules.players]),
        kitty=tuple(card if isinstance(card, Card) else None for card in kitty),
        calls=calls._replace(alone=calls.alone or tricks.alone),
        tricks=tricks._replace(alone=False),
        alternatives=tuple(_alternative(n, rules) for n in items_of(deal.get("alternativeLines"))),
    )


def _is_bidding(phase: Node) -> bool:
    kind = phase["type"].expect(str).strip().upper()
    if kind not in ("EUCHRE_BIDDING", "TRICK_PLAY"):
        raise phase["type"].error(f"{quoted(kind)} is not EUCHRE_BIDDING or TRICK_PLAY")
    return kind == "EUCHRE_BIDDING"


def _flag(node: Node) -> bool:
    return node.expect(bool) if node else False


def _call(node: Node) -> Said:
    word = plain(node.expect(str))
    if word not in _CALLS:
        hint = "Pass, Order, s, h, d, c or n" + ', with "isAlone": true beside the calls' * (
            "alone" in word
        )
        raise node.error(f"{quoted(node.value)} is not a call: write {hint}")
    return _CALLS[word]


def _trump(bidding: Node, upcard: Written, rules: Rules) -> Suit | None:
    """The trump suit as the calls have it, which says what cards R and L stand for."""
    match [_call(call) for call in bidding["calls"]]:
        case [*_, Call(Suit() as suit)]:
            return suit
        case [*_, OrderUp()] if isinstance(upcard, Card):
            return turned_suit(upcard, rules)
    return None


def _card(node: Node, trump: Suit | None) -> Written:
    text = plain(node.expect(str)) or "xx"
    if text in ("r", "l"):
        if trump is None:
            return text.upper()
        return Card(Rank.JACK, trump if text == "r" else trump.next)
    if parts := _CARD.fullmatch(text):
        rank, suit = {"10": "t", "n": "9"}.get(parts[1], parts[1]), parts[2]
        if suit in _RELATIVE_SUITS:
            raise Unsupported(
                f"{node.path}: {quoted(node.value)} has the relative suit '{suit}' "
                f"({_RELATIVE_SUITS[suit]}) of a teaching example: write the real suit"
            )
        return find_card(rank + suit) or rank.upper() + suit
    if card := JOKER if text == "b" else find_card(text):
        return card
    raise node.error(f"{quoted(node.value)} is not a card: write a rank and a suit, such as Jd")


def _cards(node: Node, trump: Suit | None) -> tuple[Written, ...]:
    return tuple(_card(card, trump) for card in items_of(node))


def _comments(node: Node) -> Comments:
    found = []
    for key in node.expect(dict) if node else ():
        if not re.fullmatch(r"[0-9]{1,9}", key):
            raise node.error(f"{quoted(key)} is not the index of a call or a card")
        texts = [node[key]] if isinstance(node[key].value, str) else node[key]
        found += [(int(key), text.expect(str)) for text in texts]
    return tuple(sorted(found, key=lambda comment: comment[0]))


def _calls(phase: Node, trump: Suit | None, rules: Rules) -> Calls:
    defender, discard = phase.get("aloneDefender"), phase.get("discard")
    return Calls(
        calls=tuple(map(_call, phase["calls"])),
        alone=_flag(phase.get("isAlone")),
        lone_defender=defender.seat(rules.players) if defender and defender.value != -1 else None,
        discard=_card(discard, trump) if discard and discard.value != "" else None,
        exchanges=tuple(
            Exchange(
                node["sender"].seat(rules.players) if node.get("sender") else None,
                node["receiver"].seat(rules.players),
                _cards(node["cards"], trump),
            )
            for node in items_of(phase.get("cardExchanges"))
        ),
        comments=_comments(phase.get("callAnnotations")),
    )


def _tricks(phase: Node, trump: Suit | None) -> Tricks:
    return Tricks(
        tuple(_cards(trick, trump) for trick in phase["tricks"]),
        _comments(phase.get("playAnnotations")),
        alone=_flag(phase.get("isAlone")),
    )


def _alternative(line: Node, rules: Rules) -> Alternative:
    branch = line["branchIndex"].read(int, lambda index: within(index, "the index", 0))
    phases = [
        _calls(phase, None, rules) if _is_bidding(phase) else _tricks(phase, None)
        for phase in line["phases"]
    ]
    return Alternative(branch, tuple(phases))
