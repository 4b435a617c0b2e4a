"""Trick play, which knows the contract and nothing of how it came about."""

from functools import lru_cache

from .._actions.actions import Action, Play, Renege
from .._actions.on_cards import PLAYS
from .._actions.refusal import Reason
from .._cards.card import trump_name
from .._cards.masks import Mask
from .._cards.tables import Standing, standings
from .contract import Contract, team_of
from .stage import Decision, Demand, Objection, Phase, Setting, Stage


class TrickPlay(Stage):
    """The last stage, which lasts through all the tricks. Its `seat` leads to the first."""

    __slots__ = ("left", "length", "standings", "teams", "trick_size")

    phase = Phase.PLAYING
    decision = Decision.LEAD
    task = "play a card"

    def __init__(self, setting: Setting, seat: int, contract: Contract) -> None:
        super().__init__(setting, seat, contract)
        form, out = setting.form, contract.sitting_out
        self.standings = standings(contract.trump, form.rules.copies)
        self.left = tuple(form.left_of(each, out) for each in form.seats)  # the next that plays
        self.teams = tuple(team_of(each, contract, form) for each in form.seats)
        self.trick_size = form.players - len(out)
        self.length = self.trick_size * form.tricks  # how many cards are played in all

    def objection(self, action: Action) -> Objection | None:
        return None if isinstance(action, (Play, Renege)) else super().objection(action)

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        """Only a holding with none of the suit led may fail to follow. A renege is the reverse."""
        follows = led is None or action.card._bit & led.followers  # type: ignore[union-attr]
        if isinstance(action, Renege):
            no_renege = Objection(
                Reason.NOT_A_RENEGE, f"may play {action.card}, so it is no renege"
            )
            return Demand(no_renege, at_least=((1, 0 if follows or not led else led.followers),))
        return None if follows or not led else _void_in(led)

    def choices(self, holding: Mask, upcard: Mask, led: Standing | None) -> tuple[Action, ...]:
        return tuple(
            [
                play
                for play in PLAYS.of(holding)
                if not self.objection(play)
                and (not (needed := self.demand(play, led)) or needed.is_met(holding))
            ]
        )


@lru_cache(maxsize=512)
def _void_in(led: Standing) -> Demand:
    objection = Objection(Reason.MUST_FOLLOW_SUIT, f"must follow {trump_name(led.suit)}")
    return Demand(objection, none_of=led.followers)


def first_lead(setting: Setting, contract: Contract, left_of: int) -> TrickPlay:
    """Trick play, led by the first seat that plays on the left of this one."""
    return TrickPlay(setting, setting.form.left_of(left_of, contract.sitting_out), contract)
