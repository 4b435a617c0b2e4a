"""Playing hands on the engine, and trying each option of a decision out to the end of the hand."""

import numpy as np

from euchre._engine import columns as at
from euchre._engine.chance import advanced, below, scrambled, shuffle
from euchre._engine.compiling import Bytes, Ints, Shorts, Words, compilable, ones, part
from euchre._engine.moves import begin, team_tricks, tricks_of
from euchre._engine.running import compiled
from euchre._engine.tables import Tables
from euchre.bots._model import endings, notes
from euchre.bots._model import mind as m
from euchre.bots._model.endings import UNIT, Outlook
from euchre.bots._model.notes import noted_move
from euchre.bots._model.weighing import weigh
from euchre.bots._stakes import Stakes

CURRENT, PAST, ERRING = range(3)
ERROR = 0.25  # in ordinary points: how far an erring player misjudges an option
CURIOSITY = 0.5  # the same, in picking the options to try beside the best
TRIED = 3  # options at most
FOR_A_TRICK = 0.02  # so that a hand which is already decided is still played sensibly

# A lesson is one option that was tried. Its features are a span of one long list.
DECISION, HEAD, START, END, ENDING, GAIN, WORTHS = range(7)
LESSON = WORTHS + m.ENDINGS


@compilable
def ending_of(table, outlook, hand, seat):
    node, won, tricks = (
        hand[at.NODE],
        team_tricks(table, hand[at.NODE], hand[at.WON], seat),
        table[at.TRICKS],
    )
    maker, target, is_alone = (
        table[node + at.MAKER],
        table[node + at.TARGET],
        table[node + at.ALONE],
    )
    if maker < 0:
        return endings.THROWN_IN
    is_alone |= table[at.CALLS_PARTNER] & (ones(table[node + at.TEAM + maker]) == 1)
    if tricks_of(table[node + at.TEAM + maker], seat):
        if won == tricks or table[node + at.KIND] == at.OVER:
            return endings.LONE_MARCH if is_alone else endings.MARCH
        return endings.MADE if won >= target else endings.SHORT
    if not won:
        return endings.LONE_SHUT_OUT if is_alone else endings.SHUT_OUT
    return endings.ENOUGH if outlook[endings.IS_APART] or won > tricks - target else endings.BEATEN


@compilable
def _any_option(mind, spread, state, taken):
    """The best option that is not among those taken, once each value has had noise added."""
    best, most = 0, -1e18
    for number in range(mind[m.OPTION_COUNT]):
        state = advanced(state)
        noise = -np.log(-np.log((below(1 << 20, state) + 0.5) / (1 << 20))) if spread else 0.0
        value = mind[m.option(number) + m.VALUE] + spread * noise
        if value > most and not taken >> number & 1:
            best, most = number, value
    return best


@compilable
def _choice(model, past, styles, hand, deal, state):
    network, table, outlook, mind = model
    style = styles >> 2 * hand[at.TURN] & 3
    weigh((past if style == PAST else network, table, outlook, mind), hand, deal)
    spread = ERROR * outlook[UNIT] * (style == ERRING)
    return mind[m.option(_any_option(mind, spread, state, 0)) + m.CHOICE]


@compilable
def _finish(model, past, styles, hand, deal, state):
    while hand[at.TURN] >= 0:
        state = scrambled(state)
        noted_move(model[1], hand, deal, _choice(model, past, styles, hand, deal, state))


@compilable
def _gain(table, points, hand, seat):
    """A seat's points less the mean of the other sides', as a value."""
    players, total, sides = table[at.PLAYERS], 0.0, points[0]
    for side in range(sides):
        place = (table[hand[at.NODE] + at.TERMS] * players + side) * (table[at.TRICKS] + 1)
        scored = points[1 + place + team_tricks(table, hand[at.NODE], hand[at.WON], side)]
        total += scored if side == seat % sides else -scored / (sides - 1)
    return total * m.POINT


@compilable
def _dealt(table, starts, pack, hand, deal, state):
    skipped = 1 - table[at.HAS_UPCARD]
    shuffle(part(deal, skipped), part(pack, 1), pack[0], state)
    for place in range(notes.LENGTH):
        hand[place] = 0
    begin(table, hand, deal, starts[deal[0] * table[at.HAS_UPCARD]])


@compilable
def _copied(source, start, end, features, used):
    for place in range(start, end):
        features[used + place - start] = source[m.FEATURES + place]
    return used + end - start


@compilable
def learn(
    table: Ints,
    outlook: Ints,
    starts: Ints,
    points: Ints,
    pack: Bytes,
    deal: Bytes,
    space: Ints,
    network: Shorts,
    past: Shorts,
    key: int,
    lessons: Ints,
    features: Words,
    wanted: int,
    used: int,
):
    """Write at least so many lessons. It gives their number, and where their features end."""
    hand, trial = space, part(space, notes.LENGTH)
    mind, other_mind = part(trial, notes.LENGTH), part(trial, notes.LENGTH + m.LENGTH)
    model, state, count = (network, table, outlook, mind), scrambled(key), 0
    while count < wanted:
        _dealt(table, starts, pack, hand, deal, state)
        state, styles = scrambled(state), 0
        for seat in range(table[at.PLAYERS]):  # in twenty seats, two are past players and one errs
            state = advanced(state)
            lot = below(20, state)
            styles |= (PAST if lot < 2 else ERRING if lot == 2 else CURRENT) << 2 * seat
        while hand[at.TURN] >= 0:
            seat, state = hand[at.TURN], scrambled(state)
            if styles >> 2 * seat & 3 != CURRENT:
                noted_move(table, hand, deal, _choice(model, past, styles, hand, deal, state))
                continue
            weigh(model, hand, deal)
            tried, taken, decision = min(TRIED, mind[m.OPTION_COUNT]), 0, count
            choice = mind[m.best_option(mind) + m.CHOICE]
            # The plays of a long hand are many and dear, so only some are tried.
            is_tried = (
                table[hand[at.NODE] + at.KIND] != at.PLAYING or below(table[at.TRICKS], state) < 5
            )
            for turn in range(tried * (tried > 1) * is_tried):
                state = scrambled(state)
                number = _any_option(mind, CURIOSITY * outlook[UNIT] * (turn > 0), state, taken)
                option, taken = m.option(number), taken | 1 << number
                if turn == 1 and below(30, scrambled(state)) == 0:  # now and then, go another way
                    choice = mind[option + m.CHOICE]
                for place in range(notes.LENGTH):
                    trial[place] = hand[place]
                noted_move(table, trial, deal, mind[option + m.CHOICE])
                _finish(
                    (network, table, outlook, other_mind), past, styles, trial, deal, decision + key
                )

                lesson, count = part(lessons, count * LESSON), count + 1
                lesson[DECISION], lesson[HEAD], lesson[START] = (
                    decision,
                    mind[option + m.HEAD],
                    used,
                )
                used = _copied(
                    mind, mind[option + m.FROM_SHARED], mind[option + m.TO_SHARED], features, used
                )
                used = _copied(
                    mind, mind[option + m.FROM_OWN], mind[option + m.TO_OWN], features, used
                )
                lesson[END], lesson[ENDING] = used, ending_of(table, outlook, trial, seat)
                gain = _gain(table, points, trial, seat) + FOR_A_TRICK * m.POINT * team_tricks(
                    table, trial[at.NODE], trial[at.WON], seat
                )
                lesson[GAIN] = int(gain * m.POINT / outlook[UNIT])
                for ending in range(m.ENDINGS):
                    lesson[WORTHS + ending] = (
                        outlook[mind[option + m.WORTHS] + ending] * m.POINT // outlook[UNIT]
                    )
            noted_move(table, hand, deal, choice)
    return count, used


@compilable
def match(
    table: Ints,
    outlook: Ints,
    starts: Ints,
    points: Ints,
    pack: Bytes,
    deal: Bytes,
    space: Ints,
    network: Shorts,
    past: Shorts,
    key: int,
    deals: int,
):
    """The points a hand by which the network beats a past one, playing each deal from each side."""
    model, total, sides = (network, table, outlook, part(space, notes.LENGTH)), 0.0, points[0]
    for number in range(deals):
        for side in range(sides):
            styles = 0
            for seat in range(table[at.PLAYERS]):
                styles |= PAST * (seat % sides != side) << 2 * seat
            _dealt(table, starts, pack, space, deal, scrambled(key + number))
            _finish(model, past, styles, space, deal, 0)
            total += _gain(table, points, space, side)
    return total / (deals * sides * m.POINT)


class Table:
    """All that the compiled functions need to know of some rules."""

    def __init__(self, rules):
        tables = Tables(rules)
        form = tables.form
        starts = [
            tables.start(card if form.has_upcard else None) for card in tables.numbering.cards
        ]
        tables.open_from(starts)
        self._parts = (
            tables.frozen(),
            Outlook(tables, Stakes(), 0).frozen(),
            np.array(starts, np.int64),
            np.array([len(form.sides), *tables.points()], np.int64),
            np.array([len(tables.pack), *tables.pack], np.int8),
        )

    def run(self, function, *arguments):
        space = np.zeros(2 * (notes.LENGTH + m.LENGTH), np.int64)
        return compiled(function)(*self._parts, np.zeros(80, np.int8), space, *arguments)
