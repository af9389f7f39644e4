import json

import pytest

# Each row's `actual` tells this judge what to do.
JUDGE = """
    from merit.core.errors import BeyondJudgeError, JudgeError
    from merit.core.verdicts import Evidence, PredicateResult

    class Told:
        name = "told"

        async def evaluate(self, question):
            if question.actual == "down":
                raise JudgeError("the server answered 500")
            if question.actual == "German":
                raise BeyondJudgeError("the text is German")
            score = float(question.actual.split()[0])
            found = Evidence("the claim", "weighed", score, reference_span=(0, 3))
            return PredicateResult(score >= 0.5, score, max(score, 1 - score), evidence=(found,))
"""


def write_rows(project, rows, name="labels.jsonl", **fields):
    base = {"predicate": "has_facts", "reference": "one two", **fields}
    lines = [json.dumps({**base, "actual": actual, "expected": expected}) for actual, expected in rows]
    project.write(name, "\n".join(lines))


def evaluate(project, *args, **options):
    project.write("told.py", JUDGE)
    return project.merit("judge", "eval", "--judge", "python:told:Told", *args, **options)


def cells(outcome, label):
    (line,) = (line for line in outcome.out.splitlines() if line.strip().startswith(f"{label}  "))
    return line.strip().removeprefix(label).split()


def test_eval_gives_figures_for_each_source_and_their_mean(project):
    write_rows(project, [("0.9", True), ("0.3", True), ("0.1", False), ("0.2", False)], "rows/sales.jsonl")
    write_rows(project, [("0.9", True), ("0.1", False)], "rows/more/billing.jsonl")
    outcome = evaluate(project, "rows", "--json", "out/figures.json", "--concurrency", "3")
    assert outcome.code == 0, outcome.text
    assert cells(outcome, "sales")[:9] == ["4", "0", "75.0", "36.4", "to", "95.3", "50.0", "100.0", "0.275"]
    assert cells(outcome, "all sources")[:3] == ["6", "0", "87.5"]
    assert outcome.out.endswith("5 of 6 rows right\n")
    report = json.loads(project.read("out/figures.json"))
    assert [(one["source"], one["balanced_accuracy"]) for one in report["figures"]] == [
        ("billing", 1),
        ("sales", 0.75),
        (None, 0.875),
    ]
    assert [row["result"]["score"] for row in report["rows"]] == [0.9, 0.1, 0.9, 0.3, 0.1, 0.2]


def test_a_false_alarm_of_a_fault_finder_is_a_true_verdict_on_sound_text(project):
    write_rows(
        project, [("0.9", True), ("0.9", False), *[("0.1", False)] * 3], predicate="has_conflicting_facts"
    )
    assert cells(evaluate(project, "labels.jsonl"), "labels")[6] == "25.0"


def test_wrong_lists_only_the_wrong_rows_with_their_evidence_as_text(project):
    write_rows(project, [("0.9 right", True), ("0.2 \x1b[2J\ud800", True)])
    outcome = evaluate(project, "labels.jsonl", "--wrong")
    assert outcome.out.startswith(
        "labels.jsonl:2\n"
        "  has_facts: expected True, got False (score 0.20, confidence 0.80)\n"
        "  actual:    0.2 \\x1b[2J\\ud800\n"
        "  reference: one two\n"
        "  - weighed 0.20: the claim\n"
        "    closest: one\n\n"
        "judge: told\n"
    ), outcome.text
    assert cells(outcome, "labels")[2] == "50.0*"


def test_a_row_with_no_verdict_is_named_counts_as_wrong_and_fails_the_command(project):
    write_rows(project, [("0.9", True), ("0.1", False), *[("German", False)] * 12, ("down", True)])
    outcome = evaluate(project, "labels.jsonl", "--json", "out.json")
    assert outcome.code == 1
    assert cells(outcome, "labels")[:3] == ["15", "13", "28.8"]
    assert "labels.jsonl:3 and 11 more: the text is German" in outcome.out
    assert "labels.jsonl:15: the server answered 500" in outcome.out
    last = json.loads(project.read("out.json"))["rows"][-1]
    assert (last["result"], last["error"]) == (None, "the server answered 500")


def test_a_judge_that_is_down_is_not_asked_every_row(project):
    write_rows(project, [("down", True)] * 10 + [("0.9", True)] * 5)
    outcome = evaluate(project, "labels.jsonl")
    assert outcome.code == 1
    assert "labels.jsonl:11 and 4 more: not asked" in outcome.out
    assert "0 of 15 rows right" in outcome.out


def test_a_key_in_a_row_is_in_no_output(project):
    key = "k3y-of-the-team-8f2a91c7d4"
    write_rows(project, [("0.1 " + "x" * 180 + key, True)], reference=key, id=key)
    outcome = evaluate(project, "labels.jsonl", "--wrong", "--json", "out.json", env={"TEAM_API_KEY": key})
    assert outcome.code == 0, outcome.text
    assert key[:3] not in outcome.text + project.read("out.json")


def test_a_bad_row_stops_eval_before_any_verdict(project):
    write_rows(project, [("0.9", True), ("0.1", "no")])
    outcome = evaluate(project, "labels.jsonl")
    assert (outcome.code, outcome.out) == (2, "")
    assert "labels.jsonl:2: `expected` must be true or false" in outcome.err


@pytest.mark.parametrize("args", [("eval", "--json"), ("calibrate", "--output")])
def test_a_slip_in_the_output_path_costs_no_labels(project, args):
    write_rows(project, [("0.9", True)], "labels.json")
    before = project.read("labels.json")
    assert project.merit("judge", *args, "labels.json", "labels.json").code == 2
    assert project.read("labels.json") == before


def test_calibrate_declines_on_too_few_rows(project):
    write_rows(project, [(f"Text {number}.", number < 3) for number in range(40)])
    outcome = project.merit("judge", "calibrate", "labels.jsonl")
    assert outcome.code == 1
    assert "has_facts has 3 true and 37 false rows, and needs 15 of each" in outcome.err
    assert not (project.root / "merit-calibration.json").exists()


def test_calibrate_leaves_another_judges_file_alone(project):
    project.write("merit-calibration.json", '{"version": 1, "judge": "local:fast", "cuts": {}}')
    outcome = project.merit("judge", "calibrate", "labels.jsonl")
    assert outcome.code == 2
    assert "holds the cuts of `local:fast`" in outcome.err


@pytest.mark.parametrize("args", [("download",), ("calibrate", "labels.jsonl")])
def test_only_a_local_judge_is_downloaded_or_calibrated(project, args):
    project.write("told.py", JUDGE)
    outcome = project.merit("judge", *args, "--judge", "python:told:Told")
    assert outcome.code == 2
    assert "give --judge local" in outcome.err
