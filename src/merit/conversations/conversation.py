"""A conversation and its turns, as a test sees them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from merit.conversations.logs import read_log
from merit.core.display import counted
from merit.core.records.conversation import ConversationRecord, ToolCallRecord, TurnRecord
from merit.core.records.tool_calls import ToolCall
from merit.core.records.usage import NO_USAGE, Usage
from merit.core.runtime.transcripts import Transcript, keep


class Calls(Protocol):
    """What a system did in one turn."""

    @property
    def usage(self) -> Usage: ...

    def get_tool_calls(self) -> list[ToolCall]: ...


@dataclass(frozen=True, slots=True)
class _LoggedCalls:
    calls: list[ToolCall]
    usage: Usage

    def get_tool_calls(self) -> list[ToolCall]:
        return list(self.calls)


class Turn:
    """One message of the user, and what the system did about it. You get turns from `Conversation.turns`.

    `tool_calls` and `usage` raise `MeritError` if a model call of the turn was seen but could not be read.

    Example: `assert await follows_policy(turn.reply, POLICY, question=turn.question)`.
    """

    def __init__(self, conversation: "Conversation", index: int, calls: Calls) -> None:
        self._conversation, self._index, self._calls = conversation, index, calls

    @property
    def question(self) -> list[dict[str, str]]:
        """The messages up to the user's, ready for a predicate's `question=`."""
        return dialogue(self._conversation._transcript, self._index + 1)[:-1]

    @property
    def reply(self) -> str:
        """What the system answered."""
        # A turn may come from a resource or a parameter. The test that reads it shows it.
        keep(self._conversation._transcript)
        return self._record.reply or ""

    @property
    def tool_calls(self) -> list[ToolCall]:
        """The tools that the system's model asked for in this turn, with their results."""
        return self._calls.get_tool_calls()

    @property
    def usage(self) -> Usage:
        """The tokens and cost of the system's model calls in this turn."""
        return self._calls.usage

    @property
    def _record(self) -> TurnRecord:
        return self._conversation._transcript.turns[self._index]

    def __repr__(self) -> str:
        return f"<Turn {self._index + 1}: {self._record.user!r} -> {self._record.reply!r}>"


class Conversation:
    """What `converse` or `Conversation.from_messages` gives. It has at least one turn.

    Attributes:
        messages: The `{"role", "content"}` messages of the user and the system, or a log's own messages.
        turns: A `Turn` for each message of the user that the system acted on.

    Example: `assert conversation.ended_by == "user"`.
    """

    def __init__(
        self, transcript: Transcript, calls: Iterable[Calls], messages: list[dict[str, Any]]
    ) -> None:
        self._transcript = transcript
        self.messages = messages
        self.turns = [Turn(self, index, each) for index, each in enumerate(calls)]

    @classmethod
    def from_messages(cls, messages: Iterable[Any]) -> "Conversation":
        """Read a log in OpenAI's or Anthropic's form, with its tool calls and their results.

        A turn's `reply` is what the assistant said after its last tool call or, if that is nothing, before
        it. A log counts no tokens, so a turn's `usage` has only the number of the assistant's messages.

        Args:
            messages: Dicts, or the SDKs' message objects. System messages are passed over.

        Raises:
            TypeError: A message or its content has the wrong type.
            ValueError: A role is unknown, a tool's result has no call, or the assistant never answers.

        Example: `Conversation.from_messages(json.loads(line)["messages"])`.
        """
        log = read_log(messages)
        calls = [_LoggedCalls(turn.calls, Usage(calls=turn.model_calls, cost=None)) for turn in log.turns]
        records = [TurnRecord(turn.user, turn.reply, stored_calls(turn.calls)) for turn in log.turns]
        transcript = Transcript(ConversationRecord(ended_by="user", greeting=log.greeting), records)
        keep(transcript)
        return cls(transcript, calls, log.messages)

    @property
    def ended_by(self) -> Literal["user", "max_turns"]:
        """It is "max_turns" if the user still had something to say at that limit."""
        keep(self._transcript)
        return self._transcript.heading.ended_by or "user"

    @property
    def tool_calls(self) -> list[ToolCall]:
        """The tool calls of all turns, in order."""
        return [call for turn in self.turns for call in turn.tool_calls]

    @property
    def usage(self) -> Usage:
        """The tokens and cost of the system's model calls in all turns."""
        return sum((turn.usage for turn in self.turns), NO_USAGE)

    def __repr__(self) -> str:
        return f"<Conversation of {counted(len(self.turns), 'turn')}, ended by {self.ended_by}>"


def dialogue(transcript: Transcript, turns: int | None = None) -> list[dict[str, str]]:
    """The first `turns` turns as new messages, which the caller is free to change."""
    messages = []
    if greeting := transcript.heading.greeting:
        messages.append({"role": "assistant", "content": greeting})
    for turn in transcript.turns[:turns]:
        messages.append({"role": "user", "content": turn.user})
        if turn.reply is not None:
            messages.append({"role": "assistant", "content": turn.reply})
    return messages


def stored_calls(calls: Iterable[ToolCall]) -> tuple[ToolCallRecord, ...]:
    records = []
    for call in calls:
        result = None if call.result is None else _as_text(call.result)
        records.append(ToolCallRecord(call.name, _as_text(call.arguments), result, call.error))
    return tuple(records)


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, default=str)
