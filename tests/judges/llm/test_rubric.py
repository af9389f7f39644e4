import json
import re

import pytest

from merit import BeyondJudgeError, JudgeError, PredicateResult, ScriptedJudge, rubric
from tests.judges.fixtures import judge_at
from tests.judges.vendor import Said

SCALE = "Rate how helpful the answer is.\n1: useless\n5: solves the problem"


def grade(score, sure=True):
    return Said(json.dumps({"1": {"quote": "restart", "reason": "One step.", "score": score, "sure": sure}}))


async def test_an_llm_judge_reads_the_rubric_whole_and_gives_a_score_with_its_reason(vendor, running):
    vendor.script.append(grade(0.5))
    helpful = rubric(SCALE, name="helpful")
    result = await helpful.evaluate(
        "Just restart it.", question="It froze.", judge=judge_at("openai", vendor.url)
    )
    assert (result.passed, result.score, result.confidence, result.reasoning) == (True, 0.5, 0.9, "One step.")
    assert result.evidence[0].actual_span == (5, 12)
    assert vendor.seen[0].block("criterion") == SCALE
    assert [(verdict.predicate, verdict.rubric) for verdict in running.verdicts] == [("helpful", SCALE)]


async def test_a_new_pass_mark_asks_nothing_again_and_a_new_text_does(vendor, cache_file):
    vendor.default = grade(0.75)
    judge = judge_at("openai", vendor.url)
    assert [await rubric(SCALE, passes=mark)("Restart.", judge=judge) for mark in (0.75, 0.8)] == [
        True,
        False,
    ]
    assert len(vendor.seen) == 1
    await rubric("The answer is kind.")("Restart.", judge=judge)
    assert len(vendor.seen) == 2


@pytest.mark.parametrize("score", [4, -0.1, None, "good"])
async def test_a_score_that_is_not_from_0_to_1_is_no_verdict(vendor, score):
    vendor.default = grade(score)
    with pytest.raises(JudgeError, match="gave no"):
        await rubric(SCALE)("Restart.", judge=judge_at("openai", vendor.url))


async def test_the_local_judge_declines_and_any_other_judge_gets_the_text():
    with pytest.raises(BeyondJudgeError, match="LLM judge"):
        await rubric(SCALE)("Restart.", judge="local")
    judge = ScriptedJudge(PredicateResult(True, score=0.6))
    assert not await rubric(SCALE, passes=0.7)("Restart.", ["a source"], "It froze.", judge=judge)
    assert (judge.questions[0].rubric, judge.questions[0].reference) == (SCALE, "a source")


@pytest.mark.parametrize(
    ("text", "options", "error"),
    [
        (" ", {}, ValueError),
        (None, {}, TypeError),
        ("a" * 50_001, {}, ValueError),
        (SCALE, {"passes": 4}, ValueError),
        (SCALE, {"passes": float("nan")}, ValueError),
        (SCALE, {"passes": "0.5"}, TypeError),
        (SCALE, {"name": "has_facts"}, ValueError),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_argument_is_refused_when_the_rubric_is_made(text, options, error):
    with pytest.raises(error, match="rubric"):
        rubric(text, **options)


def test_merit_judge_eval_applies_the_pass_mark_of_each_row(project):
    row = {"predicate": "helpful", "rubric": SCALE, "actual": "Restart."}
    rows = [{**row, "passes": 0.75, "expected": False}, {**row, "expected": True}]
    project.write("rows.jsonl", "\n".join(map(json.dumps, rows)))
    project.write(
        "house.py", "from merit import *\njudge = ScriptedJudge(default=PredicateResult(True, 0.6))"
    )
    outcome = project.merit("judge", "eval", "rows.jsonl", "--judge", "python:house:judge")
    assert re.search(r"rows +2 +0 +100\.0", outcome.text), outcome.text
