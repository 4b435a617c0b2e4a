"""Script one hand, then play a seeded game to 10."""

import euchre
from euchre import words
from euchre.bots import RuleBot

NAMES = ["North", "East", "South", "West"]


def script_a_hand() -> None:
    holdings = ["JH JD AH AS 9C", "KH TH 9S AC 9D", "KS QS KC QC AD", "QH TS TC KD QD"]
    hand = euchre.new_hand(euchre.Deal(holdings, upcard="9H"), dealer=3)
    choices = [str(action) for action in euchre.legal_actions(hand)]
    print("Seat 0 may say:", ", ".join(choices))

    hand = euchre.apply(hand, "order", "discard TS", "JD")
    print(hand)
    try:
        euchre.apply(hand, "9D")
    except euchre.IllegalAction as refusal:
        print("Refused:", refusal)

    # A refusal leaves the hand as it was, like every other call.
    for cards in "TH QC 9H", "JH KH QS QH", "AH 9D KC TC", "AS 9S KS QD", "9C AC AD KD":
        hand = euchre.apply(hand, *cards.split())
    print("Tricks by seat:", hand.tricks_won, "Points:", hand.points)


def play_a_game(seed: int) -> None:
    game = euchre.new_game(euchre.Rules(stick_the_dealer=True))
    bot = RuleBot()
    while not game.is_over:
        game = euchre.next_hand(game, seed=seed)
        while game.turn is not None:
            seen = euchre.view(game, game.turn)
            game = euchre.apply(game, bot(seen))
        print(words.explain(game, names=NAMES))
    print(words.prompt(game, names=NAMES))


if __name__ == "__main__":
    script_a_hand()
    print()
    play_a_game(seed=2026)  # a real game leaves the seed out, and is freshly shuffled
