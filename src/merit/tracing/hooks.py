"""What a test runner calls to trace its tests. OpenTelemetry is loaded only once spans are wanted."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from merit.core.display import counted, one_line
from merit.core.errors import MeritError
from merit.core.records.usage import Price
from merit.core.runtime.events import notice
from merit.core.runtime.running import RunningTest, current_test
from merit.tracing import active
from merit.tracing.state import Run, state
from merit.tracing.sut import traced_sut
from merit.tracing.trace_file import open_for_appending

if TYPE_CHECKING:
    from merit.tracing.call_log import CallLog
    from merit.tracing.trace_context import TraceContext

__all__ = [
    "configure",
    "finish",
    "makes_spans",
    "mark_replayed",
    "outside_tests",
    "start",
    "trace_context_of",
    "traced_sut",
    "traced_test",
    "watch_calls",
]

_MOST_NAMED = 3


def configure(
    *,
    enabled: bool,
    output: Path | None,
    default_output: Path,
    content: bool | None,
    prices: Mapping[str, Price],
    worker: bool = False,
) -> None:
    """Before collection. `output` wins over `init_tracing`, and a `worker` empties no file."""
    state.restore_after_run()
    state.run = Run(output, default_output, worker)
    state.content_setting = content
    state.prices = prices
    if enabled and output:
        open_for_appending(output).close()
    if output and (enabled or state.file):
        state.write_to(output)
    elif enabled and not state.file:
        state.write_to(default_output)
    if enabled:
        active.start()


def start(*, wanted: bool) -> None:
    """After collection. `wanted` says that a test or a resource asks for `trace_context`."""
    if state.run:
        state.run.collecting = False
    if state.file:
        state.file.open()
    if state.file or wanted:
        active.start()


def traced_test(test: RunningTest) -> AbstractContextManager[None]:
    """Gives the test its own trace, and fills its `usage` and `spans` at the end."""
    return active.pipeline.trace_test(test) if active.pipeline else nullcontext()


def makes_spans() -> bool:
    return active.pipeline is not None


def outside_tests() -> AbstractContextManager[None]:
    """Spans that begin in this block are no part of the running test's trace."""
    return active.pipeline.no_parent() if active.pipeline else nullcontext()


@contextmanager
def watch_calls() -> Iterator["CallLog"]:
    """A log of the model calls and tool calls made in this block, and in the tasks and threads it starts."""
    from merit.tracing.call_log import CallLog, open_logs
    from merit.tracing.model_calls import track_calls, tracker

    track_calls()
    # Only an application that has loaded OpenTelemetry can make `execute_tool` spans.
    if active.pipeline is None and "opentelemetry.trace" in sys.modules:
        active.start()
    log = CallLog()
    token = open_logs.set((*open_logs.get(), log))
    try:
        yield log
    finally:
        open_logs.reset(token)
        tracker.end_failed(id(log))
        # A test that has a trace gets the usage of all its calls when it ends, in place of this.
        if (test := current_test.get()) and not open_logs.get():
            test.usage += state.as_spent(log.usage_so_far)


def trace_context_of(test: RunningTest) -> "TraceContext":
    from merit.tracing.running_trace import Trace
    from merit.tracing.trace_context import TraceContext

    if Trace not in test.parts:
        raise MeritError(f"{test.spec.id} began without a trace: name `trace_context` among its parameters")
    return TraceContext(test.parts[Trace])


def mark_replayed() -> None:
    """From now on model calls are answered from recordings, and spend no money."""
    state.replaying = True


def finish() -> Path | None:
    """Send what is still waiting, for a bounded time. Returns the trace file, if one was written."""
    if active.pipeline:
        active.pipeline.force_flush()
    if state.run:
        _notice_of(state.run.saw_no_call, "read usage or tool calls, and Merit saw no model call there")
        _notice_of(state.run.started_a_child, "started a child process, whose model calls Merit cannot see")
    return state.file.path if state.file and state.file.opened else None


def _notice_of(tests: list[str], what: str) -> None:
    if tests:
        named = ", ".join(one_line(test, 100) for test in sorted(tests)[:_MOST_NAMED])
        more = f" and {len(tests) - _MOST_NAMED:,} more" if len(tests) > _MOST_NAMED else ""
        notice(f"{counted(len(tests), 'test')} {what}: {named}{more}")
        tests.clear()
