"""Computer players, advice for people, and a fair way to compare bots.

A bot is any callable from a `View` or a `GameView` to an action, so it sees only what its seat
does. Those here play under any rules, and always give the same action for the same view.

>>> from euchre import apply, bots, new_hand, view
>>> hand = new_hand(seed=1)
>>> while not hand.is_over:
...     hand = apply(hand, bots.RuleBot()(view(hand, hand.turn)))
>>> sum(hand.tricks_won[:2])
5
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
