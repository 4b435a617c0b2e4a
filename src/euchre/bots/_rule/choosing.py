"""One card: by the rules of thumb, unless the situation is one of their exceptions."""

from ...analysis._card_bits import FEET, LANES, WIDTH, beating, lane_of, masters, playable
from ...analysis._compiling import compilable, ones
from .card_play import (
    DEFENDER,
    FORCED,
    MAKER,
    MAKERS_PARTNER,
    follow,
    highest,
    lead,
    least_needed,
    may_hold,
    may_ruff,
)
from .exceptions import Situation, loser, other_way, rank, way_for


@compilable
def choose(
    tree: bytes,
    mine: int,
    pairs: int,
    side: int,  # a bit for each player of the mover's team
    unplayed: int,  # the different cards that are not known to be gone
    unplayed_twice: int,
    upcard: int,  # if it is one of them
    wary: int,  # the players who must fear it
    voids: int,
    suits_led: int,
    needed: int,  # the further tricks that the makers need
    maker: int,  # his bit, or 0 if nobody chose trump
    may_march: int,
    left: int,  # from here on, as the solver has them
    makers: int,
    players: int,
    trumps: int,
    turn: int,
    played: int,
    led: int,
    best: int,
    winner: int,
) -> tuple[int, int]:
    """The card to play, and the index of its reason."""
    rivals, allies = side ^ (1 << players) - 1, side ^ 1 << turn
    out = unplayed & ~mine | unplayed_twice & ~pairs
    if not wary & side:
        out &= ~upcard
    if played:
        behind, is_ours = rivals & _still_to_play(turn, played, players), side >> winner & 1
        card, reason = follow(mine, pairs, trumps, out, voids, rivals, behind, led, best, is_ours)
    else:
        needs_all = needed == left if side == makers else needed == 1 and rivals == makers
        is_first = not suits_led & trumps
        card, reason = lead(
            mine,
            pairs,
            trumps,
            out,
            voids,
            allies,
            rivals,
            _role(turn, side, maker),
            is_first,
            needs_all,
        )
    if reason == FORCED or not len(tree):
        return card, reason
    at = situation(
        card, mine, side, out, upcard & unplayed, wary, voids, suits_led, needed, maker, may_march,
        left, players, trumps, turn, played, led, best, winner,
    )  # fmt: skip
    way = way_for(at, tree)
    if way:
        other, why = other_way(way, at, mine, trumps, out, may_hold(rivals, out, voids), led, best)
        if other and other != card:
            return other, why
    return card, reason


@compilable
def _role(turn: int, side: int, maker: int) -> int:
    return MAKER if 1 << turn == maker else MAKERS_PARTNER if side & maker else DEFENDER


@compilable
def _still_to_play(turn: int, played: int, players: int) -> int:
    after = (1 << players - played - 1) - 1 << turn + 1
    return (after | after >> players) & (1 << players) - 1


@compilable
def _equals(held: int, theirs: int) -> int:
    count = 0
    while held & held - 1:
        card = held & -held
        held ^= card
        count += not theirs & (held & -held) - card
    return count


@compilable
def situation(
    usual: int,
    mine: int,
    side: int,
    out: int,
    upcard: int,
    wary: int,
    voids: int,
    suits_led: int,
    needed: int,
    maker: int,
    may_march: int,
    left: int,
    players: int,
    trumps: int,
    turn: int,
    played: int,
    led: int,
    best: int,
    winner: int,
) -> Situation:
    rivals, allies = side ^ (1 << players) - 1, side ^ 1 << turn
    after, theirs = _still_to_play(turn, played, players), may_hold(rivals, out, voids)
    to_come = may_hold(rivals & after, out, voids)
    held, others, upcard = mine & trumps, mine & ~trumps, upcard & ~mine
    top, winners = highest(held), masters(others, theirs)
    winner_suits = (FEET & winners + LANES >> WIDTH - 1) * ((1 << WIDTH - 1) - 1)
    led, best = led * (played > 0), best * (played > 0)
    legal = playable(mine, led)
    winning = legal & beating(best, trumps) if played else 0
    no_trumps = voids >> 3 * WIDTH if trumps else -1
    spare = least_needed(legal & ~winning, mine, 0, trumps, theirs) if played else 0
    # numba takes no branches inside a call with this many keywords.
    role, suit = _role(turn, side, maker), led or lane_of(usual)
    return Situation(
        played=played,
        left=left,
        makers_need=max(needed, 0),
        defenders_need=min(max(left - needed + 1, 0), left + 1),
        may_march=may_march,
        role=role,
        allies=ones(allies),
        maker_is_after=(ones(maker - 1) - turn) % players,
        rivals_behind=ones(rivals & after),
        allies_behind=ones(allies & after),
        trumps_were_led=int(suits_led & trumps > 0),
        trumps_held=ones(held),
        trumps_out=ones(theirs & trumps),
        rivals_with_trumps=ones(rivals & after & ~no_trumps),
        ally_may_trump=ones(allies & ~no_trumps),
        upcard_is_theirs=int(upcard & theirs > 0) * (1 + (upcard > top)),
        upcard_is_allys=int((upcard > 0) & (wary & side == 0)),
        top_trump=rank(top, theirs),
        second_trump=rank(highest(held ^ top), theirs),
        low_trump=rank(held & -held, theirs),
        side_winners=ones(winners),
        side_losers=ones(others ^ winners),
        side_suits=ones(FEET & others + LANES >> WIDTH - 1),
        best_loser=rank(loser(others, theirs, 1), theirs),
        winner_suit_out=ones(theirs & winner_suits),
        may_be_ruffed=int(suit & may_ruff(rivals & after, out, voids, trumps) > 0),
        usual_is_trump=int(usual & trumps > 0),
        usual_rank=rank(usual, theirs),
        usual_length=ones(mine & lane_of(usual)),
        usual_wins=int(usual & winning > 0),
        can_follow=int(mine & led > 0),
        led_is_trump=int(led & trumps > 0),
        led_out=ones(out & suit),
        best_is_ours=side >> winner & (played > 0),
        best_is_trump=int(best & trumps > 0),
        best_rank=rank(best, to_come),
        winning_cards=ones(winning),
        cheapest_winner=rank(winning & -winning, to_come),
        highest_winner=rank(highest(winning), to_come),
        spare_rank=rank(spare, theirs),
        third_trump=rank(highest(held ^ top ^ highest(held ^ top)), theirs),
        trumps_to_spare=_equals(held, theirs),
        height_gain=abs(rank(winning & -winning, to_come) - rank(highest(winning), to_come)),
    )
