"""Putting trick play to the engine's search, on terms that are derived from the core's scoring."""

from array import array
from collections.abc import Container, Sequence
from functools import lru_cache

from .._engine.compiling import compiled
from .._engine.solving import GOALS, hardest_goal
from .._engine.tricks import bits_for, order_of
from .._kernel import (
    FIRST_COPIES,
    TWIN,
    Course,
    Mask,
    TrickPlay,
    cards_in,
    makers_tricks,
    mask_of,
    score_makers_tricks,
    team_of,
    tricks_won,
)


def margin(points: Sequence[int], seat: int, team: Container[int]) -> float:
    """A seat's points less the mean of those who are against it in this hand."""
    others = [figure for other, figure in enumerate(points) if other not in team]
    return points[seat] - sum(others) / len(others)


class _Endgame:
    def __init__(self, stage: TrickPlay) -> None:
        contract, form = stage.contract, stage.form
        assert contract
        # The distinct results, worst for the makers first, and the trick counts that are as good.
        # A table may pay less for more tricks, so a goal is a set of counts, not a minimum.
        scores = [score_makers_tricks(won, contract, form) for won in range(form.tricks + 1)]
        team = team_of(contract.maker, contract, form)
        self.points = sorted(set(scores), key=lambda points: margin(points, contract.maker, team))
        goals = [
            sum(1 << won for won, score in enumerate(scores) if score in self.points[rank:])
            for rank in range(len(self.points))
        ]
        makers = sum(1 << seat for seat in team)
        cards = cards_in(form.deck & FIRST_COPIES)
        lengths = [mask_of([card]).bit_length() for card in cards]
        bits = dict(zip(lengths, bits_for(cards, contract.trump), strict=True))
        self.terms = array("q", [form.players, makers, order_of(stage.left), len(goals)])
        self.terms.extend([bits.get(n, 0) for n in range(GOALS - len(self.terms))] + goals)
        self.contract, self.out = contract, contract.sitting_out


_endgame = lru_cache(maxsize=1024)(_Endgame)


def solved_points(course: Course, holdings: Sequence[Mask]) -> tuple[int, ...]:
    """By seat, the points under best play from a moment of trick play between two teams."""
    stage = course.stage
    assert isinstance(stage, TrickPlay)
    if stage.secret is not None:  # with every card seen, so is the partner
        holders = [seat for seat, cards in enumerate(holdings) if cards >> stage.secret & 1]
        stage = stage.with_partner(*holders) if holders else stage
    endgame, held = _endgame(stage), array("q")
    for seat, cards in enumerate(holdings):
        held.extend((0, 0) if seat in endgame.out else (cards & FIRST_COPIES, cards >> TWIN))
    finished, count = divmod(course.played, stage.trick_size)
    won = makers_tricks(tricks_won(course), endgame.contract) if finished else 0
    trick = (course.led.bit, course.best.bit, course.winner) if course.led else (0, 0, 0)
    position = won, stage.form.tricks - finished, course.turn, count, *trick
    points: tuple[int, ...] = endgame.points[compiled(hardest_goal)(endgame.terms, held, *position)]
    return points
