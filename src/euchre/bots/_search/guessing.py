"""A walk through the deals that fit a view, which visits each as often as it explains the moves.

Each step swaps hidden cards, and is kept or undone by how likely the model then finds what the
other seats did (the Metropolis rule). A guess is a deal, followed by the place in that deal of
each card that was laid face down unseen.
"""

from math import exp

from ..._engine import columns as at
from ..._engine.chance import advanced, below, scrambled
from ..._engine.compiling import Bytes, Ints, Shorts, compilable
from ..._engine.moves import add, bit_of, cards_allowed, is_open
from ..._rules.sizes import MOST_PLAYERS
from .._model import mind as m
from .._model import notes
from .._model.endings import UNIT
from .._model.notes import known_cards, noted_move
from .._model.position import MOST_PLACES
from .._model.weighing import Model, choose, stand_in, weigh

# A script has its counts, the hand at its start, the cards that each seat then lacks, the seat that
# was dealt each place, and its moves. A move is its choice, or else the count of its unseen cards
# negated, and whether it is weighed.
MOVE_COUNT, DEALT_COUNT, LAID_COUNT, START = range(4)
LACKS = START + notes.LENGTH
OWNERS = LACKS + MOST_PLAYERS
MOVES = OWNERS + MOST_PLACES
# After its deal, a guess has the places of the cards laid, and the places whose cards are hidden.
LAID, HIDDEN_COUNT = MOST_PLACES, MOST_PLACES + 32
HIDDEN, GUESS_LENGTH = HIDDEN_COUNT + 1, HIDDEN_COUNT + MOST_PLACES
TERMS_SHIFT = 8 * MOST_PLAYERS  # an ending has its terms above its WON
MEMORY = 1 << 14  # the chances of moves that are remembered, each after its key

# For words and for cards. Others misjudge an option by about so many ordinary points, and however
# bad a move looks, they make it so often. A card against a good player's habit is so much rarer.
_WORD_ERROR, _CARD_ERROR, _WORD_FLOOR, _CARD_FLOOR, _ODD_CARD = 0.07, 0.025, 0.003, 0.02, 0.2
_FAULTLESS = 0.95  # how often the others are taken to make none of those errors
_CERTAIN = 1 << 30
_SWAPS = 8  # between two guesses


@compilable
def _chance(model: Model, hand: Ints, deal: Bytes, choice: int) -> int:
    """Out of _CERTAIN, that an erring seat makes this choice. It is odd if the model would too."""
    _, table, outlook, mind = model
    node, error, floor, share = hand[at.NODE], _WORD_ERROR, _WORD_FLOOR, 1.0
    if table[node + at.KIND] != at.SPEAKING:
        out = known_cards(table, hand, deal, table[node + at.TRUMP])[2]
        usual = stand_in(table, hand, choice, cards_allowed(table, hand, deal), out)
        error, floor = _CARD_ERROR, _CARD_FLOOR
        share, choice = 1.0 if usual == choice else _ODD_CARD, usual
    weigh(model, hand, deal)
    best, total, its = m.best_option(mind), 0.0, 0.0
    for place in range(m.OPTIONS, m.option(mind[m.OPTION_COUNT]), m.OPTION_LENGTH):
        odds = exp((mind[place + m.VALUE] - mind[best + m.VALUE]) / (error * outlook[UNIT]))
        total, its = total + odds, its + odds * (mind[place + m.CHOICE] == choice)
    is_best = share == 1 and mind[best + m.CHOICE] == choice
    return 2 * int(_CERTAIN // 2 * (floor + (1 - floor) * share * its / total)) + is_best


@compilable
def _unseen_choice(table: Ints, hand: Ints, guess: Bytes, laid: int, count: int) -> int:
    node, cards = hand[at.NODE], 0
    for place in range(laid, laid + count):
        cards |= bit_of(table, table[node + at.TRUMP], guess[guess[place]])
    if table[node + at.KIND] == at.PARTING:
        return cards
    for edge in range(table[node + at.FIRST_EDGE], table[node + at.END_EDGE], at.EDGE_LENGTH):
        if table[edge + at.CARDS] == cards:
            return edge
    return 0


@compilable
def replay(
    model: Model, script: Ints, memory: Ints, guess: Bytes, hand: Ints, least: float
) -> float:
    """Bring a hand up to now, and give the chance of its moves, or 0 if that is under the least."""
    table, mind, laid, faultless, erring = model[1], model[3], LAID, _FAULTLESS, 1 - _FAULTLESS
    for place in range(notes.LENGTH):
        hand[place] = script[START + place]
    for place in range(1, 1 + script[DEALT_COUNT]):
        card = bit_of(table, table[hand[at.NODE] + at.TRUMP], guess[place])
        add(hand, at.HELD + 3 * script[OWNERS + place], card)
        if card & script[LACKS + script[OWNERS + place]]:
            return 0.0
    mind[m.WORK] += 3 + script[MOVE_COUNT] // 3
    for move in range(MOVES, MOVES + 2 * script[MOVE_COUNT], 2):
        choice, held = script[move], at.HELD + 3 * hand[at.TURN]
        if choice < 0:
            choice, laid = _unseen_choice(table, hand, guess, laid, -choice), laid - choice
        if table[hand[at.NODE] + at.KIND] == at.SPEAKING:
            if not choice or not is_open(table, hand, choice):
                return 0.0
        elif not choice & cards_allowed(table, hand, guess):
            return 0.0
        if script[move + 1]:
            key = scrambled(scrambled(hand[held] + choice) + hand[held + 1] + move)
            key = scrambled(key + hand[held + 2] + choice)
            slot = 2 * below(MEMORY, key)
            if memory[slot] != key:
                memory[slot], memory[slot + 1] = key, _chance(model, hand, guess, choice)
            faultless *= memory[slot + 1] % 2
            erring *= memory[slot + 1] / _CERTAIN
            if faultless + erring < least:
                return 0.0
        noted_move(table, hand, guess, choice)
    return faultless + erring


@compilable
def _walk(
    model: Model, script: Ints, memory: Ints, guess: Bytes, hand: Ints, chance: float, state: int
) -> float:
    """One step, which gives the chance of the guess that it ends at."""
    hidden, a, b, c = guess[HIDDEN_COUNT], advanced(state), scrambled(state), scrambled(state + 1)
    first, second, third = (
        guess[HIDDEN + below(hidden, a)],
        guess[HIDDEN + below(hidden, b)],
        guess[HIDDEN + below(hidden, c)],
    )
    kind, least = below(8, advanced(b)), chance * (below(1 << 20, advanced(c)) + 0.5) / (1 << 20)
    if kind == 0 and script[LAID_COUNT]:  # another card was laid away, which may be the up-card
        first = second = third = LAID + below(script[LAID_COUNT], a)
    elif kind > 1 or third in (first, second):  # three at once get round seats that lack suits
        third = second
    was = guess[first], guess[second], guess[third]
    if first >= LAID:
        drawn = below(hidden + 1, b)  # each as often as any other, or the walk would be biased
        guess[first] = guess[HIDDEN + drawn] if drawn < hidden else 0
    elif first == second:
        return chance
    else:
        guess[third], guess[second], guess[first] = was[1], was[0], was[2]
    found = replay(model, script, memory, guess, hand, least)
    if found < least:
        guess[first], guess[second], guess[third] = was
    return chance if found < least else found


@compilable
def explore(
    network: Shorts,
    table: Ints,
    outlook: Ints,
    mind: Ints,
    script: Ints,
    memory: Ints,
    guess: Bytes,
    hand: Ints,
    trial: Ints,
    choices: Ints,  # after their count
    found: Ints,
    warming: int,  # steps before the first guess
    wanted: int,
    allowed: int,  # the work at which to stop
    state: int,
) -> int:
    """Walk on, and play each choice out in each guess. It gives the number of guesses.

    For each, `found` gets what each seat holds, and then each choice's terms and tricks.
    """
    model, players = (network, table, outlook, mind), table[at.PLAYERS]
    chance, steps = replay(model, script, memory, guess, hand, 0.0), warming + _SWAPS
    for count in range(wanted):
        for _ in range(steps * (guess[HIDDEN_COUNT] > 0)):
            state = scrambled(state + 1)
            chance = _walk(model, script, memory, guess, hand, chance, state)
            if mind[m.WORK] > allowed:
                break
        replay(model, script, memory, guess, hand, 0.0)
        row, steps = count * (players + choices[0]), _SWAPS
        for seat in range(players):
            found[row + seat] = hand[at.HELD + 3 * seat]
        for number in range(choices[0]):
            for place in range(notes.LENGTH):
                trial[place] = hand[place]
            noted_move(table, trial, guess, choices[1 + number])
            while trial[at.TURN] >= 0:
                noted_move(table, trial, guess, choose(model, trial, guess))
            found[row + players + number] = (
                table[trial[at.NODE] + at.TERMS] << TERMS_SHIFT | trial[at.WON]
            )
        if mind[m.WORK] > allowed:
            return count + 1
    return wanted
