"""Computer players, and a fair way to compare them.

A bot is any callable from a :class:`~euchre.View` or :class:`~euchre.GameView` to an action.
"""

from ._advice import Advice
from ._duel import Bot, BotError, duel
from ._duel_result import DuelResult, Tally
from ._random.bot import RandomBot
from ._rule.bot import RuleBot, advise
from ._search.bot import SearchBot
from ._search.numbers import Evaluation, ReviewedMove, card_odds, evaluate, review

__all__ = [
    "Advice",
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
