"""What the network is shown of a position. Nothing here names a suit.

Each function gives arrays of rows of weights, with one entry or several for each hand.
A card's height is told by how many better ones are out.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ... import Suit, left_bower
from ..._engine.lanes import SUITS, TRUMPS
from ..._engine.numbering import EVERY_TRUMP
from ..._engine.rows import NO_CARD, NO_TRUMP_YET
from ..._rules.form import Form
from .._batch.arrays import Ints
from .._batch.moves import legal
from .._batch.table import BID, NAME_TRUMP, is_no_trump
from .inputs import feature
from .sight import ALLY, STRANGER, Sight, is_on_offer

_SIDE_LANES = np.arange(TRUMPS)


def of_position(sight: Sight, is_playing: bool) -> Ints:
    """By hand, the features that all its options share."""
    of_table = _of_table(sight.table.form, is_playing)
    found = [of_table.repeat(len(sight.rows), axis=0), *_of_holding(sight, is_playing)]
    found += _in_play(sight) if is_playing else _before_play(sight)
    return side_by_side(found)


def side_by_side(features: list[Ints]) -> Ints:
    return np.concatenate([each.reshape(len(each), -1) for each in features], axis=1)


def kin(lane: Ints, trump: Ints) -> Ints:
    """0 for the trumps, 1 for the next suit, 2 for another, and 3 at no-trump."""
    found: Ints = _KIN[trump, lane]
    return found


def _kin(lane: int, trump_number: int) -> int:
    trump = EVERY_TRUMP[trump_number]
    if not isinstance(trump, Suit):
        return 3
    if lane == TRUMPS:
        return 0
    return 1 if SUITS[lane] is left_bower(trump).suit else 2


_KIN = np.array([[_kin(lane, t) for lane in range(TRUMPS + 1)] for t in range(NO_TRUMP_YET)])


@lru_cache(maxsize=64)
def _of_table(form: Form, is_playing: bool) -> Ints:
    rules = form.rules
    switches = [
        rules.stick_the_dealer and not is_playing,
        rules.no_trump,
        rules.joker,
        rules.partners_best,
        rules.defend_alone != "never",
        rules.loner_lead != "left_of_dealer",
        form.bidding_repeats,
        form.maker_leads,
        form.bids_name_trump,
        form.scores_apart,
        form.calls_partner,
        rules.alone_must_take_five,
    ]
    seats = feature(
        "seats",
        is_playing=is_playing,
        players=form.players - 2,
        has_partners=form.has_partners,
        scoring=2 if form.offers_drop else form.scores_tricks,
    )
    size = feature("size", is_playing=is_playing, tricks=form.tricks - 4, has_twins=form.has_twins)
    kitty = feature("kitty", is_playing=is_playing, cards=form.kitty_size, has_widow=rules.widow)
    chosen = feature("switch", is_playing=is_playing, which=np.flatnonzero(switches))
    return np.array([[seats, size, kitty, *chosen]])


def _of_holding(sight: Sight, is_playing: bool) -> Iterator[Ints]:
    has_trumps = ~is_no_trump(sight.trump)
    trumps = sight.held_count[:, TRUMPS]
    yield feature("trump_shape", has_trumps, is_playing=is_playing, shape=sight.shape(7)[:, TRUMPS])
    yield feature(
        "trump_count",
        has_trumps,
        is_playing=is_playing,
        held=trumps,
        out=sight.out_count[:, TRUMPS],
    )
    # Each of the four best trumps is gone, out or held.
    tops = np.where(sight.mine[:, TRUMPS, :4] > 0, 2, sight.out[:, TRUMPS, :4] > 0)
    yield feature(
        "top_trumps",
        has_trumps,
        is_playing=is_playing,
        first=tops[:, 0],
        second=tops[:, 1],
        third=tops[:, 2],
        fourth=tops[:, 3],
    )

    trump = sight.trump[:, None]
    is_side_suit = trump != _SIDE_LANES
    held = sight.held_count[:, :TRUMPS]
    masters = sight.masters[:, :TRUMPS]
    yield feature(
        "suit_shape",
        is_side_suit,
        is_playing=is_playing,
        kin=kin(_SIDE_LANES, trump) - 1,
        shape=sight.shape(6)[:, :TRUMPS],
    )
    yield feature(
        "suit_count",
        is_side_suit,
        is_playing=is_playing,
        is_no_trump=is_no_trump(trump),
        held=held,
        masters=masters,
        out=sight.out_faces[:, :TRUMPS],
    )
    yield feature(
        "strength",
        is_playing=is_playing,
        trumps=trumps,
        masters=masters.sum(axis=1),
        voids=(is_side_suit & (held == 0)).sum(axis=1),
    )


def decision_of(sight: Sight) -> Ints:
    """Naming trump after an auction counts as a part of it."""
    decision = sight.table.stages.decision[sight.stage]
    return np.where(decision == NAME_TRUMP, BID, decision)


def _nearness(sight: Sight, seat: Ints | int) -> Ints:
    """Whether a seat is a rival, an ally or the mover."""
    return np.where(seat == sight.hands.turn, 2, sight.relation[sight.rows, seat])


def _bids(sight: Sight) -> Ints:
    """By seat, 0 for no bid, 1 for a bid, and 2 for one that named this trump."""
    hands = sight.hands
    has_bid: Ints = hands.bid > 0
    if not sight.table.form.bids_name_trump:
        return has_bid
    return np.where(has_bid & (hands.bid_trump == sight.trump[:, None]), 2, has_bid)


def _before_play(sight: Sight) -> Iterator[Ints]:
    hands = sight.hands
    stages = sight.table.stages
    form = sight.table.form
    yield feature("speaker", decision=decision_of(sight), seat=hands.turn)
    if form.has_upcard:
        lane, rank = sight.lane_and_rank(hands.upcard)
        # It lies face up, or was taken, or was turned down.
        place = np.where(is_on_offer(sight.table, hands), 0, np.where(hands.is_upcard_taken, 1, 2))
        dealer = _nearness(sight, 0)
        yield feature("upcard", place=place, kin=kin(lane, sight.trump), rank=rank, dealer=dealer)
    else:
        is_other = np.arange(form.players) != hands.turn[:, None]
        yield feature(
            "said",
            hands.has_spoken & is_other,
            relation=sight.relation,
            bid=_bids(sight),
            spare=np.where(hands.bid > 0, form.tricks - hands.bid, 0),
        )

    is_made = stages.trump[sight.stage] != NO_TRUMP_YET
    if is_made.any():
        maker = stages.maker[sight.stage]
        yield feature(
            "contract",
            is_made,
            maker=_nearness(sight, maker),
            is_alone=stages.is_alone[sight.stage],
            spare=form.tricks - stages.target[sight.stage],
            sitting_out=stages.sits_out[sight.stage].sum(axis=1),
        )
        place = (maker - hands.turn) % form.players
        yield feature("maker_seat", is_made, players=form.players - 2, place=place)
        extra_cards = sight.held_count.sum(axis=1) - form.tricks
        yield feature("to_part_with", is_made, cards=extra_cards + 5)  # a giver may be short


def _in_play(sight: Sight) -> Iterator[Ints]:
    others = Others(sight)
    yield from _of_the_contract(sight)
    yield from _of_the_others(sight, others)
    if sight.table.form.has_upcard:
        yield _of_the_upcard(sight)
    if sight.table.form.calls_partner:
        yield from _of_the_called_card(sight, others)
    if sight.hands.count.any():
        yield from _of_the_trick(sight, others)


def _is_making(sight: Sight) -> Ints:
    maker = sight.table.stages.maker[sight.stage]
    return np.asarray(sight.relation[sight.rows, maker] == ALLY)


def _of_the_contract(sight: Sight) -> Iterator[Ints]:
    hands = sight.hands
    stages = sight.table.stages
    form = sight.table.form
    maker = stages.maker[sight.stage]
    is_alone = stages.is_alone[sight.stage]
    is_making = _is_making(sight)
    if form.calls_partner:
        made = (hands.won * stages.team[sight.stage, maker]).sum(axis=1)
    else:
        made = hands.won[sight.rows, maker]
    needed = stages.target[sight.stage] - made
    left = hands.tricks_left
    yield feature(
        "role",
        maker=np.where(hands.turn == maker, 2, is_making),
        is_alone=is_alone,
        size=stages.trick_size[sight.stage] - 2,
        count=hands.count,
    )
    yield feature(
        "places",
        maker=(maker - hands.turn) % form.players,
        dealer=-hands.turn % form.players,
        is_taken=hands.is_upcard_taken,
        is_four=form.players == 4,
    )
    yield feature(
        "need",
        is_making=is_making,
        left=left - 1,
        needed=needed,
        may_march=made + left == form.tricks,
        is_alone=is_alone,
    )
    is_moon = stages.moon[sight.stage]
    spare = left - needed + 1
    yield feature("slack", is_making=is_making, spare=spare, left=left // 3, is_moon=is_moon)
    won = hands.won[sight.rows, hands.turn]
    yield feature("own_tricks", won=won, left=left - 1, is_making=is_making)


def _of_the_upcard(sight: Sight) -> Ints:
    hands = sight.hands
    lane, rank = sight.lane_and_rank(hands.upcard)
    upcard = sight.rows, lane, rank
    is_out = sight.out[upcard] > 0
    # It was turned down, or has been seen since it was taken, or is with a rival or an ally.
    holder = np.where(sight.relation[:, 0] == ALLY, 3, 2)
    return feature(
        "upcard_now",
        hands.upcard != NO_CARD,
        place=np.where(is_out, holder, hands.is_upcard_taken),
        kin=kin(lane, sight.trump),
        out_above=np.where(is_out, sight.out_above[upcard], 0),
        held_above=np.where(is_out, sight.mine_above[upcard], 0),
        rank=rank,
    )


class Others:
    """The other players of a trick, by hand and then in their order after the mover."""

    def __init__(self, sight: Sight) -> None:
        hands = sight.hands
        stages = sight.table.stages
        self.seats = stages.others[sight.stage, hands.turn]
        self.index = sight.rows[:, None], self.seats  # picks them from any array by hand and seat
        after = np.arange(1, sight.table.form.players)
        size = stages.trick_size[sight.stage][:, None]
        self.is_playing = after < size
        self.is_to_play = after + hands.count[:, None] < size
        self.place = np.where(after + 1 == size, 2, 1)  # next, in between or last
        self.place[:, 0] = 0
        self.relation = sight.relation[self.index]
        self.who = _who(self.relation, self.seats, stages.maker[sight.stage][:, None])
        self.voids = hands.voids[self.index]


def _who(relation: Ints, seat: Ints, maker: Ints) -> Ints:
    """A relation, or 3 and 4 for the maker as a rival and as an ally."""
    return np.where(seat == maker, relation + 3, relation)


def _of_the_others(sight: Sight, others: Others) -> Iterator[Ints]:
    hands = sight.hands
    led_lane, _ = sight.lane_and_rank(hands.led)
    lacks_trumps = others.voids[..., TRUMPS]
    yield feature(
        "other",
        others.is_playing,
        place=others.place,
        who=others.who,
        is_to_play=others.is_to_play,
        trumps=np.where(lacks_trumps, 2, hands.is_shy[others.index]),
        lacks_the_lead=others.voids[sight.rows, :, led_lane] & (hands.count[:, None] > 0),
    )
    yield feature(
        "others_past",
        others.is_playing,
        place=others.place,
        who=others.who,
        trumps_played=hands.trumps_played[others.index],
        has_led_trump=hands.leads[..., TRUMPS][others.index],
        bid=_bids(sight)[others.index],
    )

    may_trump = others.is_playing & ~lacks_trumps & (sight.out_count[:, TRUMPS:] > 0)
    ruffs = others.voids[..., :TRUMPS] & may_trump[..., None]
    if ruffs.any():
        is_ally = (others.relation == ALLY)[..., None]
        by_rival = (ruffs & ~is_ally).any(axis=1)
        by_ally = (ruffs & is_ally).any(axis=1)
        yield feature(
            "ruffs",
            by_rival | by_ally,
            has_master=sight.masters[:, :TRUMPS],
            held=sight.held_faces[:, :TRUMPS],
            by_rival=by_rival,
            by_ally=by_ally,
            out=sight.out_faces[:, :TRUMPS],
        )


def _of_the_called_card(sight: Sight, others: Others) -> Iterator[Ints]:
    hands = sight.hands
    is_maker = hands.turn == sight.table.stages.maker[sight.stage]
    yield feature(
        "stranger",
        others.is_playing & (others.relation == STRANGER),
        is_maker=is_maker[:, None],
        place=others.place,
        won=hands.won[others.index],
        is_shy=hands.is_shy[others.index],
    )
    lane, rank = sight.lane_and_rank(hands.called)
    led_lane, _ = sight.lane_and_rank(hands.led)
    called = sight.rows, lane, rank
    place = np.where(sight.mine[called] > 0, 2, sight.out[called])  # gone, out or held
    yield feature(
        "called",
        hands.called != NO_CARD,
        place=place,
        is_making=_is_making(sight),
        is_trump=lane == TRUMPS,
        out_above=sight.out_above[called],
        is_led=(hands.count > 0) & (lane == led_lane),
    )
    yield feature(
        "called_rank",
        hands.called != NO_CARD,
        place=place,
        is_trump=lane == TRUMPS,
        rank=rank,
        held_above=sight.mine_above[called],
    )


def _of_the_trick(sight: Sight, others: Others) -> Iterator[Ints]:
    hands = sight.hands
    table = sight.table
    is_begun = hands.count > 0
    led_lane, _ = sight.lane_and_rank(hands.led)
    best_lane, best_rank = sight.lane_and_rank(hands.best)
    out_above = sight.out_above[sight.rows, best_lane, best_rank]
    winner = sight.relation[sight.rows, hands.winner]
    yield feature(
        "trick",
        is_begun,
        is_trump_led=led_lane == TRUMPS,
        can_follow=sight.held_count[sight.rows, led_lane],
        is_trumped=best_lane != led_lane,
        winner=_who(winner, hands.winner, table.stages.maker[sight.stage]),
        out_above=out_above,
    )
    is_ally = others.relation == ALLY
    winning = legal(table, hands) & table.ranking.beaten_by[sight.trump, hands.best]
    yield feature(
        "behind",
        is_begun,
        rivals=(others.is_to_play & ~is_ally).sum(axis=1),
        allies=(others.is_to_play & is_ally).sum(axis=1),
        winner=winner,
        out_above=out_above,
        can_win=winning.sum(axis=1),
    )
    yield feature(
        "led",
        is_begun,
        is_trump=led_lane == TRUMPS,
        out=sight.out_count[sight.rows, led_lane],
        leads=hands.leads[sight.rows, :, led_lane].sum(axis=1) - 1,
        rank_of_best=best_rank,
    )
