"""Hypothesis strategies and a check of house rules. They need the ``testing`` extra.

Wherever a strategy takes ``rules``, it also takes a strategy for them, such as `rules`.
"""

from ._checking import check_rules
from ._strategies import cards, deals, games, hands, rules

__all__ = ["cards", "check_rules", "deals", "games", "hands", "rules"]
