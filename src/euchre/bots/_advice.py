"""An action, with the reason for it."""

from typing import final

import attrs

from .._actions import Action


@final
@attrs.frozen
class Advice:
    """What :func:`advise` suggests."""

    action: Action
    """A legal action."""
    reason: str
    """The rule of thumb that chose it, in a player's words."""
