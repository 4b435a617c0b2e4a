"""Putting trick play to the engine's search, on terms that are derived from the core's scoring."""

from array import array
from collections.abc import Container, Sequence
from functools import lru_cache

from .._engine.running import compiled
from .._engine.solving import GOALS, hardest_goal
from .._engine.tricks import bits_for, order_of
from .._kernel import (
    TWIN,
    Course,
    Mask,
    TrickPlay,
    cards_in,
    makers_tricks,
    mask_of,
    partner_shown,
    result_if,
    team_of,
)

_SECONDS = 1 << TWIN  # the lowest bit of a second copy


def team_margin(points: Sequence[int], seat: int, team: Container[int]) -> float:
    """A seat's points less the mean of those who are against it in this hand."""
    others = [figure for other, figure in enumerate(points) if other not in team]
    return points[seat] - sum(others) / len(others)


class _Endgame:
    def __init__(self, stage: TrickPlay) -> None:
        contract, form = stage.contract, stage.form
        assert contract
        # The distinct results, worst for the makers first, and the trick counts that are as good.
        # A table may pay less for more tricks, so a goal is a set of counts, not a minimum.
        team = team_of(contract.maker, contract, form)
        scores = [
            result_if(contract.maker, n, contract, form).points for n in range(form.tricks + 1)
        ]
        self.points = sorted(
            set(scores), key=lambda points: team_margin(points, contract.maker, team)
        )
        goals = [
            sum(1 << won for won, score in enumerate(scores) if score in self.points[rank:])
            for rank in range(len(self.points))
        ]
        makers = sum(1 << seat for seat in team)
        cards = tuple(dict.fromkeys(cards_in(form.deck)))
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
        stage = partner_shown(stage, *holders) if holders else stage
    endgame, held = _endgame(stage), array("q")
    for seat, cards in enumerate(holdings):
        held.extend((0, 0) if seat in endgame.out else (cards % _SECONDS, cards >> TWIN))
    finished, count = divmod(course.played, stage.trick_size)
    won = makers_tricks(course.as_spectator().tricks_won, endgame.contract) if finished else 0
    trick = (course.led.bit, course.best.bit, course.winner) if course.led else (0, 0, 0)
    position = won, stage.form.tricks - finished, course.turn, count, *trick
    points: tuple[int, ...] = endgame.points[compiled(hardest_goal)(endgame.terms, held, *position)]
    return points
