"""What holds under every valid set of rules."""

import pickle
from collections import Counter
from math import inf
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import euchre
from euchre import (
    Bid,
    Call,
    CallPartner,
    Card,
    Claim,
    Concede,
    Deal,
    Discard,
    Drop,
    Give,
    GoAlone,
    GoUnder,
    Hidden,
    IllegalAction,
    Moon,
    NoTrump,
    OrderUp,
    Pass,
    Play,
    Redeal,
    Renege,
    Stay,
    Suit,
    apply,
    deck,
    from_dict,
    from_json,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    renege,
    testing,
    to_dict,
    to_json,
    undo,
    view,
)
from euchre._actions.actions import AnyAction
from euchre._moving.legality import objection
from tests import invariants
from tests.support import PASTED, course, examples

any_hand = testing.hands(testing.rules())
SPOKEN = [Pass(), OrderUp(), OrderUp(True), GoAlone(), Redeal(), Stay(), Drop()]
SPOKEN += [Bid(tricks, trump) for tricks in (1, 4, 6, 7, 16) for trump in (None, "H", "LOW")]
SPOKEN += [Moon(calls, trump) for calls in range(4) for trump in (None, "NT")]
SPOKEN += [Call(trump, alone) for trump in [*Suit, *NoTrump] for alone in (False, True)]
SPOKEN += map(Hidden, ["discard", "give", "go under"])
SPOKEN += [Concede(0), Concede(1, to=0), Claim("JH")]
PUBLIC_FACTS = """rules dealer upcard upcard_suit phase turn is_over holding_sizes contract trick
    tricks tricks_won points""".split()


def seats_and_spectator(state):
    return [*range(state.rules.players), None]


@given(testing.hands(testing.rules(), phase="over"))
def test_invariants_hold_all_through_a_hand(end):
    for hand in course(end):
        invariants.check(hand)


@given(testing.hands(testing.rules(), phase="over"))
@examples(50)
def test_the_listed_actions_are_exactly_the_accepted_ones(end):
    cards = tuple(dict.fromkeys(deck(end.rules)))
    on_cards = Play, Discard, Give, CallPartner, Renege
    candidates = [*SPOKEN, *(kind(card) for kind in on_cards for card in cards)]
    assert {*map(type, candidates), GoUnder} == set(get_args(AnyAction))
    hands = course(end)
    for hand in hands[:16] + hands[16 :: 1 + len(hands) // 30]:
        holding = hand.holdings[hand.turn or 0] + cards[-4:]
        trios = {frozenset(holding[start : start + 3]) for start in range(len(holding))}
        listed, saved = legal_actions(hand), to_json(hand)
        seen = view(hand, hand.turn)
        for action in [*listed, *candidates, *(GoUnder(trio) for trio in trios if len(trio) == 3)]:
            if action in listed:
                assert apply(hand, action) == apply(hand, str(action), seat=hand.turn)
                assert objection(seen, action) is None  # the rules that give a refusal agree
            else:
                for state in hand, seen:
                    with pytest.raises(IllegalAction):
                        apply(state, action)
        assert to_json(hand) == saved


def test_no_action_changes_nothing():
    for state in new_hand(seed=1), new_game(), next_hand(new_game(), seed=1):
        assert apply(state) is apply(state, seat=0) is state


def reneges(hand):
    if not hand.trick:
        return []
    holding = hand.holdings[hand.turn]
    following = euchre.legal_cards(holding, hand.trick.cards[0], hand.contract.trump)
    return [card for card in holding if card not in following]


@given(any_hand)
def test_a_renege_is_accepted_exactly_for_a_held_card_that_fails_to_follow(hand):
    for card in dict.fromkeys(deck(hand.rules)):
        if card in reneges(hand):
            ended = renege(hand, card)
            invariants.check(ended)
            assert from_json(to_json(ended)) == eval(repr(ended), PASTED) == ended
            for seat in seats_and_spectator(hand):
                assert from_json(to_json(view(ended, seat))) == view(ended, seat)
        else:
            with pytest.raises(IllegalAction):
                renege(hand, card)


@given(any_hand | testing.games(testing.rules()))
def test_states_and_views_are_frozen_values_that_round_trip(state):
    assert eval(repr(state), PASTED) == state
    for value in state, *(view(state, seat) for seat in seats_and_spectator(state)):
        twins = [
            from_json(to_json(value)),
            from_dict(to_dict(value)),
            pickle.loads(pickle.dumps(value)),
        ]
        assert twins == [value] * 3
        assert {hash(twin) for twin in twins} == {hash(value)}
        assert value != str(value)
        for name in "anything", *(name for name in dir(value) if not name.startswith("_")):
            with pytest.raises(AttributeError):
                setattr(value, name, 0)


@given(testing.hands(testing.rules(), phase="over"))
def test_views_lose_nothing(end):
    hands = course(end)
    for seat in seats_and_spectator(end):
        views = [view(hand, seat) for hand in hands]
        assert len(set(views)) == len({repr(seen) for seen in views}) == len(hands)
        for hand, seen in zip(hands, views, strict=True):
            assert all(getattr(seen, fact) == getattr(hand, fact) for fact in PUBLIC_FACTS)
            assert legal_actions(seen) == (legal_actions(hand) if seat == hand.turn else ())


def transformed(hand, change_card, change_trump=lambda trump: trump, shift=0, rules=None):
    """The same hand with its cards changed and its seats moved round."""

    def change(action):
        match action:
            case Call(trump, alone):
                return Call(change_trump(trump), alone)
            case Bid() | Moon():
                return attrs.evolve(action, trump=change_trump(action.trump))
            case GoUnder(cards):
                return GoUnder(map(change_card, cards))
            case Play(card) | Discard(card) | Give(card) | CallPartner(card):
                return type(action)(change_card(card))
        return action

    deal, players = hand.deal, hand.rules.players
    holdings = [
        map(change_card, deal.holdings[(seat - shift) % players]) for seat in range(players)
    ]
    deal = Deal(holdings, deal.upcard and change_card(deal.upcard), map(change_card, deal.kitty))
    start = new_hand(deal, dealer=(hand.dealer + shift) % players, rules=rules or hand.rules)
    twin = apply(start, *(change(action) for _, action in hand.history))
    return twin, {change(action) for action in legal_actions(hand)}


@given(any_hand, st.sampled_from(["CHDS", "SDHC", "HSCD", "DCSH"]), st.integers(0, 3))
def test_relabelling_suits_and_rotating_seats_changes_nothing(hand, labels, shift):
    suits, rules = dict(zip(Suit, map(Suit, labels), strict=True)), hand.rules
    if rules.joker and not rules.auction:
        rules = attrs.evolve(rules, joker_upcard=suits.get(rules.joker_upcard, "blind"))
    if rules.buck:
        buck = attrs.evolve(rules.buck, forced_suit=suits.get(rules.buck.forced_suit))
        rules = attrs.evolve(rules, buck=buck)
    twin, actions = transformed(
        hand,
        lambda card: Card(card.rank, suits.get(card.suit)),
        lambda t: suits.get(t, t),
        shift,
        rules,
    )
    moved = [(seat + shift) % rules.players for seat in range(rules.players)]
    assert set(legal_actions(twin)) == actions
    assert twin.turn == (None if hand.is_over else moved[hand.turn])
    assert tuple(twin.tricks_won[seat] for seat in moved) == hand.tricks_won
    assert (twin.points and tuple(twin.points[seat] for seat in moved)) == hand.points


@given(any_hand, st.data())
def test_views_leak_nothing(hand, data):
    seat = data.draw(st.sampled_from(seats_and_spectator(hand)))
    seen = view(hand, seat)
    unseen = [card for card, count in Counter(seen.unseen).items() if count == hand.rules.copies]
    unseen = [card for card in unseen if not (seen.contract and card == seen.contract.called)]
    pairs = list(zip(unseen, data.draw(st.permutations(unseen)), strict=True))
    for one, other in pairs[:8]:
        swap = {one: other, other: one}
        try:
            twin, _ = transformed(hand, lambda card, swap=swap: swap.get(card, card))
        except IllegalAction:
            continue  # the play so far rules this swap out
        for form in lambda seen: seen, to_json, repr, str, pickle.dumps:
            assert form(view(twin, seat)) == form(seen)


class WholeGames(RuleBasedStateMachine):
    """A game beside a plain list of the states that it went through."""

    @initialize(rules=testing.rules(), seed=st.integers())
    def start(self, rules, seed):
        self.states, self.seed = [new_game(rules)], seed

    @property
    def game(self):
        return self.states[-1]

    @precondition(lambda self: not self.game.is_over)
    @rule(steps=st.integers(1, 120), rng=st.randoms(use_true_random=True))
    def play_on(self, steps, rng):
        for _ in range(steps):
            if self.game.needs_deal:
                self.states.append(next_hand(self.game, seed=self.seed))
            elif actions := legal_actions(self.game):
                self.states.append(apply(self.game, rng.choice(actions), seat=self.game.turn))

    @precondition(lambda self: self.game.hand and self.game.hand.trick)
    @rule()
    def renege_if_possible(self):
        for card in reneges(self.game.hand)[:1]:
            self.states.append(renege(self.game, card))

    @rule(steps=st.integers(1, 30))
    def take_back(self, steps):
        for _ in range(min(steps, len(self.states) - 1)):
            assert undo(self.states.pop()) == self.game

    @rule()
    def save_and_resume(self):
        loaded = from_json(to_json(self.game))
        assert loaded == self.game
        self.states[-1] = loaded

    @invariant()
    def the_game_adds_up(self):
        game, seats = self.game, range(self.game.rules.players)
        assert game.scores == tuple(sum(hand.points[seat] for hand in game.hands) for seat in seats)
        assert [game.is_over, game.needs_deal, bool(legal_actions(game))].count(True) == 1
        rules = game.rules
        winning = min(max(game.scores), rules.target_score if rules.makers_go_out else inf)
        assert all(game.scores[seat] >= winning for seat in game.winners)
        assert view(game, 0).hands == tuple(view(hand, 0) for hand in game.hands)
        if game.hand:
            assert len(game.hand.history) < invariants.LONGEST_HAND  # every hand ends
            invariants.check(game.hand)


TestWholeGames = WholeGames.TestCase
TestWholeGames.settings = settings(
    max_examples=settings().max_examples // 3, stateful_step_count=20
)
