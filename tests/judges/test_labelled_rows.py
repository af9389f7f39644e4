import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.errors import UsageError
from merit.core.records.question import Question
from merit.judges import labelled_rows as reader
from merit.judges.labelled_rows import read_rows, select_rows
from tests.predicates.released import PREDICATE_NAMES
from tests.project import REPOSITORY

ROW = {
    "predicate": "has_facts",
    "actual": "The café\u2028is open.",
    "reference": "It is open.",
    "expected": True,
}


def line(**changes):
    return json.dumps({**ROW, **changes}, ensure_ascii=False)


def read(folder, *lines):
    file = folder / "labels.jsonl"
    file.write_bytes(b"\n".join(one if isinstance(one, bytes) else one.encode() for one in lines))
    return read_rows([file])


def test_four_fields_are_enough(tmp_path):
    (row,) = read(tmp_path, line())
    assert row.question == Question("has_facts", ROW["actual"], ROW["reference"], strict=False)
    assert (row.expected, row.source, row.group) == (True, "labels", ROW["actual"])
    assert row.id == row.place == f"{tmp_path / 'labels.jsonl'}:1"


def test_a_windows_file_with_blank_lines_keeps_its_rows_and_their_line_numbers(tmp_path):
    rows = read(tmp_path, f"\ufeff{line(id=0)}\r", " \r", f"{line(id=7, strict=True)}\r", "")
    assert [(row.id, row.place[-2:], row.question.strict) for row in rows] == [
        ("0", ":1", False),
        ("7", ":3", True),
    ]


@pytest.mark.parametrize(("predicate", "field"), [("has_topics", "topics"), ("follows_policy", "policy")])
def test_the_reference_may_be_named_as_in_the_call(tmp_path, predicate, field):
    (row,) = read(
        tmp_path, json.dumps({"predicate": predicate, "actual": "a", field: "b", "expected": False})
    )
    assert row.question.reference == "b"


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line()[:-1], "not JSON"),
        ("[1]", "not an object"),
        (line().encode("cp1252", "replace"), "not UTF-8"),
        ("[" * 100_000, "nested too deeply"),
        (line(predicate="has_fact"), "did you mean `has_facts`"),
        (line(predicate=["x"]), "there are answers_question, follows_policy"),
        (line().replace("expected", "Expected"), "no `expected`, but it has `Expected`"),
        (line(expected="false"), "`expected` must be true or false"),
        (line(expected=None), "`expected` must be true or false"),
        (line(strict=1), "`strict` must be true or false"),
        (line(actual=None), "`actual` must be text"),
        (line(reference=" "), "`reference` is empty"),
        (line(group=["a"]), "`group` must be text or a number"),
        (line(id="first"), "already used at .*labels.jsonl:1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_named_by_file_and_line(tmp_path, bad, cause):
    with pytest.raises(UsageError, match=f"labels.jsonl:3: .*{cause}"):
        read(tmp_path, line(id="first"), "", bad)


_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5) | st.sampled_from(PREDICATE_NAMES),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@given(st.dictionaries(st.sampled_from([*ROW, "id", "source", "group", "strict"]), _VALUES, max_size=2))
def test_any_value_in_any_field_gives_a_row_or_an_error_with_its_line(tmp_path_factory, changes):
    try:
        (row,) = read(tmp_path_factory.getbasetemp(), line(**changes))
    except UsageError as error:
        assert "labels.jsonl:1: " in str(error)
    else:
        assert row.expected is changes.get("expected", True)


def test_a_misspelt_optional_field_gets_a_warning(tmp_path, capfd):
    read(tmp_path, line(note="fine"), line(Strict=True))
    (warning,) = capfd.readouterr().err.splitlines()
    assert warning.endswith("labels.jsonl:2: the field `Strict` is ignored; did you mean `strict`?")


def test_nothing_to_measure_is_an_error(tmp_path):
    with pytest.raises(UsageError, match=r"no \.jsonl file"):
        read_rows([tmp_path])
    with pytest.raises(UsageError, match=r"cannot read .*absent"):
        read_rows([tmp_path / "absent.jsonl"])
    with pytest.raises(UsageError, match="has no rows"):
        read(tmp_path, "", " ")


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_FILE_BYTES", 150)
    with pytest.raises(UsageError, match="larger than"):
        read(tmp_path, line(), line())


def test_a_file_given_twice_counts_once(tmp_path):
    read(tmp_path, line())
    assert len(read_rows([tmp_path, tmp_path / "labels.jsonl"])) == 1


def test_a_selection_that_names_no_row_is_an_error(tmp_path):
    rows = read(tmp_path, line(source="billing"), line(source="sales", predicate="matches_facts"))
    assert select_rows(rows, ["matches_facts"], []) == select_rows(rows, [], ["sales"]) == rows[1:]
    with pytest.raises(UsageError, match="`biling`; did you mean `billing`"):
        select_rows(rows, [], ["sales", "biling"])
    with pytest.raises(UsageError, match="select no row"):
        select_rows(rows, ["has_facts"], ["sales"])


def test_held_out_rows_cover_every_predicate_and_repeat_no_tuning_row():
    held_out = read_rows([REPOSITORY / "benchmarks" / "rows" / "held_out"])
    fitted_on = read_rows((REPOSITORY / "training" / "rows").glob("*.jsonl"))
    tuning = {(row.question.actual, row.question.reference) for row in fitted_on}
    assert len(tuning) > 500
    assert all(row.source.startswith("held_out") for row in held_out)
    assert len({(row.question.predicate, row.question.strict, row.expected) for row in held_out}) == 8 * 2 * 2
    assert [row.id for row in held_out if (row.question.actual, row.question.reference) in tuning] == []
