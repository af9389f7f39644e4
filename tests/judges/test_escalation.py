import pytest

from merit import LocalJudge, follows_policy
from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.verdicts import PredicateResult
from merit.judges import EscalatingJudge, ScriptedJudge
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import finding_fault

DOUBTFUL = PredicateResult(False, confidence=0.7)


async def test_only_verdicts_in_doubt_or_beyond_the_first_judge_go_on(running, warnings_of):
    first = ScriptedJudge(
        PredicateResult(False, confidence=0.8), DOUBTFUL, BeyondJudgeError("German"), name="a"
    )
    judge = EscalatingJudge(first, ScriptedJudge(default=True, name="b"))
    results = [await ask(judge) for _ in range(3)]
    assert [(result.passed, result.judge) for result in results] == [(False, "a"), (True, "b"), (True, "b")]
    assert (running.escalated, warnings_of()) == (2, [])


async def test_the_threshold_comes_from_the_settings_unless_it_is_given(monkeypatch):
    monkeypatch.setenv("MERIT_ESCALATE_BELOW", "0.6")
    stages = ScriptedJudge(default=DOUBTFUL), ScriptedJudge(default=True)
    assert not await ask(EscalatingJudge(*stages))
    assert await ask(EscalatingJudge(*stages, below=0.75))


async def test_a_doubtful_verdict_does_not_stand_in_for_a_second_judge_that_is_down():
    with pytest.raises(JudgeError, match="down"):
        await ask(EscalatingJudge(ScriptedJudge(DOUBTFUL), ScriptedJudge(JudgeError("down"))))


async def test_a_broken_first_judge_costs_one_warning(running, warnings_of):
    judge = EscalatingJudge(ScriptedJudge(default=OSError("no disk")), ScriptedJudge(default=True))
    assert await ask(judge) and await ask(judge)
    assert ["no disk" in line for line in warnings_of()] == [True]


async def test_matches_facts_sends_on_only_the_parts_in_doubt(running):
    first = ScriptedJudge(default=lambda question: question.predicate == "has_facts" or DOUBTFUL, name="a")
    second = ScriptedJudge(default=lambda question: question.predicate == "has_conflicting_facts", name="b")
    result = await ask(EscalatingJudge(first, second), "matches_facts")
    assert (result.passed, result.judge) == (False, "b+a")
    assert [question.predicate for question in second.questions] == [
        "has_conflicting_facts",
        "has_unsupported_facts",
    ]
    assert running.escalated == 1


async def test_a_verdict_that_passes_two_stages_counts_once(running):
    assert await ask(
        EscalatingJudge(
            ScriptedJudge(DOUBTFUL), EscalatingJudge(ScriptedJudge(DOUBTFUL), ScriptedJudge(True))
        )
    )
    assert running.escalated == 1


async def test_each_stage_is_cached_by_itself(vendor, cache_file, running):
    stages = judge_at("api", vendor.url), judge_at("openai", vendor.url)
    for threshold in (0.5, 0.95, 0.95, 0.5):
        await ask(EscalatingJudge(*stages, below=threshold))
    assert [seen.path for seen in vendor.seen] == ["/assertions/evaluate", "/v1/chat/completions"]
    assert (running.escalated, running.judge_usage.calls) == (2, 1)


@pytest.mark.model
@pytest.mark.parametrize("listed", [False, True])
async def test_only_the_rules_in_doubt_go_on_and_the_evidence_has_them_all(vendor, running, listed):
    rules = ["No emojis.", "Be factually accurate.", "Use under 20 words."]
    vendor.script.append(finding_fault())
    judge = EscalatingJudge(LocalJudge(), judge_at("openai", vendor.url))
    result = await follows_policy.evaluate("It is free.", rules if listed else " ".join(rules), judge=judge)
    assert vendor.seen[0].items == ["Be factually accurate."] and "emojis" not in vendor.seen[0].user
    assert [(item.text, item.at_fault) for item in result.evidence] == [(r, r == rules[1]) for r in rules]
    assert (result.passed, running.escalated) == (False, 1)


async def test_an_llm_judge_gets_a_rule_with_its_heading_and_no_role_or_example(vendor):
    policy = "You are a tutor.\n\nNever:\n- mock a pupil\n\nExample:\nUser: Hi\nAssistant: Hello"
    await follows_policy("Well done.", policy, judge=judge_at("openai", vendor.url))
    assert vendor.seen[0].items == ["Do not mock a pupil"]
