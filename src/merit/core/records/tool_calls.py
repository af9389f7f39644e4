"""A model's request for a tool, in one shape for every vendor."""

import json
from dataclasses import dataclass, field
from typing import Any


class _AnyArguments(dict[str, Any]):
    """Stands where no arguments were given. It reads as an empty dict."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class ToolCall:
    """One request for a tool, and what came of it.

    Two calls are equal if their names and arguments are. One that was made without `arguments` equals any
    call of that name, while `ToolCall("refund", {})` equals only a call that had none.

    Args:
        name: The tool's name.
        arguments: Parsed JSON, or the model's own text if that is not JSON.
        id: The vendor's id for the call, if it gave one.
        result: What the tool answered, or None if it failed or gave no answer.
        error: The tool's error, or None if it did not fail.

    Example: `assert trace_context.get_tool_calls() == [ToolCall("find_order", {"number": 7})]`.
    """

    name: str
    arguments: Any = field(default_factory=_AnyArguments)
    id: str | None = None
    result: Any = None
    error: str | None = None

    @property
    def has_arguments(self) -> bool:
        """False for a call that was made from a name alone, and so stands for any call of that name."""
        return not isinstance(self.arguments, _AnyArguments)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ToolCall):
            return NotImplemented
        if self.name != other.name:
            return False
        if not (self.has_arguments and other.has_arguments):
            return True
        return bool(self.arguments == other.arguments)

    def __hash__(self) -> int:
        # The name is all that equal calls are sure to share.
        return hash(self.name)

    def __repr__(self) -> str:
        shown = [f"name={self.name!r}"]
        if self.has_arguments:
            shown.append(f"arguments={self.arguments!r}")
        for name in ("id", "result", "error"):
            if (value := getattr(self, name)) is not None:
                shown.append(f"{name}={value!r}")
        return f"ToolCall({', '.join(shown)})"


def parse_arguments(arguments: Any) -> Any:
    """A call's arguments as data. Nothing is an empty dict, and text that is not JSON stays text."""
    if arguments is None or arguments == "":
        return {}
    try:
        return json.loads(arguments)
    except (TypeError, ValueError, RecursionError):
        return arguments
