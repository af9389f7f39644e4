"""Servers that differ from the vendors'. The mock answers as their docs and public reports say."""

import json

import pytest

from merit.core.errors import BeyondJudgeError, JudgeError, UsageError
from merit.judges import AnthropicJudge, OpenAIJudge
from merit.judges.remote.network import network
from tests.judges.fixtures import ask, judge_at
from tests.judges.vendor import Raw, Said, Seen


def error(message, status=400, **fields):
    return Raw(json.dumps({"error": {"message": message, **fields}}), status)


def fine(seen):
    """A proper reply, also to a request that has its schema in the system text."""
    if "Its schema: " in seen.system:
        schema = json.loads(seen.system.partition("Its schema: ")[2])
        seen = Seen(
            seen.path, seen.headers, {**seen.body, "response_format": {"json_schema": {"schema": schema}}}
        )
    return Said(seen.answer())


def limit_of(seen):
    return seen.body.get("max_tokens") or seen.body["max_completion_tokens"]


def deepseek(seen):
    if seen.body["response_format"]["type"] == "json_schema":
        return error("This response_format type is unavailable now")
    if "json" not in seen.system.lower():
        return error("Prompt must contain the word 'json'")
    return fine(seen)


def mistral(seen):
    extras = seen.body.keys() - {"model", "messages", "max_tokens", "temperature", "response_format"}
    problems = [{"type": "extra_forbidden", "loc": ["body", name]} for name in extras]
    return Raw(json.dumps({"message": {"detail": problems}}), 422) if extras else fine(seen)


def reasoning_model(seen):
    if "max_tokens" in seen.body:
        return error("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in seen.body:
        return error("Only the default (1) value is supported.", param="temperature")
    return fine(seen)


def no_formats(seen):
    for name in seen.body.keys() & {"response_format", "output_config"}:
        return error(f"{name}: Extra inputs are not permitted")
    return fine(seen)


def no_length_limits(seen):
    return error("'maxLength' is not permitted") if "maxLength" in str(seen.schema) else fine(seen)


def vllm(prompt_tokens):
    def reply(seen):
        if prompt_tokens + limit_of(seen) <= 4096:
            return fine(seen)
        return error(
            f"This model's maximum context length is 4096 tokens. However, you requested {limit_of(seen)} "
            f"output tokens and your prompt contains at least {prompt_tokens} input tokens."
        )

    return reply


@pytest.mark.parametrize(
    ("kind", "server", "refusals"),
    [
        ("openai", deepseek, 1),
        ("openai", mistral, 0),
        ("openai", reasoning_model, 2),
        ("openai", no_formats, 2),
        ("openai", no_length_limits, 1),
        ("openai", vllm(900), 0),
        ("openai", vllm(3400), 2),
        ("anthropic", no_formats, 1),
    ],
)
async def test_a_request_steps_down_once_to_what_the_server_takes(vendor, kind, server, refusals):
    vendor.default = server
    assert [bool(await ask(judge_at(kind, vendor.url))) for _ in range(3)] == [False] * 3
    assert len(vendor.seen) == refusals + 3


async def test_an_error_that_only_mentions_a_field_is_not_remembered(llm, vendor):
    vendor.script += [error("The text on temperature is not allowed")] * 2
    with pytest.raises(JudgeError, match="not allowed"):
        await ask(llm)
    await ask(llm)
    assert vendor.seen[-1].body["temperature"] == 0


async def test_a_model_with_a_fixed_temperature_gets_a_seed(vendor):
    vendor.default = reasoning_model
    await ask(judge_at("openai", vendor.url))
    assert vendor.seen[-1].body["seed"] == 0


async def test_a_text_that_leaves_no_room_for_a_reply_is_too_long(vendor):
    vendor.default = vllm(5000)
    with pytest.raises(BeyondJudgeError, match="maximum context length"):
        await ask(judge_at("openai", vendor.url))


async def test_the_output_limit_grows_with_the_job(llm, vendor):
    await ask(llm)
    await ask(llm, actual=" ".join(f"Crate {number} holds cups." for number in range(20)))
    assert limit_of(vendor.seen[0]) < 3000 < limit_of(vendor.seen[1])


@pytest.mark.parametrize("kind", [OpenAIJudge, AnthropicJudge])
class TestOptions:
    async def test_they_are_sent_and_are_in_the_cache_key(self, kind, vendor, cache_file):
        choices = [{}, {"temperature": 0.7}, {"max_tokens": 300}, {"extra_body": {"top_k": 5}}]
        for options in choices * 2:
            await ask(kind("mock", base_url=vendor.url, **options))
        plain, warm, short, extra = (seen.body for seen in vendor.seen)
        assert (plain["temperature"], warm["temperature"]) == (0, 0.7)
        assert (short["max_tokens"], extra["top_k"]) == (300, 5)

    async def test_they_come_from_the_settings(self, kind, vendor, monkeypatch):
        monkeypatch.setenv("MERIT_JUDGE_TEMPERATURE", "0.2")
        monkeypatch.setenv("MERIT_JUDGE_MAX_TOKENS", "500")
        monkeypatch.setenv("MERIT_JUDGE_EXTRA_BODY", '{"top_k": 5}')
        await ask(kind("mock", base_url=vendor.url, max_tokens=600))
        body = vendor.seen[0].body
        assert (body["temperature"], body["max_tokens"], body["top_k"]) == (0.2, 600, 5)

    @pytest.mark.parametrize("options", [{"temperature": 0.7}, {"max_tokens": 9000}])
    async def test_one_that_the_user_chose_is_never_dropped(self, kind, vendor, options):
        vendor.default = error(f"{next(iter(options))} is out of range")
        with pytest.raises(JudgeError, match="out of range"):
            await ask(kind("mock", base_url=vendor.url, **options))
        assert len(vendor.seen) == 1

    @pytest.mark.parametrize(
        "options",
        [{"temperature": "hot"}, {"max_tokens": 0}, {"extra_body": ["a"]}, {"extra_body": {"stream": True}}],
    )
    def test_a_bad_one_is_a_usage_error(self, kind, options):
        with pytest.raises(UsageError, match=next(iter(options))):
            kind("mock", **options)


async def test_a_429_for_a_request_that_can_never_fit_fails_at_once(llm, vendor):
    vendor.default = error("Request too large for mock on tokens per min: Limit 300, Requested 900.", 429)
    with pytest.raises(BeyondJudgeError, match="Limit 300, Requested 900"):
        await ask(llm)
    assert len(vendor.seen) == 1
    assert network.limiter(vendor.url.removeprefix("http://")).pauses == 0


@pytest.mark.parametrize(
    "body",
    [
        {"error": {"message": "Slow down", "code": 429}},
        {"type": "error", "error": {"type": "rate_limit_error", "message": "Slow down"}},
        {"choices": [{"message": {"content": ""}, "error": {"message": "Slow down", "code": "429"}}]},
    ],
)
async def test_a_rate_limit_inside_a_200_pauses_the_limiter(llm, vendor, body):
    vendor.script += [Raw(json.dumps(body), headers={"Retry-After": "0"})] * 4
    assert not await ask(llm)
    assert network.limiter(vendor.url.removeprefix("http://")).pauses == 4


@pytest.mark.parametrize("status", [200, 400])
async def test_the_providers_own_reason_is_shown(llm, vendor, status):
    raw = json.dumps({"error": {"message": "This model was retired"}})
    vendor.default = error("Provider returned error", status, code=400, metadata={"raw": raw})
    with pytest.raises(JudgeError, match="Provider returned error: This model was retired"):
        await ask(llm)
    assert len(vendor.seen) == 1


async def test_content_may_be_a_list_of_parts(vendor):
    def in_parts(seen):
        text = seen.answer(lambda item: True)
        thoughts = {"type": "thinking", "thinking": [{"type": "text", "text": "Let me see."}]}
        return Said([thoughts, {"type": "text", "text": text[:9]}, {"type": "text", "text": text[9:]}])

    vendor.default = in_parts
    assert await ask(judge_at("openai", vendor.url))
