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
    """Trace steps, systems under test, and OpenAI and Anthropic calls into a new file at `output_path`.

    `trace_content=False` keeps prompts, replies, values and exception text out of the spans.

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
    """Write the spans that end from now on to another file.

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
    """Empty the trace file. Later spans still go to it."""
    if state.file and state.owns_files:
        state.file.clear()


def get_span_collector() -> "InMemorySpanCollector | None":
    """The recent spans of all traces, or None unless `--trace` or `init_tracing` is on."""
    return active.pipeline.collector if active.pipeline and state.file else None


def _absolute(output_path: Path | str) -> Path:
    if not isinstance(output_path, Path | str):
        raise TypeError(f"`output_path` must be a path or text, not {output_path!r}")
    return Path(output_path).expanduser().absolute()
