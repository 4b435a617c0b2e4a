"""Strategies for rules: any mix of options that do not clash, in each family of games.

A value that is listed more than once is drawn more often. Hypothesis shrinks towards the first.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any, TypeAlias

import attrs
from hypothesis import strategies as st

from .. import (
    FIVE_HANDED,
    STANDARD,
    Auction,
    Buck,
    HouseRule,
    InvalidRules,
    Rules,
    Scoring,
    Suit,
    house,
)
from .._rules.form import form_of
from .._rules.sizes import MOST_CALLS, MOST_RAISES, MOST_WIDOW

_StrategyByOption: TypeAlias = dict[str, st.SearchStrategy[Any]]

_FLAG = st.booleans()
_POINTS = st.integers(1, 6)
_POINTS_OR_NONE = st.none() | _POINTS
_MOON_STAKE = st.integers(6, 24)
_LOWEST_RANK = st.sampled_from([9, 8, 7, 10, 11])


def _shipped_house_rules() -> list[HouseRule]:
    """Every rule of `euchre.house` as it is by default, and one that is given a setting."""
    shipped: list[HouseRule] = []
    for name in house.__all__:
        kind = getattr(house, name)
        shipped.append(kind())
    shipped.append(house.DealerPaysForPassOut(points=3))
    return shipped


HOUSE_RULES = st.sampled_from(_shipped_house_rules())
SCORINGS = st.builds(
    Scoring,
    made=_POINTS,
    march=_POINTS,
    lone_march=_POINTS,
    euchre=_POINTS,
    renege=_POINTS,
    lone_euchre=_POINTS_OR_NONE,
    lone_defender=_POINTS_OR_NONE,
    shutout=_POINTS_OR_NONE,
    lone_renege=_POINTS_OR_NONE,
)
BUCKS = st.builds(Buck, set_points=_POINTS, forced_suit=st.none() | st.sampled_from(Suit))


@st.composite
def mixed_rules(draw: st.DrawFn) -> Rules:
    """Rules of one family, with any of the options that all the families share."""
    draw_family = draw(st.sampled_from([_turn_up, _turn_up, _turn_up, _auction, _auction, _buck]))
    rules = draw_family(draw)
    options: _StrategyByOption = {
        "stick_the_dealer": _FLAG,
        "target_score": st.integers(1, 15),
        "win_by": st.integers(1, 3),
        "hands_per_game": st.none() | st.integers(1, 8),
        "makers_go_out": _FLAG,
        "losing_score": st.none() | st.integers(-15, -1),
        "house": st.just(()) | st.lists(HOUSE_RULES, max_size=4, unique_by=type),
    }
    return _varied(draw, rules, options)


def _varied(draw: st.DrawFn, rules: Rules, options: _StrategyByOption) -> Rules:
    """The rules with each option drawn in turn, and kept unless it clashes with those before."""
    for name, strategy in options.items():
        change = {name: draw(strategy)}
        with suppress(InvalidRules):
            rules = attrs.evolve(rules, **change)
    return rules


def _turn_up(draw: st.DrawFn) -> Rules:
    tables = [
        STANDARD,
        STANDARD,
        STANDARD,
        Rules(players=3),
        Rules(players=2),
        Rules(sides=4),
        Rules(players=5, lowest_rank=8),
        Rules(players=6, lowest_rank=7),
        Rules(players=6, lowest_rank=7, sides=3),
        FIVE_HANDED,
    ]
    rules = draw(st.sampled_from(tables))
    options: _StrategyByOption = {
        "lowest_rank": _LOWEST_RANK,
        "called_partner": st.sampled_from(["never", "never", "never", "any", "not_trump"]),
        "joker": _FLAG,
        "joker_upcard": st.sampled_from(Suit) | st.just("blind"),
        "widow": st.just(0) | st.integers(1, MOST_WIDOW),
        "scoring": st.just(Scoring()) | SCORINGS,
        "loner_lead": st.sampled_from(["left_of_dealer", "left_of_loner", "left_of_any_loner"]),
        "defend_alone": st.sampled_from(["never", "against_loner", "always"]),
        "no_trump": _FLAG,
        "low_no_trump": _FLAG,
        "discard_upcard": _FLAG,
        "must_hold_trump": _FLAG,
        "go_under": _FLAG,
        "farmers_hand": _FLAG,
        "ace_no_face": _FLAG,
        "canadian_loner": _FLAG,
        "partners_best": _FLAG,
        "alone_must_take_five": _FLAG,
    }
    return _varied(draw, rules, options)


def _auction(draw: st.DrawFn) -> Rules:
    """The auction itself is drawn last, because the table sets the limits of its bids."""
    rules = _table_for_an_auction(draw)
    options: _StrategyByOption = {
        "sides": st.none() | st.integers(2, rules.players),
        "no_trump": _FLAG,
        "low_no_trump": _FLAG,
    }
    rules = _varied(draw, rules, options)
    auction = draw(auctions(form_of(rules).tricks, _most_calls(rules)))
    return attrs.evolve(rules, auction=auction)


def _table_for_an_auction(draw: st.DrawFn) -> Rules:
    """Some players and a deck, with a widow that lets the rest of the cards be dealt out."""
    players = draw(st.sampled_from([4, 4, 6, 6, 2, 3, 5]))
    lowest_rank = draw(st.sampled_from([9, 9, 10, 11, 8, 7]))
    decks: list[dict[str, Any]] = [{}, {"copies": 2}, {"copies": 2}, {"joker": True}]
    deck_options = draw(st.sampled_from(decks))

    valid = []
    for widow in range(MOST_WIDOW + 1):
        with suppress(InvalidRules):
            rules = Rules(
                auction=Auction(),
                players=players,
                lowest_rank=lowest_rank,
                widow=widow,
                **deck_options,
            )
            valid.append(rules)
    if not valid:
        return Rules(auction=Auction())
    with_smallest_widow = valid[0]
    return draw(st.just(with_smallest_widow) | st.sampled_from(valid))


def _most_calls(rules: Rules) -> int:
    """How many cards a moon can call for from each partner, if the maker is to discard as many."""
    form = form_of(rules)
    partners = len(form.partners_of(0))
    if partners == 0:
        return 0
    return min(MOST_CALLS, form.tricks // partners)


def auctions(tricks: int, most_calls: int) -> st.SearchStrategy[Auction]:
    without_raises = st.builds(
        Auction,
        minimum=st.integers(1, tricks),
        moon_points=_MOON_STAKE,
        set_points=_POINTS_OR_NONE,
        call_points=st.lists(_MOON_STAKE, max_size=most_calls),
        repeat=_FLAG,
        moon_alone=_FLAG,
        discard_first=_FLAG,
        names_trump=_FLAG,
        maker_leads=_FLAG,
    )
    raises = st.just(0) | st.integers(0, MOST_RAISES)
    return st.builds(_with_raises, without_raises, raises)


def _with_raises(auction: Auction, raises: int) -> Auction:
    """The auction with a moon that can be raised so often, at twice the stake each time."""
    stakes = [auction.moon_points * 2**times for times in range(1, raises + 1)]
    return attrs.evolve(auction, moon_raises=stakes)


def _buck(draw: st.DrawFn) -> Rules:
    rules = Rules(buck=draw(BUCKS))
    options: _StrategyByOption = {
        "players": st.sampled_from([4, 3]),
        "lowest_rank": _LOWEST_RANK,
        "no_trump": _FLAG,
        "discard_upcard": _FLAG,
    }
    return _varied(draw, rules, options)
