"""Bedrock's Converse, and InvokeModel for the models that have a format of their own."""

from collections import defaultdict
from collections.abc import Mapping

from merit.core.records.tool_calls import ToolCall, parse_arguments
from merit.protocols import openai_chat
from merit.protocols.anthropic import FINISH_REASONS
from merit.protocols.records import (
    Completion,
    Json,
    Media,
    Message,
    Part,
    Prompt,
    Reader,
    Streaming,
    UnreadableError,
    counts,
    error_text,
    renamed,
    text_parts,
    tool_result,
)

_SETTINGS = (
    ("maxTokens", "max_tokens"),
    ("temperature", "temperature"),
    ("topP", "top_p"),
    ("stopSequences", "stop_sequences"),
)
# InvokeModel adds this to the last event of every model's stream.
_METRICS = "amazon-bedrock-invocationMetrics"
# Where Llama, Titan, Mistral and Cohere put their text, and the lists that hold several.
_TEXT_FIELDS = ("generation", "outputText", "text", "completion")
_LIST_FIELDS = ("results", "outputs", "generations")
_NO_TEXT_FIELDS = ("embedding", "embeddings", "embeddingsByType", "images", "artifacts")


def read_request(body: Json) -> Prompt:
    messages = [
        Message(message["role"], _parts(message["content"])) for message in body.get("messages") or ()
    ]
    specs = [
        tool["toolSpec"] for tool in (body.get("toolConfig") or {}).get("tools", ()) if "toolSpec" in tool
    ]
    tools = [
        {
            "type": "function",
            "name": spec["name"],
            "description": spec.get("description"),
            "parameters": spec["inputSchema"].get("json"),
        }
        for spec in specs
    ]
    settings = renamed(body.get("inferenceConfig") or {}, _SETTINGS)
    return Prompt(messages, _parts(body.get("system") or []), tools, settings)


def _parts(blocks: list[Json]) -> list[Part]:
    parts: list[Part] = []
    for block in blocks:
        if use := block.get("toolUse"):
            parts.append(ToolCall(use["name"], parse_arguments(use.get("input")), use.get("toolUseId")))
        elif result := block.get("toolResult"):
            content = result.get("content") or []
            if len(content) == 1 and "json" in content[0]:
                content = content[0]["json"]
            parts.append(
                tool_result(content, id=result.get("toolUseId"), failed=result.get("status") == "error")
            )
        elif reasoning := block.get("reasoningContent"):
            parts += text_parts((reasoning.get("reasoningText") or {}).get("text"), is_reasoning=True)
        elif "text" in block:
            parts += text_parts(block["text"])
        else:
            parts += map(Media, block)
    return parts


def read_reply(body: Json) -> Completion:
    completion = Completion()
    if body.get("error"):
        completion.error = error_text(body["error"])
    if "output" in body or not completion.error:
        reason = body.get("stopReason")
        parts = _parts(body["output"]["message"]["content"])
        completion.messages.append(Message("assistant", parts, FINISH_REASONS.get(reason or "", reason)))

    usage = body.get("usage") or {}
    # Converse uses the first name of each, and Nova's InvokeModel the second.
    read = usage.get("cacheReadInputTokens") or usage.get("cacheReadInputTokenCount") or 0
    written = usage.get("cacheWriteInputTokens") or usage.get("cacheWriteInputTokenCount") or 0
    hourly = (detail["inputTokens"] for detail in usage.get("cacheDetails") or () if detail["ttl"] == "1h")
    completion.units = counts(
        input_tokens=(usage.get("inputTokens") or 0) + read + written,
        output_tokens=usage.get("outputTokens"),
        cache_read_tokens=read,
        cache_write_tokens=written,
        cache_write_1h_tokens=sum(hourly),
    )
    completion.terms = renamed(body.get("serviceTier") or {}, [("type", "service_tier")])
    completion.terms |= renamed(body.get("performanceConfig") or {}, [("latency", "latency")])
    return completion


def assemble(events: list[Json]) -> Json:
    """Each event is an object whose one key is its name."""
    whole: Json = {}
    starts: dict[int, Json] = {}
    pieces: dict[int, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    for event in events:
        if start := event.get("contentBlockStart"):
            starts[start["contentBlockIndex"]] = start["start"]
            pieces[start["contentBlockIndex"]].clear()
        elif change := event.get("contentBlockDelta"):
            for kind, piece in change["delta"].items():
                pieces[change["contentBlockIndex"]][kind].append(piece)
        whole.update(event.get("messageStop") or event.get("metadata") or {})
        whole.update(renamed(event, [("error", "error")]))
    if pieces or any("messageStart" in event for event in events):
        blocks = [_block(starts.get(index, {}), found) for index, found in pieces.items()]
        whole["output"] = {"message": {"content": blocks}}
    return whole


def _block(start: Json, pieces: Json) -> Json:
    if "toolUse" in start:
        arguments = "".join(piece["input"] for piece in pieces["toolUse"])
        return {"toolUse": start["toolUse"] | {"input": arguments}}
    if "toolResult" in start:
        content = [block for piece in pieces["toolResult"] for block in piece]
        return {"toolResult": start["toolResult"] | {"content": content}}
    if "reasoningContent" in pieces:
        text = "".join(piece.get("text", "") for piece in pieces["reasoningContent"])
        return {"reasoningContent": {"reasoningText": {"text": text}}}
    return {"text": "".join(pieces["text"])}


def _read_invoke_request(body: Json) -> Prompt:
    messages = body.get("messages")
    if not messages:
        return Prompt([Message("user", text_parts(body.get("prompt") or body.get("inputText")))])
    # Nova takes Converse's blocks, which have no type. The other chat models take OpenAI's messages.
    first = messages[0].get("content")
    is_converse = isinstance(first, list) and "type" not in first[0]
    return read_request(body) if is_converse else openai_chat.read_request(body)


def _read_invoke_reply(body: Json) -> Completion:
    if "choices" in body:
        completion = openai_chat.read_reply(body)
    elif "output" in body or body.get("error"):
        completion = read_reply(body)
    elif any(field in body for field in _NO_TEXT_FIELDS):
        completion = Completion(has_uncounted_charges="images" in body or "artifacts" in body)
    elif (texts := _texts(body)) and not body.get("tool_calls"):
        completion = Completion([Message("assistant", text_parts("".join(texts)))])
    else:
        raise UnreadableError("its model's format is not one that Merit reads")
    metrics = body.get(_METRICS) or {}
    completion.units = completion.units or counts(
        input_tokens=metrics.get("inputTokenCount")
        or body.get("prompt_token_count")
        or body.get("inputTextTokenCount"),
        output_tokens=metrics.get("outputTokenCount") or body.get("generation_token_count"),
    )
    return completion


def _texts(body: Json) -> list[str]:
    items = next((body[field] for field in _LIST_FIELDS if field in body), [body])
    return [item[field] for item in items for field in _TEXT_FIELDS if isinstance(item.get(field), str)]


def _assemble_invoke(events: list[Json]) -> Json:
    if "choices" in events[0]:
        whole = openai_chat.assemble(events)
    elif "messageStart" in events[0]:
        whole = assemble(events)
    else:
        texts = [text for event in events for text in _texts(event)]
        whole = {"text": "".join(texts)} if texts else {}
        whole["tool_calls"] = any(event.get("tool_calls") for event in events)
    return whole | renamed(events[-1], [(_METRICS, _METRICS), ("error", "error")])


def units_in_headers(headers: Mapping[str, str]) -> dict[str, int]:
    """InvokeModel counts any model's tokens in the headers of a reply that is not streamed."""
    found = {kind: headers.get(f"x-amzn-bedrock-{kind}-token-count", "") for kind in ("input", "output")}
    return counts(**{f"{kind}_tokens": int(count) for kind, count in found.items() if count.isdecimal()})


CONVERSE = Reader(
    read_request,
    read_reply,
    Streaming(
        assemble,
        has_output=lambda event: "contentBlockDelta" in event,
        is_last=lambda event: "metadata" in event or "error" in event,
    ),
)
INVOKE = Reader(
    _read_invoke_request,
    _read_invoke_reply,
    Streaming(
        _assemble_invoke,
        has_output=lambda event: "messageStart" not in event,
        is_last=lambda event: _METRICS in event or "error" in event,
    ),
)
