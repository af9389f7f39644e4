"""A model call as span attributes, in OpenTelemetry's GenAI conventions."""

import json
from typing import Any

from merit.capture.exchange import Request
from merit.core.records.tool_calls import ToolCall
from merit.protocols.endpoints import RESPONSES, RETRIEVE, Endpoint
from merit.protocols.records import Json, Media, Message, Part, Prompt, Text
from merit.tracing.outcomes import Outcome

_TOKEN_ATTRIBUTES = {
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
    "cache_read_tokens": "gen_ai.usage.cache_read.input_tokens",
    "cache_write_tokens": "gen_ai.usage.cache_write.input_tokens",
    "output_reasoning_tokens": "gen_ai.usage.reasoning.output_tokens",
}

_as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def request_attributes(endpoint: Endpoint, model: str, request: Request, prompt: Prompt) -> Json:
    is_streamed = request.json.get("stream") is True or "stream" in request.path.rpartition("/")[2].lower()
    attributes: Json = {
        "gen_ai.operation.name": endpoint.operation,
        "gen_ai.provider.name": endpoint.provider,
        "gen_ai.request.model": model or None,
        "gen_ai.request.stream": is_streamed or None,
        "gen_ai.output.type": "json" if prompt.wants_json else None,
        "server.address": request.host,
        "server.port": request.port,
    }
    for name, value in prompt.settings.items():
        is_one_stop = name == "stop_sequences" and isinstance(value, str)
        attributes[f"gen_ai.request.{name}"] = [value] if is_one_stop else value
    if endpoint.provider == "openai":
        attributes["openai.request.service_tier"] = request.json.get("service_tier")
        attributes["openai.api.type"] = "responses" if endpoint.name in (RESPONSES, RETRIEVE) else None
    return _present(attributes)


def reply_attributes(outcome: Outcome, model: str) -> Json:
    completion = outcome.completion
    attributes = {
        "llm.model": model or completion.model or "",
        "gen_ai.response.model": completion.model,
        "gen_ai.response.id": completion.id,
        "gen_ai.response.finish_reasons": [m.finish_reason or "error" for m in completion.messages] or None,
        "gen_ai.response.time_to_first_chunk": outcome.usage.first_token_seconds,
        "gen_ai.embeddings.dimension.count": completion.dimensions,
        "error.type": outcome.fault and outcome.fault[0],
        "merit.cost": outcome.usage.cost,
        "merit.unreadable": outcome.unreadable,
    }
    if outcome.usage.total_tokens:
        attributes |= {name: completion.units.get(unit) for unit, name in _TOKEN_ATTRIBUTES.items()}
    return _present(attributes)


def content_attributes(prompt: Prompt, outcome: Outcome) -> Json:
    content = {
        "gen_ai.input.messages": list(map(_message, prompt.messages)),
        "gen_ai.system_instructions": list(map(_part, prompt.instructions)),
        "gen_ai.tool.definitions": prompt.tools,
        "gen_ai.output.messages": [
            _message(message) | {"finish_reason": _finish_reason(message)}
            for message in outcome.completion.messages
        ],
    }
    return {name: _as_json(items) for name, items in content.items() if items}


def _present(attributes: dict[str, Any]) -> Json:
    return {name: value for name, value in attributes.items() if value is not None}


def _finish_reason(message: Message) -> str:
    return "tool_call" if message.finish_reason == "tool_calls" else message.finish_reason or "error"


def _message(message: Message) -> Json:
    return {"role": message.role, "parts": list(map(_part, message.parts))}


def _part(part: Part) -> Json:
    if isinstance(part, Text):
        return {"type": "reasoning" if part.is_reasoning else "text", "content": part.content}
    if isinstance(part, Media):
        return {"type": part.kind}
    if isinstance(part, ToolCall):
        return {"type": "tool_call", "id": part.id, "name": part.name, "arguments": part.arguments}
    response = part.call.result if part.call.error is None else part.call.error
    return {"type": "tool_call_response", "id": part.call.id, "response": response}
