"""Reads a list of chat messages, in OpenAI's or Anthropic's form, into turns."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from merit.core.errors import suggest
from merit.core.records.tool_calls import ToolCall, parse_arguments

_ROLES = ("user", "assistant", "tool", "function", "system", "developer")
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")


@dataclass(slots=True)
class LoggedTurn:
    user_texts: list[str] = field(default_factory=list)
    # What the assistant said, and where in that its last tool call came.
    replies: list[str] = field(default_factory=list)
    last_call_at: int = 0
    calls: list[ToolCall] = field(default_factory=list)
    model_calls: int = 0

    @property
    def user(self) -> str:
        return "\n\n".join(self.user_texts)

    @property
    def reply(self) -> str:
        return "\n\n".join(self.replies[self.last_call_at :] or self.replies)


@dataclass(frozen=True, slots=True)
class Log:
    messages: list[dict[str, Any]]
    greeting: str
    turns: list[LoggedTurn]


def read_log(messages: Iterable[Any]) -> Log:
    if isinstance(messages, str | bytes | Mapping) or not isinstance(messages, Iterable):
        raise TypeError(
            f"from_messages takes a list of messages, not {type(messages).__name__}; "
            'pass the list itself, as in json.loads(line)["messages"]'
        )
    reader = _Reader()
    read = [reader.add(message) for message in messages]
    opening, *turns = reader.turns
    # A last "Thanks, bye" that got no answer leaves nothing to judge.
    turns = [turn for turn in turns if turn.model_calls]
    if not turns:
        raise ValueError(
            "from_messages: the log has no turn, so it would test nothing; "
            "pass at least one user message and the assistant's answer to it"
        )
    turns[0].calls[:0] = opening.calls
    return Log(read, opening.reply, turns)


class _Reader:
    def __init__(self) -> None:
        # The first holds what the assistant did before the user spoke.
        self.turns = [LoggedTurn()]
        self._number = 0
        # Where each call with no result yet stands, under its id. Some servers use an id more than once.
        self._unanswered: defaultdict[str, deque[tuple[LoggedTurn, int]]] = defaultdict(deque)

    def add(self, given: object) -> dict[str, Any]:
        self._number += 1
        message = self._as_dict(given, "a message")
        role, kind = message.get("role"), message.get("type")
        if role == "user":
            self._add_user(message)
        elif role == "assistant":
            self._add_assistant(message)
        elif role in ("tool", "function"):
            self._add_result(message.get("tool_call_id") or message.get("name"), message.get("content"))
        # OpenAI's Responses API has items with no role.
        elif role is None and kind in ("function_call", "custom_tool_call"):
            self.turns[-1].model_calls += 1
            self._add_call(message, message.get("call_id"))
        elif role is None and kind in ("function_call_output", "custom_tool_call_output"):
            self._add_result(message.get("call_id"), message.get("output"))
        elif role not in _ROLES and kind != "reasoning":
            roles = f"{', '.join(_ROLES[:-1])} or {_ROLES[-1]}{suggest(str(role).lower(), _ROLES)}"
            raise ValueError(f"{self._place} has the unknown role {role!r}; pass one of {roles}")
        return message

    def _add_user(self, message: Mapping[str, Any]) -> None:
        said = []
        for part in self._parts(message.get("content")):
            if part.get("type") == "tool_result":
                self._add_result(part.get("tool_use_id"), part.get("content"), bool(part.get("is_error")))
            else:
                said.append(part)
        if not said and message.get("content"):
            return
        if len(self.turns) == 1 or self.turns[-1].model_calls:
            self.turns.append(LoggedTurn())
        self.turns[-1].user_texts.append(self._text(said))

    def _add_assistant(self, message: Mapping[str, Any]) -> None:
        self.turns[-1].model_calls += 1
        said: list[dict[str, Any]] = []
        for part in self._parts(message.get("content") or message.get("refusal")):
            kind = str(part.get("type", "text"))
            if kind in _TEXT_PARTS:
                said.append(part)
            elif kind.endswith("tool_use"):
                self._add_reply(said)
                said = []
                self._add_call(part, part.get("id"))
            # The result of a tool that the vendor runs, such as a web search.
            elif kind.endswith("_tool_result"):
                self._answer(part.get("tool_use_id"), result=part.get("content"))
        self._add_reply(said)

        calls = message.get("tool_calls") or []
        if not isinstance(calls, list | tuple):
            raise TypeError(
                f"{self._place} is not valid: `tool_calls` must be a list, not {type(calls).__name__}"
            )
        for given in calls:
            call = self._as_dict(given, "a tool call")
            self._add_call(call.get("function") or call.get("custom") or call, call.get("id"))
        if message.get("function_call"):
            self._add_call(message["function_call"], None)

    def _add_reply(self, parts: list[dict[str, Any]]) -> None:
        text = self._text(parts)
        if text.strip():
            self.turns[-1].replies.append(text)

    def _add_call(self, given: object, call_id: Any) -> None:
        details = self._as_dict(given, "a tool call")
        name = details.get("name")
        if not isinstance(name, str) or not name:
            raise ValueError(f"{self._place} has a tool call with no name; pass the call's `name`")
        arguments = parse_arguments(details.get("arguments", details.get("input")))
        turn = self.turns[-1]
        self._unanswered[str(call_id or name)].append((turn, len(turn.calls)))
        turn.calls.append(ToolCall(name, arguments, call_id))
        turn.last_call_at = len(turn.replies)

    def _add_result(self, call_id: object, content: Any, failed: bool = False) -> None:
        """A result is text, parts, or JSON data that the application did not turn into text."""
        is_parts = isinstance(content, list) and any(_is_text_part(part) for part in content)
        if is_parts or content is None:
            content = self._text(self._parts(content))
        if failed:
            self._answer(call_id, error=str(content))
        else:
            self._answer(call_id, result=content)

    def _answer(self, call_id: object, **outcome: Any) -> None:
        waiting = self._unanswered[str(call_id)]
        # A call of an earlier turn that never got its result does not take that of a later one.
        while len(waiting) > 1 and waiting[0][0] is not waiting[-1][0]:
            waiting.popleft()
        if not waiting:
            raise ValueError(
                f"{self._place} is a tool result with no call: no unanswered call has the id {call_id!r}; "
                "pass the assistant's message that made the call before it"
            )
        turn, index = waiting.popleft()
        turn.calls[index] = dataclasses.replace(turn.calls[index], **outcome)

    def _parts(self, content: object) -> list[dict[str, Any]]:
        if content is None:
            return []
        if isinstance(content, str):
            content = [content]
        if not isinstance(content, list | tuple):
            kind = type(content).__name__
            raise TypeError(f"{self._place} has content of type {kind}; pass text or a list of parts")
        parts = ({"text": part} if isinstance(part, str) else part for part in content)
        return [self._as_dict(part, "a part of the content") for part in parts]

    def _text(self, parts: Iterable[Mapping[str, Any]]) -> str:
        """The parts as one text. One that is no text leaves a mark, such as "[image]"."""
        pieces: list[str] = []
        for part in parts:
            kind = part.get("type", "text")
            text = part.get("text", part.get("refusal")) if kind in _TEXT_PARTS else f"[{kind}]"
            if not isinstance(text, str):
                raise TypeError(f"{self._place} has a part whose `text` is {type(text).__name__}; pass text")
            # Anthropic cuts a sentence into parts at its citations, and those join without a break.
            if pieces and pieces[-1][-1:].strip() and (text[:1].isalnum() or kind not in _TEXT_PARTS):
                pieces.append("\n")
            pieces.append(text)
        return "".join(pieces)

    def _as_dict(self, value: Any, what: str) -> dict[str, Any]:
        if hasattr(value, "model_dump"):
            value = value.model_dump(exclude_none=True)
        if not isinstance(value, Mapping):
            raise TypeError(f"{self._place} is not valid: {what} must be a dict, not {type(value).__name__}")
        return dict(value)

    @property
    def _place(self) -> str:
        return f"from_messages: message {self._number}, in turn {max(len(self.turns) - 1, 1)},"


def _is_text_part(part: object) -> bool:
    return isinstance(part, Mapping) and part.get("type") in _TEXT_PARTS
