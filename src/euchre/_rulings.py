"""The verbs for what a table does outside the turn order."""

from __future__ import annotations

from collections.abc import Iterable
from types import EllipsisType
from typing import TypeVar, cast

from ._actions.actions import Action, Claim, Concede, Play, Renege
from ._actions.choices import heard
from ._actions.refusal import IllegalAction, Reason
from ._base.arguments import wrong_type
from ._base.errors import Unsupported
from ._cards.card import CardLike, CardsLike
from ._moving.games import with_hand, with_ruling
from ._moving.legality import movers_view, objection, public_objection
from ._moving.moves import check_action, moved
from ._moving.winning import as_scores
from ._rules.form import as_seat
from ._stages.trick_play import TrickPlay
from ._states.any_state import SameState
from ._states.facts import partner_or_maker
from ._states.game import Game, GameFacts, GameView
from ._states.hand import HandState
from ._states.log import Ruling
from ._states.view import View
from ._verbs import checked_seat, hand_to_act, out_of_turn

SameGame = TypeVar("SameGame", bound=Game | GameView)


def renege(
    state: SameState, card: CardLike | Play | Renege, *, seat: int | EllipsisType | None = ...
) -> SameState:
    """Play a card that fails to follow suit, and end the hand with the penalty.

    `apply` refuses such a card. This is for refereeing a table where it was played anyway.

    :param state: A hand, a game or a view of either.
    :param card: The card, or the `Play` that was refused. The penalty shows who a called partner
        was, so a view that does not know must be told, as in ``Renege("9D", partner=2)``.
    :param seat: Who is moving, as for `apply`.
    :returns: The state with the hand over.
    :raises IllegalAction: If the card is legal, the seat does not hold it, or it is not its turn.
    :raises Unsupported: If a view needs to be told the partner.

    >>> hand = apply(new_hand(seed=1), "pass", "order alone", "TC")
    >>> renege(hand, "QD").points
    (0, 2, 0, 2)
    """
    seat = checked_seat(state, seat)
    given = card.card if isinstance(card, Play | Renege) else card
    hand = hand_to_act(state, seat, given, Renege)
    stage = hand._course.stage
    if isinstance(card, Renege):
        action = card
    else:
        said = heard(given, Play, stage) if isinstance(given, str) else None
        action = Renege(said.card if isinstance(said, Play) else given)
    # A hand knows the partner, and to refuse a wrong guess would give that seat away.
    is_unnamed = action.partner is None or isinstance(hand, HandState)
    if isinstance(stage, TrickPlay) and stage.asks_partner(action) and is_unnamed:
        action = _showing_partner(hand, action)
    return _ended(state, hand, action)


def _showing_partner(hand: HandState | View, action: Renege) -> Renege:
    """A refusal carries its action, so the partner is named only in a renege that will stand."""
    assert hand.contract
    unshown = Renege(action.card, hand.contract.maker)
    if isinstance(hand, HandState):
        broken = objection(movers_view(hand), unshown)
    elif hand.seat == hand.turn:
        broken = objection(hand, unshown)
    else:
        broken = public_objection(hand._course, unshown)
    if broken:
        return unshown
    partner = partner_or_maker(hand)
    if partner is None:
        raise Unsupported(
            f"this view does not know the partner: give Renege('{action.card}', partner=...), "
            "with the maker's own seat if nobody had the card"
        )
    return Renege(action.card, partner)


def concede(state: SameState, *, seat: int | None, to: int | None = None) -> SameState:
    """End the play, in or out of turn, by giving up every trick that is not yet won.

    :param state: A hand, a game or a view of either.
    :param seat: The seat whose team gives up.
    :param to: The seat that is given the tricks. It is needed where more than two teams count them.
    :returns: The state with the hand over, and scored as if it had been played so.
    :raises IllegalAction: If no tricks are being played, or the seat sits out or has dropped.
    :raises Unsupported: If ``to`` is needed and missing, or a called partner is still unknown.

    >>> hand = concede(apply(new_hand(seed=1), "pass", "order alone"), seat=3)
    >>> hand.conceded_by, hand.outcome, hand.points
    (3, Outcome.MARCH, (4, 0, 4, 0))
    """
    conceder = _player(state, seat)
    action = Concede(conceder, None if to is None else as_seat(to, state.rules, "to"))
    hand = hand_to_act(state, conceder, action, in_any_turn=True)
    stage = hand._course.stage
    # An old save or history may have a concession by a seat that sits out, and must still load.
    # Loading asks only the stage, so that seat is refused here and not there.
    if isinstance(stage, TrickPlay) and conceder in stage.contract.sitting_out:
        message = f"seat {conceder} cannot concede (it has no part in this hand)"
        raise IllegalAction(message, Reason.NOT_IN_RULES, conceder, action)
    if isinstance(stage, TrickPlay) and action.to is not None:
        is_only_rival = stage.rivals_of(conceder) == [stage.terms.counted_with[action.to]]
        if is_only_rival:
            action = Concede(conceder)
    # The hand would refuse it too, but does not tell an unclear concession from an illegal one.
    if broken := stage.objection(action):
        message = f"seat {conceder} {broken.words}"
        if isinstance(stage, TrickPlay) and _is_unclear(action, stage):
            raise Unsupported(message)
        raise IllegalAction(message, broken.reason, conceder, action)
    return _ended(state, hand, action)


def _is_unclear(action: Concede, stage: TrickPlay) -> bool:
    """Whether it is not known whom the tricks would go to."""
    if stage.terms.secret:
        return True
    return action.to is None and stage.must_name_taker(action.seat)


def claim(state: SameState, *, seat: int | None, cards: CardsLike | None = None) -> SameState:
    """Say "the rest are mine", and show the seat's cards to everybody.

    The claim is judged as by `euchre.analysis.can_claim`, on what the seat knows. Another seat's
    view refuses one that cannot be good, whatever the claimer laid away. If there are over 1,000
    ways in which they may have done that, it takes the claim on trust.

    The tricks that are left count in ``tricks_won``, but are not played and so are not in
    ``tricks``. A house rule whose ``points`` read those must allow for ``claimed_by``, or a claim
    may score otherwise than playing on would.

    :param state: A hand, a game or a view of either.
    :param seat: The seat that claims.
    :param cards: The cards that it shows. Only another seat's view needs to be told them.
    :returns: The state with the hand over, and the rest of the tricks counted as the seat's.
    :raises IllegalAction: If no tricks are being played, it is not the seat's turn, or it is not
        sure of every trick.
    :raises Unsupported: If a called partner is still unknown, or a view needs to be told the cards.

    >>> deal = deal_with({1: "JH JD AH KH QH"}, upcard="9H")
    >>> hand = apply(new_hand(deal), "order alone")
    >>> hand = claim(apply(hand, legal_actions(hand)[0]), seat=1)
    >>> hand.claimed_by, hand.points, view(hand, 2).history[-1]
    (1, (0, 4, 0, 4), (1, Claim('AH KH QH JH JD')))
    """
    seat = _player(state, seat)
    hand = hand_to_act(state, seat, "claim", in_any_turn=True)
    stage = hand._course.stage
    if not isinstance(stage, TrickPlay):
        message = f"seat {seat} cannot claim now: no tricks are being played"
        raise IllegalAction(message, Reason.WRONG_PHASE, seat)
    if seat != stage.turn:
        raise out_of_turn(state, seat, None)
    if stage.terms.secret:
        raise Unsupported(f"seat {seat} cannot claim (the called partner is not yet known)")
    if cards is None:
        seen = movers_view(hand)
        if seen.seat != seat:
            raise Unsupported(f"this view does not know the cards of seat {seat}: give cards=")
        cards = seen.holding
    return _ended(state, hand, Claim(cards))


def _player(state: SameState, seat: int | None) -> int:
    """The seat that would end the play, which a spectator cannot do."""
    player = checked_seat(state, seat)
    if player is None or player is ...:
        raise out_of_turn(state, None, None)
    return player


def _ended(state: SameState, hand: HandState | View, action: Action) -> SameState:
    check_action(hand, action)
    after = moved(hand, action)
    return cast(SameState, with_hand(state, after) if isinstance(state, GameFacts) else after)


def adjust(
    game: SameGame, *, points: Iterable[int] | None = None, dealer: int | None = None
) -> SameGame:
    """Add points to the score, set the next dealer, or both.

    :param game: A game, or a view of one.
    :param points: By seat or by side. They may be negative, come at any time, and end the game.
    :param dealer: The seat that deals next, which can be set only between hands.
    :returns: The game after the ruling.
    :raises IllegalAction: If the game is over, or a dealer is set during a hand.

    >>> game = adjust(new_game(scores=(9, 6)), points=(0, 2), dealer=3)
    >>> game.scores, game.dealer
    ((9, 8, 9, 8), 3)
    """
    rules = _game(game).rules
    if points is None and dealer is None:
        raise TypeError("give points, a dealer or both")
    added = None if points is None else as_scores(points, rules, "points")
    dealer = None if dealer is None else as_seat(dealer, rules, "dealer")
    return with_ruling(game, Ruling("adjust", points=added, dealer=dealer))


def void_hand(game: SameGame) -> SameGame:
    """Rule a misdeal. The hand in play scores nothing and does not count.

    :param game: A game, or a view of one.
    :returns: The game, waiting for the same seat to deal again.
    :raises IllegalAction: If no hand is in play.

    >>> game = void_hand(next_hand(new_game(dealer=2)))
    >>> game.needs_deal, game.dealer, game.hands
    (True, 2, ())
    """
    return with_ruling(_game(game), Ruling("void_hand"))


def forfeit(game: SameGame, *, seat: int | None) -> SameGame:
    """End the game because a seat leaves. Any hand in play scores nothing.

    :param game: A game, or a view of one.
    :param seat: The seat that leaves.
    :returns: The game, won by the leading side among the others, or drawn if two of them lead.
    :raises IllegalAction: If the game is over, or the seat is a spectator's ``None``.

    >>> forfeit(new_game(scores=(9, 6)), seat=2).winners
    (1, 3)
    """
    _game(game)
    if seat is None:
        raise IllegalAction("a spectator has no game to forfeit", Reason.OUT_OF_TURN)
    return with_ruling(game, Ruling("forfeit", seat=as_seat(seat, game.rules)))


def _game(game: SameGame) -> SameGame:
    if not isinstance(game, (Game, GameView)):
        raise wrong_type("game", "a Game or a GameView", game)
    return game
