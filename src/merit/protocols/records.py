"""What a model was asked and what it answered, in one shape for every protocol."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from merit.core.records.tool_calls import ToolCall

Json = dict[str, Any]


class UnreadableError(Exception):
    """A reply is not what its protocol says. The message holds none of its content."""


@dataclass(frozen=True, slots=True)
class Text:
    content: str
    is_reasoning: bool = False


@dataclass(frozen=True, slots=True)
class Media:
    """An image, a file or any other part whose content is not kept."""

    kind: str


@dataclass(frozen=True, slots=True)
class ToolResult:
    """What a tool answered. `call` has the result, and whatever the protocol says of its request.

    With `is_execution` it also shows that the tool ran, so it counts even where no request was seen.
    """

    call: ToolCall
    is_execution: bool = False


Part = Text | Media | ToolCall | ToolResult


@dataclass(frozen=True, slots=True)
class Message:
    role: str
    parts: list[Part]
    finish_reason: str | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    """`settings` has the names that follow `gen_ai.request.` in OpenTelemetry's conventions."""

    messages: list[Message] = field(default_factory=list)
    instructions: list[Part] = field(default_factory=list)
    tools: list[Json] = field(default_factory=list)
    settings: Json = field(default_factory=dict)
    wants_json: bool = False


@dataclass(slots=True)
class Completion:
    """A model's reply.

    `units` has what is billed, under the names that genai-prices uses: input tokens include the cached
    ones, and output tokens the reasoning. `terms` has what changes the rates, such as a service tier.
    """

    messages: list[Message] = field(default_factory=list)
    model: str | None = None
    id: str | None = None
    units: dict[str, int] = field(default_factory=dict)
    terms: dict[str, str] = field(default_factory=dict)
    # What the server says that it charged, in US dollars.
    charged: float | None = None
    # True if something was billed that the reply does not count.
    has_uncounted_charges: bool = False
    error: str | None = None
    # True for a background job that is to be fetched later.
    is_queued: bool = False
    # True if the reply shows that it is from llama.cpp or Ollama.
    is_self_hosted: bool = False
    dimensions: int | None = None


@dataclass(frozen=True, slots=True)
class Streaming:
    """How to read a streamed reply. `assemble` gives the JSON that the reply would be if it came whole."""

    assemble: Callable[[list[Json]], Json]
    has_output: Callable[[Json], bool]
    is_last: Callable[[Json], bool]


@dataclass(frozen=True, slots=True)
class Reader:
    """One protocol. Its functions may raise anything on JSON of another shape."""

    read_request: Callable[[Json], Prompt]
    read_reply: Callable[[Json], Completion]
    streaming: Streaming | None = None
    # Whether a reply may be something other than JSON, such as audio.
    allows_any_content: bool = False


def text_parts(text: object, *, is_reasoning: bool = False) -> list[Part]:
    """A part for each text in `text`, which is one text, a list of them, or anything else."""
    texts = text if isinstance(text, list) else [text]
    return [Text(item, is_reasoning) for item in texts if item and isinstance(item, str)]


def tool_result(
    content: Any, *, id: str | None = None, name: str | None = None, failed: object = False
) -> ToolResult:
    """A list of text blocks becomes their text. Anything else stays as it was sent."""
    is_blocks = isinstance(content, list) and all(isinstance(block, dict) for block in content)
    if is_blocks and all(isinstance(block.get("text"), str) for block in content):
        content = "\n".join(block["text"] for block in content)
    if content is None:
        content = ""
    if failed:
        return ToolResult(ToolCall(name or "", id=id or None, error=str(content)))
    return ToolResult(ToolCall(name or "", id=id or None, result=content))


def counts(**named: object) -> dict[str, int]:
    """Those of `named` that are above zero. Servers send null, or nothing, for the rest."""
    return {name: int(count) for name, count in named.items() if isinstance(count, int | float) and count > 0}


def renamed(source: Mapping[str, Any], names: Iterable[tuple[str, str]]) -> Json:
    """The values that `source` has, given pairs of its name and ours."""
    return {ours: source[theirs] for theirs, ours in names if source.get(theirs) is not None}


def error_text(error: object) -> str:
    """The message in a vendor's error object."""
    while isinstance(error, dict) and (inner := error.get("error") or error.get("message")):
        error = inner
    return str(error)
