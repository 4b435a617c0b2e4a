"""English for players: labels for buttons, prompts, commentary, the rules and the scores.

``names`` is by seat, and without it the players are ``seat 0`` and so on. ``you`` is the seat to
address as "you". The result is plain text, so escape it as you would any name before it goes
into a page. The wording may change in any release.
"""

from ._describing import describe
from ._explaining import explain
from ._labels import label
from ._narration import narrate
from ._prompts import prompt
from ._teaching import how_to_play

__all__ = ["describe", "explain", "how_to_play", "label", "narrate", "prompt"]
