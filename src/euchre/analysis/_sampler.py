"""Drawing the hidden cards uniformly.

First every hidden card is put in the place where it lies now, each layout that fits being as
likely as any other. Then the hand is run backwards to its deal, choosing at random which card
was given or taken. Each layout has equally many ways back, so discarding those that break a
rule leaves every pair of a deal and hidden choices equally likely.
"""

from functools import reduce
from random import Random
from typing import NamedTuple

from .._actions import (
    UNDER,
    Action,
    Give,
    GoUnder,
    Hidden,
    Play,
    Renege,
    cards_of,
    face_down,
)
from .._arguments import instance, integer
from .._errors import EuchreError
from .._hand import HandState, moved
from .._masks import Mask, cards_in, deck_mask, mask_of
from .._menus import DISCARDS
from .._refusals import demand
from .._seats import partner_of
from .._stage import Demand
from .._table import first_stage, moves, table_at
from .._view import View
from .._whereabouts import whereabouts_in
from ._layouts import Layouts


def sample(view: View, seed: int) -> HandState:
    """A hand drawn uniformly from the pairs of a deal and hidden choices that fit a view.

    It honours voids, the up-card and every exchange, and takes no hint from the bidding beyond
    what the rules demand. The same view and seed give the same hand.

    >>> seen = view(apply(new_hand(seed=1), "order", "TS", "KH"), 2)
    >>> guess = sample(seen, seed=5)
    >>> view(guess, 2) == seen, guess == sample(seen, seed=6)
    (True, False)
    """
    sampler = Sampler(instance(view, View, "view"))
    rng = Random(f"{integer(seed, 'seed'):x}")
    return sampler.hand(sampler.guess(rng), rng)


class Guess(NamedTuple):
    held: list[Mask]  # by seat, now
    dealt: list[Mask]
    kitty: tuple[Mask, Mask]  # its top three as dealt, and the rest
    steps: list[tuple[Mask, Action]]  # for each move before play: its seat's holding, and itself


class Sampler:
    """Many guesses from one view, sharing the counting between them."""

    def __init__(self, view: View) -> None:
        where, past = whereabouts_in(view), moves(view._table)
        self._setting = view._table._stage.setting
        if (view.upcard is None and not view.rules.auction) or not where.is_possible():
            raise EuchreError("no deal fits this view")
        self._layouts = Layouts(where.possible, where.sizes)

        self._plays: list[Action] = []
        self._played = [0] * view.rules.players
        self._renege: tuple[int, Demand] | None = None
        self._steps: list[tuple[int, Action, Mask, str | None, Demand | None, bool]] = []
        for before, seat, action, after in past:
            cards, shown = mask_of(cards_of(action)), demand(before, action)
            if isinstance(action, Play | Renege):
                self._plays.append(action)
                self._played[seat] |= cards
                if shown and shown.some:  # the layouts see to the voids, but not to this
                    self._renege = seat, shown
            else:
                kind = hidden.kind if isinstance(hidden := face_down(action), Hidden) else None
                self._steps.append((seat, action, cards, kind, shown, after._stage.picks_up))

    def guess(self, rng: Random) -> Guess:
        while not (guess := self._run_back(self._layouts.draw(rng), rng)):
            pass
        return guess

    def hand(self, guess: Guess, rng: Random) -> HandState:
        kitty = [bit for part in guess.kitty for bit in _shuffled(part, rng)]
        stage, layout = first_stage(*self._setting), (guess.dealt, guess.dealt, kitty)
        start = table_at(HandState, stage, None, None, deck_mask(self._setting.rules), layout)
        return reduce(moved, [action for _, action in guess.steps] + self._plays, start)

    def _run_back(self, places: list[Mask], rng: Random) -> Guess | None:
        rules, dealer, upcard = self._setting
        if self._renege and not self._renege[1].is_met(places[self._renege[0]]):
            return None
        held = list(map(int.__or__, places, self._played))
        top, rest, *discards = places[rules.players :]
        steps = []
        for seat, action, cards, kind, shown, is_picked_up in reversed(self._steps):
            if is_picked_up:
                if not (upcard and held[dealer] & upcard._bit):
                    return None
                held[dealer] ^= upcard._bit
            if kind == "discard" and not cards:
                cards = discards.pop()
                (action,) = DISCARDS.of(cards)
            elif kind == "give":
                if not cards:
                    action = Give(rng.choice(cards_in(held[partner_of(seat)])))
                    cards = action.card._bit
                held[partner_of(seat)] ^= cards
            elif kind == "go under":
                cards, top = cards or top, mask_of(rng.sample(cards_in(held[seat]), UNDER))
                action = GoUnder(cards_in(cards))
                held[seat] ^= top
            held[seat] |= cards
            if shown and not shown.is_met(held[seat]):
                return None
            steps.append((held[seat], action))
        return Guess(places[: rules.players], held, (top, rest), steps[::-1])


def _shuffled(cards: Mask, rng: Random) -> list[Mask]:
    bits = [card._bit for card in cards_in(cards)]
    rng.shuffle(bits)
    return bits
