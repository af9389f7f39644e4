"""Reads a model call's name, tokens and cost from the span that an instrumentor made."""

import functools
from collections.abc import Mapping
from typing import Any

from merit.core.display import warn
from merit.core.records.usage import Price, Usage
from merit.tracing.prices import cost_of, price_of

_INSTRUMENTOR_SCOPE = "opentelemetry.instrumentation.genai."


def sdk_call(scope: str, attributes: Mapping[str, Any]) -> str | None:
    """The SDK method that the span stands for, or None if it is not a model call."""
    sdk = scope.removeprefix(_INSTRUMENTOR_SCOPE)
    if sdk == scope or sdk not in ("openai", "anthropic"):
        return None
    operation = attributes.get("gen_ai.operation.name")
    if sdk == "anthropic":
        return "anthropic.messages.create"
    if operation == "embeddings":
        return "openai.embeddings.create"
    if operation == "fetch_response":
        return "openai.responses.retrieve"
    responses = attributes.get("openai.api.type") == "responses"
    return "openai.responses.create" if responses else "openai.chat.completions.create"


def model_of(attributes: Mapping[str, Any]) -> str:
    return str(attributes.get("gen_ai.request.model") or attributes.get("gen_ai.response.model") or "")


def usage_of(attributes: Mapping[str, Any], prices: Mapping[str, Price]) -> Usage:
    """A call that was refused costs nothing. One that was answered without a count has an unknown cost."""
    if attributes.get("gen_ai.operation.name") == "fetch_response":
        return Usage(calls=1)
    read, written, cached, cache_written = (
        count if isinstance(count := attributes.get(f"gen_ai.usage.{kind}_tokens"), int) else 0
        for kind in ("input", "output", "cache_read.input", "cache_write.input")
    )
    if not (read or written):
        failed, streamed = "error.type" in attributes, attributes.get("gen_ai.request.stream")
        if streamed and not failed and attributes.get("gen_ai.response.finish_reasons"):
            _warn_of_uncounted_stream()
        return Usage(calls=1, cost=0.0 if failed and not streamed else None)
    # A deployment's or an alias's name may have no price where the model that answered has one.
    models = [model_of(attributes), str(attributes.get("gen_ai.response.model", ""))]
    models.sort(key=lambda model: price_of(model, prices) is None)
    costs = (cost_of(model, read, written, cached, prices, cache_written) for model in models if model)
    return Usage(read, written, cached, 1, next((cost for cost in costs if cost is not None), None))


@functools.cache
def _warn_of_uncounted_stream() -> None:
    warn(
        "a streamed reply came without token counts, so `usage` is too low and its cost is unknown. "
        'OpenAI sends them if the call has stream_options={"include_usage": True}'
    )
