"""Putting trick play to the engine's search, on terms that are derived from the core's scoring."""

from array import array
from collections.abc import Container, Sequence
from functools import lru_cache

from .._cards.masks import TWIN, Mask, cards_in, mask_of
from .._course.course import Course
from .._course.history import tricks_won
from .._course.scoring import result_if
from .._engine.running import compiled
from .._engine.solving import GOALS, hardest_goal
from .._engine.tricks import bits_for, order_of
from .._stages.contract import makers_tricks, team_of
from .._stages.trick_play import Terms, TrickPlay, partner_shown

_SECONDS = 1 << TWIN  # the lowest bit of a second copy


def team_margin(points: Sequence[int], seat: int, team: Container[int]) -> float:
    """A seat's points less the mean of those who are against it in this hand."""
    others = [figure for other, figure in enumerate(points) if other not in team]
    return points[seat] - sum(others) / len(others)


class _Endgame:
    def __init__(self, terms: Terms) -> None:
        contract, form = terms.contract, terms.form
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
        self.terms = array("q", [form.players, makers, order_of(terms.left_of), len(goals)])
        self.terms.extend([bits.get(n, 0) for n in range(GOALS - len(self.terms))] + goals)
        self.contract, self.out = contract, contract.sitting_out


_endgame = lru_cache(maxsize=1024)(_Endgame)


def solved_points(course: Course, holdings: Sequence[Mask]) -> tuple[int, ...]:
    """By seat, the points under best play from a moment of trick play between two teams."""
    stage = course.stage
    assert isinstance(stage, TrickPlay)
    terms = stage.terms
    for seat, cards in enumerate(holdings):
        if cards & terms.secret:  # with every card seen, so is the partner
            terms = partner_shown(terms, seat)
    endgame, held = _endgame(terms), array("q")
    for seat, cards in enumerate(holdings):
        held.extend((0, 0) if seat in endgame.out else (cards % _SECONDS, cards >> TWIN))
    is_first_trick = stage.tricks_left == terms.form.tricks
    won = 0 if is_first_trick else makers_tricks(tricks_won(course), endgame.contract)
    trick = (stage.trick[0].bit, stage.best.bit, stage.winner) if stage.best else (0, 0, 0)
    position = won, stage.tricks_left, stage.turn, len(stage.trick), *trick
    points: tuple[int, ...] = endgame.points[compiled(hardest_goal)(endgame.terms, held, *position)]
    return points
