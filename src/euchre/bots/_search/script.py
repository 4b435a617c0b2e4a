"""Writing a view, and a guess of the sampler's, as the numbers that `guessing` walks through."""

from array import array

from ... import Hidden, Play
from ..._actions.actions import cards_of
from ..._cards.masks import Mask, bits_in, cards_in
from ..._engine import columns as at
from ..._states.facts import course_of, moves_of
from ...analysis._judging import Guess
from .._model import notes
from .._model.position import MOST_PLACES, Position
from . import guessing


def script_of(position: Position) -> list[int]:
    view, form, start, moves = position.view, position.tables.form, position.start, []
    for move, choice in zip(moves_of(view), position.choices, strict=False):
        # A card that a house rule forced would look like an odd choice.
        is_weighed = move.seat != view.seat and not (
            form.house.forbidders and type(move.action) is Play
        )
        unseen = move.after.transfers[0].count if isinstance(move.action, Hidden) else 0
        moves += [-unseen or choice, is_weighed]

    lacks, sizes = start[notes.VOIDS : notes.PLAYED], (form.tricks,) * form.players
    if midway := course_of(view).opening.midway:
        sizes, contract = midway.holding_sizes, midway.contract
        for seat in [contract.maker] if contract.partner is None else form.seats:
            lacks[position.seat(seat)] |= start[at.CALLED]
    owners = [0, *sorted(position.seat(seat) for seat in form.seats for _ in range(sizes[seat]))]
    counts = len(moves) // 2, len(owners) - 1, -sum(choice for choice in moves if choice < 0)
    return [*counts, *start, *lacks, *owners, *[0] * (MOST_PLACES - len(owners)), *moves]


def as_numbers(position: Position, guess: Guess, placed: Mask) -> "array[int]":
    """The cards that are `placed` must stay where they were dealt."""
    view, numbers = position.view, position.tables.numbering.card_numbers
    parts = *guess.dealt[view.dealer :], *guess.dealt[: view.dealer], *guess.kitty
    bits = [bit for part in parts for bit in bits_in(part)]
    deal = [position.deal[0], *(numbers[cards_in(bit)[0]] for bit in bits)]
    hidden = [place for place, bit in enumerate(bits, 1) if not bit & placed]
    # Of two twins, the one that was laid away unseen is one whose place is hidden.
    places = {deal[place]: place for place in (*range(len(deal)), *hidden)}
    steps = zip(view.history, guess.steps, strict=False)
    unseen = [action for (_, seen), (_, action) in steps if isinstance(seen, Hidden)]
    laid = [places[numbers[card]] for action in unseen for card in cards_of(action)]
    found = array("b", bytes(guessing.GUESS_LENGTH))
    for start, values in (
        (0, deal),
        (guessing.LAID, laid),
        (guessing.HIDDEN_COUNT, [len(hidden), *hidden]),
    ):
        found[start : start + len(values)] = array("b", values)
    return found
