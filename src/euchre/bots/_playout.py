"""Putting a table to the rules of thumb: for one card, or for the rest of a hand."""

from .._actions import Play
from .._masks import Mask, cards_in
from .._table import Table, moves
from ..analysis._endgame import Endgame
from ..analysis._lanes import FEET, beating, compiled, held_by, lane_of
from ._advice import Advice
from ._card_play import (
    DEFENDER,
    DRAW,
    DRAW_UNDER_ALLY,
    MAKER,
    MAKERS_PARTNER,
    REASONS,
    follow,
    lead,
)


@compiled
def _choose(
    mine: int,
    out: int,
    voids: int,
    suits_led: int,
    needed: int,  # the further tricks that the makers need
    maker: int,
    left: int,  # from here on, as the solver has them
    makers: int,
    players: int,
    trumps: int,
    turn: int,
    played: int,
    led: int,
    best: int,
    winner: int,
) -> tuple[int, int]:
    is_making, defenders = makers >> turn & 1, makers ^ (1 << players) - 1
    side, rivals = (makers, defenders) if is_making else (defenders, makers)
    if played:
        behind = 0
        for step in range(1, players - played):
            behind |= 1 << (turn + step) % players
        return follow(
            mine, trumps, out, voids, rivals, rivals & behind, led, best, side >> winner & 1
        )
    role = MAKER if turn == maker else MAKERS_PARTNER if is_making else DEFENDER
    needs_all = needed == (left if is_making else 1)
    is_first = not suits_led & trumps
    return lead(mine, trumps, out, voids, side ^ 1 << turn, rivals, role, is_first, needs_all)


@compiled
def _play_out(
    cards: int,
    odd: int,
    late: int,
    out_for_defenders: int,
    out_for_makers: int,
    voids: int,
    suits_led: int,
    needed: int,
    maker: int,
    left: int,
    makers: int,
    players: int,
    trumps: int,
    turn: int,
    played: int,
    led: int,
    best: int,
    winner: int,
) -> int:
    """The further tricks that the makers take. Each player chooses from his own cards alone."""
    won = gone = 0
    while left:
        mine = held_by(cards & ~gone, odd, late, turn)
        out = (out_for_makers if makers >> turn & 1 else out_for_defenders) & ~gone & ~mine
        card, _ = _choose(
            mine, out, voids, suits_led, needed - won, maker,
            left, makers, players, trumps, turn, played, led, best, winner,
        )  # fmt: skip
        gone |= card
        if not played:
            led, best, winner = lane_of(card), card, turn
            suits_led |= led
        elif card & beating(best, trumps):
            best, winner = card, turn
        if not card & led:
            voids |= (led & FEET) << turn
        played, turn = played + 1, (turn + 1) % players
        if played == players:
            won += makers >> winner & 1
            left, turn, played = left - 1, winner, 0
    return won


class Playout(Endgame):
    """A table in trick play, with what every careful player has noticed so far."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        terms, contract = self.terms, table._stage.contract
        _, dealer, upcard = table._stage.setting
        assert contract
        voids = suits_led = 0
        is_taken = False
        for before, seat, action, after in moves(table):
            is_taken |= after._stage.picks_up
            if (
                before._lead
                and isinstance(action, Play)
                and not action.card._bit & before._lead.cards
            ):
                voids |= (terms.lane(before._lead.cards) & FEET) << terms.seats.index(seat)
            suits_led |= terms.lane(after._lead.cards) if after._lead else 0
        self._notes = (
            voids,
            suits_led,
            contract.target - self.won,
            terms.seats.index(contract.maker),
        )

        # By side, defenders first. The up-card is a danger only to the rivals of one who took it.
        safe = terms.bits(table._unplayed & ~(upcard._bit if upcard else 0))
        wary = terms.bits(table._unplayed) if is_taken else safe
        self._out = (wary, safe) if dealer in terms.side else (safe, wary)

    def choice(self, holding: Mask, laid_away: Mask = 0) -> tuple[int, int]:
        """The lane bit of the card to play, and its reason."""
        terms, (turn, *_) = self.terms, self.trick
        mine = terms.bits(holding)
        out = self._out[terms.makers >> turn & 1] & ~mine
        if laid_away:
            out &= ~terms.bits(laid_away)
        return _choose(mine, out, *self._notes, *self.position)

    def advice(self, holding: Mask, laid_away: Mask) -> Advice:
        bit, reason = self.choice(holding, laid_away)
        card = next(card for card in cards_in(holding) if self.terms.bits(card._bit) == bit)
        defenders_fear, makers_fear = self._out
        with_partner = defenders_fear & ~makers_fear & ~self.terms.bits(laid_away)
        if reason == DRAW and with_partner > bit:  # the up-card
            reason = DRAW_UNDER_ALLY
        return Advice(Play(card), REASONS[reason])

    def likely_tricks(self, cards: int, odd: int, late: int) -> int:
        """The makers' tricks in all, if everybody plays by rules of thumb."""
        return self.won + _play_out(cards, odd, late, *self._out, *self._notes, *self.position)
