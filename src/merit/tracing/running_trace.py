"""What one running test has gathered."""

from collections.abc import Callable
from dataclasses import dataclass, field

from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.trace import Span

from merit.tracing.call_log import CallLog


@dataclass(slots=True, eq=False)
class Trace:
    """Threads only add to these, so they need no lock."""

    root: Span
    spans: list[ReadableSpan] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    # Kept apart from the spans, so that it outlasts their redaction and is never written.
    log: CallLog = field(default_factory=CallLog)
    # Whether the test has read its usage, or has asked for tool calls when there were none.
    log_was_read: bool = False
    # How to end each span that is still open, by span id.
    open: dict[int, Callable[[], None]] = field(default_factory=dict)
