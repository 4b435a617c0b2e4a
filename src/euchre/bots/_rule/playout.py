"""Putting a position to the rules of thumb: for one card, or for the rest of a hand."""

from collections.abc import Iterable

from ... import Card, Play
from ..._kernel import (
    Course,
    Mask,
    bit_of,
    cards_in,
    doubled,
    faces,
    is_unchosen,
    mask_of,
    moves,
    team_of,
)
from ...analysis._card_bits import FEET, beating, lane_of, without
from ...analysis._compiling import ByPlayer, compilable, compiled
from ...analysis._endgame import Endgame, Hands
from .._advice import Advice
from .card_play import DEFENDER, DRAW, DRAW_UNDER_ALLY, MAKER, MAKERS_PARTNER, REASONS, follow, lead

_DIGIT = 5  # a tally has this many bits for the tricks of each player


@compilable
def _choose(
    mine: int,
    pairs: int,
    side: int,  # a bit for each player of the mover's team
    unplayed: int,  # the different cards that are not known to be gone
    unplayed_twice: int,
    upcard: int,  # if it is one of them
    wary: int,  # the players who must fear it
    voids: int,
    suits_led: int,
    needed: int,  # the further tricks that the makers need
    maker: int,  # his bit, or 0 if nobody chose trump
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
    rivals = side ^ (1 << players) - 1
    out = unplayed & ~mine | unplayed_twice & ~pairs
    if not wary & side:
        out &= ~upcard
    if played:
        behind = 0
        for step in range(1, players - played):
            behind |= 1 << (turn + step) % players
        is_ours = side >> winner & 1
        return follow(mine, pairs, trumps, out, voids, rivals, rivals & behind, led, best, is_ours)
    role = MAKER if 1 << turn == maker else MAKERS_PARTNER if side & maker else DEFENDER
    needs_all = needed == left if side == makers else needed == 1 and rivals == makers
    allies, is_first = side ^ 1 << turn, not suits_led & trumps
    return lead(mine, pairs, trumps, out, voids, allies, rivals, role, is_first, needs_all)


@compilable
def _play_out(
    cards: int,
    twins: int,
    firsts: ByPlayer,
    seconds: ByPlayer,
    teams: ByPlayer,
    unplayed: int,
    unplayed_twice: int,
    upcard: int,
    wary: int,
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
    """A tally of the further tricks. Each player chooses from his own cards alone."""
    tally = 0
    while left:
        first, second = cards & firsts[turn], twins & seconds[turn]
        card, _ = _choose(
            first | second, first & second, teams[turn],
            unplayed, unplayed_twice, upcard, wary, voids, suits_led, needed, maker,
            left, makers, players, trumps, turn, played, led, best, winner,
        )  # fmt: skip
        cards, twins = without(card, cards, twins, first)
        unplayed &= ~card | unplayed_twice
        unplayed_twice &= ~card
        if not played:
            led, best, winner = lane_of(card), card, turn
            suits_led |= led
        elif card & beating(best, trumps):
            best, winner = card, turn
        if not card & led:
            voids |= (led & FEET) << turn
        played, turn = played + 1, (turn + 1) % players
        if played == players:
            tally += 1 << _DIGIT * winner
            needed -= makers >> winner & 1
            left, turn, played = left - 1, winner, 0
    return tally


class Playout(Endgame):
    """A moment of trick play, with what every careful player has noticed so far.

    The seat to act also knows that the cards which it `laid_away` are gone.
    """

    def __init__(self, course: Course, laid_away: Iterable[Card] = ()) -> None:
        super().__init__(course)
        terms, contract = self.terms, course.stage.contract
        form, dealer, _ = course.stage.setting
        assert contract
        self.contract, self.form = contract, form
        gone, voids, suits_led, is_taken = [*laid_away], 0, 0, False
        for move in moves(course):
            before, seat, action, _ = move
            if not isinstance(action, Play):
                is_taken |= move.picks_up
                continue
            card = bit_of(action.card)
            gone.append(action.card)
            if before.led is None:
                suits_led |= terms.lane(card)
            elif not card & before.led.followers:
                voids |= (terms.lane(before.led.bit) & FEET) << terms.seats.index(seat)
        unplayed = form.deck & ~mask_of(gone)

        # The up-card is a danger only to the rivals of one who took it.
        self._upcard = terms.bits(unplayed & course.upcard) if is_taken else 0
        unplayed &= ~(0 if is_taken else course.upcard)
        self._wary = ~terms.players_in(team_of(dealer, contract, form))
        maker = 0 if is_unchosen(contract, form) else terms.players_in([contract.maker])
        self._notes = (
            *self._once_and_twice(unplayed),
            *(self._upcard, self._wary, voids, suits_led, contract.target - self.won, maker),
            *self.position,
        )
        self._side = terms.teams[self.trick[0]]

    def _once_and_twice(self, cards: Mask) -> tuple[int, int]:
        if not self.terms.has_twins:
            return self.terms.bits(cards), 0
        return self.terms.bits(faces(cards)), self.terms.bits(doubled(cards))

    def likely_card(self, holding: Mask) -> int:
        """The lane bit of the card to play. A search asks this often, so it is compiled."""
        return compiled(_choose)(*self._once_and_twice(holding), self._side, *self._notes)[0]

    def advice(self, holding: Mask) -> Advice:
        bit, reason = _choose(*self._once_and_twice(holding), self._side, *self._notes)
        card = next(card for card in cards_in(holding) if self.terms.bits(bit_of(card)) == bit)
        if reason == DRAW and self._upcard > bit and not self._wary & self._side:
            reason = DRAW_UNDER_ALLY
        return Advice(Play(card), REASONS[reason])

    def likely_tally(self, hands: Hands) -> int:
        """Who takes the tricks that are left, if everybody plays by rules of thumb."""
        return compiled(_play_out)(*hands, self.terms.teams, *self._notes)

    def tricks_after(self, tally: int) -> list[int]:
        """By seat, its team's tricks at the end of the hand."""
        tricks = [0] * self.form.players
        for player, seat in enumerate(self.terms.seats):
            won = self.winners.count(seat) + (tally >> _DIGIT * player) % (1 << _DIGIT)
            for ally in team_of(seat, self.contract, self.form):
                tricks[ally] += won
        return tricks
