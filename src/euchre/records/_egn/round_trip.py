"""Finding out whether a record still says the same once it is written, and if not, why."""

from functools import partial

import attrs

from ... import Rules, Scoring
from ..._base.wording import listed
from .._record import Record
from .._refereeing.replay import replay


def loss(record: Record, written: Record) -> str | None:
    """What the written record lacks, if that changes the play, the result or the problems."""
    outcome = partial(_outcome, is_game=record._is_game)
    true = outcome(record)
    if outcome(written) == true:
        return None
    if (
        outcome(_under(record.rules, record)) != true
        or outcome(attrs.evolve(record, is_game=True)) != true
    ):
        return "hands that do not form one game: write one log at a time"
    if outcome(_under(written.rules, record)) == true:
        return "a fault that only the kitty, the first leader or a log's tags show"

    rules = record.rules
    reverted = {
        name: attrs.evolve(rules, **{name: getattr(written.rules, name)})
        for name in attrs.fields_dict(Rules)
        if name != "scoring"
    }
    for name in attrs.fields_dict(Scoring):
        scoring = attrs.evolve(rules.scoring, **{name: getattr(written.rules.scoring, name)})
        reverted[f"scoring.{name}"] = attrs.evolve(rules, scoring=scoring)
    lacking = [name for name, other in reverted.items() if other != rules]
    culprits = [name for name in lacking if outcome(_under(reverted[name], record)) != true]
    return (
        f"this table's {listed(culprits or lacking, 'and')}, which changed the play or the result"
    )


def _under(rules: Rules, record: Record) -> Record:
    hands = tuple(attrs.evolve(hand, rules=rules) for hand in record.hands)
    return attrs.evolve(record, rules=rules, hands=hands)


def _outcome(record: Record, is_game: bool) -> object:
    result = replay(record)
    play = [
        # A different target matters only if it changes the points.
        (view.contract and attrs.evolve(view.contract, target=0), view.tricks, view.points)
        for view in result.hands
    ]
    return play, [problem.hand for problem in result.problems], is_game and result.winners
