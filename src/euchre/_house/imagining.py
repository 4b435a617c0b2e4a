"""What a result would pay under the house rules, when it has not been played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .._course.course import Course, Midway, Opening
from .._course.scoring import Points, usual_points
from .._rules.form import Form
from .._rules.house_settings import named
from .._stages.contract import Contract
from .._stages.stage import Unplayed
from .._stages.trick_play import TrickPlay, terms_of
from .asking import points_by
from .shown import ImaginedHand, NotImagined


class Payment(NamedTuple):
    points: Points
    doubt: str = ""  # why these are only an estimate, if they are


def payment_if(
    tricks: Sequence[int],
    contract: Contract | None,
    form: Form,
    dealer: int,
    real: Course | None = None,
) -> Payment:
    """The points if a hand ends with these tricks by seat, or without a contract is thrown in.

    ``real`` is how far that hand has really come. A rule that reads the cards is left out.
    """
    end = _imagined_end(tricks, contract, form, dealer)
    scored = usual_points(end)
    doubt = ""
    for rule in form.house.points:
        hand = ImaginedHand(end, real)
        try:
            scored = points_by(rule, hand, scored)
        except NotImagined as missing:
            doubt = f"{named(rule, 'points')} reads hand.{missing}"
        if hand.was_asked_for_history:
            doubt = f"{named(rule, 'points')} reads hand.history"
    return Payment(scored, doubt)


def _imagined_end(
    tricks: Sequence[int], contract: Contract | None, form: Form, dealer: int
) -> Course:
    """An endgame that is over as it begins."""
    if contract is None:
        return Course(Opening(form, dealer, None), Unplayed(form))
    no_cards = (0,) * form.players
    midway = Midway(contract, contract.maker, tuple(tricks), (), (), no_cards)
    over = TrickPlay(terms_of(contract, form.for_stages), None, 0, (), None, contract.maker)
    return Course(Opening(form, dealer, None, midway), over)
