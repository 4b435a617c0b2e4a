"""Hypothesis strategies, for testing your own code. They need the ``testing`` extra.

Wherever a strategy takes ``rules``, it also takes a strategy for them, such as :func:`rules`.
"""

from __future__ import annotations

from hypothesis import assume
from hypothesis import strategies as st

from . import (
    JOKER,
    PRESETS,
    STANDARD,
    Auction,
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
    Scoring,
    Suit,
    apply,
    deal_cards,
    deck,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    shuffle,
)
from ._base.arguments import instance, within
from ._base.wording import quoted
from ._kernel import form_of

__all__ = ["cards", "deals", "games", "hands", "rules"]


def rules() -> st.SearchStrategy[Rules]:
    """Valid rules: the presets, and every option in every mix that does not clash.

    >>> @given(rules())
    ... def test_there_is_a_deck(drawn):
    ...     assert 24 <= len(deck(drawn)) <= 33
    >>> test_there_is_a_deck()
    """
    return st.one_of(st.sampled_from(list(PRESETS.values())), _mixed_rules(), _mixed_rules())


@st.composite
def _mixed_rules(draw: st.DrawFn) -> Rules:
    flag, points = st.booleans(), st.integers(1, 6)
    special = st.none() | points
    options: dict[str, st.SearchStrategy[object]] = {
        "stick_the_dealer": flag,
        "target_score": st.integers(1, 15),
        "win_by": st.integers(1, 3),
        "hands_per_game": st.none() | st.integers(1, 8),
    }
    form = draw(st.sampled_from([4, 4, 4, 3, 2, "auction"]))
    if form != "auction" and draw(flag):
        options["joker"] = st.just(True)
        options["joker_upcard"] = st.sampled_from(Suit) | st.just("blind")
    else:
        options["no_trump"] = options["low_no_trump"] = flag
    if form == "auction":
        options["auction"] = st.builds(
            Auction,
            minimum=st.integers(1, 6),
            repeat=flag,
            moon_alone=flag,
            moon_points=st.integers(6, 24),
            set_points=special,
        )
    else:
        options["players"] = st.just(form)
        options["lowest_rank"] = st.sampled_from([9, 8, 7])
        options["scoring"] = st.just(Scoring()) | st.builds(
            Scoring,
            **dict.fromkeys(["made", "march", "lone_march", "euchre", "renege"], points),
            **dict.fromkeys(["lone_euchre", "lone_defender", "shutout", "lone_renege"], special),
        )
        for name in "discard_upcard", "must_hold_trump", "go_under", "farmers_hand":
            options[name] = flag
    if form == 4:
        options["loner_lead"] = st.sampled_from(["left_of_dealer", "left_of_loner"])
        options["defend_alone"] = st.sampled_from(["never", "against_loner", "always"])
        for name in "canadian_loner", "partners_best", "alone_must_take_five":
            options[name] = flag
    return draw(st.builds(Rules, **options))


def _strategy(rules: Rules | st.SearchStrategy[Rules]) -> st.SearchStrategy[Rules]:
    return (
        rules if isinstance(rules, st.SearchStrategy) else st.just(instance(rules, Rules, "rules"))
    )


def cards(rules: Rules | st.SearchStrategy[Rules] = STANDARD) -> st.SearchStrategy[Card]:
    """Cards of the deck.

    >>> @given(cards())
    ... def test_a_card_reads_back(card):
    ...     assert Card.parse(str(card)) == card
    >>> test_a_card_reads_back()
    """
    return _strategy(rules).flatmap(lambda drawn: st.sampled_from(deck(drawn)))


def deals(rules: Rules | st.SearchStrategy[Rules] = STANDARD) -> st.SearchStrategy[Deal]:
    """Whole deals, with rare ones such as a turned-up joker or a farmer's hand made commoner.

    >>> @given(deals(PEPPER))
    ... def test_pepper_has_no_upcard(deal):
    ...     assert deal.upcard is None
    >>> test_pepper_has_no_upcard()
    """
    return _strategy(rules).flatmap(_deals)


@st.composite
def _deals(draw: st.DrawFn, rules: Rules) -> Deal:
    pack, size = list(shuffle(draw(st.integers(0, 2**32)), rules=rules)), form_of(rules).tricks
    if (rules.go_under or rules.farmers_hand) and draw(st.booleans()):
        lows = [card for card in pack if card.rank and card.rank <= Rank.TEN][:size]
        pack = lows + [card for card in pack if card not in lows]
    if rules.joker and draw(st.booleans()):
        pack.remove(JOKER)
        pack.insert(size * rules.players, JOKER)
    dealer = draw(st.integers(0, rules.players - 1))
    return deal_cards(pack, dealer=dealer, rules=rules, packets=[size] * rules.players)


def hands(
    rules: Rules | st.SearchStrategy[Rules] = STANDARD, *, phase: Phase | str | None = None
) -> st.SearchStrategy[HandState]:
    """Hands reached by legal play, stopped anywhere or in the given phase.

    >>> @given(hands(rules(), phase="playing"))
    ... def test_somebody_can_play(hand):
    ...     assert legal_actions(hand)
    >>> test_somebody_can_play()
    """
    if phase is not None and instance(phase, str, "phase") not in list(Phase):
        raise EuchreError(f"{quoted(phase)} is not a phase")
    if phase == Phase.PREPARING:
        if isinstance(rules, Rules) and rules.auction:
            raise EuchreError("Bid Euchre has no preparing phase")
        rules = _strategy(rules).filter(lambda drawn: not drawn.auction)
    return _hands(_strategy(rules), None if phase is None else Phase(phase))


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
    """Games from any score, of up to ``max_hands`` hands, stopped anywhere in the last.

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
    game = new_game(rules, dealer=dealer, scores=(scores * 2)[: rules.players])
    for to_come in reversed(range(draw(st.integers(0, max_hands)))):
        if game.is_over:
            break
        game = next_hand(game, draw(_deals(rules)))
        assert game.hand
        states = _course(draw, game.hand)
        last = states[-1] if to_come or draw(st.booleans()) else draw(st.sampled_from(states))
        game = apply(game, *(action for _, action in last.history))
    return game
