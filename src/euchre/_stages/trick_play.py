"""Trick play, which knows the contract and nothing of how it came about."""

from copy import copy
from functools import lru_cache

from .._actions.actions import Action, Concede, Play, Renege, ToTrick
from .._actions.on_cards import PLAYS
from .._actions.refusal import Reason
from .._cards.card import index_of, trump_name
from .._cards.masks import Mask
from .._cards.tables import Standing, standings
from .contract import Contract
from .stage import Decision, Demand, Midway, Objection, Phase, Setting, Stage, not_in_rules
from .teams import counted_with, playing_teams, with_partner


class TrickPlay(Stage):
    """The last stage, which lasts through all the tricks. Its `seat` leads to the first."""

    __slots__ = ("counted_with", "left", "length", "secret", "standings", "trick_size")

    phase = Phase.PLAYING
    decision = Decision.LEAD
    task = "play a card"

    def __init__(self, setting: Setting, seat: int, contract: Contract) -> None:
        super().__init__(setting, seat, contract)
        form, out = setting.form, contract.sitting_out
        self.standings = standings(contract.trump, form.rules.copies)
        self.left = tuple(form.left_of(each, out) for each in form.seats)  # the next that plays
        self.counted_with = tuple([counted_with(each, contract, form) for each in form.seats])
        # The index of the called card, until its holder is shown.
        self.secret = (
            index_of(contract.called) if contract.called and contract.partner is None else None
        )
        self.trick_size = form.players - len(out)
        self.length = self.trick_size * form.tricks  # how many cards are played in all

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Renege):
            return self._objection_to_showing(action)
        if isinstance(action, ToTrick):
            return None
        if isinstance(action, Concede):
            return self._objection_to_conceding(action)
        return super().objection(action)

    def asks_partner(self, renege: Renege) -> bool:
        """Whether the penalty must say who the partner was, because no card has shown it."""
        return self.secret not in (None, index_of(renege.card))

    def _objection_to_showing(self, renege: Renege) -> Objection | None:
        if not self.asks_partner(renege):
            return None if renege.partner is None else not_in_rules(renege, "no partner is secret")
        if renege.partner in self.form.seats:
            return None
        how = f"as in 'renege {renege.card} partner 2'"
        return not_in_rules(renege, f"say who had the called card, or else the maker, {how}")

    def _objection_to_conceding(self, action: Concede) -> Objection | None:
        teams = self.playing_teams()
        rivals = [team for team in teams if action.seat not in team]
        if self.secret is not None:
            why = "the called partner is not yet known"
        elif rivals == teams:
            why = "it has no part in this hand"
        elif len(rivals) == 1:
            is_needless = action.to is not None and not (
                self.form.calls_partner and action.to in rivals[0]
            )
            why = "there is only one other team, so leave out to=" * is_needless
        else:
            is_named = any(action.to in team for team in rivals)
            why = (
                ""
                if is_named
                else f"{len(teams)} teams count tricks, so say whom they go to, as to="
            )
        return not_in_rules(action, why) if why else None

    def playing_teams(self) -> list[tuple[int, ...]]:
        assert self.contract
        return playing_teams(self.contract, self.form)

    def takers(self, concession: Concede) -> tuple[int, ...]:
        """The seats whose count gets the rest of the tricks by a concession."""
        if concession.to is not None:
            return self.counted_with[concession.to]
        (team,) = (team for team in self.playing_teams() if concession.seat not in team)
        return self.counted_with[
            next(s for s in self.form.round_from(concession.seat) if s in team)
        ]

    def demand(self, action: Action, led: Standing | None = None) -> Demand | None:
        """Only a holding with none of the suit led may fail to follow. A renege is the reverse."""
        if type(action) is Play:
            return None if led is None or action.card._bit & led.followers else _void_in(led)
        if type(action) is Renege:
            followers = led.followers if led and not action.card._bit & led.followers else 0
            words = f"breaks no rule of following suit with {action.card}, so it is no renege"
            return Demand(Objection(Reason.NOT_A_RENEGE, words), at_least=((1, followers),))
        return None

    def choices(self, holding: Mask, upcard: Mask, led: Standing | None) -> tuple[Action, ...]:
        return tuple(
            [
                play
                for play in PLAYS.of(holding)
                if (not (needed := self.demand(play, led)) or needed.is_met(holding))
                and not self.objection(play)
            ]
        )


class Resumed(TrickPlay):
    """Trick play that begins in its middle, as an endgame's does."""

    midway: Midway

    def __init__(self, setting: Setting, midway: Midway) -> None:
        super().__init__(setting, midway.leader, midway.contract)
        self.midway = midway
        self.seats = [midway.leader]  # who played each card on the table, and who is next
        for _ in midway.trick:
            self.seats.append(self.left[self.seats[-1]])


@lru_cache(maxsize=4096)  # and not kept by the stage, which views share
def partner_shown(stage: TrickPlay, holder: int) -> TrickPlay:
    """The same play, once everybody knows who has the called card."""
    assert stage.contract
    shown = copy(stage)
    shown.contract, shown.secret = with_partner(stage.contract, holder), None
    return shown


@lru_cache(maxsize=512)
def _void_in(led: Standing) -> Demand:
    objection = Objection(Reason.MUST_FOLLOW_SUIT, f"must follow {trump_name(led.suit)}")
    return Demand(objection, none_of=led.followers)


def first_lead(setting: Setting, contract: Contract, left_of: int) -> TrickPlay:
    """Trick play, led by the first seat that plays on the left of this one."""
    return TrickPlay(setting, setting.form.left_of(left_of, contract.sitting_out), contract)
