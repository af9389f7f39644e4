import dataclasses
import json
import re
import typing
from dataclasses import replace
from pathlib import Path

import pytest

from merit.core.errors import UsageError
from merit.core.records.runs import RunRecord
from merit.reports.json_file import read_json, write_json
from tests.project import REPOSITORY
from tests.reports.samples import CHAT, FROM_CHUNKS, failed_on
from tests.store.sample import HOSTILE, RUN, result, run_of

VERSION_1 = Path(__file__).with_name("version_1.json")


@pytest.fixture
def file(tmp_path):
    write_json(RUN, tmp_path / "run.json")
    return tmp_path / "run.json"


@pytest.mark.parametrize(
    "record",
    [RUN, run_of(), run_of(CHAT, failed_on("a", FROM_CHUNKS)), run_of(result(HOSTILE, output=HOSTILE))],
)
def test_a_run_comes_back_from_its_file(file, record):
    write_json(record, file)
    assert read_json(file) == record


def test_a_file_of_version_1_is_read_and_its_fields_are_still_written(file):
    def is_within(old, new):
        if isinstance(old, dict):
            return all(is_within(value, new[key]) for key, value in old.items())
        return all(map(is_within, old, new)) if isinstance(old, list) else old == new

    assert read_json(VERSION_1) == RUN
    assert is_within(json.loads(VERSION_1.read_text()), json.loads(file.read_text()))


def field_names(hint):
    """Those of a record, and of all the records within it."""
    if dataclasses.is_dataclass(hint):
        fields = typing.get_type_hints(hint)
        return set(fields).union(*map(field_names, fields.values()))
    return set().union(*map(field_names, typing.get_args(hint)))


def test_the_docs_describe_every_field(file):
    names = field_names(RunRecord) | json.loads(file.read_text()).keys()
    schema = (REPOSITORY / "docs" / "reports.md").read_text(encoding="utf-8").partition("### Schema")[2]
    assert {"totals", "tool_calls", "keyed"} <= names <= set(re.findall(r"`(\w+)`", schema))


def test_a_turn_that_points_at_no_verdict_is_refused(file):
    write_json(run_of(replace(CHAT, failures=(), verdicts=())), file)
    with pytest.raises(UsageError, match=r"`results\[0\].conversations` point at a verdict that is not"):
        read_json(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_saved_again_is_the_same_run(file, encoding):
    file.write_text(json.dumps(json.loads(file.read_text()), indent=2), encoding=encoding, newline="\r\n")
    assert read_json(file) == RUN


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1,', '"version": 2,', "newer Merit"),
        ('"merit-run"', '"other"', "not a run of Merit's"),
        ("\n]\n}", "", "not valid JSON"),
        ('"results": [', '"results": ' + "[" * 100_000, "not valid JSON"),
        ('"results": [', '"tests": [', "`results` is missing"),
        ('"status": "timeout"', '"status": 7', r"`results\[3\].status` must be one of"),
        ("1800000000.5", "1800000000500", "`info.started` must be a Unix time"),
        ("[hours]", "[refund]", r"merit_answer\[refund\] 2 times"),
        ('"verdicts": [0]', '"verdicts": [5]', "a verdict that is not there"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_run_says_why(file, old, new, message):
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(UsageError, match=message):
        read_json(file)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"cannot read .*base\.json"):
        read_json(tmp_path / "base.json")
