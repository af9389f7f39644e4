import pytest

from merit.core.records.usage import Price, Usage
from merit.tracing.model_calls import usage_of
from merit.tracing.prices import cost_of

MILLION = 1_000_000
COUNTED = {"gen_ai.usage.input_tokens": MILLION, "gen_ai.usage.output_tokens": 0}


def test_a_known_model_has_its_published_price():
    assert cost_of("gpt-4o", MILLION, MILLION, 0, {}) == pytest.approx(2.5 + 10)


def test_an_unknown_model_has_no_cost_rather_than_zero():
    assert cost_of("home-made", MILLION, MILLION, 0, {}) is None


@pytest.mark.parametrize("model", ["gpt-4o", "gpt-4o-2024-08-06"])
def test_the_users_price_wins(model):
    assert cost_of(model, MILLION, MILLION, MILLION // 2, {"gpt-4o": Price(2, 3, cached=1)}) == 1 + 0.5 + 3


def test_the_users_price_does_not_spread_to_a_longer_name():
    assert cost_of("gpt-4o-mini", MILLION, 0, 0, {"gpt-4o": Price(99, 99)}) == pytest.approx(0.15)


def test_a_deployment_is_priced_as_the_model_that_answered():
    attributes = {**COUNTED, "gen_ai.request.model": "our-deployment", "gen_ai.response.model": "gpt-4o"}
    assert usage_of(attributes, {}).cost == pytest.approx(2.5)
    assert usage_of(attributes, {"our-deployment": Price(7, 0)}).cost == 7


def test_a_stream_without_counts_has_an_unknown_cost_and_says_how_to_get_them(capfd):
    attributes = {"gen_ai.request.stream": True, "gen_ai.response.finish_reasons": ("stop",)}
    assert usage_of(attributes, {}) == Usage(calls=1, cost=None)
    assert "include_usage" in capfd.readouterr().err
