"""Packing games, so that the readers have something to read."""

from base64 import urlsafe_b64encode

from tests.records.samples import document


def packed(deal, version=3, players=4, lowest=9):
    """One deal of Euchre Game Notation as base64, without its alternative lines."""
    deck = [rank + suit for rank in "6789TJQKA"[lowest - 6 :] for suit in "shcd"]
    start, (bidding, *play), bits = deal["initialState"], deal["phases"], []

    def put(number, width):
        bits.append(f"{number:0{width:d}b}" * bool(width))

    def card(one, among):
        put(among.index(one), (len(among) - 1).bit_length())

    def comments(by_key):
        put(bool(by_key), bool(version))
        put(len(by_key), 8 * bool(by_key))
        for key, texts in by_key.items():
            put(int(key), 8), put(len(texts), 8)
            for data in map(str.encode, texts):
                put(len(data), 16), put(int.from_bytes(data), 8 * len(data))

    put(version, 4 * bool(version)), put(start["dealer"], 2 + (version > 1))
    if version > 1:
        put(players - 1, 3), put(9 - lowest, 2)
    card(start["upCard"], deck)
    if version == 3:
        put(1, 1)
        for holding in start["playerCards"]:
            put(len(holding), 4)
            for one in holding:
                card(one, deck)
    if version:
        put(1 + len(play), 3), put(0, 1)
    second = ["Pass", *(suit for suit in "shcd" if suit != start["upCard"][1])]
    for turn, call in enumerate(bidding["calls"]):
        card(call, ["Pass", "Order"] if turn < players else second)
    put(is_alone := bidding.get("isAlone", False), 1)
    if version > 1 and is_alone:
        defender = bidding.get("aloneDefender", -1)
        put(defender >= 0, 1), put(defender, 3 * (defender >= 0))
    if version == 3:
        put("discard" in bidding, 1)
        if "discard" in bidding:
            card(bidding["discard"], deck)
    comments(bidding.get("callAnnotations", {}))
    for phase in play:
        if version:
            put(1, 1), put(len(phase["tricks"]), 3)
        for one in (one for trick in phase["tricks"] for one in trick):
            card(one, deck), deck.remove(one)
        comments(phase.get("playAnnotations", {}))
    put(0b01010, 5 * bool(version))
    text = "".join(bits) + "0" * (-len("".join(bits)) % 8)
    return urlsafe_b64encode(int(text, 2).to_bytes(len(text) // 8)).decode().rstrip("=")


def packed_samples():
    return [packed(document()["deals"][0], version) for version in range(4)]


def field(number, *parts):
    """A protobuf field that has a length."""
    data = b"".join(part.encode() if isinstance(part, str) else part for part in parts)
    size, head = len(data), [number << 3 | 2]
    while size > 127:
        head, size = [*head, size & 127 | 128], size >> 7
    return bytes([*head, size]) + data


def egnb(*deals, magic=b"\1", version="1.4", metadata=()):
    players = [field(4, field(1, name)) for name in ["Ann", "Bob", "Cy", "Zoë"]]
    head = field(1, "Euchre Game Notation"), field(2, version), field(3, *players, *metadata)
    return b"".join([magic, *head, *(field(4, deal) for deal in deals)])


def emnb(*games):
    """Each game is the bytes of a packed one, or the text of a plain one."""
    people = [field(4, field(1, name[0]), field(2, name)) for name in ["Ed", "Flo", "Gus", "Hal"]]
    seats = [field(2, key) for key in "EFGH"]
    entries = [
        field(4, bytes([8, n] if n else []), *seats, field(3 + isinstance(game, bytes), game))
        for n, game in enumerate(games)
    ]
    return b"".join(
        [field(1, "Euchre Match Notation"), field(2, "1.1"), field(3, *people), *entries]
    )
