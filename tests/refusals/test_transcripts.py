import pytest

from tests.refusals.transcripts import FILES, answer, entries, names

AT_ONCE = 25  # calls in one test


@pytest.mark.parametrize(
    "some",
    [
        pytest.param(found[first : first + AT_ONCE], id=f"{path.name}:{2 * first + 1}")
        for path, found in zip(FILES, map(entries, FILES), strict=True)
        for first in range(0, len(found), AT_ONCE)
    ],
)
def test_a_refusal_names_its_cause_and_has_its_facts(some):
    known = names()
    assert [(call, answer(call, known)) for call, _ in some] == some
