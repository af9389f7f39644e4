"""What a test runner calls to trace its tests. OpenTelemetry is loaded only once spans are wanted."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from merit.core.errors import MeritError
from merit.core.records.usage import Price
from merit.core.runtime.running import RunningTest
from merit.tracing.call_log import CallLog, is_untraced, open_logs
from merit.tracing.state import Run, state
from merit.tracing.sut import traced_sut
from merit.tracing.trace_file import open_for_appending

if TYPE_CHECKING:
    from merit.tracing.trace_context import TraceContext

__all__ = [
    "configure",
    "finish",
    "mark_replayed",
    "outside_tests",
    "start",
    "trace_context_of",
    "traced_sut",
    "traced_test",
    "untraced",
    "watch_calls",
]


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
        state.start_pipeline()


def start(*, wanted: bool) -> None:
    """After collection. `wanted` says that a test or a resource asks for `trace_context`."""
    if state.run:
        state.run.collecting = False
    if state.file:
        state.file.open()
    if state.file or wanted:
        state.start_pipeline()


def traced_test(test: RunningTest) -> AbstractContextManager[None]:
    """Gives the test its own trace, and fills its `usage` and `spans` at the end."""
    return state.pipeline.trace_test(test) if state.pipeline else nullcontext()


def outside_tests() -> AbstractContextManager[None]:
    """Spans that begin in this block are no part of the running test's trace."""
    return state.pipeline.no_parent() if state.pipeline else nullcontext()


@contextmanager
def watch_calls() -> Iterator[CallLog]:
    """A log of the model calls and tool calls made in this block, and in the tasks and threads it starts."""
    state.start_pipeline()
    log = CallLog()
    token = open_logs.set((*open_logs.get(), log))
    try:
        yield log
    finally:
        open_logs.reset(token)


@contextmanager
def untraced() -> Iterator[None]:
    """Model calls in this block are not the system's. They are recorded and replayed, but not counted."""
    token = is_untraced.set(True)
    try:
        yield
    finally:
        is_untraced.reset(token)


def trace_context_of(test: RunningTest) -> "TraceContext":
    if state.pipeline is None or (context := state.pipeline.context_of(test)) is None:
        raise MeritError(f"{test.spec.id} began without a trace: name `trace_context` among its parameters")
    return context


def mark_replayed() -> None:
    """From now on the SDKs' calls are answered from recordings, and spend no money."""
    state.replaying = True


def finish() -> Path | None:
    """Send what is still waiting, for a bounded time. Returns the trace file, if one was written."""
    if state.pipeline:
        state.pipeline.force_flush()
    return state.file.path if state.file and state.file.opened else None
