"""The public strategies, and how they deal and play. `_rule_strategies` mixes the options."""

from __future__ import annotations

from hypothesis import assume
from hypothesis import strategies as st

from .. import (
    JOKER,
    PRESETS,
    STANDARD,
    Action,
    Card,
    Deal,
    EuchreError,
    Game,
    HandState,
    Pass,
    Phase,
    Rank,
    Redeal,
    Rules,
    apply,
    deal_cards,
    deck,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    shuffle,
)
from .._base.arguments import instance, within
from .._base.wording import quoted
from .._cards.masks import TEN_OR_LOWER, bit_of, without
from .._rules.form import form_of
from ._rule_strategies import mixed_rules

_SEEDS = st.integers(0, 2**32)

# How many of a hand's first moves are passes, where they can be. Uniform choices would hardly ever
# reach the dealer, or round two.
_OPENING_PASSES = st.sampled_from([0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8])


def rules() -> st.SearchStrategy[Rules]:
    """Draw valid rules.

    :returns: A strategy for the presets, every option in every mix that does not clash, and the
        rules of `euchre.house`.

    >>> @given(rules())
    ... def test_there_is_a_deck(drawn):
    ...     assert 16 <= len(deck(drawn)) <= 64
    >>> test_there_is_a_deck()
    """
    presets = st.sampled_from(list(PRESETS.values()))
    # The mixes are listed twice, so that they are drawn more often than the presets.
    return st.one_of(presets, mixed_rules(), mixed_rules())


def _as_strategy(rules: Rules | st.SearchStrategy[Rules]) -> st.SearchStrategy[Rules]:
    if isinstance(rules, st.SearchStrategy):
        return rules
    return st.just(instance(rules, Rules, "rules"))


def _any_seat(draw: st.DrawFn, rules: Rules) -> int:
    return draw(st.integers(0, rules.players - 1))


def cards(rules: Rules | st.SearchStrategy[Rules] = STANDARD) -> st.SearchStrategy[Card]:
    """Draw cards of the deck.

    :param rules: Some rules, or a strategy for them.
    :returns: A strategy for one card.

    >>> @given(cards())
    ... def test_a_card_reads_back(card):
    ...     assert Card.parse(str(card)) == card
    >>> test_a_card_reads_back()
    """
    return _as_strategy(rules).flatmap(lambda drawn: st.sampled_from(deck(drawn)))


def deals(rules: Rules | st.SearchStrategy[Rules] = STANDARD) -> st.SearchStrategy[Deal]:
    """Draw whole deals, with rare ones such as a turned-up joker or a farmer's hand made commoner.

    :param rules: Some rules, or a strategy for them.
    :returns: A strategy for one deal.

    >>> @given(deals(PEPPER))
    ... def test_pepper_has_no_upcard(deal):
    ...     assert deal.upcard is None
    >>> test_pepper_has_no_upcard()
    """
    return _as_strategy(rules).flatmap(_deals)


@st.composite
def _deals(draw: st.DrawFn, rules: Rules) -> Deal:
    form = form_of(rules)
    pack = list(shuffle(draw(_SEEDS), rules=rules))
    poor_holdings_matter = rules.go_under or form.offers_redeal
    if poor_holdings_matter and draw(st.booleans()):
        poor_holding = _poor_holding(draw, pack, size=form.tricks)
        pack = poor_holding + without(pack, poor_holding)
    if rules.joker and draw(st.booleans()):
        place_of_upcard = form.tricks * rules.players
        pack.remove(JOKER)
        pack.insert(place_of_upcard, JOKER)
    dealer = _any_seat(draw, rules)
    # Each seat gets its cards in one packet, so that those on top of the pack stay together.
    packets = [form.tricks] * rules.players
    return deal_cards(pack, dealer=dealer, rules=rules, packets=packets)


def _poor_holding(draw: st.DrawFn, pack: list[Card], size: int) -> list[Card]:
    """Tens and lower. One may give way to an ace or a king, as some rules for a redeal ask."""
    low_cards = [card for card in pack if bit_of(card) & TEN_OR_LOWER]
    high_rank = draw(st.sampled_from([None, None, Rank.ACE, Rank.KING]))
    if high_rank is None:
        return low_cards[:size]
    high_card = next(card for card in pack if card.rank is high_rank)
    return [high_card, *low_cards[1:size]]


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
    if phase is None:
        return _hands(_as_strategy(rules), None)
    if instance(phase, str, "phase") not in list(Phase):
        raise EuchreError(f"{quoted(phase)} is not a phase")
    any_rules = _as_strategy(rules)
    if phase == Phase.PREPARING:
        if isinstance(rules, Rules) and not _has_preparing(rules):
            raise EuchreError("Bid Euchre has no preparing phase without a widow or call_points")
        any_rules = any_rules.filter(_has_preparing)
    return _hands(any_rules, Phase(phase))


def _has_preparing(rules: Rules) -> bool:
    form = form_of(rules)
    return form.has_upcard or rules.widow > 0 or form.most_gifts > 0


@st.composite
def _hands(draw: st.DrawFn, any_rules: st.SearchStrategy[Rules], phase: Phase | None) -> HandState:
    rules = draw(any_rules)
    dealer = _any_seat(draw, rules)
    deal = draw(_deals(rules))
    states = _played_out(draw, new_hand(deal, dealer=dealer, rules=rules))
    if phase is not None:
        states = [state for state in states if state.phase is phase]
    assume(states)
    return draw(st.sampled_from(states))


def _played_out(draw: st.DrawFn, hand: HandState) -> list[HandState]:
    """Each state of a hand as it is played to its end."""
    states = [hand]
    opening_passes = draw(_OPENING_PASSES)
    while not hand.is_over:
        moves_made = len(states) - 1
        action = _any_action(draw, hand, prefers_to_pass=moves_made < opening_passes)
        hand = apply(hand, action)
        states.append(hand)
    return states


def _any_action(draw: st.DrawFn, hand: HandState, *, prefers_to_pass: bool) -> Action:
    actions = legal_actions(hand)
    if Redeal() in actions and draw(st.booleans()):
        return Redeal()
    if prefers_to_pass and Pass() in actions and not hand.contract:
        return Pass()
    # Hypothesis favours small numbers. A pass is listed first, so counting from the end of the
    # list gives more hands that are played than hands that are thrown in.
    last = len(actions) - 1
    from_the_end = draw(st.integers(0, last))
    return actions[last - from_the_end]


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
    return _games(_as_strategy(rules), within(max_hands, "max_hands", 0))


@st.composite
def _games(draw: st.DrawFn, any_rules: st.SearchStrategy[Rules], max_hands: int) -> Game:
    rules = draw(any_rules)
    game = _new_game_at_any_score(draw, rules)
    hand_count = draw(st.integers(0, max_hands))
    for hand_number in range(1, hand_count + 1):
        if game.is_over:
            break
        game = next_hand(game, draw(_deals(rules)))
        game = _with_hand_played(draw, game, may_stop_early=hand_number == hand_count)
    return game


def _new_game_at_any_score(draw: st.DrawFn, rules: Rules) -> Game:
    form = form_of(rules)
    scores_by_side = tuple(draw(st.integers(0, rules.target_score - 1)) for _ in form.sides)
    dealer = _any_seat(draw, rules)
    return new_game(rules, dealer=dealer, scores=form.spread(scores_by_side))


def _with_hand_played(draw: st.DrawFn, game: Game, *, may_stop_early: bool) -> Game:
    """The game after the hand that has just been dealt, or after some of its moves."""
    assert game.hand
    states = _played_out(draw, game.hand)
    reached = states[-1]
    if may_stop_early:
        plays_to_the_end = draw(st.booleans())
        if not plays_to_the_end:
            reached = draw(st.sampled_from(states))
    actions = [action for _, action in reached.history]
    return apply(game, *actions)
