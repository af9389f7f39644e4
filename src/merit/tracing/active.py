"""The pipeline, while spans are wanted. OpenTelemetry is loaded only when it starts."""

import functools
from typing import TYPE_CHECKING

from merit.core.runtime import patches
from merit.tracing.state import state

if TYPE_CHECKING:
    from merit.tracing.pipeline import Pipeline

pipeline: "Pipeline | None" = None


def start() -> "Pipeline":
    """Gather spans until the run ends, for a file or only for asserts."""
    _turn_on()
    assert pipeline
    pipeline.connect(collecting=bool(state.run and state.run.collecting))
    return pipeline


@patches.once
def _turn_on() -> None:
    global pipeline
    pipeline = _only_pipeline()
    pipeline.turn_on()
    patches.on_undo(_turn_off)


def _turn_off() -> None:
    global pipeline
    pipeline = None


@functools.cache
def _only_pipeline() -> "Pipeline":
    """One for the process, since the application's tracers keep the provider that they first had."""
    from merit.tracing.pipeline import Pipeline

    return Pipeline()
