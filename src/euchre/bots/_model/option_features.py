"""What the network is shown of each option, beside the position that it belongs to.

Each array has an entry for each option, and ``rows`` says which hand of the sight that is in.
"""

from collections.abc import Iterator

import numpy as np

from ..._engine.lanes import TRUMPS
from ..._engine.rows import CALLING, NO_CARD, NOBODY, PLAYING
from .._batch.arrays import Ints
from .._batch.moves import kind_of
from .._batch.table import BID, GIVE
from .features import Others, decision_of, kin
from .inputs import feature
from .network import BIDDING, MAKING
from .sight import Sight

# What a card is chosen for.
_TO_LEAD, _TO_FOLLOW, _TO_DISCARD, _TO_GIVE, _TO_CALL = range(5)


def of_word(sight: Sight, rows: Ints, next_stage: Ints, head: Ints) -> Iterator[Ints]:
    """A word is known by the stage that it leads to."""
    stages = sight.table.stages
    stage = sight.stage[rows]

    def whose(contract_at: Ints) -> Ints:
        """0 if there is no contract, 1 for a rival's and 2 for an ally's."""
        maker = stages.maker[contract_at]
        return np.where(maker == NOBODY, 0, 1 + sight.relation[rows, maker])

    owner = whose(next_stage)
    target = stages.target[next_stage]
    yield feature("word", head=head, decision=decision_of(sight)[rows], seat=sight.hands.turn[rows])
    yield feature(
        "undertaking",
        whose=owner,
        is_open=(head != MAKING) & (stages.decision[next_stage] == BID),
        spare=sight.table.form.tricks - target,
        is_alone=stages.is_alone[next_stage],
    )
    yield feature("target", whose=owner, tricks=target)
    yield feature("moon", whose=owner, calls=stages.moon[next_stage])
    if sight.table.form.bids:
        jump = target - stages.target[stage]
        yield feature("jump", head == BIDDING, over=whose(stage), tricks=jump)


def of_card(sight: Sight, rows: Ints, cards: Ints) -> Iterator[Ints]:
    """An option whose card is NO_CARD gets none of these."""
    ranking = sight.table.ranking
    trump = sight.trump[rows]
    lane = ranking.lane[trump, cards]
    rank = ranking.rank[trump, cards]
    is_card = cards != NO_CARD
    use = _use(sight)[rows]
    held_above = sight.mine_above[rows, lane, rank]
    held_as_high = held_above + np.minimum(sight.mine[rows, lane, rank], 1)
    yield feature(
        "card",
        is_card,
        use=use,
        is_trump=lane == TRUMPS,
        out_above=sight.out_above[rows, lane, rank],
        held_above=held_above,
        held_below=sight.held_count[rows, lane] - held_as_high,
    )
    shape = np.where(lane == TRUMPS, 0, sight.shape(6)[rows, lane])
    yield feature("card_shape", is_card, use=use, shape=shape)
    upcard = sight.hands.upcard[rows]
    is_of_its_lane = (upcard != NO_CARD) & (ranking.lane[trump, upcard] == lane)
    likeness = np.where(cards == upcard, 2, is_of_its_lane)
    yield feature("card_rank", is_card, use=use, kin=kin(lane, trump), rank=rank, upcard=likeness)
    if kind_of(sight.table, sight.hands) == PLAYING:
        yield from _of_card_played(sight, rows, cards, lane, rank)


def _use(sight: Sight) -> Ints:
    kind = kind_of(sight.table, sight.hands)
    if kind == PLAYING:
        return np.where(sight.hands.count == 0, _TO_LEAD, _TO_FOLLOW)
    if kind == CALLING:
        return np.full_like(sight.rows, _TO_CALL)
    return np.where(sight.table.stages.decision[sight.stage] == GIVE, _TO_GIVE, _TO_DISCARD)


def _of_card_played(
    sight: Sight, rows: Ints, cards: Ints, lane: Ints, rank: Ints
) -> Iterator[Ints]:
    hands = sight.hands
    ranking = sight.table.ranking
    trump = sight.trump[rows]
    is_lead = hands.count[rows] == 0
    yield feature(
        "card_suit",
        is_lead=is_lead,
        is_trump=lane == TRUMPS,
        out=sight.out_count[rows, lane],
        leads=hands.leads[rows, :, lane].sum(axis=1),
    )
    if is_lead.any():
        stages = sight.table.stages
        stage = sight.stage[rows]
        yield feature(
            "card_lead",
            is_lead,
            kin=kin(lane, trump),
            is_master=sight.out_above[rows, lane, rank] == 0,
            maker=(stages.maker[stage] - hands.turn[rows]) % sight.table.form.players,
            is_taken=hands.is_upcard_taken[rows],
            is_alone=stages.is_alone[stage],
            trick=sight.table.form.tricks - hands.tricks_left[rows],
        )
    if not is_lead.all():
        yield feature(
            "card_wins",
            ~is_lead,
            follows=lane == ranking.lane[trump, hands.led[rows]],
            is_trump=lane == TRUMPS,
            wins=ranking.beaten_by[trump, hands.best[rows], cards],
            out_above=sight.out_above[rows, lane, rank],
            winner=sight.relation[rows, hands.winner[rows]],
        )
    if sight.table.form.calls_partner:
        called = hands.called[rows]
        called_rank = ranking.rank[trump, called]
        is_live = (called != NO_CARD) & (sight.mine + sight.out > 0)[rows, lane, called_rank]
        yield feature(
            "card_called",
            is_live & (ranking.lane[trump, called] == lane),
            is_lead=is_lead,
            height=1 + np.sign(called_rank - rank),  # under the called card, itself, or over it
            is_partner=sight.mine[rows, lane, called_rank],
        )
    yield _of_its_lane_at_other_seats(sight, rows, lane, is_lead)


def _of_its_lane_at_other_seats(sight: Sight, rows: Ints, lane: Ints, is_lead: Ints) -> Ints:
    hands = sight.hands
    others = Others(sight)
    in_lane = rows[:, None], others.seats[rows], lane[:, None]
    is_void = hands.voids[in_lane]
    has_thrown = hands.has_thrown[in_lane]
    has_shown = is_void | has_thrown | (hands.leads[in_lane] > 0)
    # It has led the suit, or thrown one away, or lacks it, or lacks trumps as well.
    lack = np.where(others.voids[rows, :, TRUMPS], 3, 2)
    return feature(
        "card_other",
        others.is_playing[rows] & has_shown,
        is_lead=is_lead[:, None],
        place=others.place[rows],
        who=others.who[rows],
        shown=np.where(is_void, lack, has_thrown),
        is_to_play=others.is_to_play[rows],
    )
