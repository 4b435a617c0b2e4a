"""Reading Euchre Game Notation, versions 1.0 to 1.6."""

import re
from typing import NamedTuple

from ... import Call, Card, OrderUp, Rules, Suit, new_game
from ..._base.arguments import within
from ..._base.json_reading import Node
from ..._base.wording import plain, quoted
from ..._stages.bidding import turned_suit
from .._record import Alternative, Calls, Comments, Exchange, Record, RecordedHand, Tricks, Written
from .bits import unpacked_deal
from .notation import read_call, read_card, read_cards
from .ruleset import read_ruleset
from .spelling import (
    BIDDING_PHASE,
    FILE_TYPE,
    PLAY_PHASE,
    check_version,
    id_of,
    identity_of,
    items_of,
    name_of,
    respelt,
    text_of,
)

_LATEST_MINOR_VERSION = 6
# A packed deal has no brackets, so the limit on those does not bound how many there are.
_MOST_PACKED_DEALS = 10_000
_NO_LONE_DEFENDER = -1
_COMMENT_INDEX = re.compile(r"[0-9]{1,9}")


class _MainLine(NamedTuple):
    """The bidding and the play of a deal, as opposed to those of its alternative lines."""

    calls: Calls
    tricks: Tricks
    trump: Suit | None  # This says which cards are meant by R and L, the bowers.


def read_egn(source: Node) -> Record:
    document = respelt(source)
    if plain(text_of(document.get("fileType"))) != FILE_TYPE.lower():
        raise document.error(f'this JSON is not a record: it lacks "fileType": "{FILE_TYPE}"')
    check_version(document, _LATEST_MINOR_VERSION)

    metadata = document["metadata"]
    deals = document["deals"]
    rules = read_ruleset(metadata.get("ruleset"), deals=len(deals.expect(list)))
    _check_packed_deals(deals)
    players = items_of(metadata.get("players"))
    return Record(
        rules=rules,
        hands=tuple(_hand(deal, rules) for deal in deals),
        players=tuple(map(name_of, players)),
        initial_scores=_initial_scores(metadata.get("initialScore"), rules),
        title=text_of(metadata.get("title")),
        description=text_of(metadata.get("description")),
        date=text_of(metadata.get("date")),
        team_names=_team_names(metadata.get("teamNames")),
        game_id=id_of(metadata.get("gameId")),
        final_scores=_final_scores(metadata.get("finalScore")),
        identities=tuple(map(identity_of, players)),
    )


def _check_packed_deals(deals: Node) -> None:
    packed = [deal for deal in deals.expect(list) if isinstance(deal, str)]
    if len(packed) > _MOST_PACKED_DEALS:
        raise deals.error(f"the game is over the limit of {_MOST_PACKED_DEALS:,} packed deals")


def _initial_scores(node: Node, rules: Rules) -> tuple[int, ...]:
    scores = [score.expect(int) for score in items_of(node)]
    # A new game checks the scores. If all are zero, it does not matter how many are listed.
    with node.blamed():
        if any(scores):
            return new_game(rules, scores=scores).scores
        return new_game(rules).scores


def _team_names(node: Node) -> tuple[str, ...] | None:
    names = tuple(text_of(name) for name in items_of(node))
    return names if names else None


def _final_scores(node: Node) -> tuple[int, ...] | None:
    scores = tuple(score.expect(int) for score in items_of(node))
    return scores if scores else None


def _hand(deal: Node, rules: Rules) -> RecordedHand:
    if isinstance(deal.value, str):
        deal = Node(deal.read(str, unpacked_deal), deal.path)
    start = deal["initialState"]
    phases = deal["phases"]
    phases.expect(list)  # The shape of the deal is checked before any of its cards.
    upcard = read_card(start["upCard"], trump=None)
    calls, tricks, trump = _main_line(phases, upcard, rules)
    holdings = _holdings(start.get("playerCards"), trump, rules.players)
    kitty = _kitty(read_cards(start.get("kitty"), trump), upcard, calls.discard)
    dealer = start["dealer"].seat(rules.players)
    lines = items_of(deal.get("alternativeLines"))
    return RecordedHand(
        rules=rules,
        dealer=dealer,
        upcard=upcard,
        holdings=holdings,
        kitty=kitty,
        calls=calls,
        tricks=tricks,
        alternatives=tuple(_alternative(line, rules) for line in lines),
    )


def _main_line(phases: Node, upcard: Written, rules: Rules) -> _MainLine:
    biddings = [phase for phase in phases if _is_bidding(phase)]
    plays = [phase for phase in phases if not _is_bidding(phase)]
    if len(biddings) > 1 or len(plays) > 1:
        raise phases.error("a deal has one bidding phase and one of play, at most")

    trump = None
    calls = Calls()
    tricks = Tricks()
    if biddings:
        trump = _trump(biddings[0], upcard, rules)
        calls = _calls(biddings[0], trump, rules)
    if plays:
        tricks = _tricks(plays[0], trump)
    if tricks.alone:
        # Either phase may say that the maker is alone, but the referee looks only at the calls.
        calls = calls._replace(alone=True)
        tricks = tricks._replace(alone=False)
    return _MainLine(calls, tricks, trump)


def _holdings(node: Node, trump: Suit | None, players: int) -> tuple[tuple[Written, ...], ...]:
    """One holding for each seat. The record may list fewer, or list empty ones besides."""
    holdings = [read_cards(holding, trump) for holding in items_of(node)]
    if any(holdings[players:]):
        raise node.error(f"there are more holdings than the {players} seats")
    while len(holdings) < players:
        holdings.append(())
    return tuple(holdings[:players])


def _kitty(
    listed: tuple[Written, ...], upcard: Written, discard: Written | None
) -> tuple[Card | None, ...]:
    """Version 1.0's kitty may also list the up-card or the discard, which were not dealt to it."""
    dealt = [card for card in listed if card not in (upcard, discard)]
    return tuple(card if isinstance(card, Card) else None for card in dealt)


def _alternative(line: Node, rules: Rules) -> Alternative:
    """A line may have a trump of its own, so an R or an L in it is kept as it is written."""
    branch = line["branchIndex"].read(int, lambda index: within(index, "the index", 0))
    phases: list[Calls | Tricks] = []
    for phase in line["phases"]:
        if _is_bidding(phase):
            phases.append(_calls(phase, trump=None, rules=rules))
        else:
            phases.append(_tricks(phase, trump=None))
    return Alternative(branch, tuple(phases))


def _is_bidding(phase: Node) -> bool:
    kind = phase["type"].expect(str).strip().upper()
    if kind not in (BIDDING_PHASE, PLAY_PHASE):
        raise phase["type"].error(f"{quoted(kind)} is not {BIDDING_PHASE} or {PLAY_PHASE}")
    return kind == BIDDING_PHASE


def _trump(bidding: Node, upcard: Written, rules: Rules) -> Suit | None:
    """The suit that the last call makes trump, if it makes one."""
    calls = [read_call(call) for call in bidding["calls"]]
    if not calls:
        return None
    last = calls[-1]
    if isinstance(last, Call) and isinstance(last.trump, Suit):
        return last.trump
    if isinstance(last, OrderUp) and isinstance(upcard, Card):
        return turned_suit(upcard, rules)
    return None


def _calls(phase: Node, trump: Suit | None, rules: Rules) -> Calls:
    return Calls(
        calls=tuple(read_call(call) for call in phase["calls"]),
        alone=_is_alone(phase),
        lone_defender=_lone_defender(phase.get("aloneDefender"), rules.players),
        discard=_discard(phase.get("discard"), trump),
        exchanges=_exchanges(phase.get("cardExchanges"), trump, rules.players),
        comments=_comments(phase.get("callAnnotations")),
    )


def _is_alone(phase: Node) -> bool:
    node = phase.get("isAlone")
    return node.expect(bool) if node else False


def _lone_defender(node: Node, players: int) -> int | None:
    if not node or node.value == _NO_LONE_DEFENDER:
        return None
    return node.seat(players)


def _discard(node: Node, trump: Suit | None) -> Written | None:
    if not node or node.value == "":
        return None
    return read_card(node, trump)


def _exchanges(node: Node, trump: Suit | None, players: int) -> tuple[Exchange, ...]:
    exchanges = []
    for exchange in items_of(node):
        sender = None
        if exchange.get("sender"):
            sender = exchange["sender"].seat(players)
        receiver = exchange["receiver"].seat(players)
        cards = read_cards(exchange["cards"], trump)
        exchanges.append(Exchange(sender, receiver, cards))
    return tuple(exchanges)


def _tricks(phase: Node, trump: Suit | None) -> Tricks:
    return Tricks(
        tricks=tuple(read_cards(trick, trump) for trick in phase["tricks"]),
        comments=_comments(phase.get("playAnnotations")),
        alone=_is_alone(phase),
    )


def _comments(node: Node) -> Comments:
    """The comments in the order of their moves. A move may have one text, or a list of them."""
    if not node:
        return ()
    by_index: dict[int, list[str]] = {}
    for key in node.expect(dict):
        if not _COMMENT_INDEX.fullmatch(key):
            raise node.error(f"{quoted(key)} is not the index of a call or a card")
        by_index.setdefault(int(key), []).extend(_texts(node[key]))
    comments = []
    for index in sorted(by_index):
        comments += [(index, text) for text in by_index[index]]
    return tuple(comments)


def _texts(node: Node) -> list[str]:
    if isinstance(node.value, str):
        return [node.value]
    return [text.expect(str) for text in node]
