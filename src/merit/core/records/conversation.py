"""A conversation as a test's result keeps it. Each text is stored once, so size grows with the turns."""

from dataclasses import dataclass
from typing import Literal

from merit.core.records.usage import NO_USAGE, Usage


@dataclass(frozen=True, slots=True)
class ToolCallRecord:
    """One call of a tool. `arguments` is JSON text. With no `result` and no `error`, it got no answer."""

    name: str
    arguments: str = ""
    result: str | None = None
    error: str | None = None


@dataclass(frozen=True, slots=True)
class TurnRecord:
    """What the user said, and what the system did about it.

    `reply` is None if the system raised an error or the test ended first. `verdicts` are the indexes of the
    test's verdicts on this turn. `span_id` is the id of the turn's span, in hex.
    """

    user: str
    reply: str | None = None
    tool_calls: tuple[ToolCallRecord, ...] = ()
    usage: Usage = NO_USAGE
    seconds: float = 0.0
    span_id: str | None = None
    verdicts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ConversationRecord:
    """The turns of one conversation.

    `ended_by` is None if an error or a timeout cut it short. `greeting` is what the assistant said before
    the first turn, in a log. `goal` and `persona` are those of a simulated user.
    """

    turns: tuple[TurnRecord, ...] = ()
    ended_by: Literal["user", "max_turns"] | None = None
    greeting: str = ""
    goal: str = ""
    persona: str = ""
