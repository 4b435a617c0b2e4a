"""The place of each fact in an observation, and the engine's numbers as users meet them.

Trained agents depend on the places, so for rules that exist today none may ever change.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from .. import STANDARD, Action, IllegalAction, Reason, Rules, Suit
from .._base.arguments import LARGEST, instance, within
from .._base.values import FrozenMap
from .._engine.numbering import DECISIONS, EVERY_TRUMP, numbering
from .._rules.form import Form, form_of


@lru_cache(maxsize=64)
def slices(rules: Rules) -> dict[str, slice]:
    form = form_of(rules)
    numbers = numbering(rules)
    cards = len(numbers.cards)
    seats = rules.players
    decisions = len(DECISIONS) if form.calls_partner else DECISIONS.index("call_partner")
    sizes = {
        "holding": cards,
        "upcard": cards,
        "dealer": seats,
        "turn": seats,
        "decision": decisions,
        "trump": len(EVERY_TRUMP),
        "maker": seats,
        "target": 1,
        "sitting_out": seats,
        "said": seats * len(numbers.spoken),
        "went_under": seats,
        "laid_by": seats,
        "laid": _most_laid(form) * cards,
        "played": seats * cards,
        "trick": seats * cards,
        "led": len(Suit),
        "winning": seats,
        "order": form.tricks * seats,
        "tricks_won": seats,
        "voids": seats * len(Suit),
        "reneged": 1,
        "scores": seats,
        "hands_left": 1,
    }
    if form.calls_partner:
        sizes |= {"called": cards, "makers": seats, "defenders": seats}
    parts = {}
    start = 0
    for name, size in sizes.items():
        parts[name] = slice(start, start + size)
        start += size
    return parts


def _most_laid(form: Form) -> int:
    """How many face-down moves one seat can see in a hand."""
    moves = form.rules.widow + 2 * form.most_gifts  # each gift calls for a discard
    if form.has_upcard:
        moves += 1
    if form.rules.go_under:
        moves += 1
    return moves


def observation_length(rules: Rules) -> int:
    return max(int(part.stop) for part in slices(rules).values())


def all_actions(rules: Rules = STANDARD) -> tuple[Action, ...]:
    """List every action that some rules can offer. Its place here is its number, in every release.

    :param rules: The table's rules.
    :returns: The plays in deck order, the actions that name no card, the discards, the gifts, the
        ways of going under and the calls for a partner.

    >>> actions = all_actions()
    >>> len(actions), actions[0], actions[24]
    (59, Play('AS'), Pass())
    """
    return numbering(instance(rules, Rules, "rules")).actions


def layout(rules: Rules = STANDARD) -> Mapping[str, slice]:
    """Name the parts of what `encode` gives.

    Seats are counted clockwise from the viewer. Cards are numbered in `deck` order, and twins share
    a number. Suits are in the order spades, hearts, diamonds, clubs.

    - ``holding``, by card: how many of it the seat holds.
    - ``upcard``, by card: 1 for the card that was turned up.
    - ``dealer``, ``turn``, by seat: 1 for the dealer, and 1 for the seat to act.
    - ``decision``, by `Decision`: 1 for what that seat is asked. ``CALL_PARTNER`` has a place only
      where it can be asked.
    - ``trump``, by suit, then no-trump and low no-trump: 1 for the trump.
    - ``maker``, by seat: 1 for the maker.
    - ``target``: the tricks that the makers need.
    - ``sitting_out``, by seat: 1 if it plays no cards.
    - ``said``, by seat, then action that names no card: how often the seat has said it.
    - ``went_under``, by seat: 1 if it went under.
    - ``laid_by``, by seat: how many cards it has discarded or given.
    - ``laid``, by face-down move that the viewer saw, then card: 1 for each card of that move.
    - ``played``, by seat, then card: how many of it the seat has played.
    - ``trick``, by seat, then card: 1 for its card in the trick in progress.
    - ``led``, by suit: 1 for the suit led to that trick.
    - ``winning``, by seat: 1 for the seat that is winning it.
    - ``order``, by trick, then seat: 1 more than the number of the card played. Scale or embed
      these before a network sees them.
    - ``tricks_won``, by seat: its side's tricks, or its own where partners are called.
    - ``voids``, by seat, then suit: 1 if it has failed to follow that suit.
    - ``reneged``: 1 if the last card was a renege.
    - ``scores``, by seat: its side's score, held between -128 and 127. Only the view of a game has
      these.
    - ``hands_left``: in a game of a fixed length, the hands still to be finished, up to 127.
    - ``called``, by card: 1 for the called card. This and the next two need ``called_partner``.
    - ``makers``, ``defenders``, by seat: 1 for each seat whose part the viewer knows.

    :param rules: The table's rules.
    :returns: The slice of each part, in order.

    >>> layout()["upcard"]
    slice(24, 48, None)
    """
    return FrozenMap(slices(instance(rules, Rules, "rules")))


def action_numbered(number: object, rules: Rules, seat: int | None) -> Action:
    """The action that a seat chose by its number."""
    actions = numbering(rules).actions
    place = within(number, "an action", -LARGEST)
    if not 0 <= place < len(actions):
        message = f"{place} is no action: they are numbered from 0 to {len(actions) - 1}"
        raise IllegalAction(message, Reason.NOT_IN_RULES, seat)
    return actions[place]
