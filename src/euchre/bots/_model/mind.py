"""The working memory in which one decision is weighed, as a run of integers."""

from ..._engine.compiling import Ints, compilable, compiled_as

UNITS, INNER_UNITS = 128, 32  # in the two hidden layers
ENDINGS = 9
OUTPUTS = ENDINGS + 1  # the last is for the points that the endings leave out
POINT = 4096  # values are whole numbers, with so many to a point

# How many features and options there are so far, the work done, and the features that were settled.
FEATURE_COUNT, OPTION_COUNT, WORK, SHARED_START, SHARED_END = range(5)
SHARED, HIDDEN = 8, 8 + UNITS // 4  # the network's sums
INNER = HIDDEN + UNITS // 4

# An option has its choice and its value, what the network was shown, and what it answered.
# Only training reads back its worths and the spans of its features.
CHOICE, VALUE, HEAD, WORTHS, FROM_SHARED, TO_SHARED, FROM_OWN, TO_OWN, ANSWER = range(9)
OPTIONS, OPTION_LENGTH, MOST_OPTIONS = INNER + INNER_UNITS // 4, ANSWER + OUTPUTS, 48
FEATURES = OPTIONS + MOST_OPTIONS * OPTION_LENGTH
LENGTH = FEATURES + 2048


def _put_one_by_one(mind: Ints, features: tuple[int, ...]) -> None:
    for feature in features:
        mind[FEATURES + mind[FEATURE_COUNT]] = feature
        mind[FEATURE_COUNT] += 1


@compiled_as(_put_one_by_one)
def put(mind: Ints, features: tuple[int, ...]) -> None:
    start = FEATURES + mind[FEATURE_COUNT]
    mind[start : start + len(features)] = features
    mind[FEATURE_COUNT] += len(features)


@compilable
def option(number: int) -> int:
    return OPTIONS + number * OPTION_LENGTH


@compilable
def best_option(mind: Ints) -> int:
    best = OPTIONS
    for place in range(option(1), option(mind[OPTION_COUNT]), OPTION_LENGTH):
        if mind[place + VALUE] > mind[best + VALUE]:
            best = place
    return best
