"""Hypothesis strategies for your own tests, and a check of house rules.

The strategies need the ``testing`` extra, and `check_rules` does not. Wherever a strategy takes
``rules``, it also takes a strategy for them, such as `rules`.

>>> from hypothesis import given
>>> from euchre import legal_actions, testing
>>> @given(testing.hands())
... def test_play_never_sticks(hand):
...     assert hand.is_over or legal_actions(hand)
>>> test_play_never_sticks()
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._checking import check_rules

__all__ = ["cards", "check_rules", "deals", "games", "hands", "rules"]

if TYPE_CHECKING:
    from ._strategies import cards, deals, games, hands, rules
else:

    def __getattr__(name: str) -> object:
        """A strategy is imported when it is asked for, so that only then is Hypothesis needed."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        strategies = import_module("._strategies", __name__)
        return getattr(strategies, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
