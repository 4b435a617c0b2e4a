"""From the start of a hand to its first stage, and from each stage to the next.

Stages hold no hidden cards, so hands that are bid alike share them, and with them the work of
listing their legal actions. Only the short chains of `preparing` link a stage to a later one, so
the caches here bound that memory.
"""

from functools import lru_cache
from typing import TypeAlias

from .._actions.actions import Action
from .auction import Bidding
from .blind_call import BlindCall
from .buck import forced_start
from .stage import Setting, Stage
from .transfer import Transfer
from .turn_up import RoundOne


@lru_cache(maxsize=512)
def first_stage(setting: Setting, is_blind: bool) -> Stage:
    form, dealer, _ = setting
    if not form.has_upcard:
        return Bidding(setting, form.left_of(dealer), may_redeal=form.offers_redeal)
    if is_blind:
        return BlindCall(setting, dealer)
    return forced_start(setting) or RoundOne(setting, form.left_of(dealer))


# What comes of an action before the tricks: the next stage, the cards that change place on the
# way to it, and whether the action is legal for any seat that has its cards to spare.
Step: TypeAlias = tuple[Stage, tuple[Transfer, ...], bool]


@lru_cache(maxsize=8192)
def step(stage: Stage, action: Action) -> Step | None:
    """Where an action leads, unless the stage objects. Cards laid face down come as `Hidden`."""
    if stage.objection(action):
        return None
    after, laid = stage.after(action), stage.transfers(action)
    is_free = not (stage.demand(action) or stage.form.house.bears_on_play)
    return after, laid + after.transfers_at_start(), is_free
