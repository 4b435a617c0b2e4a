"""Today's code beside release 0.1.0. `differential.py` also runs by itself, for longer."""

import pytest

import euchre
from tests.promises.differential import compare
from tests.promises.release import NoHistory, first_release


@pytest.fixture(autouse=True)
def _needs_the_history():
    try:
        first_release()
    except NoHistory as error:
        pytest.skip(str(error))


@pytest.mark.parametrize("start", range(0, 80, 20))
def test_random_games_agree_with_the_first_release(start):
    assert sum(compare(seed) for seed in range(start, start + 20)) > 5000


def test_a_change_in_the_order_of_legal_actions_is_noticed(monkeypatch):
    listed = euchre.legal_actions
    monkeypatch.setattr(euchre, "legal_actions", lambda state: listed(state)[::-1])
    with pytest.raises(AssertionError, match="differs"):
        compare(0)
