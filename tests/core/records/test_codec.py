import dataclasses
import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.codec import DataError, from_data, from_json, to_data, to_json
from merit.core.records.runs import Observation, RunRecord
from merit.core.records.usage import Usage
from tests.store.sample import LATER_RUN, RUN, result, run_of


@pytest.mark.parametrize("run", [RUN, LATER_RUN])
def test_a_run_survives_both_forms(run):
    assert from_json(RunRecord, to_json(run)) == from_data(RunRecord, to_data(run)) == run


def test_the_sample_fills_every_field():
    """So that a field added to a record cannot miss the tests of the store and the reports."""
    fields, filled = set(), set()

    def visit(value):
        if dataclasses.is_dataclass(value):
            for field in dataclasses.fields(value):
                item = getattr(value, field.name)
                fields.add((type(value).__name__, field.name))
                if item != field.default and item != {}:
                    filled.add((type(value).__name__, field.name))
                visit(item)
        elif isinstance(value, tuple | dict):
            for item in value.values() if isinstance(value, dict) else value:
                visit(item)

    visit((RUN, LATER_RUN))
    assert fields == filled


@given(st.text(st.characters(exclude_categories=["Cs"])), st.floats(allow_nan=False) | st.booleans())
def test_any_text_and_number_survives_as_strict_json(text, value):
    record = run_of(result(text, output=text + "\udc80", observations=(Observation(text, value),)))
    back = from_data(RunRecord, json.loads(to_json(record), parse_constant=pytest.fail))
    assert back == record
    assert type(back.results[0].observations[0].value) is type(value)


def test_an_unknown_cost_is_not_read_back_as_zero():
    assert from_json(Usage, to_json(Usage(cost=None))).cost is None
    assert math.isnan(from_json(Usage, to_json(Usage(cost=math.nan))).cost)


def test_a_field_from_a_later_version_is_passed_over():
    assert from_data(Usage, {"calls": 2, "reasoning_tokens": 5}) == Usage(calls=2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"status": "fine"}, r"`results\[1\].status` must be one of passed, failed"),
        ({"seconds": "1"}, r"`results\[1\].seconds` must be a number, not '1'"),
        ({"spec": {}}, r"`results\[1\].spec.id` is missing"),
        ({"verdicts": None}, r"`results\[1\].verdicts` must be a list"),
    ],
)
def test_wrong_data_is_located(change, message):
    data = to_data(RUN)
    data["results"][1] |= change
    with pytest.raises(DataError, match=message):
        from_data(RunRecord, data)
