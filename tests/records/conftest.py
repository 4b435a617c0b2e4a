import json

import pytest

from tests.support import outside_data


@pytest.fixture(scope="session")
def schema():
    jsonschema = pytest.importorskip("jsonschema", reason="jsonschema is not installed")
    return jsonschema.Draft7Validator(json.loads(outside_data("egn/schema.json").read_text()))
