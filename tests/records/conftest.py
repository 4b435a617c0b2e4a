import json

import pytest

from tests.support import outside_data


@pytest.fixture(scope="session")
def schema():
    jsonschema = pytest.importorskip("jsonschema", reason="jsonschema is not installed")
    return jsonschema.Draft7Validator(json.loads(outside_data("egn/schema.json").read_text()))


@pytest.fixture(scope="session")
def schema_1_6():
    jsonschema = pytest.importorskip("jsonschema", reason="jsonschema is not installed")
    path = outside_data("egn-1.6/schema-1.6.json")
    return jsonschema.Draft7Validator(json.loads(path.read_text()))
