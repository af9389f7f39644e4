"""Anthropic's Messages API, which Bedrock and Vertex serve too."""

from merit.core.records.tool_calls import ToolCall, parse_arguments
from merit.protocols.records import (
    Completion,
    Json,
    Media,
    Message,
    Part,
    Prompt,
    Reader,
    Streaming,
    counts,
    error_text,
    renamed,
    text_parts,
    tool_result,
)

_SETTINGS = [(name, name) for name in ("max_tokens", "temperature", "top_p", "top_k", "stop_sequences")]
_TERMS = [(name, name) for name in ("service_tier", "speed", "inference_geo")]
_DELTA_FIELDS = {"text": "text", "thinking": "thinking", "partial_json": "input"}
FINISH_REASONS = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "tool_use": "tool_call",
}


def read_request(body: Json) -> Prompt:
    messages = [Message(message["role"], _parts(message["content"])) for message in body["messages"]]
    tools = [_definition(tool) for tool in body.get("tools") or ()]
    wants_json = bool((body.get("output_config") or {}).get("format"))
    return Prompt(messages, _parts(body.get("system")), tools, renamed(body, _SETTINGS), wants_json)


def _definition(tool: Json) -> Json:
    names = (
        ("type", "type"),
        ("name", "name"),
        ("description", "description"),
        ("input_schema", "parameters"),
    )
    return {"type": "function", **renamed(tool, names)}


def _parts(content: str | list[Json] | None) -> list[Part]:
    if not isinstance(content, list):
        return text_parts(content)
    parts: list[Part] = []
    for block in content:
        kind = block["type"]
        if kind in ("text", "thinking"):
            parts += text_parts(block.get(kind), is_reasoning=kind == "thinking")
        elif kind.endswith("tool_use"):
            parts.append(ToolCall(block["name"], parse_arguments(block.get("input")), block.get("id")))
        elif kind.endswith("tool_result"):
            result = block.get("content")
            # A tool that Anthropic runs gives its error as a block of its own.
            code = result.get("error_code") if isinstance(result, dict) else None
            failed = code or block.get("is_error")
            parts.append(tool_result(code or result, id=block.get("tool_use_id"), failed=failed))
        else:
            parts.append(Media(kind))
    return parts


def read_reply(body: Json) -> Completion:
    completion = Completion(model=body.get("model"), id=body.get("id"))
    if body.get("error"):
        completion.error = error_text(body["error"])
    if "content" in body or not completion.error:
        reason = body.get("stop_reason")
        message = Message("assistant", _parts(body["content"]), FINISH_REASONS.get(reason or "", reason))
        completion.messages.append(message)

    usage = body.get("usage") or {}
    read, written = usage.get("cache_read_input_tokens") or 0, usage.get("cache_creation_input_tokens") or 0
    completion.units = counts(
        input_tokens=(usage.get("input_tokens") or 0) + read + written,
        output_tokens=usage.get("output_tokens"),
        cache_read_tokens=read,
        cache_write_tokens=written,
        cache_write_1h_tokens=(usage.get("cache_creation") or {}).get("ephemeral_1h_input_tokens"),
        output_reasoning_tokens=(usage.get("output_tokens_details") or {}).get("thinking_tokens"),
        web_searches=(usage.get("server_tool_use") or {}).get("web_search_requests"),
    )
    completion.terms = renamed(usage, _TERMS)
    # Compaction and an advisor's turns are billed, and are not in the totals.
    completion.has_uncounted_charges = any(
        step["type"] != "message" for step in usage.get("iterations") or ()
    )
    return completion


def assemble(events: list[Json]) -> Json:
    whole: Json = {}
    usage: Json = {}
    blocks: list[tuple[Json, dict[str, list[str]]]] = []
    latest: dict[object, dict[str, list[str]]] = {}
    for event in events:
        kind = event.get("type")
        if kind == "message_start":
            whole.update(event["message"])
            usage.update(whole.get("usage") or {})
        elif kind == "content_block_start":
            pieces = latest[event.get("index")] = {}
            blocks.append((event["content_block"], pieces))
        elif kind == "content_block_delta":
            for theirs, field in _DELTA_FIELDS.items():
                if piece := event["delta"].get(theirs):
                    latest[event.get("index")].setdefault(field, []).append(piece)
        elif kind == "message_delta":
            whole["stop_reason"] = event["delta"].get("stop_reason")
            usage.update({name: count for name, count in (event.get("usage") or {}).items() if count})
        elif kind == "error":
            whole["error"] = event
    if blocks:
        whole["content"] = [
            block | {field: "".join(texts) for field, texts in pieces.items()} for block, pieces in blocks
        ]
    return whole | {"usage": usage}


READER = Reader(
    read_request,
    read_reply,
    Streaming(
        assemble,
        has_output=lambda event: event.get("type") in ("content_block_delta", "content_block_stop"),
        is_last=lambda event: event.get("type") in ("message_stop", "error"),
    ),
)
