"""What a table decides about its game outside the turn order. Each ruling is one step."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from .._course.course import Course
from .score import Score

Kind: TypeAlias = Literal["adjust", "void_hand", "forfeit"]
KINDS = get_args(Kind)


class Ruling(NamedTuple):
    kind: Kind  # its verb
    points: tuple[int, ...] | None = None
    dealer: int | None = None
    seat: int | None = None

    def applied_to(self, score: Score, last: Course | None) -> Score:
        if self.points is not None:
            score = score.adjusted(self.points, last)
        if self.dealer is not None:
            score = score._replace(dealer=self.dealer)
        return score if self.seat is None else score.forfeited(self.seat)

    def as_code(self, game: str) -> str:
        given = [f"{name}={value}" for name, value in self._asdict().items() if value is not None]
        return f"{self.kind}({', '.join([game, *given[1:]])})"
