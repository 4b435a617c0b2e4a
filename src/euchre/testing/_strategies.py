"""The Hypothesis strategies."""

from __future__ import annotations

from contextlib import suppress
from typing import TypeAlias

import attrs
from hypothesis import assume
from hypothesis import strategies as st

from .. import (
    FIVE_HANDED,
    JOKER,
    PRESETS,
    STANDARD,
    Auction,
    Buck,
    Card,
    Deal,
    EuchreError,
    Game,
    HandState,
    HouseRule,
    InvalidRules,
    Pass,
    Phase,
    Rank,
    Redeal,
    Rules,
    Scoring,
    Suit,
    apply,
    deal_cards,
    deck,
    house,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    shuffle,
)
from .._base.arguments import instance, within
from .._base.wording import quoted
from .._cards.masks import without
from .._rules.form import form_of
from .._rules.sizes import MOST_CALLS, MOST_RAISES, MOST_WIDOW


def rules() -> st.SearchStrategy[Rules]:
    """Draw valid rules.

    :returns: A strategy for the presets, every option in every mix that does not clash, and the
        rules of `euchre.house`.

    >>> @given(rules())
    ... def test_there_is_a_deck(drawn):
    ...     assert 16 <= len(deck(drawn)) <= 64
    >>> test_there_is_a_deck()
    """
    return st.one_of(st.sampled_from(list(PRESETS.values())), _mixed_rules(), _mixed_rules())


_Options: TypeAlias = dict[str, st.SearchStrategy[object]]

_FLAG, _POINTS = st.booleans(), st.integers(1, 6)
_SPECIAL = st.none() | _POINTS
HOUSE: st.SearchStrategy[HouseRule] = st.sampled_from(
    [*(getattr(house, name)() for name in house.__all__), house.DealerPaysForPassOut(points=3)]
)
SCORINGS = st.builds(
    Scoring,
    **dict.fromkeys(["made", "march", "lone_march", "euchre", "renege"], _POINTS),
    **dict.fromkeys(["lone_euchre", "lone_defender", "shutout", "lone_renege"], _SPECIAL),
)
BUCKS = st.builds(Buck, set_points=_POINTS, forced_suit=st.none() | st.sampled_from(Suit))


@st.composite
def _mixed_rules(draw: st.DrawFn) -> Rules:
    family = draw(st.sampled_from([_turn_up, _turn_up, _turn_up, _auction, _auction, _buck]))
    ending: _Options = {
        "stick_the_dealer": _FLAG,
        "target_score": st.integers(1, 15),
        "win_by": st.integers(1, 3),
        "hands_per_game": st.none() | st.integers(1, 8),
        "makers_go_out": _FLAG,
        "losing_score": st.none() | st.integers(-15, -1),
        "house": st.just(()) | st.lists(HOUSE, max_size=4, unique_by=type),
    }
    return _varied(draw, family(draw), ending)


def _varied(draw: st.DrawFn, rules: Rules, options: _Options) -> Rules:
    """The rules with each option drawn in turn, and kept unless it clashes with those before."""
    for name, values in options.items():
        with suppress(InvalidRules):
            rules = attrs.evolve(rules, **{name: draw(values)})  # type: ignore[arg-type]
    return rules


def _turn_up(draw: st.DrawFn) -> Rules:
    tables = [STANDARD, STANDARD, STANDARD, Rules(players=3), Rules(players=2), Rules(sides=4)]
    tables += [Rules(players=5, lowest_rank=8), Rules(players=6, lowest_rank=7)]
    tables += [Rules(players=6, lowest_rank=7, sides=3), FIVE_HANDED]
    flags = """no_trump low_no_trump discard_upcard must_hold_trump go_under farmers_hand
        ace_no_face canadian_loner partners_best alone_must_take_five""".split()
    options: _Options = {
        "lowest_rank": st.sampled_from([9, 8, 7, 10, 11]),
        "called_partner": st.sampled_from(["never", "never", "never", "any", "not_trump"]),
        "joker": _FLAG,
        "joker_upcard": st.sampled_from(Suit) | st.just("blind"),
        "widow": st.just(0) | st.integers(1, MOST_WIDOW),
        "scoring": st.just(Scoring()) | SCORINGS,
        "loner_lead": st.sampled_from(["left_of_dealer", "left_of_loner", "left_of_any_loner"]),
        "defend_alone": st.sampled_from(["never", "against_loner", "always"]),
        **dict.fromkeys(flags, _FLAG),
    }
    return _varied(draw, draw(st.sampled_from(tables)), options)


def _auction(draw: st.DrawFn) -> Rules:
    table = {
        "players": draw(st.sampled_from([4, 4, 6, 6, 2, 3, 5])),
        "lowest_rank": draw(st.sampled_from([9, 9, 10, 11, 8, 7])),
        **draw(st.sampled_from([{}, {"copies": 2}, {"copies": 2}, {"joker": True}])),
    }
    even = []
    for widow in range(MOST_WIDOW + 1):
        with suppress(InvalidRules):
            even.append(Rules(auction=Auction(), widow=widow, **table))  # type: ignore[arg-type]
    rules = draw(st.just(even[0]) | st.sampled_from(even)) if even else Rules(auction=Auction())
    options: _Options = {
        "sides": st.none() | st.integers(2, rules.players),
        **dict.fromkeys(["no_trump", "low_no_trump"], _FLAG),
    }
    rules = _varied(draw, rules, options)

    form = form_of(rules)
    partners = len(form.partners_of(0))
    calls = min(MOST_CALLS, form.tricks // partners) if partners else 0
    return attrs.evolve(rules, auction=draw(auctions(form.tricks, calls)))


def auctions(tricks: int, calls: int) -> st.SearchStrategy[Auction]:
    stakes = st.integers(6, 24)
    plain = st.builds(
        Auction,
        minimum=st.integers(1, tricks),
        moon_points=stakes,
        set_points=_SPECIAL,
        call_points=st.lists(stakes, max_size=calls),
        **dict.fromkeys("repeat moon_alone discard_first names_trump maker_leads".split(), _FLAG),
    )
    return st.builds(_with_raises, plain, st.just(0) | st.integers(0, MOST_RAISES))


def _with_raises(auction: Auction, raises: int) -> Auction:
    stakes = [auction.moon_points * 2**times for times in range(1, raises + 1)]
    return attrs.evolve(auction, moon_raises=stakes)


def _buck(draw: st.DrawFn) -> Rules:
    options: _Options = {
        "players": st.sampled_from([4, 3]),
        "lowest_rank": st.sampled_from([9, 8, 7, 10, 11]),
        **dict.fromkeys(["no_trump", "discard_upcard"], _FLAG),
    }
    return _varied(draw, Rules(buck=draw(BUCKS)), options)


def _strategy(rules: Rules | st.SearchStrategy[Rules]) -> st.SearchStrategy[Rules]:
    return (
        rules if isinstance(rules, st.SearchStrategy) else st.just(instance(rules, Rules, "rules"))
    )


def cards(rules: Rules | st.SearchStrategy[Rules] = STANDARD) -> st.SearchStrategy[Card]:
    """Draw cards of the deck.

    :param rules: Some rules, or a strategy for them.
    :returns: A strategy for one card.

    >>> @given(cards())
    ... def test_a_card_reads_back(card):
    ...     assert Card.parse(str(card)) == card
    >>> test_a_card_reads_back()
    """
    return _strategy(rules).flatmap(lambda drawn: st.sampled_from(deck(drawn)))


def deals(rules: Rules | st.SearchStrategy[Rules] = STANDARD) -> st.SearchStrategy[Deal]:
    """Draw whole deals, with rare ones such as a turned-up joker or a farmer's hand made commoner.

    :param rules: Some rules, or a strategy for them.
    :returns: A strategy for one deal.

    >>> @given(deals(PEPPER))
    ... def test_pepper_has_no_upcard(deal):
    ...     assert deal.upcard is None
    >>> test_pepper_has_no_upcard()
    """
    return _strategy(rules).flatmap(_deals)


@st.composite
def _deals(draw: st.DrawFn, rules: Rules) -> Deal:
    pack, size = list(shuffle(draw(st.integers(0, 2**32)), rules=rules)), form_of(rules).tricks
    if (rules.go_under or form_of(rules).offers_redeal) and draw(st.booleans()):
        poor = [card for card in pack if card.rank and card.rank <= Rank.TEN][:size]
        if rank := draw(st.sampled_from([None, None, Rank.ACE, Rank.KING])):
            poor[:1] = [next(card for card in pack if card.rank is rank)]
        pack = poor + without(pack, poor)
    if rules.joker and draw(st.booleans()):
        pack.remove(JOKER)
        pack.insert(size * rules.players, JOKER)
    dealer = draw(st.integers(0, rules.players - 1))
    return deal_cards(pack, dealer=dealer, rules=rules, packets=[size] * rules.players)


def hands(
    rules: Rules | st.SearchStrategy[Rules] = STANDARD, *, phase: Phase | str | None = None
) -> st.SearchStrategy[HandState]:
    """Draw hands that are reached by legal play.

    :param rules: Some rules, or a strategy for them.
    :param phase: The phase to stop in. Without it, they stop anywhere.
    :returns: A strategy for one hand.
    :raises EuchreError: If no hand under these rules has that phase.

    >>> @given(hands(rules(), phase="playing"))
    ... def test_somebody_can_play(hand):
    ...     assert legal_actions(hand)
    >>> test_somebody_can_play()
    """
    if phase is not None and instance(phase, str, "phase") not in list(Phase):
        raise EuchreError(f"{quoted(phase)} is not a phase")
    if phase == Phase.PREPARING:
        if isinstance(rules, Rules) and not _has_preparing(rules):
            raise EuchreError("Bid Euchre has no preparing phase without a widow or call_points")
        rules = _strategy(rules).filter(_has_preparing)
    return _hands(_strategy(rules), None if phase is None else Phase(phase))


def _has_preparing(rules: Rules) -> bool:
    form = form_of(rules)
    return form.has_upcard or bool(rules.widow or form.most_gifts)


@st.composite
def _hands(draw: st.DrawFn, any_rules: st.SearchStrategy[Rules], phase: Phase | None) -> HandState:
    rules = draw(any_rules)
    dealer = draw(st.integers(0, rules.players - 1))
    hand = new_hand(draw(_deals(rules)), dealer=dealer, rules=rules)
    states = [state for state in _course(draw, hand) if phase in (None, state.phase)]
    assume(states)
    return draw(st.sampled_from(states))


def _course(draw: st.DrawFn, hand: HandState) -> list[HandState]:
    """Each state of a hand as it is played to its end."""
    states = [hand]
    # Uniform choices would hardly ever reach the dealer, or round two.
    passes = draw(st.sampled_from([0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8]))
    while actions := legal_actions(hand):
        if Redeal() in actions and draw(st.booleans()):
            hand = apply(hand, Redeal())
        elif len(states) <= passes and Pass() in actions and not hand.contract:
            hand = apply(hand, Pass())
        else:
            hand = apply(hand, actions[-1 - draw(st.integers(0, len(actions) - 1))])
        states.append(hand)
    return states


def games(
    rules: Rules | st.SearchStrategy[Rules] = STANDARD, *, max_hands: int = 4
) -> st.SearchStrategy[Game]:
    """Draw games that start from any score, and stop anywhere in their last hand.

    :param rules: Some rules, or a strategy for them.
    :param max_hands: The most hands to deal.
    :returns: A strategy for one game.

    >>> @given(games())
    ... def test_a_game_survives_saving(game):
    ...     assert from_json(to_json(game)) == game
    >>> test_a_game_survives_saving()
    """
    return _games(_strategy(rules), within(max_hands, "max_hands", 0))


@st.composite
def _games(draw: st.DrawFn, any_rules: st.SearchStrategy[Rules], max_hands: int) -> Game:
    rules = draw(any_rules)
    scores = [draw(st.integers(0, rules.target_score - 1)) for _ in form_of(rules).sides]
    dealer = draw(st.integers(0, rules.players - 1))
    game = new_game(rules, dealer=dealer, scores=scores * (rules.players // len(scores)))
    for to_come in reversed(range(draw(st.integers(0, max_hands)))):
        if game.is_over:
            break
        game = next_hand(game, draw(_deals(rules)))
        assert game.hand
        states = _course(draw, game.hand)
        last = states[-1] if to_come or draw(st.booleans()) else draw(st.sampled_from(states))
        game = apply(game, *(action for _, action in last.history))
    return game
