"""The ways in which a hand can still end, as one seat sees it, and what each would pay.

They follow from the rules and from what is public, and never from how good anybody's cards are.
The points are asked of the scoring, and never worked out here.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import attrs

from .. import Action, Bid, Call, CallPartner, Contract, Moon, Pass, View
from .._actions.actions import face_down
from .._cards.masks import bit_of
from .._course.course import Course
from .._course.history import tricks_won
from .._course.scoring import Points, points, score_tricks
from .._house.asking import move_from
from .._house.imagining import payment_if
from .._moving.legality import public_objection
from .._moving.whereabouts import whereabouts_in
from .._stages.auction import Bidding
from .._stages.contract import counts_if, playing_teams, team_of, with_partner
from .._stages.exchanging import Parting
from .._stages.stage import Stage, offer_of
from .._stages.trick_play import TrickPlay
from .._states.facts import course_of


class Payoff(NamedTuple):
    ours: int
    theirs: int | None  # None where several other teams score apart


class Gamble(NamedTuple):
    """A lone hand or a moon that somebody of the seat's side has yet to choose."""

    is_a_partners: bool
    is_moon: bool


class Prospect(NamedTuple):
    """One way for the hand to end."""

    contract: Contract | None  # with any called partner shown
    won: int | None  # the tricks of the seat's team, or None if none is left to play
    payoff: Payoff
    is_estimate: bool = False  # a house rule could not say what it would pay
    gamble: Gamble | None = None


class Prospects:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.form = course_of(view).form
        self._gamblers = _gamblers(view)
        self._known: dict[Stage, frozenset[Prospect]] = {}

    def after(self, action: Action) -> frozenset[Prospect]:
        """Of a legal action. A bid is taken to stand, since one that is beaten pays nothing."""
        course = move_from(course_of(self.view), face_down(action)).after
        while isinstance(action, Bid | Moon) and isinstance(course.stage, Bidding):
            course = move_from(course, Pass()).after
        return self.at(course)

    def at(self, course: Course) -> frozenset[Prospect]:
        stage = course.stage
        if course.turn is None:
            scored = points(course)
            assert scored is not None
            return frozenset([Prospect(stage.contract, None, self._payoff(scored, stage.contract))])
        # The bidding reaches one stage in many ways, and which it took makes no difference to the
        # points. In trick play, only the seat's own next card is looked at, and each has its stage.
        if stage not in self._known:
            if isinstance(stage, TrickPlay):
                found = frozenset(self._of_play(course, stage))
            else:
                following = [move_from(course, action).after for action in self._next_moves(course)]
                found = frozenset().union(*map(self.at, following))
            self._known[stage] = found
        return self._known[stage]

    def _next_moves(self, course: Course) -> list[Action]:
        """One of each that could make a difference, before the tricks."""
        stage = course.stage
        if isinstance(stage, Parting):
            assert stage.hidden_action
            return [stage.hidden_action]
        spoken = offer_of(stage).spoken
        if isinstance(spoken[0], CallPartner):
            return [spoken[0]]
        house = self.form.house
        does_trump_matter = (house.target or house.points) and not isinstance(stage, Bidding)
        different: dict[object, Action] = {}
        for action in spoken:
            likeness = action if does_trump_matter else _without_its_trump(action)
            if likeness not in different and not public_objection(course, action):
                different[likeness] = action
        return list(different.values() or spoken)  # rules that forbid everything are waived

    def _of_play(self, course: Course, stage: TrickPlay) -> Iterator[Prospect]:
        so_far = tricks_won(course)
        for contract in self._true_contracts(stage):
            for takers in self._sharings(stage, contract):
                rest = counts_if(Counter(takers).items(), contract, self.form)
                tricks = [won + more for won, more in zip(so_far, rest, strict=True)]
                yield self._played_out(course, contract, tricks)

    def _true_contracts(self, stage: TrickPlay) -> list[Contract]:
        """While a partner is secret, there is one for each place where the called card may lie."""
        contract = stage.contract
        if not stage.terms.secret:
            return [contract]
        places: list[int] = list(range(self.form.players + 1))
        if self.view.contract and self.view.contract.called:
            where = whereabouts_in(self.view)
            called = bit_of(self.view.contract.called)
            places = [
                place
                for place, cards in enumerate(where.possible)
                if cards & called and where.sizes[place]
            ]
        # The places after the seats are the kitty and the discards, which make nobody a partner.
        return [
            with_partner(contract, each) if each in self.form.seats else contract for each in places
        ]

    def _sharings(self, stage: TrickPlay, contract: Contract) -> Iterator[tuple[int, ...]]:
        """For each trick that is left, a seat of the team that takes it."""
        teams = playing_teams(contract, self.form)
        takers = [team[0] for team in teams]
        if not self._tries_every_sharing():
            ours = [team[0] for team in teams if self.seat in team]
            others = [team[0] for team in teams if self.seat not in team]
            takers = ours + others[:1]
        if not stage.trick:
            yield from combinations_with_replacement(takers, stage.tricks_left)
            return
        assert stage.turn is not None
        still_to_play = [stage.turn]
        while len(stage.trick) + len(still_to_play) < stage.terms.trick_size:
            still_to_play.append(stage.terms.next_seat[still_to_play[-1]])
        for rest in combinations_with_replacement(takers, stage.tricks_left - 1):
            for first in stage.winner, *still_to_play:
                yield first, *rest

    def _tries_every_sharing(self) -> bool:
        """Only a house rule can mind which of the others takes a trick."""
        return bool(self.form.house.points) and not self._leaves_cases_out()

    def _leaves_cases_out(self) -> bool:
        """Whether a rule on the points would have too many to be asked of, as in a big auction.

        There the others' bids are tried in one trump, and their tricks all go to one of them.
        """
        form = self.form
        is_bidding_trumps = form.bids_name_trump and self.view.contract is None
        return bool(form.bids) and (form.scores_apart or is_bidding_trumps)

    def _played_out(self, course: Course, contract: Contract, tricks: Sequence[int]) -> Prospect:
        form = self.form
        won = tricks[self.seat]
        if form.calls_partner:  # each seat has counted its own
            won = sum(tricks[seat] for seat in team_of(self.seat, contract, form))
        gamble = self._gamble_in(contract)
        if not form.house.points:
            scored = score_tricks(tricks, contract, form)
            return Prospect(contract, won, self._payoff(scored, contract), gamble=gamble)
        paid = payment_if(tricks, contract, form, self.view.dealer, course)
        is_estimate = bool(paid.doubt) or self._leaves_cases_out()
        return Prospect(contract, won, self._payoff(paid.points, contract), is_estimate, gamble)

    def _gamble_in(self, contract: Contract) -> Gamble | None:
        side = self.form.side_of(self.seat)
        if contract.lone_defender in side:
            player = contract.lone_defender
        elif contract.maker in side and (contract.alone or contract.moon):
            player = contract.maker
        else:
            return None
        if player in self._gamblers:
            return None
        return Gamble(is_a_partners=player != self.seat, is_moon=contract.moon)

    def _payoff(self, scored: Points, contract: Contract | None) -> Payoff:
        form = self.form
        if form.scores_apart:
            return Payoff(scored[self.seat], None)
        team = team_of(self.seat, contract, form) if contract else form.side_of(self.seat)
        others = [scored[seat] for seat in form.seats if seat not in team]
        # Only a house rule can pay them differently. Then the biggest gain or else loss is told.
        return Payoff(scored[self.seat], max(others) if max(others) > 0 else min(others))


prospects_of = lru_cache(maxsize=16)(Prospects)  # a page asks of each choice in turn


def _gamblers(view: View) -> set[int]:
    """The seats that have already chosen to play alone or to shoot the moon."""
    seats = set()
    if view.high_bid:
        bidder, bid = view.high_bid
        if isinstance(bid, Moon):
            seats.add(bidder)
    if view.contract and view.contract.alone:
        seats.add(view.contract.maker)
    if view.contract and view.contract.lone_defender is not None:
        seats.add(view.contract.lone_defender)
    return seats


def _without_its_trump(action: Action) -> object:
    if isinstance(action, Call):
        return Call, action.alone
    if isinstance(action, Bid | Moon):
        return attrs.evolve(action, trump=None)
    return action
