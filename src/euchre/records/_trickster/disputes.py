"""Checking a log's Declarer and Contract tags against its auction."""

from ... import Bid, Contract, Moon, Rules
from ..._base.wording import plain, quoted
from ..._rules.form import form_of
from .._record import Dispute
from .auction import BIDS
from .notation import BLANK, LOST_SYMBOL, TRUMPS, names_seat, run_together
from .pbn import Log

_NOT_STATED = ("", BLANK, LOST_SYMBOL)
_TRUMPS_RUN_TOGETHER = {word.replace(" ", ""): trump for word, trump in TRUMPS.items()}


def dispute_in(log: Log, contract: Contract | None, rules: Rules) -> Dispute | None:
    """The dispute if either tag disagrees with the contract that the auction made, if any."""
    declarer = log.value("Declarer")
    stated = log.value("Contract")
    if contract is None and run_together(stated) == "pass":
        return None
    if not _declarer_agrees(declarer, contract, rules):
        return Dispute(f"the Declarer is {quoted(declarer)}, which disagrees with the auction")
    if not _contract_agrees(run_together(stated), contract, rules):
        return Dispute(f"the Contract is {quoted(stated)}, which disagrees with the auction")
    return None


def _declarer_agrees(declarer: str, contract: Contract | None, rules: Rules) -> bool:
    if plain(declarer) in _NOT_STATED:
        return True
    return contract is not None and names_seat(declarer, contract.maker, rules.players)


def _contract_agrees(stated: str, contract: Contract | None, rules: Rules) -> bool:
    if stated in _NOT_STATED:
        return True
    if contract is None:
        return False
    if form_of(rules).has_upcard:
        return _call_agrees(stated, contract)
    return _bid_agrees(stated, contract)


def _call_agrees(stated: str, contract: Contract) -> bool:
    if stated.endswith("alone") != contract.alone:
        return False
    word = stated.removesuffix("alone")
    return word == LOST_SYMBOL or _TRUMPS_RUN_TOGETHER.get(word) is contract.trump


def _bid_agrees(stated: str, contract: Contract) -> bool:
    if stated not in BIDS:
        return False
    logged = BIDS[stated]
    winning_bid = Moon(contract.calls) if contract.moon else Bid(contract.target)
    return logged.bid == winning_bid and logged.trump in (contract.trump, LOST_SYMBOL)
