"""All that the packages beside the core may use of it, apart from its public names.

Nothing here is promised to users. Add a name only when no public one will do.
"""

from ._actions.actions import ActionLike, EarlyEnd, ToTrick, cards_of, face_down
from ._actions.on_cards import named_as
from ._actions.parsing import as_action
from ._cards.card import TRUMP_WORDS, as_card, as_cards, find_card, trump_name
from ._cards.masks import (
    FIRST_COPIES,
    TWIN,
    Mask,
    bit_of,
    bits_in,
    cards_in,
    copies_in,
    doubled,
    faces,
    mask_of,
    together,
)
from ._cards.ranking import height, is_left_bower, is_right_bower, trump_note
from ._cards.tables import standings
from ._course.course import Course, Move, move_from, moves, opening
from ._course.facts import course_of, moves_of
from ._course.legality import choices, demands, house_objections, public_objection
from ._course.scoring import (
    Result,
    margin,
    result,
    result_of_tricks,
    score_makers_tricks,
    score_tricks,
    usual_points,
)
from ._course.trick_history import trick_at, trick_ends, tricks_won, voids
from ._game.game import entries_since, outline, score_of
from ._game.rulings import Ruling
from ._game.score import Score, first_score
from ._hand.deal import check_in_deck
from ._hand.moving import hand_dealt, moved
from ._hand.state import holdings_of
from ._rules.form import Form, as_seat, form_of
from ._rules.groups import MOST_CALLS, MOST_TRICKS
from ._rules.house import description
from ._rules.sizes import MOST_PLAYERS, MOST_WIDOW, UNDER
from ._saves.schema import CONTRACT, TRICK
from ._seen.past import from_kitty
from ._seen.view import holding_in, sees_cards, step_in, view_after, without
from ._seen.whereabouts import Whereabouts, whereabouts_in
from ._stages.auction import Bidding, Naming, level, moon_is_alone
from ._stages.buck import all_dropped, is_unchosen
from ._stages.contract import seated
from ._stages.exchanging import Parting
from ._stages.stage import Stage, Unplayed
from ._stages.steps import step
from ._stages.teams import counts_if, makers_tricks, team_of
from ._stages.transfer import Pile, Transfer
from ._stages.trick_play import TrickPlay
from ._stages.turn_up import turned_suit
from ._verbs import as_seen, at_step, check_state

# fmt: off
__all__ = [  # noqa: RUF022
    # Cards: as masks, as they rank, and in words.
    "Mask", "bit_of", "bits_in", "cards_in", "mask_of",
    "FIRST_COPIES", "TWIN", "copies_in", "doubled", "faces", "together",
    "height", "is_left_bower", "is_right_bower", "standings",
    "TRUMP_WORDS", "as_card", "as_cards", "find_card", "trump_name", "trump_note",
    # The form of a game, and its stages.
    "MOST_CALLS", "MOST_PLAYERS", "MOST_TRICKS", "MOST_WIDOW", "UNDER",
    "Form", "as_seat", "check_in_deck", "description", "form_of",
    "Bidding", "Naming", "Parting", "Pile", "Stage", "Transfer", "TrickPlay", "Unplayed", "step",
    "all_dropped", "is_unchosen", "level", "moon_is_alone", "seated", "team_of", "turned_suit",
    # The public course of a hand, move by move.
    "ActionLike", "EarlyEnd", "ToTrick", "as_action", "cards_of", "face_down", "named_as",
    "Course", "Move", "course_of", "move_from", "moves", "moves_of", "opening",
    "choices", "demands", "house_objections", "public_objection",
    "trick_at", "trick_ends", "tricks_won", "voids",
    # Points, and the score of a game.
    "Result", "margin", "result", "counts_if", "makers_tricks", "result_of_tricks",
    "score_makers_tricks", "score_tricks", "usual_points",
    "Ruling", "Score", "entries_since", "first_score", "outline", "score_of",
    # Any state, and the parts of its save.
    "CONTRACT", "TRICK", "as_seen", "at_step", "check_state",
    # Whole hands, made and moved without checks.
    "hand_dealt", "holdings_of", "moved",
    # What one seat knows.
    "Whereabouts", "from_kitty", "holding_in", "sees_cards", "step_in", "view_after",
    "whereabouts_in", "without",
]
# fmt: on
