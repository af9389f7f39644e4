"""Gemini's generateContent and embeddings, on Google's API and on Vertex."""

import functools
import itertools
import re
from collections import Counter, defaultdict
from typing import Any

from merit.core.records.tool_calls import ToolCall
from merit.protocols.records import (
    Completion,
    Json,
    Media,
    Message,
    Part,
    Prompt,
    Reader,
    Streaming,
    Text,
    UnreadableError,
    counts,
    error_text,
    renamed,
    text_parts,
    tool_result,
)

_SETTINGS = (
    ("temperature", "temperature"),
    ("topP", "top_p"),
    ("topK", "top_k"),
    ("seed", "seed"),
    ("maxOutputTokens", "max_tokens"),
    ("stopSequences", "stop_sequences"),
    ("candidateCount", "choice.count"),
    ("frequencyPenalty", "frequency_penalty"),
    ("presencePenalty", "presence_penalty"),
)
_FINISH_REASONS = {"STOP": "stop", "MAX_TOKENS": "length", "SAFETY": "content_filter"}
_MODALITIES = {"AUDIO": "audio", "IMAGE": "image", "DOCUMENT": "image", "VIDEO": "video"}
_DETAILS = {
    "promptTokensDetails": "input_{}_tokens",
    "cacheTokensDetails": "cache_{}_read_tokens",
    "candidatesTokensDetails": "output_{}_tokens",
}


@functools.lru_cache(maxsize=256)
def _camel_case(name: str) -> str:
    return re.sub("_([a-z])", lambda match: match[1].upper(), name)


def _fields(data: Json | None) -> Json:
    """The API takes `function_call` for `functionCall`, and clients use both."""
    return {_camel_case(name): value for name, value in (data or {}).items() if value is not None}


def _listed(value: Any) -> list[Any]:
    """The API also takes one item in place of a list."""
    return value if isinstance(value, list) else [value] if value else []


def read_request(body: Json) -> Prompt:
    body = _fields(body)
    messages = []
    for content in _listed(body["contents"]):
        role = "assistant" if content.get("role") == "model" else "user"
        messages.append(Message(role, _parts(content)))
    tools = [
        {"type": "function", **declaration}
        for tool in _listed(body.get("tools"))
        for declaration in _listed(_fields(tool).get("functionDeclarations"))
    ]
    config = _fields(body.get("generationConfig"))
    wants_json = config.get("responseMimeType") == "application/json"
    instructions = _parts(body.get("systemInstruction") or {})
    return Prompt(messages, instructions, tools, renamed(config, _SETTINGS), wants_json)


def _parts(content: Json) -> list[Part]:
    parts = [part for given in _listed(content.get("parts")) for part in _part(_fields(given))]
    # A stream gives a part for every few words.
    joined: list[Part] = []
    for is_reasoning, run in itertools.groupby(parts, lambda part: getattr(part, "is_reasoning", None)):
        if is_reasoning is None:
            joined += run
        else:
            joined.append(Text("".join(part.content for part in run if isinstance(part, Text)), is_reasoning))
    return joined


def _part(part: Json) -> list[Part]:
    if call := _fields(part.get("functionCall") or part.get("toolCall")):
        if "partialArgs" in call or call.get("willContinue"):
            raise UnreadableError("it streams a tool's arguments in pieces, which Merit does not read")
        name = call.get("name") or call.get("toolName") or call["toolType"].lower()
        return [ToolCall(name, call.get("args") or {}, call.get("id"))]
    if answer := part.get("functionResponse") or part.get("toolResponse"):
        response = answer.get("response")
        error = response.get("error") if isinstance(response, dict) else None
        return [tool_result(error or response, id=answer.get("id"), name=answer.get("name"), failed=error)]
    if code := part.get("executableCode"):
        return [ToolCall("code_execution", {"code": code.get("code")}, code.get("id"))]
    if run := part.get("codeExecutionResult"):
        failed = run.get("outcome") != "OUTCOME_OK"
        return [tool_result(run.get("output"), id=run.get("id"), name="code_execution", failed=failed)]
    if "text" in part:
        return text_parts(part["text"], is_reasoning=bool(part.get("thought")))
    return [Media(kind) for kind in ("inlineData", "fileData") if kind in part]


def read_reply(body: Json) -> Completion:
    completion = Completion(model=body.get("modelVersion"), id=body.get("responseId"))
    _read_usage(body.get("usageMetadata") or {}, completion)
    if refusal := body.get("error") or (body.get("promptFeedback") or {}).get("blockReason"):
        completion.error = error_text(refusal)
    for candidate in body.get("candidates") or () if refusal else body["candidates"]:
        parts = _parts(candidate.get("content") or {})
        if queries := (candidate.get("groundingMetadata") or {}).get("webSearchQueries"):
            # Gemini 2 bills a grounded prompt once, and later models bill each query.
            completion.units["web_searches"] = 1 if "gemini-2" in str(completion.model) else len(queries)
            if not any(isinstance(part, ToolCall) and "google_search" in part.name for part in parts):
                parts.insert(0, ToolCall("google_search", {"queries": queries}))
        reason = candidate.get("finishReason")
        completion.messages.append(Message("assistant", parts, _FINISH_REASONS.get(reason, reason)))
    return completion


def _read_usage(usage: Json, completion: Completion) -> None:
    by_modality: Counter[str] = Counter()
    for field, unit in _DETAILS.items():
        for detail in usage.get(field) or ():
            if modality := _MODALITIES.get(detail.get("modality")):
                by_modality[unit.format(modality)] += detail.get("tokenCount") or 0
    thoughts = usage.get("thoughtsTokenCount") or 0
    completion.units = counts(
        input_tokens=(usage.get("promptTokenCount") or 0) + (usage.get("toolUsePromptTokenCount") or 0),
        output_tokens=(usage.get("candidatesTokenCount") or 0) + thoughts,
        cache_read_tokens=usage.get("cachedContentTokenCount"),
        output_reasoning_tokens=thoughts,
        **by_modality,
    )
    # Vertex says ON_DEMAND, ON_DEMAND_PRIORITY and so on.
    if tier := usage.get("serviceTier") or usage.get("trafficType"):
        completion.terms["service_tier"] = tier.lower().removeprefix("on_demand_")


def assemble(events: list[Json]) -> Json:
    whole: Json = {}
    candidates: dict[int, Json] = defaultdict(dict)
    parts: dict[int, list[Json]] = defaultdict(list)
    for event in events:
        whole.update(event)
        for candidate in event.get("candidates") or ():
            index = candidate.get("index") or 0
            candidates[index].update({name: value for name, value in candidate.items() if value})
            parts[index] += (candidate.get("content") or {}).get("parts") or ()
    if candidates:
        whole["candidates"] = [found | {"content": {"parts": parts[n]}} for n, found in candidates.items()]
    return whole


def _has_output(event: Json) -> bool:
    return any((candidate.get("content") or {}).get("parts") for candidate in event.get("candidates") or ())


def _is_last(event: Json) -> bool:
    return "error" in event or any(found.get("finishReason") for found in event.get("candidates") or ())


def _read_embeddings(body: Json) -> Completion:
    if "predictions" in body:
        vectors = [prediction["embeddings"] for prediction in body["predictions"]]
    else:
        vectors = _listed(body.get("embeddings") or body["embedding"])
    tokens = sum((vector.get("statistics") or {}).get("token_count") or 0 for vector in vectors)
    units = counts(input_tokens=tokens or (body.get("usageMetadata") or {}).get("promptTokenCount"))
    return Completion(units=units, dimensions=len(vectors[0]["values"]))


READER = Reader(read_request, read_reply, Streaming(assemble, _has_output, _is_last))
EMBEDDINGS = Reader(lambda body: Prompt(), _read_embeddings)
