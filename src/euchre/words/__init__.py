"""English for players: labels for buttons, questions, commentary, the rules and the scores.

The result is plain text, so escape it as you would any name before it goes into a page. Without
``names`` the players are ``seat 0`` and so on, and the wording may change in any release.

>>> from euchre import legal_actions, new_hand, words
>>> hand = new_hand(seed=1)
>>> [words.label(action, hand) for action in legal_actions(hand)]
['Pass', 'Order it up', 'Order it up, alone']
"""

from ._describing import describe
from ._explaining import explain
from ._labels import label
from ._narration import narrate
from ._prompts import prompt
from ._stakes import stakes
from ._teaching import how_to_play

__all__ = ["describe", "explain", "how_to_play", "label", "narrate", "prompt", "stakes"]
