"""From the end of an auction to the first lead: the widow, then any cards that a moon calls for.

Each stage is given the one that follows it as `then`, so the later stages are made first.
"""

from .contract import Contract
from .exchanging import Discarding, Giving, with_widow
from .stage import Setting, Stage
from .trick_play import TrickPlay, first_lead


def after_auction(setting: Setting, contract: Contract) -> Stage:
    then: Stage
    if setting.form.maker_leads:
        then = TrickPlay(setting, contract.maker, contract)
    else:
        then = first_lead(setting, contract, left_of=setting.dealer)
    if contract.calls and setting.form.discards_first:
        then = _discards(setting, contract, _gifts(setting, contract, then))
    elif contract.calls:
        then = _gifts(setting, contract, _discards(setting, contract, then))
    return with_widow(setting, contract, then)


def _gifts(setting: Setting, contract: Contract, then: Stage) -> Stage:
    """Clockwise from the maker, each partner gives all his cards in turn."""
    for partner in reversed(setting.form.partners_of(contract.maker)):
        then = Giving(setting, partner, contract, then, contract.calls)
    return then


def _discards(setting: Setting, contract: Contract, then: Stage) -> Stage:
    called = contract.calls * len(setting.form.partners_of(contract.maker))
    return Discarding(setting, contract.maker, contract, then, called)
