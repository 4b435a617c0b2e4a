"""Reading the hand logs that Trickster Cards exports. North is seat 0."""

import re
from typing import Any

from ... import (
    JOKER,
    Call,
    Card,
    EuchreError,
    NoTrump,
    OrderUp,
    Pass,
    Rules,
    Suit,
    Trump,
    trick_winner,
)
from ..._base.json_reading import parse_json
from ..._base.wording import plain, quoted
from ..._kernel import TRUMP_WORDS, UNDER, form_of, turned_suit
from .._record import Calls, Exchange, Record, RecordedHand, Said, Tricks, Unreadable, Written
from .pbn import NOBODY, Tag, error_at, grid, read_tags

_NAMES = ("north", "east", "south", "west")
_SEATS = {word: seat for seat, name in enumerate(_NAMES) for word in (name, name[0])}
_OPTIONS = {
    "stickthedealer": "stick_the_dealer",
    "allownotrump": "no_trump",
    "allowlownotrump": "low_no_trump",
    "callforbest": "partners_best",
    "gounder": "go_under",
    "alonetake5": "alone_must_take_five",
    "withjoker": "joker",
    "gameoverscore": "target_score",
    "defendalone": "defend_alone",
}
_NOT_RULES = ("nowatching", "nosuggestions")
_MOVES = "gameoptionsjson dealer deal undealt auction play cardsadded cardsremoved cardspassed"
_TRUMPS: dict[str, Trump] = TRUMP_WORDS | {"nt↑": NoTrump.HIGH, "nt↓": NoTrump.LOW}
# What the suit symbols become when UTF-8 is taken for Windows-1252.
_TRUMPS |= {s.encode().decode("cp1252").strip(): _TRUMPS[s] for s in "♠♥♦♣"}
# A "?" is a suit symbol that was lost in saving as Windows-1252.
_CALLS = {NOBODY, "pass", *(word + alone for word in (*_TRUMPS, "?") for alone in ("", "alone"))}
_CARDS = {suit + rank: Card(rank, suit) for suit in "shdc♠♥♦♣" for rank in (*"789tjqka", "10")}
_CARDS["jh"] = JOKER  # the high joker: the suit comes first here
_CARD = re.compile("|".join(_CARDS))
_PLAYS = {NOBODY, *_CARDS}


class _Log:
    """The tags of one hand, by their names in lower case."""

    def __init__(self, tags: list[Tag]) -> None:
        self.tags = tags

    def all(self, name: str) -> list[Tag]:
        return [tag for tag in self.tags if tag.name.lower() == name]

    def get(self, name: str) -> Tag | None:
        found = self.all(name)
        if len(found) > 1:
            raise error_at(found[1], f"this log has more than one {found[1].name} tag")
        return found[0] if found else None

    def need(self, name: str) -> Tag:
        if tag := self.get(name.lower()):
            return tag
        raise error_at(self.tags[-1], f"the log is cut short, or lacks its {name} tag")

    def value(self, name: str) -> str:
        return next((tag.value for tag in self.all(name)), "")


def read_logs(text: str) -> Record:
    logs = map(_Log, read_tags(text))
    first = next(logs)
    hands = (_hand(first), *map(_hand, logs))
    date = f"{first.value('utcdate')} {first.value('utctime')}".strip()
    return Record(
        rules=hands[0].rules,
        hands=hands,
        players=tuple(map(first.value, _NAMES)),
        initial_scores=(0, 0, 0, 0),
        title=first.value("event"),
        date=date or first.value("localdatetime"),
        is_game=False,
    )


def _hand(log: _Log) -> RecordedHand:
    if plain(game := log.value("gamecode")) not in ("euchre", ""):
        raise Unreadable(f"line {log.need('GameCode').line}: {quoted(game)} is not Euchre")
    rules = _rules(log.get("gameoptionsjson"))
    dealer = _seat(log.need("Dealer"), log.need("Dealer").value)
    holdings, undealt = _holdings(log.need("Deal")), log.need("Undealt")
    upcard, *kitty = _cards(undealt, undealt.value)
    turned = turned_suit(upcard, rules)
    assert turned  # no log has a blind call

    has_begun = log.get("contract") or log.get("play")
    auction = log.need("Auction") if has_begun else log.get("auction")
    calls = _with_exchanges(_calls(auction, dealer, turned) if auction else Calls(), log)
    tricks = Tricks()
    if play := log.get("play"):
        calls, tricks = _play(play, calls, dealer, turned, rules)
    return RecordedHand(
        rules=rules,
        dealer=dealer,
        tags=tuple((t.name, t.value) for t in log.tags if t.name.lower() not in _MOVES.split()),
        upcard=upcard,
        holdings=holdings,
        kitty=tuple(kitty),
        calls=calls,
        tricks=tricks,
    )


def _rules(tag: Tag | None) -> Rules:
    if tag is None or not tag.value.strip():
        return Rules()
    try:
        node = parse_json(tag.value.strip())[0]
        given: dict[str, Any] = {key: node[key].scalar() for key in node.expect(dict)}
    except EuchreError as error:
        raise error_at(tag, f"{tag.name} cannot be read ({error})") from None

    options = {}
    unknown: list[str] = []
    for key, value in given.items():
        if key.lower() in _OPTIONS:
            options[_OPTIONS[key.lower()]] = value
        elif key.lower() == "numdecks" and value != 1:
            unknown.insert(0, f"a double deck ({key})")
        elif value and key.lower() not in (*_NOT_RULES, "numdecks"):
            unknown.append(quoted(key))
    if unknown:
        names = ", ".join(unknown[:12])
        raise Unreadable(f"line {tag.line}: this library has no rules for {names}")
    options["defend_alone"] = "against_loner" if options.get("defend_alone") else "never"
    try:
        return Rules(**options)
    except (EuchreError, TypeError) as error:
        raise error_at(tag, str(error)) from None


def _seat(place: Tag, text: str) -> int:
    if plain(text) not in _SEATS:
        raise error_at(place, f"{quoted(text)} is not a seat: write N, E, S or W")
    return _SEATS[plain(text)]


def _cards(place: Tag, text: str) -> list[Card]:
    """Cards that are run together."""
    letters = plain(text).replace(" ", "")
    if not letters or _CARD.sub("", letters):
        raise error_at(place, f"{quoted(text)} is not a run of cards, each suit first as in HJ")
    return [_CARDS[word] for word in _CARD.findall(letters)]


def _holdings(tag: Tag) -> tuple[tuple[Card, ...], ...]:
    first, _, listed = tag.value.partition(":")
    start, hands = _seat(tag, first), plain(listed).replace("10", "t").split()
    if len(hands) != 4:
        raise error_at(tag, f"the deal has {len(hands)} hands, not 4")
    holdings = []
    for hand in hands:
        groups = [] if hand == NOBODY else hand.split(".")
        if len(groups) not in (0, 4, 5):
            raise error_at(tag, f"{quoted(hand)} is not spades.hearts.diamonds.clubs")
        run = "".join(
            suit + rank for suit, ranks in zip("shdcj", groups, strict=False) for rank in ranks
        )
        holdings.append(tuple(_cards(tag, run)) if run else ())
    return tuple(holdings[(seat - start) % 4] for seat in range(4))


def _calls(tag: Tag, dealer: int, turned: Suit) -> Calls:
    rows = grid(tag, _CALLS)
    if _seat(tag, tag.value) != (dealer + 1) % 4:
        raise error_at(tag, "the auction does not start on the dealer's left")
    calls: list[Said] = []
    is_alone = False
    for row, call in ((row, call) for row, words in rows for call in words if call != NOBODY):
        word, is_alone = call.removesuffix("alone"), call.endswith("alone")
        if word == "pass":
            calls.append(Pass())
        elif len(calls) < 4 and _TRUMPS.get(word, turned) is turned:
            calls.append(OrderUp())
        elif word in _TRUMPS:
            calls.append(Call(_TRUMPS[word]))
        else:
            raise error_at(row, "the suit symbol has become '?': save the log as UTF-8")
    return Calls(tuple(calls), is_alone)


def _with_exchanges(calls: Calls, log: _Log) -> Calls:
    def parts(tag: Tag, seats: int) -> tuple[list[int], tuple[Card, ...]]:
        *names, cards = tag.value.split(":")
        if len(names) != seats:
            raise error_at(tag, f"{tag.name} should read {'seat:' * seats}cards")
        return [_seat(tag, name) for name in names], tuple(_cards(tag, cards))

    exchanges, discard = [], None
    for name in "cardsadded", "cardsremoved":
        for tag in log.all(name):
            (seat,), cards = parts(tag, 1)
            if len(cards) == UNDER:
                exchanges.append(Exchange(seat if name == "cardsremoved" else None, seat, cards))
            elif len(cards) != 1:
                raise error_at(tag, f"{tag.name} should list one card or three")
            elif name == "cardsremoved":
                discard = cards[0]
    for tag in log.all("cardspassed"):
        (sender, receiver), cards = parts(tag, 2)
        exchanges.append(Exchange(sender, receiver, cards))
    return calls._replace(exchanges=tuple(exchanges), discard=discard)


def _play(tag: Tag, calls: Calls, dealer: int, turned: Suit, rules: Rules) -> tuple[Calls, Tricks]:
    """Turn columns of seats into the order of play, and see from them who defended alone."""
    first = _seat(tag, tag.value)
    rows = [
        {(first + column) % 4: _CARDS[word] for column, word in enumerate(words) if word != NOBODY}
        for _, words in grid(tag, _PLAYS)
    ]
    maker = (dealer + len(calls.calls)) % 4
    partners_of = form_of(rules).partners_of
    absent = set(partners_of(maker) if calls.alone else ())
    if calls.alone and rules.defend_alone != "never" and rows and rows[0]:
        # A defender is sitting out if the play has gone past him.
        passed = 4 if any(rows[1:2]) else max((seat - first) % 4 for seat in rows[0])
        for seat in (maker + 1) % 4, (maker + 3) % 4:
            if seat not in rows[0] and (seat - first) % 4 < passed:
                calls = calls._replace(lone_defender=partners_of(seat)[0])
                absent.add(seat)

    last = calls.calls[-1] if calls.calls else None
    trump = last.trump if isinstance(last, Call) else turned
    tricks: list[tuple[Written, ...]] = []
    leader = first = next(s % 4 for s in range(first, first + 4) if s % 4 not in absent)
    for row in filter(None, rows):
        seats = [s % 4 for s in range(leader, leader + 4) if s % 4 in row or s % 4 not in absent]
        while seats[-1] not in row:
            seats.pop()
        tricks.append(tuple(row.get(seat, "Xx") for seat in seats))
        played = [seat for seat in seats if seat in row]
        if isinstance(trump, Suit) or JOKER not in row.values():  # else replay finds the fault
            leader = played[trick_winner([row[seat] for seat in played], trump)]
    return calls, Tricks(tuple(tricks), leader=first)
