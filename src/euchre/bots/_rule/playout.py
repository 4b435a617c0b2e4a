"""Putting a position to the rules of thumb: for one card, or for the rest of a hand."""

from ... import Play
from ..._kernel import Course, Mask, bit_of, cards_in, moves
from ...analysis._card_bits import FEET, beating, held_by, lane_of
from ...analysis._compiling import compilable, compiled
from ...analysis._endgame import Endgame
from .._advice import Advice
from .card_play import DEFENDER, DRAW, DRAW_UNDER_ALLY, MAKER, MAKERS_PARTNER, REASONS, follow, lead


@compilable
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


@compilable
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
    """A moment of trick play, with what every careful player has noticed so far."""

    def __init__(self, course: Course) -> None:
        super().__init__(course)
        terms, contract = self.terms, course.stage.contract
        form, dealer, _ = course.stage.setting
        assert contract
        unplayed, voids, suits_led, is_taken = form.deck, 0, 0, False
        for move in moves(course):
            before, seat, action, _ = move
            if not isinstance(action, Play):
                is_taken |= move.picks_up
                continue
            card = bit_of(action.card)
            unplayed ^= card
            if before.led is None:
                suits_led |= terms.lane(card)
            elif not card & before.led.followers:
                voids |= (terms.lane(before.led.bit) & FEET) << terms.seats.index(seat)
        self._notes = (
            voids,
            suits_led,
            contract.target - self.won,
            terms.seats.index(contract.maker),
        )

        # By side, defenders first. The up-card is a danger only to the rivals of one who took it.
        safe = terms.bits(unplayed & ~course.upcard)
        wary = terms.bits(unplayed) if is_taken else safe
        self._out = (wary, safe) if dealer in terms.side else (safe, wary)

    def likely_card(self, holding: Mask) -> int:
        """The lane bit of the card to play. A search asks this often, so it is compiled."""
        return compiled(_choose)(*self._arguments(holding, 0))[0]

    def _arguments(self, holding: Mask, laid_away: Mask) -> tuple[int, ...]:
        terms, (turn, *_) = self.terms, self.trick
        mine = terms.bits(holding)
        out = self._out[terms.makers >> turn & 1] & ~mine
        if laid_away:
            out &= ~terms.bits(laid_away)
        return mine, out, *self._notes, *self.position

    def advice(self, holding: Mask, laid_away: Mask) -> Advice:
        bit, reason = _choose(*self._arguments(holding, laid_away))
        card = next(card for card in cards_in(holding) if self.terms.bits(bit_of(card)) == bit)
        defenders_fear, makers_fear = self._out
        with_partner = defenders_fear & ~makers_fear & ~self.terms.bits(laid_away)
        if reason == DRAW and with_partner > bit:  # the up-card
            reason = DRAW_UNDER_ALLY
        return Advice(Play(card), REASONS[reason])

    def likely_tricks(self, cards: int, odd: int, late: int) -> int:
        """The makers' tricks in all, if everybody plays by rules of thumb."""
        return self.won + compiled(_play_out)(
            cards, odd, late, *self._out, *self._notes, *self.position
        )
