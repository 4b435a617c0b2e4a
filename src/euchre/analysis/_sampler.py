"""Drawing the hidden cards uniformly.

First every hidden card is put in the place where it lies now, each layout that fits being as
likely as any other. Then the hand is run backwards to its deal, choosing at random which card
was given or taken. Each layout has equally many ways back, so discarding those that break a
rule leaves every pair of a deal and hidden choices equally likely. Twins count as two cards
throughout, as they would on a table.
"""

from __future__ import annotations

from random import Random
from typing import NamedTuple

import attrs

from .. import Action, EuchreError, GameView, HandState, Hidden, Phase, View
from .._actions.choices import named_as
from .._base.arguments import as_seed
from .._cards.masks import Mask, bits_in, copies_in, mask_of
from .._course.course import Move
from .._moving.legality import demands
from .._moving.moves import moved
from .._moving.whereabouts import whereabouts_in
from .._stages.stage import Demand, Pile, Transfer
from .._states.facts import course_of, moves_of
from .._states.hand import hand_dealt
from ._judging import Guess, GuessedKitty, GuessedMove, Judge
from ._layouts import Layouts
from ._states import hand_in
from ._swapping import Walk

_MOST_DRAWS = 1_000_000  # far more than any options need
_FAIR_TRIES = 1000  # if a house rule allows none of so many guesses, one is found by swapping


def sample(view: View | GameView, seed: int | str) -> HandState:
    """Guess the hidden cards, uniformly among the deals and hidden choices that fit a view.

    It honours voids, the up-card and every exchange, and takes no hint from the bidding beyond what
    the rules demand. In a double deck it is uniform over the physical cards, so twins count as two.

    It draws only deals in which the house rules allowed every move. Where fewer than about one in
    a thousand do, it finds them by swapping cards, which is only nearly uniform.

    :param view: A view of a hand, or of a game with one.
    :param seed: The same view and seed give the same guess.
    :returns: A whole hand, of which that seat has the same view.
    :raises EuchreError: If the game has no hand yet, or no deal is found that house rules allow.

    >>> seen = view(apply(new_hand(seed=1), "order", "TS", "KH"), 2)
    >>> guess = sample(seen, seed=5)
    >>> view(guess, 2) == seen, guess == sample(seen, seed=6)
    (True, False)
    """
    sampler = Sampler(hand_in(view, View, "view"))
    rng = Random(f"{as_seed(seed):x}")
    return sampler.hand(sampler.guess(rng), rng)


class MoveBeforePlay(NamedTuple):
    """A move that is to be undone on the way back to the deal."""

    move: Move
    named: Mask  # its cards, if the view shows them
    demands: list[Demand]  # what it asked of the mover's holding


@attrs.define
class _Rewinding:
    """Where the cards are while a hand is run backwards. It changes with each move undone."""

    held: list[Mask]  # by seat
    kitty_top: Mask
    discards: list[Mask]  # those that the viewer did not see, with the latest last


class Sampler:
    """Many guesses from one view, sharing the counting between them."""

    def __init__(self, view: View) -> None:
        self.where = whereabouts_in(view)
        past = moves_of(view)
        self._start = past[0].before if past else course_of(view)
        form = self._start.form
        is_endgame = self._start.opening.midway is not None
        lacks_upcard = form.has_upcard and view.upcard is None and not is_endgame
        if lacks_upcard or not self.where.is_possible():
            raise EuchreError("no deal fits this view")

        self.layouts = Layouts(self.where.possible, self.where.sizes)
        self.judge = Judge(self._start.opening, past, self.where.named)
        self._walk: Walk | None = None
        self._seat = view.seat
        self._taken = mask_of(view.taken)

        self.steps: list[MoveBeforePlay] = []
        self._plays: list[Action] = []
        self.played = [0] * form.players  # by seat, the cards that it has played
        self.last_demands: list[tuple[int, Demand]] = []  # each with the seat that must meet it
        for move, named in zip(past, self.where.named, strict=True):
            self._take_in(move, named)

    def _take_in(self, move: Move, named: Mask) -> None:
        # The judge sees to what only a house rule can test.
        asked = [demand._replace(test=None) for demand in demands(move.before, move.action)]
        if move.before.stage.phase is not Phase.PLAYING:
            self.steps.append(MoveBeforePlay(move, named, asked))
            return
        self._plays.append(move.action)
        self.played[move.seat] |= named
        # The layouts see to the cards that a seat lacks, but not to those that it must have. In
        # play only a renege asks for those, and it is always the last move.
        self.last_demands = [(move.seat, demand) for demand in asked if demand.at_least]

    def guess(self, rng: Random) -> Guess:
        """A guess under which every move was allowed."""
        if self._walk is None:
            for _ in range(_FAIR_TRIES):
                guess = self._unjudged_guess(rng)
                if self.judge.allows(guess):
                    return guess
            start = self._unjudged_guess(rng)
            self._walk = Walk(self.where.possible, start, self._run_back, self.judge, rng)
        return self._walk.next_guess(rng)

    def hand(self, guess: Guess, rng: Random) -> HandState:
        """Deal the cards of a guess, and make every move again."""
        kitty = _shuffled(guess.kitty.top, rng) + _shuffled(guess.kitty.rest, rng)
        hand = hand_dealt(self._start, guess.dealt, kitty)
        for step in guess.steps:
            hand = moved(hand, step.action)
        for action in self._plays:
            hand = moved(hand, action)
        return hand

    def _unjudged_guess(self, rng: Random) -> Guess:
        """A guess that fits all that masks can tell, though the judge may yet refuse it."""
        for _ in range(_MOST_DRAWS):
            places = self.layouts.draw(rng)
            guess = self._run_back(places, rng)
            if guess:
                return guess
        raise EuchreError(f"no deal fits this view, among {_MOST_DRAWS:,} that were tried")

    def _run_back(self, places: list[Mask], rng: Random) -> Guess | None:
        """Work back from a layout to its deal, unless that breaks a rule on the way."""
        for seat, demand in self.last_demands:
            if not demand.is_met(places[seat]):
                return None
        if not self._is_kept_for_twins(places, rng):
            return None

        holdings = places[: self.where.kitty]
        kitty_top, kitty_rest, *discards = places[self.where.kitty :]
        at_first_lead = [held | played for held, played in zip(holdings, self.played, strict=True)]
        rewinding = _Rewinding(at_first_lead, kitty_top, discards)
        guessed_moves = []
        for step in reversed(self.steps):
            guessed = self._undo(step, rewinding, rng)
            if guessed is None:
                return None
            guessed_moves.append(guessed)
        guessed_moves.reverse()
        kitty = GuessedKitty(rewinding.kitty_top, kitty_rest)
        return Guess(places, holdings, rewinding.held, kitty, guessed_moves)

    def _is_kept_for_twins(self, places: list[Mask], rng: Random) -> bool:
        """Drop some layouts at random, so that each is as likely as its ways of coming about.

        A seat has shown a card like one that it was given. If the twin lies where the gift could
        be, either of the two may have been the one shown. Any other layout is half as likely.
        """
        for twin, homes in self.where.doubtful_twins:
            is_at_home = any(places[home] & twin for home in homes)
            if not is_at_home and rng.getrandbits(1):
                return False
        return True

    def _undo(self, step: MoveBeforePlay, rewinding: _Rewinding, rng: Random) -> GuessedMove | None:
        """Take a move back, and say what it was. It is None if the seat could not have made it."""
        move = step.move
        action = move.action
        if move.after.transfers:
            laid = self._undo_transfers(step, rewinding, rng)
            if laid is None:
                return None
            if isinstance(action, Hidden):
                action = named_as(action, laid)
        holding = rewinding.held[move.seat]
        for demand in step.demands:
            if not demand.is_met(holding):
                return None
        return GuessedMove(holding, action)

    def _undo_transfers(
        self, step: MoveBeforePlay, rewinding: _Rewinding, rng: Random
    ) -> Mask | None:
        """Put the cards of a move back where they came from, and give those that the mover laid.

        It is None if a seat lacks a card that it must have been handed.
        """
        laid = step.named
        kitty_top = rewinding.kitty_top  # a seat that goes under leaves its cards here
        for transfer in step.move.after.transfers:
            receiver = transfer.target
            if isinstance(receiver, Pile):
                if not laid:
                    laid = kitty_top if receiver is Pile.KITTY else rewinding.discards.pop()
                continue

            holding = rewinding.held[receiver]
            if transfer.source is Pile.UPCARD:
                handed = self.where.upcard
            elif transfer.source is Pile.KITTY:
                handed = self._taken_from_kitty(transfer, holding, rng)
                rewinding.kitty_top = handed
            else:
                if not laid:  # a gift that the viewer did not see may be any card of the holding
                    laid = rng.choice(bits_in(holding))
                handed = laid
            if handed & ~holding:
                return None
            rewinding.held[receiver] = holding ^ handed
        rewinding.held[step.move.seat] |= laid
        return laid

    def _taken_from_kitty(self, transfer: Transfer, holding: Mask, rng: Random) -> Mask:
        """Which cards of a holding came from the kitty. Only the viewer can know their own."""
        if transfer.target == self._seat and self._taken:
            return copies_in(holding, self._taken)
        return sum(rng.sample(bits_in(holding), transfer.count))


def _shuffled(cards: Mask, rng: Random) -> list[Mask]:
    bits = bits_in(cards)
    rng.shuffle(bits)
    return bits
