"""OpenAI's chat and legacy completions, which most other servers speak too."""

import json
from collections import defaultdict
from dataclasses import dataclass, field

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

_SAME_NAMES = ("temperature", "top_p", "top_k", "seed", "frequency_penalty", "presence_penalty", "max_tokens")
_SETTINGS = (
    *((name, name) for name in _SAME_NAMES),
    ("max_completion_tokens", "max_tokens"),
    ("stop", "stop_sequences"),
    ("n", "choice.count"),
)
_TEXT_FIELDS = ("content", "refusal", "reasoning", "reasoning_content")


def read_request(body: Json) -> Prompt:
    messages = [_message(message) for message in body.get("messages") or ()]
    if "prompt" in body:
        messages.append(Message("user", text_parts(body["prompt"])))
    tools = [{"type": tool.get("type"), **tool.get(tool.get("type"), {})} for tool in body.get("tools") or ()]
    wants_json = str((body.get("response_format") or {}).get("type")).startswith("json")
    return Prompt(messages, [], tools, renamed(body, _SETTINGS), wants_json)


def _message(message: Json, finish_reason: str | None = None) -> Message:
    role = message.get("role") or "assistant"
    if role in ("tool", "function"):
        result = tool_result(message.get("content"), id=message.get("tool_call_id"), name=message.get("name"))
        return Message("tool", [result])
    parts = text_parts(message.get("reasoning_content") or message.get("reasoning"), is_reasoning=True)
    parts += content_parts(message.get("content")) + text_parts(message.get("refusal"))
    parts += map(_tool_call, message.get("tool_calls") or ())
    if legacy := message.get("function_call"):
        parts.append(_tool_call({"function": legacy}))
    return Message(role, parts, finish_reason)


def content_parts(content: str | list[Json] | None) -> list[Part]:
    if not isinstance(content, list):
        return text_parts(content)
    parts: list[Part] = []
    for block in content:
        if isinstance(block, str):
            parts += text_parts(block)
        elif "text" in block or "refusal" in block:
            parts += text_parts(block.get("text") or block.get("refusal"))
        else:
            parts.append(Media(str(block.get("type"))))
    return parts


def _tool_call(call: Json) -> ToolCall:
    if custom := call.get("custom"):
        return ToolCall(custom["name"], custom.get("input") or "", call.get("id") or None)
    function = call["function"]
    return ToolCall(function["name"], parse_arguments(function.get("arguments")), call.get("id") or None)


def read_reply(body: Json) -> Completion:
    completion = Completion(model=body.get("model"), id=body.get("id"))
    read_usage(body, completion)
    if body.get("error"):
        completion.error = error_text(body["error"])
    for choice in body.get("choices") or () if completion.error else body["choices"]:
        message = choice["message"] if "message" in choice else {"content": choice["text"]}
        completion.messages.append(_message(message, choice.get("finish_reason")))
    # These models search the web on every call, and the search is billed.
    if "-search-" in str(completion.model):
        completion.units["web_searches"] = 1
    return completion


def read_usage(body: Json, completion: Completion) -> None:
    usage = body.get("usage") or {}
    sent, written = usage.get("prompt_tokens_details") or {}, usage.get("completion_tokens_details") or {}
    input_tokens = usage.get("prompt_tokens") or 0
    # Some servers count reasoning in the total alone.
    output_tokens = max(usage.get("completion_tokens") or 0, (usage.get("total_tokens") or 0) - input_tokens)
    completion.units = counts(
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        cache_read_tokens=sent.get("cached_tokens") or usage.get("prompt_cache_hit_tokens"),
        cache_write_tokens=sent.get("cache_write_tokens"),
        input_audio_tokens=sent.get("audio_tokens"),
        output_audio_tokens=written.get("audio_tokens"),
        output_reasoning_tokens=written.get("reasoning_tokens"),
    )
    completion.terms = renamed(body, [("service_tier", "service_tier")])
    completion.is_self_hosted = "timings" in body or body.get("system_fingerprint") == "fp_ollama"
    if isinstance(usage.get("cost"), int | float):
        completion.charged = usage["cost"]


@dataclass(slots=True)
class _StreamedCall:
    id: str | None
    kind: str
    name: str = ""
    pieces: list[str] = field(default_factory=list)

    def has_all_arguments(self) -> bool:
        ends_an_object = bool(self.pieces) and self.pieces[-1].rstrip().endswith("}")
        return ends_an_object and isinstance(parse_arguments("".join(self.pieces)), dict)

    def whole(self) -> Json:
        text = "".join(self.pieces)
        return {"id": self.id, self.kind: {"name": self.name, "arguments": text, "input": text}}


class _StreamedChoice:
    def __init__(self) -> None:
        self.finish_reason: str | None = None
        self._texts: dict[str, list[str]] = defaultdict(list)
        self._calls: list[_StreamedCall] = []
        self._latest: dict[int | None, _StreamedCall] = {}
        self._by_id: dict[tuple[int | None, str | None], _StreamedCall] = {}

    def add(self, choice: Json) -> None:
        self.finish_reason = choice.get("finish_reason") or self.finish_reason
        delta = choice.get("delta") or choice.get("message") or {"content": choice.get("text")}
        for name in _TEXT_FIELDS:
            if isinstance(delta.get(name), str):
                self._texts[name].append(delta[name])
        for call in delta.get("tool_calls") or ():
            self._add_to_call(call)
        if legacy := delta.get("function_call"):
            self._add_to_call({"function": legacy})

    def _add_to_call(self, delta: Json) -> None:
        kind = "custom" if delta.get("custom") else "function"
        given = delta.get(kind) or {}
        index, name = delta.get("index"), given.get("name")
        piece = given.get("arguments") or given.get("input") or ""
        if not isinstance(piece, str):
            piece = json.dumps(piece)
        call = self._by_id.get((index, delta.get("id"))) or self._latest.get(index)
        if call is None or _begins_another(call, delta, name, piece):
            call = _StreamedCall(delta.get("id") or None, kind)
            self._calls.append(call)
        call.id = call.id or delta.get("id")
        self._latest[index] = call
        if call.id:
            self._by_id[index, call.id] = call
        if name and name != call.name:
            call.name += name
        if piece:
            call.pieces.append(piece)

    def whole(self) -> Json:
        message: Json = {name: "".join(pieces) for name, pieces in self._texts.items()}
        message["tool_calls"] = [call.whole() for call in self._calls]
        return {"message": message, "finish_reason": self.finish_reason}


def _begins_another(call: _StreamedCall, delta: Json, name: str | None, piece: str) -> bool:
    """Some servers give every call the index 0, or none, so the index alone does not tell calls apart."""
    id = delta.get("id")
    if id and call.id and id != call.id:
        return bool(name) or not piece
    if not (name and call.name):
        return False
    if name != call.name:
        # A name may come in pieces too, but then before any argument and with nothing else.
        return bool(call.pieces or piece or delta.get("type"))
    return call.has_all_arguments() and bool(piece or not id)


def assemble(events: list[Json]) -> Json:
    whole: Json = {}
    choices: dict[int, _StreamedChoice] = defaultdict(_StreamedChoice)
    for event in events:
        for name in ("id", "model", "usage", "service_tier", "error", "timings", "system_fingerprint"):
            if event.get(name):
                whole[name] = event[name]
        if usage := (event.get("x_groq") or {}).get("usage"):
            whole["usage"] = usage
        if "choices" in event:
            whole["choices"] = []
        for choice in event.get("choices") or ():
            choices[choice.get("index") or 0].add(choice)
    if choices:
        whole["choices"] = [choices[index].whole() for index in sorted(choices)]
    return whole


def _has_output(event: Json) -> bool:
    for choice in event.get("choices") or ():
        delta = choice.get("delta") or {}
        if choice.get("text") or any(value for name, value in delta.items() if name != "role"):
            return True
    return False


# The stream's last event is `[DONE]`, which is not JSON.
READER = Reader(read_request, read_reply, Streaming(assemble, _has_output, lambda event: False))
