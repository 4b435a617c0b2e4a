"""An action, with the reason for it."""

from typing import final

import attrs

from .. import Action
from .._base.values import Value


@final
@attrs.frozen
class Advice(Value):
    """What :func:`advise` suggests."""

    action: Action
    """A legal action."""
    reason: str
    """The rule of thumb that chose it, in a player's words."""
