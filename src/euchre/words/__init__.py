"""English for players: labels for buttons, prompts, commentary, and the reasons for a score.

``names`` is by seat, and without it the players are ``seat 0`` and so on. ``you`` is the seat to
address as "you". The result is plain text, so escape it as you would any name before it goes
into a page. The wording may change in any release.
"""

from ._describing import describe
from ._explaining import explain
from ._labels import label
from ._narration import narrate
from ._prompts import prompt

__all__ = ["describe", "explain", "label", "narrate", "prompt"]
