"""Drawing the hidden cards uniformly.

First every hidden card is put in the place where it lies now, each layout that fits being as
likely as any other. Then the hand is run backwards to its deal, choosing at random which card
was given or taken. Each layout has equally many ways back, so discarding those that break a
rule leaves every pair of a deal and hidden choices equally likely. Twins count as two cards
throughout, as they would on a table.
"""

from __future__ import annotations

from functools import reduce
from random import Random

from .. import Action, EuchreError, GameView, HandState, Hidden, Phase, View
from .._actions.choices import named_as
from .._base.arguments import as_seed
from .._cards.masks import Mask, bits_in, copies_in, mask_of
from .._course.course import Move
from .._moving.legality import demands
from .._moving.moves import moved
from .._moving.whereabouts import whereabouts_in
from .._stages.stage import Pile
from .._states.facts import course_of, moves_of
from .._states.hand import hand_dealt
from ._judging import Guess, Judge
from ._layouts import Layouts
from ._states import hand_in
from ._swapping import Walk

_MOST_DRAWS = 1_000_000  # far more than any options need
_FAIR_TRIES = 1000  # under a house rule that few of those obey, the rest are found by swapping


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


class Sampler:
    """Many guesses from one view, sharing the counting between them."""

    def __init__(self, view: View) -> None:
        where, past = whereabouts_in(view), moves_of(view)
        self._start = past[0].before if past else course_of(view)
        form = self._start.form
        if not where.is_possible() or (
            form.has_upcard and not (view.upcard or self._start.opening.midway)
        ):
            raise EuchreError("no deal fits this view")
        self.layouts = Layouts(where.possible, where.sizes)
        self.where = where
        self.judge = Judge(self._start.opening, past, where.named)
        self._walk: Walk | None = None
        self._seat = view.seat
        self._taken = mask_of(view.taken)

        self._plays: list[Action] = []
        self.played = [0] * form.players
        self.last_demands = []
        self.steps = []  # before the tricks: each move, its cards and its demands
        for move, cards in zip(past, where.named, strict=True):
            # The judge sees to what only a house rule can test.
            shown = [each._replace(test=None) for each in demands(move.before, move.action)]
            if move.before.stage.phase is Phase.PLAYING:
                self._plays.append(move.action)
                self.played[move.seat] |= cards
                # The layouts see to the cards that a seat lacks, but not to those that it has.
                self.last_demands = [(move.seat, each) for each in shown if each.at_least]
            else:
                self.steps.append((move, cards, shown))

    def guess(self, rng: Random) -> Guess:
        if self._walk is None:
            for _ in range(_FAIR_TRIES):
                guess = self._any_guess(rng)
                if not any(self.judge.faults(guess)):
                    return guess
            self._walk = Walk(
                self.where.possible, self._any_guess(rng), self._run_back, self.judge, rng
            )
        return self._walk.next_guess(rng)

    def _any_guess(self, rng: Random) -> Guess:
        for _ in range(_MOST_DRAWS):
            if guess := self._run_back(self.layouts.draw(rng), rng):
                return guess
        raise EuchreError(f"no deal fits this view, among {_MOST_DRAWS:,} that were tried")

    def hand(self, guess: Guess, rng: Random) -> HandState:
        kitty = [bit for part in guess.kitty for bit in _shuffled(part, rng)]
        start = hand_dealt(self._start, guess.dealt, kitty)
        return reduce(moved, [action for _, action in guess.steps] + self._plays, start)

    def _run_back(self, places: list[Mask], rng: Random) -> Guess | None:
        for seat, needed in self.last_demands:
            if not needed.is_met(places[seat]):
                return None
        for twin, homes in self.where.rivals:
            # With its twin where the gift could be, either of the two may have been the one played.
            if not any(places[home] & twin for home in homes) and rng.getrandbits(1):
                return None
        held = list(map(int.__or__, places, self.played))
        piles = places[len(held) :]  # the top of the kitty, the rest, and the unseen discards
        steps = []
        for move, named, shown in reversed(self.steps):
            action: Action | None = move.action
            if move.after.transfers:
                action = self._take_back(move, named, held, piles, rng)
            if not action or (shown and not all(each.is_met(held[move.seat]) for each in shown)):
                return None
            steps.append((held[move.seat], action))
        return Guess(places, places[: len(held)], held, (piles[0], piles[1]), steps[::-1])

    def _take_back(
        self,
        move: Move,
        laid: Mask,
        held: list[Mask],
        piles: list[Mask],
        rng: Random,
    ) -> Action | None:
        """Undo a move's transfers in place, and name its cards. None if this layout cannot be."""
        top = piles[0]
        for transfer in move.after.transfers:
            source, target = transfer.source, transfer.target
            if not isinstance(target, int):
                laid = laid or (top if target is Pile.KITTY else piles.pop())
                continue
            if source is Pile.UPCARD:
                cards = self.where.upcard
            elif source is Pile.KITTY and target == self._seat and self._taken:
                cards = piles[0] = copies_in(held[target], self._taken)
            elif source is Pile.KITTY:
                cards = piles[0] = sum(rng.sample(bits_in(held[target]), transfer.count))
            else:
                cards = laid = laid or rng.choice(bits_in(held[target]))
            if cards & ~held[target]:
                return None
            held[target] ^= cards
        held[move.seat] |= laid
        return named_as(move.action, laid) if isinstance(move.action, Hidden) else move.action


def _shuffled(cards: Mask, rng: Random) -> list[Mask]:
    bits = bits_in(cards)
    rng.shuffle(bits)
    return bits
