"""A server written the obvious way, and clients that do their worst to it."""

import json

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

import euchre
from euchre import IllegalAction, Reason, events, legal_actions, testing, view

NUMBER = st.integers(0, 99)
# Few seeds, so that games come that differ in nothing but their past.
SEED = st.integers(0, 1)


class Server(RuleBasedStateMachine):
    @initialize(rules=testing.rules(), seed=SEED)
    def open(self, rules, seed):
        self.line = [euchre.new_game(rules)]  # each state that has led to the present one
        self.sent, self.moves = [], []  # the views that clients got, and the moves that they chose
        self.go(euchre.next_hand(self.game, seed=seed))

    @property
    def game(self):
        return self.line[-1]

    def go(self, game):
        self.line.append(game)

    def send(self, seat):
        """A client's view, with the key as it arrives in JSON."""
        seen = view(self.game, seat)
        self.sent.append((seen, json.loads(euchre.to_json(seen))["key"]))
        return self.sent[-1]

    @rule(number=NUMBER)
    def a_client_looks(self, number):
        self.send([None, *range(self.game.rules.players)][number % (self.game.rules.players + 1)])

    @precondition(lambda self: self.game.turn is not None)
    @rule(number=NUMBER, is_delayed=st.booleans())
    def a_client_chooses(self, number, is_delayed):
        seen, key = self.send(self.game.turn)
        actions = legal_actions(seen)
        self.moves.append((seen, key, str(actions[number % len(actions)])))
        if not is_delayed:
            self.a_move_arrives(0)

    @rule(count=st.integers(1, 30), number=NUMBER, seed=SEED)
    def play_goes_on(self, count, number, seed):
        for _ in range(count):
            if self.game.needs_deal:
                self.go(euchre.next_hand(self.game, seed=seed))
            elif not self.game.is_over:
                self.a_client_chooses(number, is_delayed=False)

    @precondition(lambda self: self.moves)
    @rule(age=NUMBER)
    def a_move_arrives(self, age):
        chosen_in, key, action = self.moves[-1 - age % len(self.moves)]
        if view(self.game, chosen_in.seat) == chosen_in:
            self.go(euchre.submit(self.game, action, seat=chosen_in.seat, key=key))
            assert self.game == euchre.apply(self.line[-2], action)
        else:
            self.is_refused(Reason.STALE, action, chosen_in.seat, key)

    @precondition(lambda self: self.moves)
    @rule(number=NUMBER)
    def somebody_else_sends_the_last_move(self, number):
        chosen_in, key, action = self.moves[-1]
        self.is_refused(Reason.OUT_OF_TURN, action, None, key)
        if (seat := number % self.game.rules.players) not in (self.game.turn, chosen_in.seat):
            self.is_refused(Reason.STALE, action, seat, key)
            self.is_refused(Reason.OUT_OF_TURN, action, seat, self.send(seat)[1])

    def is_refused(self, reason, action, seat, key):
        with pytest.raises(IllegalAction) as caught:
            euchre.submit(self.game, action, seat=seat, key=key)
        assert caught.value.reason is reason

    @rule(count=st.integers(1, 4))
    def the_table_undoes(self, count):
        for _ in range(min(count, self.game.step)):
            undone = euchre.undo(self.line.pop())
            assert undone == self.game
            self.line[-1] = undone

    @rule(seed=SEED)
    def a_new_game_begins(self, seed):
        self.line = [euchre.new_game(self.game.rules)]
        self.go(euchre.next_hand(self.game, seed=seed))

    @rule()
    def the_server_restarts(self):
        self.line[-1] = euchre.from_json(euchre.to_json(self.game))

    @precondition(lambda self: self.sent)
    @rule(age=NUMBER)
    def a_client_catches_up(self, age):
        had, key = self.sent[-1 - age % len(self.sent)]
        now = view(self.game, had.seat)
        if had.step < len(self.line) and view(self.line[had.step], had.seat) == had:
            assert events.since(had) + events.since(now, key) == events.since(now)
        else:
            with pytest.raises(IllegalAction) as caught:
                events.since(now, key)
            assert caught.value.reason is Reason.STALE


TestServer = Server.TestCase
TestServer.settings = settings(stateful_step_count=40)
