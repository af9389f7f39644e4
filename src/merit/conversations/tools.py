"""The `called_tools` predicate."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from merit.conversations.alignment import Pair, differing_keys, fits, in_any_order, in_order
from merit.conversations.conversation import Calls, Conversation, Turn
from merit.core.display import one_line
from merit.core.errors import MeritError, suggest
from merit.core.records.tool_calls import ToolCall
from merit.core.records.verdicts import PredicateResult, Verdict
from merit.core.runtime.transcripts import keep, place_verdict
from merit.core.secrets.masking import mask
from merit.predicates.recorded import SyncPredicate

Source = Turn | Conversation | Calls | Sequence[ToolCall]

_ORDERS = {"exact": "exactly these calls", "ordered": "these calls in this order", "any": "these calls"}
_COLUMN_WIDTH = 48
_MOST_ROWS = 30


@SyncPredicate
def called_tools(
    calls: Source, expected: Sequence[str | ToolCall], order: Literal["exact", "ordered", "any"] = "ordered"
) -> Verdict:
    """Whether the expected tools were called. It is sync, and needs no judge.

    A failure shows the two sequences side by side, and each argument that differs.

    Args:
        calls: A turn, a conversation, `trace_context`, or a list of `ToolCall`.
        expected: Names, or `ToolCall`s whose arguments must be among the real ones.
        order: "ordered" lets other calls come between, "exact" allows no others, and "any" takes any order.

    Raises:
        TypeError: `calls` or `expected` holds something else.
        ValueError: `order` is unknown, or `expected` is empty and `order` is not "exact".
        MeritError: No call is expected, and Merit saw none of the system's calls, so it cannot tell.

    Example: `assert called_tools(turn, ["find_order", ToolCall("refund", {"number": "1042"})])`.
    """
    if order not in _ORDERS:
        raise ValueError(
            f'called_tools: `order` must be "exact", "ordered" or "any", not {order!r}'
            f"{suggest(str(order), _ORDERS)}"
        )
    wanted, real = _as_calls(expected, "expected"), _calls_in(calls)
    if not wanted and order != "exact":
        raise ValueError(
            "called_tools: `expected` is empty, so any calls would pass; "
            'to check that no tool was called, pass order="exact"'
        )
    if not wanted and _saw_nothing(calls):
        raise MeritError(
            "called_tools: Merit saw no model call and no tool call of this system, so it cannot tell that "
            "none was made; if the system calls no model, compare its tool calls with []"
        )

    pairs = in_any_order(wanted, real) if order == "any" else in_order(wanted, real)
    faults = [_fault(pair, order, pairs) for pair in pairs]
    passed = not any(faults)
    heading = f"{'made' if passed else 'did not make'} {_ORDERS[order]}"
    if not passed and _saw_nothing(calls):
        heading += "; Merit saw no model call and no tool call at all"
    table = _table(pairs, faults) if pairs else ["no tool was called"]
    verdict = Verdict("called_tools", PredicateResult(passed, message="\n".join([heading, *table])))
    if isinstance(calls, Turn):
        place_verdict(verdict, (calls._conversation._transcript, calls._index))
    elif isinstance(calls, Conversation):
        keep(calls._transcript)
    return verdict


def _calls_in(source: Any) -> list[ToolCall]:
    if isinstance(source, Turn | Conversation):
        return source.tool_calls
    if hasattr(source, "get_tool_calls"):
        return list(source.get_tool_calls())
    return _as_calls(source, "calls")


def _as_calls(given: object, argument: str) -> list[ToolCall]:
    wanted = {
        "calls": "a turn, a conversation, `trace_context` or a list of `ToolCall`",
        "expected": "a list of names or `ToolCall`s",
    }[argument]
    if not isinstance(given, list | tuple):
        raise TypeError(f"called_tools: `{argument}` must be {wanted}, not {type(given).__name__}")
    for item in given:
        if not isinstance(item, str | ToolCall):
            raise TypeError(f"called_tools: `{argument}` must be {wanted}, but holds {type(item).__name__}")
    return [ToolCall(item) if isinstance(item, str) else item for item in given]


def _saw_nothing(source: Any) -> bool:
    """A system whose calls Merit cannot see looks just like one that makes none."""
    if isinstance(source, Turn):
        source = source._conversation
    return hasattr(source, "usage") and not source.usage.calls and not _calls_in(source)


def _fault(pair: Pair, order: str, pairs: Sequence[Pair]) -> list[str]:
    """What is wrong in one row of the alignment. For a row that is in order it is empty."""
    want, call = pair
    if want is None:
        return ["not expected"] if order == "exact" else []
    if call is None:
        if any(other is not None and mate is None and fits(want, other) for mate, other in pairs):
            return ["called, but out of order"]
        return ["not called"]
    if fits(want, call):
        return []
    if not (isinstance(want.arguments, Mapping) and isinstance(call.arguments, Mapping)):
        return [f"the arguments are {_shown(call.arguments)}, not {_shown(want.arguments)}"]
    notes = []
    for key in differing_keys(want.arguments, call.arguments):
        if key in call.arguments:
            notes.append(_difference(key, want.arguments[key], call.arguments[key]))
        else:
            notes.append(f"`{key}` is missing; expected {_shown(want.arguments[key])}")
    return notes


def _difference(path: str, want: Any, real: Any) -> str:
    """Names the innermost value that differs, which a long argument would hide."""
    if isinstance(want, dict) and isinstance(real, dict) and want.keys() == real.keys():
        key = differing_keys(want, real)[0]
        return _difference(f"{path}.{key}", want[key], real[key])
    if isinstance(want, list) and isinstance(real, list) and len(want) == len(real):
        index = differing_keys(dict(enumerate(want)), dict(enumerate(real)))[0]
        return _difference(f"{path}[{index}]", want[index], real[index])
    return f"`{path}` is {_shown(real)}, not {_shown(want)}"


def _table(pairs: Sequence[Pair], faults: Sequence[Sequence[str]]) -> list[str]:
    """A long table starts just above its first fault."""
    first_fault = next((row for row, notes in enumerate(faults) if notes), 0)
    start = max(0, min(first_fault - 3, len(pairs) - _MOST_ROWS))
    rows = range(start, min(start + _MOST_ROWS, len(pairs)))
    cells = {row: [_signature(call) for call in pairs[row]] for row in rows}
    width = max(len("expected"), *(len(left) for left, _ in cells.values()))

    lines = [f"  {'expected':<{width}}  called"]
    if start:
        lines.append(f"  ({start:,} more above)")
    for row, (left, right) in cells.items():
        lines.append(f"{'!' if faults[row] else ' '} {left:<{width}}  {right}")
        lines.extend(f"    {one_line(note, 400)}" for note in faults[row])
    if rows.stop < len(pairs):
        lines.append(f"  ({len(pairs) - rows.stop:,} more below)")
    return lines


def _signature(call: ToolCall | None) -> str:
    if call is None:
        return "-"
    if not call.has_arguments:
        return one_line(call.name, _COLUMN_WIDTH)
    if isinstance(call.arguments, Mapping):
        arguments = ", ".join(f"{key}={_shown(value)}" for key, value in call.arguments.items())
    else:
        arguments = _shown(call.arguments)
    return one_line(f"{call.name}({arguments})", _COLUMN_WIDTH)


def _shown(value: object) -> str:
    return one_line(mask(repr(value)), 160)
