"""The hosts here are only names in made-up exchanges. Expected costs are from the vendors' price lists."""

import pytest

from merit.core.records.usage import Price
from merit.tracing.outcomes import _warn_of_uncounted_stream
from merit.tracing.prices import cost_of
from tests.protocols.replies import outcome

MILLION = 1_000_000
CHAT = "/v1/chat/completions"
OPENAI, ANTHROPIC = "api.openai.com", "api.anthropic.com"


def chat_cost(model, usage=None, reply=None, path=CHAT, **options):
    usage = {"prompt_tokens": 100_000, **(usage or {})}
    return outcome(path, {"choices": [], "usage": usage, **(reply or {})}, model=model, **options).usage.cost


def claude_cost(**usage):
    reply = {"content": [], "usage": {"input_tokens": 100_000, **usage}}
    return outcome("/v1/messages", reply, host=ANTHROPIC, model="claude-sonnet-4-5").usage.cost


def test_a_model_by_name_has_its_published_price_or_none():
    assert cost_of("gpt-4o", MILLION, MILLION, 0, {}) == pytest.approx(2.5 + 10)
    assert cost_of("home-made", MILLION, MILLION, 0, {}) is None


@pytest.mark.parametrize("model", ["gpt-4o", "gpt-4o-2024-08-06"])
def test_the_users_price_wins(model):
    assert cost_of(model, MILLION, MILLION, MILLION // 2, {"gpt-4o": Price(2, 3, cached=1)}) == 1 + 0.5 + 3


def test_the_users_price_does_not_spread_to_a_longer_name():
    assert cost_of("gpt-4o-mini", MILLION, 0, 0, {"gpt-4o": Price(99, 99)}) == pytest.approx(0.15)


def test_a_deployment_is_priced_as_the_model_that_answered():
    assert chat_cost("ours", reply={"model": "gpt-4o"}) == pytest.approx(0.25)
    assert chat_cost("ours", reply={"model": "gpt-4o"}, prices={"ours": Price(7, 0)}) == 0.7


def test_searches_audio_hourly_cache_writes_and_tiers_have_their_own_prices():
    assert claude_cost(server_tool_use={"web_search_requests": 5}) == pytest.approx(0.3 + 0.05)
    hourly = {"cache_creation_input_tokens": 10_000, "cache_creation": {"ephemeral_1h_input_tokens": 10_000}}
    assert claude_cost(**hourly) == pytest.approx(0.3 + 0.06)
    assert chat_cost("gpt-4o", reply={"service_tier": "priority"}, host=OPENAI) == pytest.approx(0.425)
    audio = {"prompt_tokens_details": {"audio_tokens": 100_000}}
    assert chat_cost("gpt-audio", audio, host=OPENAI) == pytest.approx(3.2)


def test_an_image_is_priced_by_its_tokens_or_not_at_all():
    usage = {"input_tokens": 100, "output_tokens": 1_000}
    counted = outcome(
        "/v1/images/generations",
        {"data": [], "usage": usage},
        headers={"content-type": "application/json"},
        model="gpt-image-1",
    )
    assert counted.usage.cost == pytest.approx(0.0005 + 0.04)
    assert outcome("/v1/images/generations", {"data": []}, model="dall-e-3").usage.cost is None


def test_a_charge_with_no_known_price_makes_the_cost_unknown():
    assert claude_cost(service_tier="gold") is None
    assert claude_cost(iterations=[{"type": "compaction"}]) is None
    assert chat_cost("gpt-4o-search-preview", reply={"model": "gpt-4o-search-preview"}, host=OPENAI) is None
    reply = {"output": [{"type": "code_interpreter_call"}], "usage": {"input_tokens": 9}}
    assert outcome("/v1/responses", reply, host=OPENAI).usage.cost is None


def test_openrouters_names_and_its_own_figure_are_known():
    assert chat_cost("openai/gpt-4o-mini", host="openrouter.ai") == pytest.approx(0.015)
    assert chat_cost("openai/gpt-4o-mini") == pytest.approx(0.015)
    assert chat_cost("some/model", {"cost": 0.5}, host="openrouter.ai") == 0.5


def test_a_local_model_is_never_charged_its_namesakes_price():
    assert chat_cost("deepseek-chat", host="api.deepseek.com") > 0
    assert chat_cost("deepseek-chat") is None
    assert chat_cost("openai/gpt-oss-20b") is None
    assert chat_cost("gpt-4o", reply={"model": "smollm2"}) is None
    assert chat_cost("gpt-4o", headers={"server": "llama.cpp"}) == 0
    assert chat_cost("deepseek-r1", reply={"system_fingerprint": "fp_ollama"}) == 0
    assert chat_cost("gpt-oss:120b-cloud", reply={"system_fingerprint": "fp_ollama"}) is None


def test_a_stream_without_counts_has_an_unknown_cost_and_says_how_to_get_them(capfd):
    _warn_of_uncounted_stream.cache_clear()
    stream = b'data: {"choices": [{"delta": {}, "finish_reason": "stop"}]}\n\ndata: [DONE]\n\n'
    assert outcome(CHAT, stream).usage.cost is None
    assert "include_usage" in capfd.readouterr().err
