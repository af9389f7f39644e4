import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from merit import config
from merit.cli.trace import command
from merit.core.errors import UsageError
from merit.reports.trace_tree import tree_lines
from merit.tracing.reading import _span


def span(name, number, parent=None, *, trace=1, error=None, **attributes):
    return {
        "name": name,
        "context": {"trace_id": hex(trace), "span_id": hex(number)},
        "parent_id": parent and hex(parent),
        "start_time": f"2030-01-01T00:00:00.{number:06}Z",
        "end_time": f"2030-01-01T00:00:01.{500_000 + number}Z",
        "status": {"status_code": "ERROR", "description": error} if error else {"status_code": "UNSET"},
        "attributes": attributes,
    }


CALL = {"llm.model": "gpt-4o", "gen_ai.usage.input_tokens": 1200, "gen_ai.usage.output_tokens": 7}
SPANS = [
    span("call", 3, 2, **CALL, **{"merit.cost": 0.00307}),
    span("merit_b", 9, trace=2, **{"merit.test.id": "f.py::merit_b", "merit.test.tags": ["slow"]}),
    span("first", 2, 1),
    span("second", 4, 1, error="KeyError: \x1b[2J\n'x'"),
    span("merit_a", 1, **{"merit.test.id": "f.py::merit_a"}),
]
CLEAN = "".join(json.dumps(line) + "\n" for line in SPANS)


@pytest.fixture
def trace(project, monkeypatch):
    monkeypatch.chdir(project.root)

    def run(text, *args):
        project.write(".merit/traces.jsonl", "").write_bytes(text.encode())
        return CliRunner().invoke(command, args, catch_exceptions=False)

    yield run
    config.activate(None)


def test_each_test_is_a_tree_with_durations_models_tokens_and_errors(trace):
    assert trace(CLEAN).output.splitlines() == [
        "f.py::merit_a",
        "merit_a         1.50 s",
        "├── first       1.50 s",
        "│   └── call    1.50 s  gpt-4o  1,200 in, 7 out  $0.003070",
        "└── second      1.50 s  error: KeyError: \\x1b[2J 'x'",
        "",
        "f.py::merit_b",
        "merit_b    1.50 s",
    ]


@pytest.mark.parametrize("keyword", ["merit_b", "slow", "not merit_a"])
def test_k_selects_by_id_or_tag(trace, keyword):
    assert trace(CLEAN, "-k", keyword).output == "f.py::merit_b\nmerit_b    1.50 s\n"


def test_nothing_to_show_exits_5(trace, capfd):
    assert trace(CLEAN, "-k", "absent").exit_code == trace("").exit_code == 5
    assert "matches 'absent'" in capfd.readouterr().err


def test_a_cut_last_line_is_told_and_the_rest_is_shown(trace, capfd):
    result = trace(CLEAN[:-30])
    assert result.exit_code == 0
    assert "root span did not end" in result.output
    assert "└── call" in result.output
    assert "is cut short" in capfd.readouterr().err


def test_a_damaged_line_is_named(trace, capfd):
    assert trace(" \r\n[1]\n" + CLEAN).output == trace(CLEAN).output
    assert "the first is line 2" in capfd.readouterr().err


def test_a_file_saved_on_windows_reads_the_same(trace):
    assert trace("\ufeff" + CLEAN.replace("\n", "\r\n").rstrip()).output == trace(CLEAN).output


@pytest.mark.parametrize(
    ("args", "cause"), [((), "not a trace file"), (("absent",), "--trace"), ((".",), "cannot read")]
)
def test_what_is_no_trace_file_is_a_usage_error(trace, args, cause):
    with pytest.raises(UsageError, match=cause):
        trace("id,question\n", *args)


def test_a_very_deep_trace_is_drawn(trace):
    chain = "".join(json.dumps(span("step", n, n - 1 or None)) + "\n" for n in range(1, 3001))
    assert len(trace(chain).output.splitlines()) == 3000


@given(st.lists(st.tuples(st.integers(1, 6), st.none() | st.integers(1, 7)), min_size=1))
def test_every_span_is_drawn_once_whatever_the_parents(links):
    spans = [_span(json.dumps(span("step", number, parent))) for number, parent in links]
    assert sum("step" in line for line in tree_lines(spans)) == len(spans)
