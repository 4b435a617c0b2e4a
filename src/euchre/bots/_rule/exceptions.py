"""When to depart from the rules of thumb for the tricks, and what to play instead.

The departures are a decision tree for each kind of table, in `fitted/`. It asks about the
`Situation` and ends in one of the `WAYS`. `tests/benchmarks/fit_play.py` grows it, by playing out
every way from millions of positions. Each way gives its own reason, which is true of the card.
"""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from ..._kernel import Form
from ...analysis._card_bits import beating, lane_of, masters, playable
from ...analysis._compiling import compilable, ones
from .card_play import MAKER, above, because, highest, least_needed

_NONE = 9  # how many cards are above one that the seat does not have


class Situation(NamedTuple):
    """What the seat to play knows. A card's rank is how many unseen cards of its suit beat it."""

    played: int  # cards, to this trick
    left: int  # tricks
    makers_need: int
    defenders_need: int
    may_march: int  # the makers have lost no trick
    role: int
    allies: int
    maker_is_after: int  # by how many places
    rivals_behind: int
    allies_behind: int
    trumps_were_led: int
    trumps_held: int
    trumps_out: int
    rivals_with_trumps: int
    ally_may_trump: int
    upcard_is_theirs: int
    upcard_is_allys: int
    top_trump: int
    second_trump: int
    low_trump: int
    side_winners: int
    side_losers: int
    side_suits: int
    best_loser: int
    winner_suit_out: int  # cards, in the suits of the side winners
    may_be_ruffed: int  # the suit led, or else the usual lead
    usual_is_trump: int
    usual_rank: int
    usual_length: int
    usual_wins: int
    can_follow: int
    led_is_trump: int
    led_out: int
    best_is_ours: int
    best_is_trump: int
    best_rank: int
    winning_cards: int
    cheapest_winner: int
    highest_winner: int
    spare_rank: int
    third_trump: int
    trumps_to_spare: int  # those that are as good as a higher one in the holding
    height_gain: int  # how many fewer cards beat the highest winner than the cheapest


@compilable
def rank(card: int, theirs: int) -> int:
    return above(card, theirs) if card else _NONE


@compilable
def loser(cards: int, theirs: int, sign: int) -> int:
    """The card that is nearest to winning its suit without doing so, or with -1 the farthest."""
    best, least = 0, 99
    cards &= ~masters(cards, theirs)
    while cards:
        card = cards & -cards
        cards ^= card
        if sign * above(card, theirs) < least:
            best, least = card, sign * above(card, theirs)
    return best


@compilable
def _by_length(cards: int, among: int, sign: int) -> int:
    """The lowest card of the suit of which there are fewest among some, or with -1 the most."""
    best, least = 0, 99
    while cards:
        card = cards & -cards
        cards &= ~lane_of(card)
        if sign * ones(among & lane_of(card)) < least:
            best, least = card, sign * ones(among & lane_of(card))
    return best


@compilable
def _lowest_equal(card: int, mine: int, out: int) -> int:
    """Of cards with none of anybody else's between them, the lowest does the same work."""
    lower = highest(mine & lane_of(card) & card - 1)
    while lower and not out & card - lower:
        card, lower = lower, highest(mine & lane_of(card) & lower - 1)
    return card


WAYS = """usual high_trump low_trump winner lone_suit_winner best_loser worst_loser short_suit
    duck win_cheaply win_high""".split()
_HIGH_TRUMP, _LOW_TRUMP, _WINNER, _THIN_WINNER, _BEST, _WORST, _SHORT = range(1, 8)
_DUCK, _CHEAPLY, _HIGH = range(8, 11)

_RUN = because("no opponent has a trump left: run yours, and make them throw cards away")
_DRAW = because("no opponent can beat this trump: draw theirs")
_PRESS = because("a better trump may be out, but this one draws theirs or forces it out")
_LOW_DRAW = because("a low trump draws the opponents' trumps, which makes side winners safer")
_CASH = because("no opponent can hold a better card of this suit: play it while it may still win")
_TRY_BEST = because("it is your loser that is nearest to winning: try it")
_EXIT = because("give up your weakest card, and let the others lead to your better ones")
_LEAD_SHORT = because("lead your shortest suit, and keep the longer one")
_THROW_WORST = because("it is the card that is least likely to win a trick")
_THROW_BEST = because("it cannot win as the cards lie, so keep your other suits")
_THROW_SHORT = because("throw from your shortest suit, and keep the longer one")
_LET_RIDE = because("your side is winning so far: save your better cards")
_LEAVE = because(
    "your partner still plays after you: leave the trick to them, and save your winner"
)
_KEEP_TRUMP = because("your trumps are worth more later than spent on this trick")
_KEEP_WINNER = because("your better card is worth more later than spent on this trick")
_TAKE_OVER = because("it takes the trick over from your partner, whose card may yet be beaten")
_TAKE_LEAD = because("it takes the trick over from your partner, so that you have the lead")
_TAKE = because("it is your cheapest card that beats what has been played")
_TAKE_HIGH = because("an opponent still plays after you: go high, so as not to be beaten")
_UNBLOCK = because("it wins the trick, and keeps your lower card for later")


@compilable
def _other_lead(way: int, mine: int, trumps: int, theirs: int) -> tuple[int, int]:
    held, side = mine & trumps, mine & ~trumps
    if way in (_HIGH_TRUMP, _LOW_TRUMP):
        card = highest(held) if way == _HIGH_TRUMP else held & -held
        if not theirs & trumps:
            return card, _RUN
        if not above(card, theirs):
            return card, _DRAW
        return card, _PRESS if card == highest(held) else _LOW_DRAW
    if way in (_WINNER, _THIN_WINNER):
        winners = masters(side, theirs)
        suit = lane_of(_by_length(winners, theirs, -1 if way == _WINNER else 1))
        return highest(winners & suit), _CASH
    if way == _BEST:
        return loser(side, theirs, 1), _TRY_BEST
    if way == _WORST:
        return loser(side, theirs, -1), _EXIT
    return (_shortest(side, theirs), _LEAD_SHORT) if way == _SHORT else (0, 0)


@compilable
def _shortest(side: int, theirs: int) -> int:
    """The lowest loser of a suit, if another suit is longer."""
    card = _by_length(side & ~masters(side, theirs), side, 1)
    longest = ones(side & lane_of(_by_length(side, side, -1)))
    return card if ones(side & lane_of(card)) < longest else 0


@compilable
def other_way(
    way: int, at: Situation, mine: int, trumps: int, out: int, theirs: int, led: int, best: int
) -> tuple[int, int]:
    """The card of one of the ways and its reason, or no card if that way is not open."""
    if not at.played:
        return _other_lead(way, mine, trumps, theirs)
    legal = playable(mine, led)
    winning = legal & beating(best, trumps)
    if way in (_CHEAPLY, _HIGH):
        cheapest = winning & -winning
        card = cheapest if way == _CHEAPLY else _lowest_equal(highest(winning), winning, out)
        if at.best_is_ours:  # to overtake a trick that is already won gains too little to risk
            return card if at.rivals_behind else 0, _TAKE_OVER if at.best_rank else _TAKE_LEAD
        return card, _TAKE if card == cheapest else _TAKE_HIGH if at.rivals_behind else _UNBLOCK
    if way == _DUCK:
        card = least_needed(legal & ~winning, mine, 0, trumps, theirs) if winning else 0
        if at.best_is_ours:
            return card, _LET_RIDE
        if at.allies_behind:
            return card, _LEAVE
        return card, _KEEP_TRUMP if winning & trumps else _KEEP_WINNER
    spare = 0 if at.can_follow else mine & ~trumps
    if way == _SHORT:
        return _shortest(spare, theirs), _THROW_SHORT
    if way == _WORST:
        return loser(spare, theirs, -1), _THROW_WORST
    card = loser(spare, theirs, 1) if way == _BEST else 0
    card = spare & lane_of(card) & -(spare & lane_of(card)) if card else 0
    return card if spare & ~lane_of(card) else 0, _THROW_BEST


_LEAF = 255


@compilable
def _can_afford_to_ruff_high(at: Situation) -> bool:
    """A lone maker with no loser, whose other high trumps can still draw all the lower ones."""
    is_ruffing = at.played and not at.can_follow and at.rivals_behind and at.height_gain
    is_marching = at.role == MAKER and not at.allies and at.may_march and not at.side_losers
    has_spare = (
        at.second_trump == at.top_trump and at.trumps_to_spare >= at.trumps_out - at.top_trump
    )
    return bool(is_ruffing and is_marching and has_spare)


@compilable
def way_for(at: Situation, tree: bytes) -> int:
    """A node is a question, a limit, and where to go if the answer is above it. Else the next."""
    if _can_afford_to_ruff_high(at):
        return _HIGH
    node = 0
    while tree[node] != _LEAF:
        is_above = at[tree[node]] > tree[node + 1]
        node = node + 4 * (256 * tree[node + 2] + tree[node + 3]) if is_above else node + 4
    return tree[node + 1]


def packed(tree: Any) -> bytes:
    """From `[question, limit, if at most, if above]`, where a leaf is the name of a way."""
    if isinstance(tree, str):
        return bytes([_LEAF, WAYS.index(tree), 0, 0])
    question, limit, low, high = tree[0], tree[1], packed(tree[2]), packed(tree[3])
    return (
        bytes([Situation._fields.index(question), limit, *divmod(1 + len(low) // 4, 256)])
        + low
        + high
    )


def kind_of(form: Form) -> str | None:
    """The name of the tree for a table, if one was grown for its like."""
    if form.has_twins or form.scores_apart:
        return None
    if form.bids:
        return "auction" if (form.players, form.tricks) == (4, 6) else None
    return {2: "two", 3: "three"}.get(form.players, "four" if form.has_partners else None)


def fitted(name: str) -> Any:
    return json.loads((files(__package__) / "fitted" / f"{name}.json").read_text("utf-8"))


@lru_cache(maxsize=8)
def tree_named(kind: str | None) -> bytes:
    """No bytes at all if there is no tree, so that the situation need not be worked out."""
    return packed(fitted(f"play_{kind}")) if kind else b""
