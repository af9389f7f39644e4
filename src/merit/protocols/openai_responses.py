"""OpenAI's Responses API."""

from collections import defaultdict
from dataclasses import replace

from merit.core.records.tool_calls import ToolCall, parse_arguments
from merit.protocols.openai_chat import content_parts
from merit.protocols.records import (
    Completion,
    Json,
    Media,
    Message,
    Part,
    Prompt,
    Reader,
    Streaming,
    ToolResult,
    counts,
    error_text,
    renamed,
    text_parts,
    tool_result,
)

_SETTINGS = (("temperature", "temperature"), ("top_p", "top_p"), ("max_output_tokens", "max_tokens"))
_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed", "error")
# Items that ask for a tool, though their type does not end in `_call`.
_OTHER_CALLS = ("mcp_approval_request", "program")
# Where a built-in tool's item has its arguments: as one object, or else as these fields.
_ARGUMENT_OBJECTS = ("arguments", "action", "operation")
_ARGUMENT_FIELDS = ("actions", "code", "queries", "revised_prompt")
_RESULT_FIELDS = ("output", "outputs", "results", "tools")
# Billed by the container or the image, which the reply does not count.
_UNCOUNTED_TOOLS = ("code_interpreter_call", "image_generation_call")


def read_request(body: Json) -> Prompt:
    given = body.get("input") or []
    items = [{"role": "user", "content": given}] if isinstance(given, str) else given
    messages = []
    for item in items:
        parts = _parts(item)
        is_result = bool(parts) and isinstance(parts[0], ToolResult)
        messages.append(Message(item.get("role") or ("tool" if is_result else "assistant"), parts))
    wants_json = str(((body.get("text") or {}).get("format") or {}).get("type")).startswith("json")
    # A remote MCP server's definition holds the token for it.
    tools = [
        {name: value for name, value in tool.items() if name not in ("authorization", "headers")}
        for tool in body.get("tools") or ()
    ]
    instructions = text_parts(body.get("instructions"))
    return Prompt(messages, instructions, tools, renamed(body, _SETTINGS), wants_json)


def _parts(item: Json) -> list[Part]:
    kind = item.get("type") or "message"
    if kind == "message":
        return content_parts(item.get("content"))
    if kind == "reasoning":
        blocks = item.get("content") or item.get("summary") or ()
        return text_parts([block.get("text") for block in blocks], is_reasoning=True)
    if kind.endswith("_output"):
        content = item.get("output", item.get("result", item.get("tools")))
        call_id = item.get("call_id") or item.get("id")
        return [tool_result(content, id=call_id, name=item.get("name"), failed=_has_failed(item))]
    if kind.endswith("_call") or kind in _OTHER_CALLS:
        return _call_parts(kind, item)
    return [Media(kind)]


def _has_failed(item: Json) -> bool:
    return bool(item.get("error")) or item.get("status") == "failed"


def _call_parts(kind: str, item: Json) -> list[Part]:
    """The request, and its result if the vendor ran the tool itself."""
    name = item.get("name") or kind.removesuffix("_call")
    approval = item.get("approval_request_id")
    call = ToolCall(name, _arguments(kind, item), approval or item.get("call_id") or item.get("id"))
    result = next((item[key] for key in _RESULT_FIELDS if item.get(key) is not None), None)
    if _has_failed(item):
        answered = replace(call, error=error_text(item.get("error") or "failed"))
    else:
        answered = replace(call, result=result)
    # An approved call was asked for in an earlier reply.
    if approval:
        return [ToolResult(answered, is_execution=True)]
    if answered.result is None and answered.error is None:
        return [call]
    return [call, ToolResult(answered)]


def _arguments(kind: str, item: Json) -> object:
    if kind == "custom_tool_call":
        return item.get("input") or ""
    for key in _ARGUMENT_OBJECTS:
        if item.get(key) and kind != "image_generation_call":
            return parse_arguments(item[key])
    return {key: item[key] for key in _ARGUMENT_FIELDS if item.get(key)}


def read_reply(body: Json) -> Completion:
    completion = Completion(model=body.get("model"), id=body.get("id"))
    completion.is_queued = bool(body.get("background")) and body.get("status") in ("queued", "in_progress")
    if body.get("error"):
        completion.error = error_text(body["error"])
    items = body.get("output") or [] if completion.error else body["output"]
    parts = [part for item in items for part in _parts(item)]
    if parts or body.get("status") in ("completed", "incomplete"):
        completion.messages.append(Message("assistant", parts, _finish_reason(body, items)))

    usage = body.get("usage") or {}
    sent, written = usage.get("input_tokens_details") or {}, usage.get("output_tokens_details") or {}
    kinds = [item.get("type") for item in items]
    completion.units = counts(
        input_tokens=usage.get("input_tokens"),
        output_tokens=usage.get("output_tokens"),
        cache_read_tokens=sent.get("cached_tokens"),
        cache_write_tokens=sent.get("cache_write_tokens"),
        output_reasoning_tokens=written.get("reasoning_tokens"),
        web_searches=sum(map(_is_billed_search, items)),
        storage_searches=kinds.count("file_search_call"),
    )
    completion.terms = renamed(body, [("service_tier", "service_tier")])
    completion.has_uncounted_charges = any(kind in _UNCOUNTED_TOOLS for kind in kinds)
    if isinstance(usage.get("cost"), int | float):
        completion.charged = usage["cost"]
    return completion


def _is_billed_search(item: Json) -> bool:
    """Opening a page that a search found is free."""
    return item.get("type") == "web_search_call" and (item.get("action") or {}).get("type") in (
        "search",
        None,
    )


def _finish_reason(body: Json, items: list[Json]) -> str | None:
    status = body.get("status", "completed")
    if status == "incomplete":
        reason = (body.get("incomplete_details") or {}).get("reason")
        return "content_filter" if reason == "content_filter" else "length"
    if status != "completed":
        return None
    return "tool_calls" if any("call_id" in item for item in items) else "stop"


def assemble(events: list[Json]) -> Json:
    whole: Json = {}
    items: dict[object, Json] = {}
    deltas: dict[object, list[str]] = defaultdict(list)
    for event in events:
        kind, place = event.get("type", ""), event.get("output_index")
        if "response" in event:
            whole = dict(event["response"])
        elif kind.startswith("response.output_item."):
            # By its id where it has one, since some servers give every item the same index.
            item = event["item"]
            items[item.get("id") or item.get("call_id") or place] = item
        elif kind.endswith(".delta") and isinstance(event.get("delta"), str):
            deltas[event.get("item_id") or place].append(event["delta"])
        elif kind == "error" or event.get("error"):
            whole["error"] = event
    if items and not whole.get("output"):
        whole["output"] = [_filled(item, "".join(deltas[key])) for key, item in items.items()]
    return whole


def _filled(item: Json, streamed: str) -> Json:
    """An item that the stream did not finish, with what came of it."""
    field = {"message": "content", "custom_tool_call": "input"}.get(item.get("type", ""), "arguments")
    return item if item.get(field) else {**item, field: streamed}


def _has_output(event: Json) -> bool:
    return str(event.get("type")).endswith((".delta", "output_item.done", "response.completed"))


READER = Reader(
    read_request,
    read_reply,
    Streaming(assemble, _has_output, lambda event: event.get("type") in _LAST_EVENTS),
)
