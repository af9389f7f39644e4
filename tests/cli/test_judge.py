import asyncio
import json

import pytest

from merit.core.records.question import Question
from merit.judges import LocalJudge
from merit.judges.local.thresholds import METHOD_VERSION

# Each row's `actual` tells this judge what to do.
JUDGE = """
    from merit.core.errors import BeyondJudgeError, JudgeError
    from merit.core.records.verdicts import Evidence
    from merit.core.records.verdicts import PredicateResult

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
    assert "calibrates `local:fast`" in outcome.err


@pytest.mark.parametrize("args", [("download",), ("calibrate", "labels.jsonl")])
def test_only_a_local_judge_is_downloaded_or_calibrated(project, args):
    project.write("told.py", JUDGE)
    outcome = project.merit("judge", *args, "--judge", "python:told:Told")
    assert outcome.code == 2
    assert "give --judge local" in outcome.err


LAYOUT = "matches_writing_layout"
TEMPLATE = "# Title\n\nText.\n\n## Steps\n\n- one\n- two\n"


def write_layout_rows(project, disagree):
    """Rows for the real judge: its surest verdict, and its least sure one, with which a team may disagree."""
    texts = [
        TEMPLATE,
        f"{TEMPLATE}\nMore.",
        f"{TEMPLATE}- three",
        f"{TEMPLATE}\n## More\n\nText.",
        "Text.",
        "{}",
    ]
    results = {text: asyncio.run(LocalJudge().evaluate(Question(LAYOUT, text, TEMPLATE))) for text in texts}
    unsure = min(texts, key=lambda text: abs(results[text].score - 0.5))
    label = results[unsure].passed != disagree
    sure = (min if label else max)(texts, key=lambda text: results[text].score)
    rows = [
        (text.replace("Text", f"Text {n}"), it)
        for n in range(15)
        for text, it in ((unsure, label), (sure, not label))
    ]
    write_rows(project, rows, predicate=LAYOUT, reference=TEMPLATE)


def test_calibrated_cuts_change_verdicts_once_the_settings_name_them(project):
    cached = {"MERIT_NO_CACHE": "false", "MERIT_CACHE_DIR": str(project.root / "cache")}
    write_layout_rows(project, disagree=True)
    write_rows(project, [("It is red.", True)], "few.jsonl")
    earlier = {"has_topics": {"at": 0.3, "slope": 1.0}}
    document = {"version": 1, "judge": "local", "method": METHOD_VERSION, "cuts": earlier}
    project.write("merit-calibration.json", json.dumps(document))

    fitted = project.merit("judge", "calibrate", ".", env=cached)
    assert fitted.code == 0, fitted.text
    assert cells(fitted, LAYOUT)[:3] == ["30", "50.0", "100.0"]
    assert "has_facts is left out" in fitted.err
    written = project.read("merit-calibration.json")
    assert json.loads(written)["cuts"].keys() == {"has_topics", LAYOUT}
    assert "15 of 30 rows right" in project.merit("judge", "eval", "labels.jsonl", env=cached).out

    project.write("merit.toml", fitted.out.splitlines()[-1])
    after = project.merit("judge", "eval", "labels.jsonl", env=cached)
    assert "judge: local, calibrated by" in after.out
    assert "30 of 30 rows right" in after.out

    again = project.merit("judge", "calibrate", "labels.jsonl", env=cached)
    assert cells(again, LAYOUT) == cells(fitted, LAYOUT)
    assert project.read("merit-calibration.json") == written


def test_calibrate_writes_nothing_when_no_cut_gains(project):
    write_layout_rows(project, disagree=False)
    outcome = project.merit("judge", "calibrate", "labels.jsonl")
    assert (outcome.code, cells(outcome, LAYOUT)) == (0, ["30", "100.0", "100.0", "unchanged"])
    assert not (project.root / "merit-calibration.json").exists()


def test_download_with_no_network_fails_and_says_what_to_do(project):
    empty = str(project.root / "empty")
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": empty, "MERIT_MODEL_DIR": empty}
    outcome = project.merit("judge", "download", env=offline)
    assert (outcome.code, outcome.out) == (1, "")
    assert "MERIT_MODEL_DIR" in outcome.err


@pytest.mark.model
def test_after_download_eval_needs_no_network_and_keeps_the_models_scores(project):
    ready = project.merit("judge", "download", "--judge", "local:fast")
    assert (ready.code, ready.out) == (0, "The judge `local:fast` is ready.\n"), ready.text
    rows = [("Our shop opens at nine and has a car park.", True), ("The shop is shut for good.", False)]
    write_rows(project, rows, reference="The shop opens at nine.")
    cache = project.root / "cache"
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(project.root / "empty")}
    env = {**offline, "MERIT_NO_CACHE": "false", "MERIT_CACHE_DIR": str(cache)}
    outcome = project.merit("judge", "eval", "labels.jsonl", "--judge", "local:fast", env=env)
    assert "2 of 2 rows right" in outcome.out, outcome.text
    assert (cache / "pairs.db").exists()
