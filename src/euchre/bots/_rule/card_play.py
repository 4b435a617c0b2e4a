"""Rules of thumb for the tricks. Each choice is a card and the index of its reason.

They are written on the solver's integers, because `SearchBot` plays thousands of hands out by them.
`mine` has a bit for each different card of a holding, and `pairs` for each that is there twice.
"""

from ...analysis._card_bits import FEET, LANE, LANES, WIDTH, beating, lane_of, masters, playable
from ...analysis._compiling import compilable, ones

REASONS: list[str] = []


def because(reason: str) -> int:
    REASONS.append(reason)
    return len(REASONS) - 1


FORCED = because("it is the only card that you may play")
_ONLY_TRUMPS = because("you have only trumps: lead the highest")
_KEEP_HIGH_TRUMP = because("you have only trumps and a better one is out: keep your highest")
_NEED_BOTH = because("you need both last tricks: draw their trump with your highest")
DRAW = because("you hold the top trump and your side made it: draw their trumps")
DRAW_UNDER_ALLY = because("your side made it and only your partner can beat this: draw trumps")
_DRAW_AND_CASH = because("no opponent can beat your trump or your side cards: draw their trumps")
_HELP_DRAW = because("your partner made it: lead your highest trump to help draw theirs")
_SPARE_TRUMPS = because(
    "you made trump: draw the opponents' trumps, so that your other cards can win"
)
_LONE_WINNER = because(
    "this winner is your only card of its suit, so it is the least likely to be trumped"
)
_CASH = because("no opponent can hold a better card of this suit: take the trick now")
_FORCE = because("it wins unless an opponent spends a trump on it")
_WINNERS_FIRST = because("you are on your own: play your winners before your losers")
_LET_ALLY_RUFF = because("your partner is out of this suit and may trump it")
_SEQUENCE = because("lead the top of a sequence to set up the card below it")
_SHORT = because("it is your only card of this suit: be rid of it, and keep your trumps")
_AVOID_RUFF = because("an opponent is out of your other side suit and may trump it")
_BEST_LOSER = because("you have no winner in a side suit: try your best side card")
_LOW_LOSER = because("you have no winner in a side suit: give up a low card")
_ALLY_WINS = because("your side is winning this trick: save your better cards")
_MUST_OVERTAKE = because("every card that you may play beats your partner's: use the lowest")
_CANNOT_WIN = because("you cannot win this trick: play the card that you need least")
_WIN_LAST = because("no opponent plays after you: win it as cheaply as you can")
_WIN = because("it is your cheapest card that should win the trick")
_RUFF = because("you are out of the suit, and this is your cheapest trump that should win")
_TRY = because("it beats what has been played, and either wins or forces out a better card")

DEFENDER, MAKER, MAKERS_PARTNER = range(3)


@compilable
def highest(cards: int) -> int:
    while cards & cards - 1:
        cards &= cards - 1
    return cards


@compilable
def above(card: int, theirs: int) -> int:
    """How many of their cards beat this one in its suit."""
    return ones(theirs & lane_of(card) & -(card << 1))


@compilable
def may_hold(players: int, out: int, voids: int) -> int:
    """The cards that any of these players may hold. Each lane of `voids` has a bit a player."""
    cards = 0
    while players:
        if players & 1:
            cards |= out & ~((voids & FEET) * LANE)
        players, voids = players >> 1, voids >> 1
    return cards


@compilable
def may_ruff(players: int, out: int, voids: int, trumps: int) -> int:
    """The side suits that one of these players is known to lack, while he may have a trump."""
    suits = 0
    while players:
        cards = may_hold(players & -players, out, voids)
        players &= players - 1
        if cards & trumps:
            suits |= (FEET & ~(cards + LANES >> WIDTH - 1)) * LANE
    return suits


@compilable
def _is_singleton(card: int, mine: int, pairs: int) -> bool:
    return mine & lane_of(card) == card and not card & pairs


@compilable
def _lead_trump(
    mine: int,
    pairs: int,
    trumps: int,
    theirs: int,
    role: int,
    has_ally: int,
    is_first: int,
    needs_all: int,
) -> tuple[int, int]:
    """The trump to lead, or no card."""
    held, side = mine & trumps, mine & ~trumps
    length = ones(held) + ones(pairs & trumps)
    top, low, winners = highest(held), held & -held, masters(side, theirs)
    if not side:
        if needs_all or not above(top, theirs) or above(low, theirs) == above(top, theirs):
            return top, _ONLY_TRUMPS
        return low, _KEEP_HIGH_TRUMP
    if not theirs & trumps:
        return 0, 0

    if not above(top, theirs):
        if needs_all and ones(mine) + ones(pairs) == 2:
            return top, _NEED_BOTH
        if role != DEFENDER and (is_first or length > 1 or winners or not has_ally):
            return top, DRAW
        if winners == side:
            return top, _DRAW_AND_CASH
    elif is_first and role == MAKERS_PARTNER:
        return top, _HELP_DRAW
    elif is_first and role == MAKER and length + (winners > 0) >= 3:
        second = top & pairs or highest(held ^ top)
        is_sequence = above(top, theirs) == above(second, theirs)
        return top if is_sequence or not has_ally else low, _SPARE_TRUMPS
    elif role == MAKER and not has_ally and length > ones(theirs & trumps):
        return top, _SPARE_TRUMPS
    return 0, 0


@compilable
def _lead_winner(winners: int, mine: int, pairs: int, theirs: int) -> tuple[int, int]:
    """The more of a suit is out, the less likely that anybody can ruff it."""
    best, most, reason = 0, -1, _CASH
    rest = winners
    while rest:
        card = rest & -rest
        rest ^= card
        if ones(theirs & lane_of(card)) >= most:
            best, most = card, ones(theirs & lane_of(card))
        if not _is_singleton(card, mine, pairs):
            reason = _LONE_WINNER
    return best, reason if _is_singleton(best, mine, pairs) else _CASH


@compilable
def _lead_loser(
    cards: int, mine: int, pairs: int, trumps: int, theirs: int, ally_ruffs: int, has_ally: int
) -> tuple[int, int]:
    best, best_merit, best_reason = 0, -100, 0
    while cards:
        card = cards & -cards
        cards ^= card
        suit, better = mine & lane_of(card), above(card, theirs)
        below = highest(suit & card - 1)
        if card & ally_ruffs:
            merit, reason = 60 + better, _LET_ALLY_RUFF
        elif better <= 1 and below and above(below, theirs) == better:
            merit, reason = 40 + ones(suit & card - 1), _SEQUENCE
        elif mine & trumps and _is_singleton(card, mine, pairs):
            merit, reason = 20 + better, _SHORT
        elif not has_ally or ones(mine) + ones(pairs) == 2:
            merit, reason = -better, _BEST_LOSER
        else:
            merit, reason = better, _LOW_LOSER
        if merit > best_merit:
            best, best_merit, best_reason = card, merit, reason
    return best, best_reason


@compilable
def lead(
    mine: int,
    pairs: int,
    trumps: int,
    out: int,  # the cards that a rival might hold
    voids: int,
    allies: int,  # a bit for each player
    rivals: int,
    role: int,
    is_first: int,  # trumps have not been led
    needs_all: int,  # this side needs every trick that is left
) -> tuple[int, int]:
    if not mine & mine - 1:
        return mine, FORCED
    theirs = may_hold(rivals, out, voids)
    if mine & trumps:
        card, reason = _lead_trump(mine, pairs, trumps, theirs, role, allies, is_first, needs_all)
        if card:
            return card, reason

    side = mine & ~trumps
    safe = side & ~may_ruff(rivals, out, voids, trumps)
    if masters(safe, theirs):
        card, reason = _lead_winner(masters(safe, theirs), mine, pairs, theirs)
        return card, reason if theirs & trumps else _CASH
    if masters(side, theirs):
        return _lead_winner(masters(side, theirs), mine, pairs, theirs)[0], _FORCE
    if mine & trumps and role == MAKER and not allies and not theirs & trumps:
        return highest(mine & trumps), _WINNERS_FIRST
    ally_ruffs = may_ruff(allies, out, voids, trumps)
    card, reason = _lead_loser(safe or side, mine, pairs, trumps, theirs, ally_ruffs, allies)
    return card, _AVOID_RUFF if 0 < safe < side and reason in (_BEST_LOSER, _LOW_LOSER) else reason


@compilable
def least_needed(legal: int, mine: int, pairs: int, trumps: int, theirs: int) -> int:
    """The lowest card of some suit. Keep trumps, then winners, then a king's guard."""
    best, least = 0, 1000
    while legal:
        card = legal & -legal
        legal &= ~lane_of(card)
        suit, better = mine & lane_of(card), above(card, theirs)
        is_guard = ones(suit) == 2 and suit ^ card > card and above(suit ^ card, theirs) == 1
        shorts = mine & trumps > 0 and _is_singleton(card, mine, pairs)
        cost = (
            200 * (card & trumps > 0) + 100 * (better == 0) + 20 * is_guard - 40 * shorts - better
        )
        if cost < least:
            best, least = card, cost
    return best


@compilable
def follow(
    mine: int,
    pairs: int,
    trumps: int,
    out: int,
    voids: int,
    rivals: int,
    behind: int,  # those of them who are still to play
    led: int,  # a lane
    best: int,  # the card that is winning
    is_ours: int,  # an ally played it
) -> tuple[int, int]:
    legal = playable(mine, led)
    if not legal & legal - 1:
        return legal, FORCED
    to_come = may_hold(behind, out, voids)
    may_be_ruffed = led & may_ruff(behind, out, voids, trumps)
    winning = legal & beating(best, trumps)
    # The cards that can be expected to stay on top.
    if may_be_ruffed:
        holding_up = masters((winning | best) & trumps, to_come)
    else:
        holding_up = masters((winning | best) & led, to_come) | (winning | best) & ~led

    sure = winning & holding_up
    spare = least_needed(legal, mine, pairs, trumps, may_hold(rivals, out, voids))
    is_fair_chance = not mine & led and not may_be_ruffed and above(best, to_come) <= 1
    if is_ours and (best & holding_up or is_fair_chance or not sure):
        return spare, _MUST_OVERTAKE if spare & winning else _ALLY_WINS
    if not winning:
        return spare, _CANNOT_WIN
    if not behind:
        return winning & -winning, _WIN_LAST
    if sure:
        return sure & -sure, _WIN if sure & led else _RUFF
    return winning & -winning, _TRY
