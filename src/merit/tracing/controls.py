"""Turns tracing on, and steers its file."""

from pathlib import Path
from typing import TYPE_CHECKING

from merit import config
from merit.core.display import warn
from merit.tracing import active
from merit.tracing.state import state
from merit.tracing.trace_file import open_for_appending

if TYPE_CHECKING:
    from merit.tracing.collector import InMemorySpanCollector

_DEFAULT_OUTPUT = ".merit/traces.jsonl"


def init_tracing(
    *,
    service_name: str = "merit",
    trace_content: bool | None = None,
    output_path: Path | str = _DEFAULT_OUTPUT,
) -> None:
    """Turn tracing on, and write steps, systems under test and model calls to a new file.

    Args:
        service_name: The `service.name` of each span. The default yields to OpenTelemetry's own variables.
        trace_content: False keeps prompts, replies, values and exception text out of the spans.
        output_path: The trace file. `--trace-output` wins over it.

    Raises:
        TypeError: An argument has the wrong type.
        UsageError: The file cannot be written.

    Example: `init_tracing(service_name="support-bot", output_path="traces/run.jsonl")`.
    """
    if not isinstance(service_name, str):
        raise TypeError(f"init_tracing: `service_name` must be text, not {service_name!r}")
    if not isinstance(trace_content, bool | None):
        raise TypeError(f"init_tracing: `trace_content` must be True, False or None, not {trace_content!r}")
    path = _absolute(output_path)
    if run := state.run:
        file = state.write_to(run.output or (run.default_output if output_path == _DEFAULT_OUTPUT else path))
        if not run.collecting:
            file.open()
    else:
        settings = config.current()
        state.content_setting, state.prices = settings.trace_content, settings.prices
        state.write_to(path).restart()
    # One test file's bare `init_tracing()` must not undo another's `trace_content=False`.
    if trace_content is not None or not run:
        state.content_argument = trace_content
    # The default yields to a name in OpenTelemetry's own variables.
    state.service_name = None if service_name == "merit" else service_name
    active.start()


def set_trace_output_path(output_path: Path | str) -> None:
    """Write the spans that end from now on to another file. With tracing off it only warns.

    Args:
        output_path: The new trace file. `--trace-output` wins over it.

    Raises:
        UsageError: The file cannot be written.

    Example: `set_trace_output_path("traces/second.jsonl")`.
    """
    path, previous = _absolute(output_path), state.file
    if previous is None:
        warn(f"nothing goes to {output_path}, since tracing is off: use --trace or call init_tracing()")
    elif state.run and state.run.collecting:
        state.write_to(state.run.output or path)
    else:
        open_for_appending(path).close()
        state.write_to(path).open()


def clear_traces() -> None:
    """Empty the trace file. Later spans still go to it.

    Example: `warm_up(); clear_traces()`.
    """
    if state.file and state.owns_files:
        state.file.clear()


def get_span_collector() -> "InMemorySpanCollector | None":
    """The recent spans of all traces, or None unless `--trace` or `init_tracing` is on.

    Example: `get_span_collector().get_spans(trace_context.trace_id)`.
    """
    return active.pipeline.collector if active.pipeline and state.file else None


def _absolute(output_path: Path | str) -> Path:
    if not isinstance(output_path, Path | str):
        raise TypeError(f"`output_path` must be a path or text, not {output_path!r}")
    return Path(output_path).expanduser().absolute()
