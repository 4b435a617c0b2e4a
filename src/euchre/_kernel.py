"""All that the packages beside the core may use of it, apart from its public names.

Nothing here is promised to users. Add a name only when no public one will do.
"""

from ._actions.actions import AnyAction, cards_of, face_down
from ._actions.on_cards import named_as
from ._actions.parsing import as_action
from ._cards.card import TRUMP_WORDS, as_cards, find_card, trump_name
from ._cards.masks import (
    TWIN,
    Mask,
    bits_in,
    cards_in,
    copies_in,
    faces,
    mask_of,
)
from ._cards.ranking import trump_note
from ._course.course import Course, Move, move_from, opening
from ._course.facts import course_of, moves_of
from ._course.legality import demands, house_objections, public_objection
from ._course.scoring import (
    Result,
    margin,
    result,
    result_if,
    result_of_tricks,
    usual_points,
)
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
from ._saves.schema import as_saved
from ._seen.past import from_kitty
from ._seen.view import holding_in, sees_cards, step_in, view_after, without
from ._seen.whereabouts import Whereabouts, whereabouts_in
from ._stages.auction import Bidding, Naming, level
from ._stages.buck import is_unchosen
from ._stages.contract import seated
from ._stages.exchanging import Parting
from ._stages.stage import Stage
from ._stages.steps import step
from ._stages.teams import makers_tricks, team_of
from ._stages.transfer import Pile
from ._stages.trick_play import TrickPlay, partner_shown
from ._stages.turn_up import turned_suit
from ._verbs import as_seen, at_step, check_state

# fmt: off
__all__ = [  # noqa: RUF022
    # Cards: as masks, as they rank, and in words.
    "Mask", "bits_in", "cards_in", "mask_of", "TWIN", "copies_in", "faces", "TRUMP_WORDS",
    "as_cards", "find_card", "trump_name", "trump_note",
    # The form of a game, and its stages.
    "MOST_CALLS", "MOST_PLAYERS", "MOST_TRICKS", "MOST_WIDOW", "UNDER", "Form", "as_seat",
    "check_in_deck", "description", "form_of", "Bidding", "Naming", "Parting", "Pile", "Stage",
    "TrickPlay", "partner_shown", "step", "is_unchosen", "level", "seated", "team_of",
    "turned_suit",
    # The public course of a hand, move by move.
    "AnyAction", "as_action", "cards_of", "face_down", "named_as", "Course", "Move",
    "course_of", "move_from", "moves_of", "opening", "demands", "house_objections",
    "public_objection",
    # Points, and the score of a game.
    "Result", "result_if", "margin", "result", "makers_tricks", "result_of_tricks", "usual_points",
    "Ruling", "Score", "entries_since", "first_score", "outline", "score_of",
    # Any state, and the parts of its save.
    "as_saved", "as_seen", "at_step", "check_state",
    # Whole hands, made and moved without checks.
    "hand_dealt", "holdings_of", "moved",
    # What one seat knows.
    "Whereabouts", "from_kitty", "holding_in", "sees_cards", "step_in", "view_after",
    "whereabouts_in", "without",
]
# fmt: on
