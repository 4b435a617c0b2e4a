"""Reading what players say where only the position makes it plain, such as "next"."""

import re
from collections.abc import Callable

from .._base.errors import ParseError
from .._base.wording import plain, quoted
from .._cards.card import Card, CardLike, Suit, Trump
from .._cards.ranking import left_bower, right_bower
from .actions import Action, Call, CallPartner, Discard, Give, GoAlone, OrderUp, Play
from .parsing import Misreading, action_or_misreading

_NEXT = r"\bnext\b"
_BOWER = r"\b(?:the )?(right|left)(?: bower)?$"


def heard(
    given: object,
    bare_card: Callable[[CardLike], Action],
    turned: Suit | None,
    is_round_one: bool,
    trump: Trump | None,
) -> Action | Misreading:
    """The action that a caller means, given the suit that was turned up and any trump."""
    action = action_or_misreading(given, bare_card)
    if not isinstance(given, str):
        return action
    words = plain(given)
    if isinstance(action, Misreading):
        if isinstance(trump, Suit):
            bowers = {"right": right_bower(trump), "left": left_bower(trump)}
            words = re.sub(_BOWER, lambda said: str(bowers[said[1]]), words.rstrip(" .!"))
        elif turned and not is_round_one and not trump:
            words = re.sub(_NEXT, turned.next.name, words)
        meant = action_or_misreading(words, bare_card)
        return _out_of_place(given, bare_card) or action if isinstance(meant, Misreading) else meant
    if is_round_one and isinstance(action, GoAlone):
        return OrderUp(alone=True)
    # As `str` writes it, a call is just that action, which round one does not offer.
    if is_round_one and isinstance(action, Call) and words != str(action).lower():
        return OrderUp(action.alone) if action.trump is turned else action
    return action


def _out_of_place(text: str, bare_card: Callable[[CardLike], Action]) -> Misreading | None:
    """Why words that would be an action at another moment are none now."""
    words = plain(text).rstrip(" .!")
    for pattern, example, why in (
        (_NEXT, "spades", "next is a suit only in the second round of bidding"),
        (_BOWER, "JS", "there are bowers only once a suit is trump"),
    ):
        if not isinstance(
            action_or_misreading(re.sub(pattern, example, words), bare_card), Misreading
        ):
            return Misreading(f"{quoted(text)} means nothing now, because {why}")
    return None


class Actions(tuple[Action, ...]):
    """Legal actions: a tuple whose ``in`` reads any spelling of an action, or a bare card."""

    __slots__ = ()
    turned: Suit | None = None
    is_round_one = False

    def __contains__(self, given: object) -> bool:
        if not isinstance(given, (str, Card)):
            return super().__contains__(given)
        kinds = set(map(type, self))
        bare_card = next((kind for kind in (Discard, Give, CallPartner) if kind in kinds), Play)
        action = heard(given, bare_card, self.turned, self.is_round_one, None)
        if not isinstance(action, Misreading):
            return super().__contains__(action)
        if not _out_of_place(str(given), bare_card):
            raise action.error()
        # Plays are shared between hands with different trumps, so these cannot tell a bower.
        if kinds & {Play, Discard, Give, CallPartner} and re.search(
            _BOWER, plain(str(given)).rstrip(" .!")
        ):
            raise ParseError(
                "a bower depends on trump: write right_bower(trump) or left_bower(trump)"
            )
        return False


class BiddingActions(Actions):
    """The same while the suit that was `turned` up bears on what is meant."""


NO_ACTIONS = Actions()


def as_bidding(
    actions: tuple[Action, ...], turned: Suit | None, is_round_one: bool
) -> BiddingActions:
    bids = BiddingActions(actions)
    bids.turned, bids.is_round_one = turned, is_round_one
    return bids
