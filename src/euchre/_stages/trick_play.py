"""Trick play, which knows the contract and nothing of how it came about."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

import attrs

from .._actions.actions import Action, Claim, Concede, Play, Renege, ToTrick
from .._actions.choices import Choices, Laid, plays_of
from .._actions.refusal import Reason
from .._cards.card import Card, trump_name
from .._cards.masks import Mask, bit_of
from .._cards.tricks import RankedCard, ranked_cards
from .._rules.form import Form
from .contract import Contract, counted_with, playing_teams, with_partner
from .stage import Decision, Demand, Objection, Phase, Stage, hopeless, not_in_rules


@attrs.frozen(cache_hash=True)
class Terms:
    """What stays the same through the tricks of a hand. `terms_of` works it out."""

    contract: Contract
    form: Form
    ranked: tuple[RankedCard, ...] = attrs.field(eq=False)  # every card, by its index
    next_seat: tuple[int, ...]  # by seat, the next that plays
    counted_with: tuple[tuple[int, ...], ...]  # by seat, those whose count its tricks go to
    trick_size: int
    secret: Mask  # the called card, until its holder is shown


@lru_cache(maxsize=4096)
def terms_of(contract: Contract, form: Form) -> Terms:
    secret = 0
    if contract.called and contract.partner is None:
        secret = bit_of(contract.called)
    return Terms(
        contract,
        form,
        ranked=ranked_cards(contract.trump, form.rules.copies),
        next_seat=tuple(form.left_of(seat, contract.sitting_out) for seat in form.seats),
        counted_with=tuple(counted_with(seat, contract, form) for seat in form.seats),
        trick_size=form.players - len(contract.sitting_out),
        secret=secret,
    )


def partner_shown(terms: Terms, holder: int) -> Terms:
    """The terms once everybody knows who has the called card. The maker stands for nobody."""
    return terms_of(with_partner(terms.contract, holder), terms.form)


# One is made for every card, and a frozen class is slow to make, so `Final` guards its fields.
@attrs.define(unsafe_hash=True, on_setattr=attrs.setters.NO_OP, weakref_slot=False)
class TrickPlay(Stage):
    """A seat is to play a card."""

    phase = Phase.PLAYING
    task = "play a card"

    terms: Final[Terms]
    turn: Final[int | None]
    tricks_left: Final[int]  # with the one in progress
    trick: Final[tuple[RankedCard, ...]]  # the cards on the table, from the lead
    best: Final[RankedCard | None]  # the one that is winning
    winner: Final[int]  # its seat, or between tricks the seat that took the last

    @property
    def form(self) -> Form:
        return self.terms.form

    @property
    def contract(self) -> Contract:
        return self.terms.contract

    @property
    def decision(self) -> Decision | None:
        if self.turn is None:
            return None
        return Decision.FOLLOW if self.trick else Decision.LEAD

    @property
    def led(self) -> RankedCard | None:
        return self.trick[0] if self.trick else None

    def choices(self, holding: Mask, laid: Laid, upcard: Card | None) -> Choices:
        """A seat must follow the suit that was led, if it can."""
        if self.trick:
            followers = holding & self.trick[0].followers
            if followers:
                return plays_of(followers)
        return plays_of(holding)

    def demand(self, action: Action) -> Demand | None:
        """So a card that fails to follow says that the seat has none. A renege is the reverse."""
        if not isinstance(action, ToTrick):
            return None
        led = self.led
        fails_to_follow = led is not None and not bit_of(action.card) & led.followers
        if isinstance(action, Renege):
            words = f"breaks no rule of following suit with {action.card}, so it is no renege"
            broken = Objection(Reason.NOT_A_RENEGE, words)
            if led and fails_to_follow:
                return Demand(broken, at_least=((1, led.followers),))
            return hopeless(broken)
        if led and fails_to_follow:
            words = f"must follow {trump_name(led.suit)}"
            return Demand(Objection(Reason.MUST_FOLLOW_SUIT, words), none_of=led.followers)
        return None

    def after(self, action: Action) -> TrickPlay:
        """Play goes to the left, and the winner of a trick leads to the next."""
        if not isinstance(action, Play):
            return self._ended_by(action)
        terms = self.terms
        seat = self.turn
        assert seat is not None
        card = terms.ranked[action.card._index]
        if card.bit == terms.secret:
            terms = partner_shown(terms, seat)

        best = self.best
        winner = self.winner
        if best is None or best.beaten_by[card.index]:
            best = card
            winner = seat

        trick = self.trick
        trick += (card,)
        if len(trick) < terms.trick_size:
            return TrickPlay(terms, terms.next_seat[seat], self.tricks_left, trick, best, winner)
        tricks_left = self.tricks_left - 1
        leader = winner if tricks_left else None
        return TrickPlay(terms, leader, tricks_left, (), None, winner)

    def with_contract(self, contract: Contract) -> Stage:
        return attrs.evolve(self, terms=terms_of(contract, self.form))

    def seats_in_trick(self) -> tuple[int, ...]:
        """Who played each card on the table, and then the seat that is to play."""
        assert self.turn is not None
        out = self.contract.sitting_out
        playing = [seat for seat in self.form.round_from(self.turn) if seat not in out]
        return tuple(playing[-1 - len(self.trick) :])

    def objection(self, action: Action) -> Objection | None:
        if isinstance(action, Play):
            return None
        if isinstance(action, Renege):
            return self._objection_to_showing(action)
        if isinstance(action, Concede | Claim) and self.terms.secret:
            return not_in_rules(action, "the called partner is not yet known")
        if isinstance(action, Concede):
            return self._objection_to_conceding(action)
        if isinstance(action, Claim):
            return None
        return super().objection(action)

    # The rest is about hands that end early.

    def _ended_by(self, action: Action) -> TrickPlay:
        terms = self.terms
        if isinstance(action, Renege) and terms.secret:
            # The penalty shows the partner. A renege names that seat, unless it is made with the
            # called card itself.
            holder = self.turn if action.partner is None else action.partner
            assert holder is not None
            terms = partner_shown(terms, holder)
        return TrickPlay(terms, None, self.tricks_left, (), None, self.winner)

    def asks_partner(self, renege: Renege) -> bool:
        """Whether the penalty must say who the partner was, because no card has shown it."""
        return self.terms.secret not in (0, bit_of(renege.card))

    def _objection_to_showing(self, renege: Renege) -> Objection | None:
        if not self.asks_partner(renege):
            return None if renege.partner is None else not_in_rules(renege, "no partner is secret")
        if renege.partner in self.form.seats:
            return None
        how = f"as in 'renege {renege.card} partner 2'"
        return not_in_rules(renege, f"say who had the called card, or else the maker, {how}")

    def rivals_of(self, seat: int) -> list[tuple[int, ...]]:
        """The teams that play against a seat."""
        return [team for team in playing_teams(self.contract, self.form) if seat not in team]

    def must_name_taker(self, seat: int) -> bool:
        """Whether a seat that concedes must say whom the tricks go to."""
        return len(self.rivals_of(seat)) > 1

    def _objection_to_conceding(self, action: Concede) -> Objection | None:
        rivals = self.rivals_of(action.seat)
        # Old saves have concessions by a lone player's partner, so only `concede` refuses those.
        is_on_no_team = rivals == playing_teams(self.contract, self.form)
        if is_on_no_team:
            return not_in_rules(action, "it has no part in this hand")
        names_a_rival = any(action.to in team for team in rivals)
        if self.must_name_taker(action.seat) and not names_a_rival:
            why = f"{len(rivals) + 1} teams count tricks, so say whom they go to, as to="
            return not_in_rules(action, why)
        if len(rivals) == 1 and action.to is not None:
            # Where partners are called, each seat of the other team keeps its own count.
            may_choose = self.form.calls_partner and names_a_rival
            if not may_choose:
                return not_in_rules(action, "there is only one other team, so leave out to=")
        return None

    def taker(self, concession: Concede) -> int:
        """The seat that gets the rest of the tricks by a concession."""
        if concession.to is not None:
            return concession.to
        (team,) = self.rivals_of(concession.seat)
        return next(seat for seat in self.form.round_from(concession.seat) if seat in team)


def lead_by(leader: int, terms: Terms, tricks_left: int) -> TrickPlay:
    """The stage at which a seat is to lead."""
    return TrickPlay(terms, leader, tricks_left, trick=(), best=None, winner=leader)


def first_lead(form: Form, contract: Contract, after_seat: int) -> TrickPlay:
    """The first trick, led by the first seat that plays on the left of this one."""
    leader = form.left_of(after_seat, contract.sitting_out)
    return lead_by(leader, terms_of(contract, form), form.tricks)
