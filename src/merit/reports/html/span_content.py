"""Reads what went into and came out of a span, as labelled texts: a system's call, or a model's chat."""

import ast
import json
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

# A role or a name, and its text.
Labelled = tuple[str, str]


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, default=repr)


def content(attributes: Mapping[str, Any]) -> tuple[list[Labelled], list[Labelled], dict[str, Any]]:
    """The span's inputs, its outputs, and the attributes that are neither."""
    others = dict(attributes)

    def take(readers: Mapping[str, Any]) -> list[Labelled]:
        labelled: list[Labelled] = []
        for name, read in readers.items():
            if name not in others:
                continue
            text = as_text(others.pop(name))
            try:
                labelled += list(read(text))
            except (
                ValueError,
                SyntaxError,
                LookupError,
                TypeError,
                AttributeError,
                RecursionError,
                MemoryError,
            ):
                # A long text is cut short in its span, and an object's `repr` need not be a literal.
                labelled.append((name, text))
        return labelled

    return take(_INPUTS), take(_OUTPUTS), others


def _literal(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(text)


def _shown(value: object) -> str:
    return value if isinstance(value, str) else repr(value)


def _arguments(text: str) -> Iterator[Labelled]:
    return (("input", _shown(value)) for value in _literal(text))


def _keywords(text: str) -> Iterator[Labelled]:
    return ((str(name), _shown(value)) for name, value in _literal(text).items())


def _messages(text: str) -> Iterator[Labelled]:
    """Messages in the form of OpenTelemetry's conventions for generative AI."""
    for message in json.loads(text):
        yield str(message["role"]), _parts(message["parts"])


def _parts(parts: list[dict[str, Any]]) -> str:
    lines = []
    for part in parts:
        if part["type"] == "text":
            lines.append(as_text(part["content"]))
        elif part["type"] == "tool_call":
            lines.append(f"calls {part['name']}({as_text(part.get('arguments') or '')})")
        elif part["type"] == "tool_call_response":
            lines.append(as_text(part["response"]))
        else:
            lines.append(f"[{part['type']}] {as_text(part.get('content', part))}")
    return "\n".join(lines)


_INPUTS = {
    "sut.input.args": _arguments,
    "sut.input.kwargs": _keywords,
    "gen_ai.system_instructions": lambda text: [("system", _parts(json.loads(text)))],
    "gen_ai.input.messages": _messages,
    "gen_ai.tool.call.arguments": lambda text: [("arguments", text)],
}
_OUTPUTS = {
    "sut.output": lambda text: [("output", text)],
    "gen_ai.output.messages": _messages,
    "gen_ai.tool.call.result": lambda text: [("result", text)],
}
