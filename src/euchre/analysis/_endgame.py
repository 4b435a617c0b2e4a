"""Putting trick play to the engine's search, on terms that are derived from the core's scoring."""

from array import array
from collections.abc import Container, Sequence
from functools import lru_cache

from .. import Contract, is_trump
from .._cards.masks import FIRST_COPIES, TWIN, Mask, bit_of, cards_in, mask_of
from .._course.course import Course
from .._course.history import tricks_won
from .._course.scoring import Points, result_if
from .._engine.lanes import lanes_under
from .._rules.form import Form
from .._rules.sizes import MOST_PLAYERS
from .._stages.contract import makers_tricks, team_of
from .._stages.trick_play import Terms, TrickPlay, partner_shown


def team_margin(points: Sequence[int], seat: int, team: Container[int]) -> int:
    """A seat's points less those of the other team, whose seats all score alike."""
    rival = next(other for other in range(len(points)) if other not in team)
    return points[seat] - points[rival]


def solved_points(course: Course, holdings: Sequence[Mask]) -> Points:
    """By seat, the points under best play from a moment of trick play between two teams."""
    stage = course.stage
    assert isinstance(stage, TrickPlay)
    terms = stage.terms
    if called_card := terms.secret:  # with every card seen, so is the partner
        for seat, cards in enumerate(holdings):
            if cards & called_card:
                terms = partner_shown(terms, seat)
    won = 0
    if stage.tricks_left < terms.form.tricks:
        won = makers_tricks(tricks_won(course), terms.contract)
    return _solver_for(terms, stage.turn).points(stage, holdings, won)


class _Solver:
    """For the positions of one contract in which one seat is to act."""

    def __init__(self, terms: Terms, turn: int) -> None:
        from .._engine import solving  # only now, since it loads numba

        contract = terms.contract
        form = terms.form
        self._search = solving.hardest_goal
        self._results, self._goals = _results_and_goals(contract, form)

        self._seats = [turn]  # those that play, in their order
        while len(self._seats) < terms.trick_size:
            self._seats.append(terms.next_seat[self._seats[-1]])
        # The search always takes six holdings, and calls a seat by its place in that order.
        self._empty_places = [0] * (MOST_PLAYERS - terms.trick_size)
        team = team_of(contract.maker, contract, form)
        self._makers = sum(1 << player for player, seat in enumerate(self._seats) if seat in team)

        cards = cards_in(form.deck & FIRST_COPIES)
        self._trumps = mask_of(card for card in cards if is_trump(card, contract.trump))
        # Every card, lane by lane and from the worst up, with a fence on each side of a lane.
        self._order = array("q", [solving.FENCE])
        for lane in filter(None, lanes_under(contract.trump, cards)):
            self._order.extend(map(bit_of, reversed(lane)))
            self._order.append(solving.FENCE)

    def points(self, stage: TrickPlay, holdings: Sequence[Mask], won: int) -> Points:
        held = [holdings[seat] for seat in self._seats] + self._empty_places
        firsts = tuple([cards & FIRST_COPIES for cards in held])
        seconds = tuple([cards >> TWIN for cards in held])
        led = best = winner = 0
        if stage.best:
            led = stage.trick[0].bit
            best = stage.best.bit
            winner = self._seats.index(stage.winner)
        of_the_contract = self._order, self._trumps, self._goals, self._makers, len(self._seats)
        of_the_trick = len(stage.trick), led, best, winner
        place = self._search(
            *of_the_contract, firsts, seconds, won, stage.tricks_left, *of_the_trick
        )
        return self._results[place]


_solver_for = lru_cache(maxsize=1024)(_Solver)


def _results_and_goals(contract: Contract, form: Form) -> tuple[list[Points], Sequence[int]]:
    """The different results, the makers' worst first, and the goal of the search for each.

    A goal has bit n set if n tricks give the makers that result or a better one.
    """
    maker = contract.maker
    team = team_of(maker, contract, form)
    by_count = [result_if(maker, won, contract, form).points for won in range(form.tricks + 1)]
    results = sorted(set(by_count), key=lambda points: team_margin(points, maker, team))
    goals = array("q")
    for place in range(len(results)):
        good_counts = [won for won, points in enumerate(by_count) if points in results[place:]]
        goals.append(sum(1 << won for won in good_counts))
    return results, goals
