"""What fills the slots of the sentences: people, numbers, cards and points.

Every message is written out whole where it is used. One whose verb depends on its subject is
written twice, and `People.say` picks the one that fits.
"""

from collections.abc import Iterable, Sequence

from .. import (
    Bid,
    Card,
    EuchreError,
    Game,
    GameView,
    HandState,
    Moon,
    NoTrump,
    Rules,
    State,
    Suit,
    Trump,
    View,
    left_bower,
    right_bower,
)
from .._base.arguments import as_names, within
from .._base.wording import NUMBERS, listed
from .._cards.card import trump_name
from .._rules.form import form_of
from .._rules.sizes import MOST_PLAYERS
from .._states.any_state import check_state


class People:
    """The players, as one of them or an onlooker would speak of them."""

    def __init__(self, names: Iterable[str] | None, you: int | None, players: int | None) -> None:
        self.names = as_names(names, players)
        self.you = None if you is None else within(you, "you", 0, (players or MOST_PLAYERS) - 1)

    def named(self, *seats: int) -> str:
        """The seats in a list, with "you" first."""
        order = sorted(seats, key=lambda seat: seat != self.you)
        return listed(map(self._name, order), "and")

    def subject(self, *seats: int) -> str:
        """The same at the start of a sentence. A person's own name is never recased."""
        if self.names and self.you not in seats:
            return self.named(*seats)
        return capital(self.named(*seats))

    def say(self, seats: int | Sequence[int], one: str, many: str, **slots: object) -> str:
        """A sentence that begins with {who}: ``one`` for one other player, and else ``many``."""
        seats = [seats] if isinstance(seats, int) else seats
        is_one_other = len(seats) == 1 and seats[0] != self.you
        sentence = one if is_one_other else many
        return sentence.format(who=self.subject(*seats), **slots)

    def _name(self, seat: int) -> str:
        if seat == self.you:
            return "you"
        if self.names and seat >= len(self.names):
            raise EuchreError(f"names are by seat, and there is none for seat {seat}")
        return self.names[seat] if self.names else f"seat {seat}"


def latest_hand(state: State) -> HandState | View | None:
    check_state(state)
    return state.hand if isinstance(state, Game | GameView) else state


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


# Tricks and cards are counted in words. Points are in figures, as on a score sheet.


def number(count: int) -> str:
    if count == 0:
        return "no"
    return NUMBERS[count - 1] if count <= len(NUMBERS) else str(count)


def tricks(count: int) -> str:
    return f"{number(count)} trick" if count <= 1 else f"{number(count)} tricks"


def cards(count: int) -> str:
    return "one card" if count == 1 else f"{number(count)} cards"


def figure(score: int) -> str:
    return f"minus {-score}" if score < 0 else str(score)


def points(score: int) -> str:
    return f"{figure(score)} point" if abs(score) == 1 else f"{figure(score)} points"


def tricks_between(fewest: int, most: int, in_a_hand: int) -> str:
    if fewest == in_a_hand:
        return f"all {tricks(in_a_hand)}"
    if fewest == most:
        return tricks(most)
    if fewest == 0:
        return f"fewer than {tricks(most + 1)}"
    if most == in_a_hand:
        return f"{tricks(fewest)} or more"
    if most == fewest + 1:
        return f"{number(fewest)} or {tricks(most)}"
    return f"{number(fewest)} to {tricks(most)}"


def the(card: Card, trump: Trump | None = None) -> str:
    """A card in a sentence. Given the trump, a bower is pointed out."""
    if isinstance(trump, Suit) and card == right_bower(trump):
        return f"the {card.name}, the right bower"
    if isinstance(trump, Suit) and card == left_bower(trump):
        return f"the {card.name}, the left bower"
    return f"the {card.name}"


def all_of(some: Iterable[Card]) -> str:
    return listed(map(the, some), "and")


def one_of_the_suit(suit: Trump) -> str:
    """Such as "a heart"."""
    return f"a {trump_name(suit).removesuffix('s')}"


def awards(scored: Sequence[int], sides: Iterable[Sequence[int]], people: People) -> str:
    """Who gains and loses what, such as "2 points to you and North"."""
    by_points: dict[int, list[Sequence[int]]] = {}
    for side in sides:
        if score := scored[side[0]]:
            by_points.setdefault(score, []).append(side)
    parts = []
    for score, equals in sorted(by_points.items(), reverse=True):
        if len(equals) > 1 and len(equals[0]) == 1:
            parts.append(f"{points(score)} each to {people.named(*(seat for (seat,) in equals))}")
        else:
            parts += [f"{points(score)} to {people.named(*side)}" for side in equals]
    return "; ".join(parts) or "nobody scores"


def bid_in_words(bid: Bid | Moon) -> str:
    """Such as "four tricks in hearts", or "the moon, calling for one card"."""
    amount = tricks(bid.tricks) if isinstance(bid, Bid) else "the moon"
    if bid.trump:
        amount = f"{amount} in {trump_name(bid.trump)}"
    if isinstance(bid, Moon) and bid.calls:
        return f"{amount}, calling for {cards(bid.calls)}"
    return amount


def alone(rules: Rules | None) -> str:
    """Without partners, to go alone is to do without the dummy."""
    return "without the dummy" if rules and form_of(rules).has_dummy else "alone"


# These sentences serve several functions.


def trump_is(trump: Trump) -> str:
    if trump is NoTrump.LOW:
        return "There is no trump and low cards win, so an ace is the worst card."
    if trump is NoTrump.HIGH:
        return "There is no trump."
    return f"{capital(trump_name(trump))} are trump."


def game_result(scores: Sequence[int], winners: Sequence[int], people: People) -> str:
    if not winners and len(set(scores)) == 1:
        return f"The game is drawn at {figure(scores[0])}."
    if not winners:
        return "The game is drawn."
    if len(winners) == len(scores):
        return "Everybody wins the game."
    top = scores[winners[0]]
    next_best = max(score for seat, score in enumerate(scores) if seat not in winners)
    if top <= next_best:  # it was not won on points
        return people.say(winners, "{who} wins the game.", "{who} win the game.")
    return people.say(
        winners,
        "{who} wins the game, {top} to {next_best}.",
        "{who} win the game, {top} to {next_best}.",
        top=figure(top),
        next_best=figure(next_best),
    )
