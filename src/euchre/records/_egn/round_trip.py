"""Finding out whether a record still says the same once it is written, and if not, why."""

from typing import NamedTuple

import attrs

from ... import Contract, Rules, Scoring, Trick, View
from ..._base.wording import listed
from .._record import Record
from .._refereeing.replay import replay


class _HandGist(NamedTuple):
    """What writing must not change about one hand."""

    contract: Contract | None
    tricks: tuple[Trick, ...]
    points: tuple[int, ...] | None


class _Gist(NamedTuple):
    """What writing must not change about a record."""

    hands: list[_HandGist]
    faulty_hands: list[int]
    winners: tuple[int, ...]


def loss(record: Record, written: Record) -> str | None:
    """What the written record lacks, if that changes the play, the result or the problems.

    The cause is found by changing the record in one way at a time, as writing would.
    """
    true_gist = _gist(record, with_winners=record._is_game)

    def differs(changed: Record) -> bool:
        return _gist(changed, with_winners=record._is_game) != true_gist

    if not differs(written):
        return None

    under_first_rules = _under(record.rules, record)
    as_one_game = attrs.evolve(record, is_game=True)
    if differs(under_first_rules) or differs(as_one_game):
        return "hands that do not form one game: write one log at a time"
    if not differs(_under(written.rules, record)):
        return "a fault that only the kitty, the first leader or a log's tags show"

    lost = _rules_without_each_lost_option(record.rules, written.rules)
    culprits = [name for name, rules in lost.items() if differs(_under(rules, record))]
    if not culprits:  # No option makes the difference by itself, so they do it together.
        culprits = list(lost)
    return f"this table's {listed(culprits, 'and')}, which changed the play or the result"


def _rules_without_each_lost_option(rules: Rules, written: Rules) -> dict[str, Rules]:
    """For each option that writing changes, the rules with only that one changed."""
    by_option = {}
    for name in attrs.fields_dict(Rules):
        if name != "scoring":
            change = {name: getattr(written, name)}
            by_option[name] = attrs.evolve(rules, **change)
    for name in attrs.fields_dict(Scoring):
        change = {name: getattr(written.scoring, name)}
        scoring = attrs.evolve(rules.scoring, **change)
        by_option[f"scoring.{name}"] = attrs.evolve(rules, scoring=scoring)
    return {name: changed for name, changed in by_option.items() if changed != rules}


def _under(rules: Rules, record: Record) -> Record:
    """The record with these as the rules of every hand."""
    hands = tuple(attrs.evolve(hand, rules=rules) for hand in record.hands)
    return attrs.evolve(record, rules=rules, hands=hands)


def _gist(record: Record, with_winners: bool) -> _Gist:
    """Logs have no winners until they are written as a game, so theirs are not compared."""
    replayed = replay(record)
    return _Gist(
        hands=[_hand_gist(view) for view in replayed.hands],
        faulty_hands=[problem.hand for problem in replayed.problems],
        winners=replayed.winners if with_winners else (),
    )


def _hand_gist(view: View) -> _HandGist:
    contract = view.contract
    if contract:
        # A different target matters only if it changes the points.
        contract = attrs.evolve(contract, target=0)
    return _HandGist(contract, view.tricks, view.points)
