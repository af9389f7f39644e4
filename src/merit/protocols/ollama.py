"""Ollama's own chat, generate and embed. Its OpenAI-compatible paths are read as OpenAI's."""

from merit.core.records.tool_calls import ToolCall, parse_arguments
from merit.protocols.records import (
    Completion,
    Json,
    Message,
    Prompt,
    Reader,
    Streaming,
    counts,
    error_text,
    renamed,
    text_parts,
    tool_result,
)

_SETTINGS = (
    *((name, name) for name in ("temperature", "top_p", "top_k", "seed")),
    ("num_predict", "max_tokens"),
    ("stop", "stop_sequences"),
)


def read_request(body: Json) -> Prompt:
    messages = [_message(message) for message in body.get("messages") or ()]
    if body.get("prompt"):
        messages.append(Message("user", text_parts(body["prompt"])))
    tools = [{"type": "function", **tool["function"]} for tool in body.get("tools") or ()]
    settings = renamed(body.get("options") or {}, _SETTINGS)
    return Prompt(messages, text_parts(body.get("system")), tools, settings, bool(body.get("format")))


def _message(message: Json, finish_reason: str | None = None) -> Message:
    role = message.get("role") or "assistant"
    if role == "tool":
        name = message.get("tool_name") or message.get("name")
        return Message(role, [tool_result(message.get("content"), id=message.get("tool_call_id"), name=name)])
    parts = text_parts(message.get("thinking"), is_reasoning=True) + text_parts(message.get("content"))
    for call in message.get("tool_calls") or ():
        function = call["function"]
        parts.append(ToolCall(function["name"], parse_arguments(function.get("arguments")), call.get("id")))
    return Message(role, parts, finish_reason)


def _said(body: Json) -> Json:
    """What the model said, in chat's form, whether the call was chat or generate."""
    if "message" in body:
        return dict(body["message"])
    return {"content": body["response"], "thinking": body.get("thinking")}


def read_reply(body: Json) -> Completion:
    units = counts(input_tokens=body.get("prompt_eval_count"), output_tokens=body.get("eval_count"))
    completion = Completion(model=body.get("model"), units=units, is_self_hosted=True)
    if body.get("error"):
        completion.error = error_text(body["error"])
    if "message" in body or not completion.error:
        reason = body.get("done_reason") or ("stop" if body.get("done") else None)
        completion.messages.append(_message(_said(body), reason))
    return completion


def assemble(events: list[Json]) -> Json:
    pieces = [_said(event) for event in events if "error" not in event]
    message: Json = {
        key: "".join(piece.get(key) or "" for piece in pieces) for key in ("content", "thinking")
    }
    message["tool_calls"] = [call for piece in pieces for call in piece.get("tool_calls") or ()]
    return events[-1] | {"message": message}


def _read_embeddings(body: Json) -> Completion:
    vectors = body["embeddings"] if "embeddings" in body else [body["embedding"]]
    units = counts(input_tokens=body.get("prompt_eval_count"))
    dimensions = len(vectors[0]) if vectors else None
    return Completion(model=body.get("model"), units=units, is_self_hosted=True, dimensions=dimensions)


READER = Reader(
    read_request,
    read_reply,
    Streaming(assemble, lambda event: True, lambda event: bool(event.get("done") or event.get("error"))),
)
EMBEDDINGS = Reader(lambda body: Prompt(), _read_embeddings)
