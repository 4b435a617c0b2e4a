"""Computer players, and a fair way to compare them.

A bot is any callable from a `View` or `GameView` to an action.
"""

from ..stats import Tally
from ._advice.advice import Advice, AdviceKind
from ._advice.advising import advise
from ._duel import Bot, BotError, duel
from ._duel_result import DuelResult
from ._numbers import Evaluation, ReviewedMove, card_odds, evaluate, review
from ._random_bot import RandomBot
from ._rule_bot import RuleBot
from ._search_bot import SearchBot

__all__ = [
    "Advice",
    "AdviceKind",
    "Bot",
    "BotError",
    "DuelResult",
    "Evaluation",
    "RandomBot",
    "ReviewedMove",
    "RuleBot",
    "SearchBot",
    "Tally",
    "advise",
    "card_odds",
    "duel",
    "evaluate",
    "review",
]
