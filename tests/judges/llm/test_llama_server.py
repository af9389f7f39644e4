"""The real SDKs and a real server. Its model is tiny, so these show the protocols and not accuracy."""

import pytest

from merit.core.errors import BeyondJudgeError, JudgeError
from tests.judges.fixtures import ask, judge_at

ACTUAL, REFERENCE = "Paris is in France.", "Paris is the capital of France."


async def test_a_server_that_enforces_the_schema_gives_a_verdict(llama, running, monkeypatch):
    monkeypatch.setenv("MERIT_REASONING", "false")
    result = await ask(judge_at("openai", llama), "has_facts", ACTUAL, REFERENCE)
    (item,) = result.evidence
    assert item.reference_span == (0, len(REFERENCE))
    assert result.passed == (item.verdict == "supported")
    assert running.judge_usage.input_tokens > 200
    assert running.judge_usage.cost is None


async def test_a_server_that_ignores_the_schema_gives_an_error(llama, running, monkeypatch):
    # Too few for any verdict, so the outcome does not depend on what the model happens to say.
    monkeypatch.setenv("MERIT_JUDGE_MAX_TOKENS", "1")
    with pytest.raises(JudgeError, match=r"cut short|prose, not JSON|HTML, not JSON|empty reply"):
        await ask(judge_at("anthropic", llama), "has_facts", ACTUAL, REFERENCE)
    assert running.judge_usage.calls >= 1
    assert running.judge_usage.input_tokens > 200


@pytest.mark.parametrize("kind", ["openai", "anthropic"])
async def test_text_beyond_the_context_is_an_error(llama, kind):
    with pytest.raises(BeyondJudgeError, match="too long"):
        await ask(judge_at(kind, llama), actual=ACTUAL, reference=f"{REFERENCE} " * 2000)
