from hypothesis import given
from hypothesis import strategies as st

from euchre.bots._rule.exceptions import fitted
from euchre.bots._rule.network import Network

FIRST, SECOND = fitted("bidding")


@given(st.lists(st.integers(0, len(FIRST) - 1), max_size=13))
def test_the_packed_network_gives_what_the_plain_one_does(on):
    network = Network(FIRST, SECOND)
    units = [max(0, sum(FIRST[n][unit] for n in on)) for unit in range(len(FIRST[0]))]
    plain = tuple(
        sum(unit * weight for unit, weight in zip(units, row, strict=True)) for row in SECOND
    )
    assert network.outputs(sum(network.rows[n] for n in on)) == plain


def test_no_sum_of_weights_can_overflow_its_field():
    assert 13 * max(abs(weight) for row in FIRST for weight in row) < 2**15
