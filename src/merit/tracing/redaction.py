"""The one place that decides which text a finished span may carry."""

from collections.abc import Mapping
from typing import Any

from opentelemetry.sdk.trace import Event, ReadableSpan
from opentelemetry.trace import Link, Status

from merit.core.secrets.masking import mask

LONGEST_TEXT = 32_768
# A secret that straddles the cut is recognised only when whole.
_LONGEST_SECRET = 8_192

# Prefixes of the attributes that hold content, by whose convention they follow.
_CONTENT = (
    *("sut.input.args", "sut.input.kwargs", "sut.output"),
    *("exception.message", "exception.stacktrace", "error.message"),
    *("gen_ai.input.", "gen_ai.output.messages", "gen_ai.system_instructions", "gen_ai.prompt"),
    *("gen_ai.completion", "gen_ai.request.stop_sequences", "gen_ai.retrieval."),
    *("gen_ai.tool.call.arguments", "gen_ai.tool.call.result"),
    *("gen_ai.tool.definitions", "gen_ai.tool.description"),
    # OpenInference and Traceloop, which an application may run beside Merit.
    *("input.value", "output.value", "llm.input_messages", "llm.output_messages", "llm.prompt", "llm.tools"),
    *("llm.invocation_parameters", "llm.request.functions", "embedding.embeddings", "retrieval.documents"),
    *("traceloop.entity.input", "traceloop.entity.output"),
    # Logfire and pydantic-ai.
    *("request_data", "response_data", "model_request_parameters", "pydantic_ai.all_messages"),
    *("final_result", "tool_arguments", "tool_response"),
)
_NOT_CONTENT = ("sut.output.type", "gen_ai.prompt.name", "gen_ai.prompt.version")
# The Anthropic SDK's own spans may hold content under names that change with its releases.
ANTHROPIC_SCOPE = "com.anthropic.sdk.python"
_ANTHROPIC_CONTENT = (*_CONTENT, "anthropic.", "url.")


def cut(text: str) -> str:
    """The text without secrets, as valid Unicode, and with a mark where it was too long."""
    kept = mask(text[: LONGEST_TEXT + _LONGEST_SECRET])
    if not kept.isascii():
        kept = kept.encode(errors="backslashreplace").decode()
    if len(kept) <= LONGEST_TEXT:
        return kept
    mark = f"... [cut from {len(text):,} characters]"
    return kept[: LONGEST_TEXT - len(mark)] + mark


def redacted(span: ReadableSpan, *, keep_content: bool) -> dict[str, Any]:
    """Every part of `span` that can hold text, as arguments for a new span."""
    banned: tuple[str, ...] = ()
    if not keep_content:
        scope = span.instrumentation_scope
        banned = _ANTHROPIC_CONTENT if scope and scope.name.startswith(ANTHROPIC_SCOPE) else _CONTENT
    status = span.status
    if status.description:
        status = Status(status.status_code, cut(status.description) if keep_content else None)
    attributes = _attributes(span.attributes, banned)
    if banned and "merit.test.id" in attributes:
        # A test's parameters, which its id spells out, are often the prompt.
        source, _, test = str(attributes["merit.test.id"]).partition("::")
        if "[" in test:
            suffix = attributes.get("merit.case.id", "...")
            attributes["merit.test.id"] = f"{source}::{test.partition('[')[0]}[{suffix}]"
    return {
        "name": cut(span.name),
        "status": status,
        "attributes": attributes,
        "links": [Link(link.context, _attributes(link.attributes, banned)) for link in span.links],
        "events": [
            Event(cut(event.name), _attributes(event.attributes, banned), event.timestamp)
            for event in span.events
            if keep_content or not event.name.startswith("gen_ai.")
        ],
    }


def _attributes(attributes: Mapping[str, Any] | None, banned: tuple[str, ...]) -> dict[str, Any]:
    return {
        key: _value(value)
        for key, value in (attributes or {}).items()
        if not key.startswith(banned) or key in _NOT_CONTENT
    }


def _value(value: Any) -> Any:
    if isinstance(value, str):
        return cut(value)
    if isinstance(value, int | float | None):
        return value
    if isinstance(value, Mapping):
        return _attributes(value, ())
    if isinstance(value, tuple | list):
        return tuple(map(_value, value))
    return cut(repr(value))
