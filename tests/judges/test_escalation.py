import pytest

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.verdicts import PredicateResult
from merit.judges import EscalatingJudge, ScriptedJudge
from tests.judges.fixtures import ask, judge_at

DOUBTFUL = PredicateResult(False, confidence=0.7)


async def test_only_verdicts_in_doubt_or_beyond_the_first_judge_go_on(running, warnings_of):
    first = ScriptedJudge(
        PredicateResult(False, confidence=0.8), DOUBTFUL, BeyondJudgeError("German"), name="a"
    )
    judge = EscalatingJudge(first, ScriptedJudge(default=True, name="b"))
    results = [await ask(judge) for _ in range(3)]
    assert [(result.passed, result.judge) for result in results] == [(False, "a"), (True, "b"), (True, "b")]
    assert (running.escalated, warnings_of()) == (2, [])


async def test_the_cut_comes_from_the_settings_unless_it_is_given(monkeypatch):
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
        "has_unsupported_facts",
        "has_conflicting_facts",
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
    for cut in (0.5, 0.95, 0.95, 0.5):
        await ask(EscalatingJudge(*stages, below=cut))
    assert [seen.path for seen in vendor.seen] == ["/assertions/evaluate", "/v1/chat/completions"]
    assert (running.escalated, running.judge_usage.calls) == (2, 1)


async def test_a_language_that_the_local_judge_does_not_know_goes_on(vendor, running, monkeypatch):
    monkeypatch.setenv("MERIT_JUDGE_BASE_URL", vendor.url)
    policy = "Die Antwort muss höflich sein und darf dem Kunden nichts versprechen."
    result = await ask("local+openai:mock", "follows_policy", reference=policy)
    assert (result.judge, running.escalated) == ("openai:mock", 1)
