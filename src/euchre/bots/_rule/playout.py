"""Putting a position to the rules of thumb: for one card, or for the rest of a hand."""

from collections.abc import Iterable

from ... import Card, Play, Rank, Suit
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
from ..._kernel import voids as shown_voids
from ...analysis._card_bits import FEET, beating, lane_of, without
from ...analysis._compiling import ByPlayer, compilable, compiled
from ...analysis._endgame import Endgame, Hands
from .._advice import Advice
from .card_play import DRAW, DRAW_UNDER_ALLY, REASONS
from .choosing import choose
from .exceptions import kind_of, tree_named

_DIGIT = 5  # a tally has this many bits for the tricks of each player
_ACES = {suit: bit_of(Card(Rank.ACE, suit)) for suit in Suit}


@compilable
def play_out(
    tree: bytes,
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
    may_march: int,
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
        card, _ = choose(
            tree, first | second, first & second, teams[turn],
            unplayed, unplayed_twice, upcard, wary, voids, suits_led, needed, maker, may_march,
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
            may_march &= makers >> winner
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
        if midway := course.stage.midway:  # a suit that has been seen has most likely been led
            gone += midway.played + midway.trick
            for seen in midway.played + midway.trick[:1]:
                suits_led |= terms.lane(bit_of(seen))
        for move in moves(course):
            if not isinstance(move.action, Play):
                is_taken |= move.picks_up
                continue
            gone.append(move.action.card)
            if move.before.led is None:
                suits_led |= terms.lane(bit_of(move.action.card))
        for seat, suits in enumerate(shown_voids(course)):
            for suit in suits:
                voids |= (terms.lane(_ACES[suit]) & FEET) << terms.seats.index(seat)
        unplayed = form.deck & ~mask_of(gone)

        # The up-card is a danger only to the rivals of one who took it.
        self._upcard = terms.bits(unplayed & course.upcard) if is_taken else 0
        unplayed &= ~(0 if is_taken else course.upcard)
        self._wary = ~terms.players_in(team_of(dealer, contract, form))
        maker = 0 if is_unchosen(contract, form) else terms.players_in([contract.maker])
        self.notes = (
            *self._once_and_twice(unplayed),
            *(self._upcard, self._wary, voids, suits_led, contract.target - self.won, maker),
            int(self.won == self.finished),
            *self.position,
        )
        self._tree = tree_named(kind_of(form))
        self._side = terms.teams[self.trick[0]]

    def _once_and_twice(self, cards: Mask) -> tuple[int, int]:
        if not self.terms.has_twins:
            return self.terms.bits(cards), 0
        return self.terms.bits(faces(cards)), self.terms.bits(doubled(cards))

    def likely_card(self, holding: Mask) -> int:
        """The lane bit of the card to play. A search asks this often, so it is compiled."""
        return compiled(choose)(
            self._tree, *self._once_and_twice(holding), self._side, *self.notes
        )[0]

    def advice(self, holding: Mask) -> Advice:
        bit, reason = choose(self._tree, *self._once_and_twice(holding), self._side, *self.notes)
        card = next(card for card in cards_in(holding) if self.terms.bits(bit_of(card)) == bit)
        if reason == DRAW and self._upcard > bit and not self._wary & self._side:
            reason = DRAW_UNDER_ALLY
        return Advice(Play(card), REASONS[reason])

    def likely_tally(self, hands: Hands) -> int:
        """Who takes the tricks that are left, if everybody plays by rules of thumb."""
        return compiled(play_out)(self._tree, *hands, self.terms.teams, *self.notes)

    def tricks_after(self, tally: int) -> list[int]:
        """By seat, its team's tricks at the end of the hand."""
        tricks = list(self.tricks_won)
        for player, seat in enumerate(self.terms.seats):
            won = (tally >> _DIGIT * player) % (1 << _DIGIT)
            for ally in team_of(seat, self.contract, self.form):
                tricks[ally] += won
        return tricks
