"""Timing beside OpenSpiel, called from Python."""

import random
import statistics
import time

import pyspiel

OPENSPIEL = pyspiel.load_game("euchre")


def openspiel_hands(count, seed=0):
    """Play random hands, shuffle and deal included: the unit that speeds are given in."""
    rng = random.Random(seed)
    for _ in range(count):
        cards = list(range(24))
        rng.shuffle(cards)
        state = OPENSPIEL.new_initial_state()
        state.apply_action(0)
        for card in cards[:21]:
            state.apply_action(card)
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return count


def race(*jobs, rounds=11):
    """The median CPU microseconds for a unit of each job, run in alternating rounds.

    A job takes the number of the round and returns how many units it did.
    """
    times = [[] for _ in jobs]
    for number in range(rounds):
        for job, found in zip(jobs, times, strict=True):
            start = time.process_time()
            units = job(number)
            found.append((time.process_time() - start) / units * 1e6)
    return [statistics.median(found) for found in times]
