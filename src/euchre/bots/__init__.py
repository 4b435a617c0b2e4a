"""Computer players, and a fair way to compare them.

A bot is any callable from a :class:`~euchre.View` or :class:`~euchre.GameView` to an action.
"""

from ._advice import Advice
from ._duel import Bot, BotError, DuelResult, duel
from ._random.bot import RandomBot
from ._rule.bot import RuleBot, advise
from ._search.bot import SearchBot

__all__ = [
    "Advice",
    "Bot",
    "BotError",
    "DuelResult",
    "RandomBot",
    "RuleBot",
    "SearchBot",
    "advise",
    "duel",
]
