"""Sends spans to the user's own back end, if the standard variables name one."""

import functools
import logging
import math
import os
import time
from collections.abc import Iterator, Sequence
from contextvars import Context

from opentelemetry.sdk.trace import ReadableSpan, SpanProcessor
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult

from merit.core.display import warn
from merit.core.errors import UsageError, import_extra

_TIMEOUT_SECONDS = 5
_MOST_WAITING = 20_000
_LAST_SECONDS = 30
# The Collector takes 20 MiB by default, but many back ends take 4, and nginx 1.
_LARGEST_BATCH = 1_000_000


def _variable(name: str) -> str | None:
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or os.environ.get(f"OTEL_EXPORTER_OTLP_{name}")


def exporter_from_environment() -> SpanProcessor | None:
    switched_off = os.environ.get("OTEL_SDK_DISABLED", "").strip().lower() == "true"
    endpoint = _variable("ENDPOINT")
    if not endpoint or switched_off or os.environ.get("OTEL_TRACES_EXPORTER") == "none":
        return None
    return _processor(endpoint)


@functools.cache
def _processor(endpoint: str) -> SpanProcessor | None:
    try:
        if _variable("PROTOCOL") == "grpc":
            raise UsageError("Merit speaks OTLP over HTTP, and the variables ask for grpc")
        module = import_extra("opentelemetry.exporter.otlp.proto.http.trace_exporter", "otlp", "OTLP")
        exporter = module.OTLPSpanExporter(timeout=None if _variable("TIMEOUT") else _TIMEOUT_SECONDS)
    except Exception as error:
        warn(f"no spans go to {endpoint}: {error}")
        return None
    # Its thread belongs to no test.
    return Context().run(_Sender, _UntilFailure(exporter, endpoint))


class _Sender(BatchSpanProcessor):
    def __init__(self, exporter: "_UntilFailure") -> None:
        super().__init__(exporter, max_queue_size=_MOST_WAITING)
        self._bounded = exporter

    def force_flush(self, timeout_millis: int | None = None) -> bool:
        """The SDK's flush has no time limit, so a slow collector could hold up the end of a run."""
        self._bounded.deadline = time.monotonic() + _LAST_SECONDS
        try:
            return super().force_flush(timeout_millis)
        finally:
            self._bounded.deadline = math.inf


class _UntilFailure(SpanExporter, logging.Filter):
    """Gives up on a collector after one failed batch, and turns the exporter's log into one warning."""

    def __init__(self, exporter: SpanExporter, endpoint: str) -> None:
        self._exporter, self._endpoint = exporter, endpoint
        self.deadline = math.inf
        self._failed = False
        self._cause = ""
        for name in list(logging.root.manager.loggerDict):
            if name.startswith("opentelemetry.exporter."):
                logging.getLogger(name).addFilter(self)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        self._cause = self._cause or record.getMessage()
        return False

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        for batch in _batches(spans):
            self._export(batch)
        return SpanExportResult.FAILURE if self._failed else SpanExportResult.SUCCESS

    def _export(self, spans: Sequence[ReadableSpan]) -> None:
        late = time.monotonic() > self.deadline
        self._cause = f"it did not take them all in {_LAST_SECONDS} seconds" if late else ""
        if not self._failed and (late or not self._sent(spans)):
            self._failed = True
            warn(f"no more spans go to the OTLP collector at {self._endpoint}: {self._cause}")

    def _sent(self, spans: Sequence[ReadableSpan]) -> bool:
        try:
            return self._exporter.export(spans) is not SpanExportResult.FAILURE
        except OSError as error:
            # Older exporters raise where newer ones log.
            self._cause = str(error)
            return False


def _batches(spans: Sequence[ReadableSpan]) -> Iterator[list[ReadableSpan]]:
    """The SDK batches by count alone, and a collector refuses a request by its size."""
    batch: list[ReadableSpan] = []
    room = _LARGEST_BATCH
    for span in spans:
        # A span's JSON is never shorter than its protobuf.
        size = len(span.to_json(indent=None))
        if batch and size > room:
            yield batch
            batch, room = [], _LARGEST_BATCH
        batch.append(span)
        room -= size
    if batch:
        yield batch
