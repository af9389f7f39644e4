from dataclasses import replace

import pytest

from merit import config
from merit.core.records.arguments import question_from, row_fields
from merit.core.records.runs import Selection
from merit.judges.labels import labelled_result, unmatched_labels_notice
from tests.review.runs import run_of, verdict, write_rows

CALL = {
    "predicate": "has_facts",
    "actual": "It costs $5.",
    "reference": {7: "The price is $5.", 8: "Tax is included."},
    "question": "How much?",
}
SUITE = """
    from merit import ScriptedJudge, has_facts, parametrize

    @parametrize("answer", ["Five dollars.", "Six dollars."])
    async def merit_price(answer):
        wrong_on_five = ScriptedJudge(answer != "Five dollars.")
        assert await has_facts(answer, "It costs $5.", judge=wrong_on_five)
"""
ROW = {"predicate": "has_facts", "actual": "Five dollars.", "reference": "It costs $5.", "expected": True}


@pytest.fixture
def label(tmp_path):
    before = config.current()
    config.activate(config.load(tmp_path, {"labels": str(tmp_path / "labels.jsonl")}))
    yield lambda *rows: write_rows(tmp_path / "labels.jsonl", rows)
    config.activate(before)


def test_a_label_gives_the_verdict_on_its_input(label):
    label({**row_fields(question_from(**CALL)), "expected": False, "note": "no tax"})
    result = labelled_result(question_from(**CALL))
    assert (result.passed, result.judge) == (False, "label")
    assert result.message == "labelled False at labels.jsonl:1: no tax"


@pytest.mark.parametrize(
    "change",
    [
        {"predicate": "matches_facts"},
        {"actual": "It costs $5. "},
        {"actual": "it costs $5."},
        {"strict": True},
        {"question": None},
        {"question": [{"role": "user", "content": "In euros"}, {"role": "user", "content": "How much?"}]},
        {"reference": "The price is $5.\n\nTax is included."},
        {"reference": ["The price is $5.", "Tax is included."]},
        {"reference": {8: "The price is $5.", 7: "Tax is included."}},
    ],
)
def test_a_label_matches_no_other_input(label, change):
    label({**row_fields(question_from(**CALL)), "expected": True})
    assert labelled_result(question_from(**CALL))
    assert labelled_result(question_from(**{**CALL, **change})) is None


@pytest.mark.parametrize(
    ("test", "selection", "named"),
    [
        (None, Selection(), True),
        (None, Selection(paths=("evals",)), True),
        (None, Selection(paths=("a.py::merit_it",)), False),
        (None, Selection(keyword="it"), False),
        ("a.py::merit_it[0]", Selection(keyword="it"), True),
        ("b.py::merit_other", Selection(paths=("a.py",)), False),
        ("b.py::merit_deleted", Selection(), True),
    ],
)
def test_a_label_that_matches_nothing_is_named_only_if_its_test_was_due(label, test, selection, named):
    label({**ROW, "actual": "used", "reference": "the facts"}, {**ROW, "test": test})
    record = run_of([verdict("used", judge="label")])
    notice = unmatched_labels_notice(replace(record, info=replace(record.info, selection=selection)))
    sentence = 'No verdict of this run matches 1 label: labels.jsonl:2 (has_facts on "Five dollars.")'
    assert notice == (sentence if named else None)


def test_a_label_overrules_the_judge_and_a_recording_of_it(project):
    assert project.test(SUITE, "--record").totals == "1 passed, 1 failed"
    project.write("merit.toml", 'labels = "labels.jsonl"')
    write_rows(project.root / "labels.jsonl", [ROW, {**ROW, "actual": "A fiver."}])
    for flags in ([], ["--replay"], ["--workers", "1"]):
        outcome = project.merit("test", *flags)
        assert (outcome.code, outcome.totals) == (0, "2 passed"), outcome.text
        assert "1 of 2 verdicts came from a label" in outcome.out
        assert 'matches 1 label: labels.jsonl:2 (has_facts on "A fiver.")' in outcome.out


@pytest.mark.parametrize(
    ("rows", "message"),
    [(None, "which the setting `labels` names"), ([ROW, {**ROW, "expected": False}], "two labels disagree")],
)
def test_a_bad_file_of_labels_stops_the_run_before_any_test(project, rows, message):
    project.write("merit.toml", 'labels = "labels.jsonl"')
    if rows:
        write_rows(project.root / "labels.jsonl", rows)
    outcome = project.test(SUITE)
    assert (outcome.code, outcome.out, message in outcome.err) == (2, "", True), outcome.text
