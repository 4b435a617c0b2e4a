"""Hypothesis strategies for your own tests, and a check of house rules.

They need the ``testing`` extra. Wherever a strategy takes ``rules``, it also takes a strategy for
them, such as `rules`.

>>> from hypothesis import given
>>> from euchre import legal_actions, testing
>>> @given(testing.hands())
... def test_play_never_sticks(hand):
...     assert hand.is_over or legal_actions(hand)
>>> test_play_never_sticks()
"""

from ._checking import check_rules
from ._strategies import cards, deals, games, hands, rules

__all__ = ["cards", "check_rules", "deals", "games", "hands", "rules"]
