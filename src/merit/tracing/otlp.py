"""Sends spans to the user's own back end, if the standard variables name one."""

import functools
import logging
import os
from collections.abc import Sequence
from contextvars import Context

from opentelemetry.sdk.trace import ReadableSpan, SpanProcessor
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult

from merit.core.display import warn
from merit.core.errors import UsageError, import_extra

_TIMEOUT_SECONDS = 5
_MOST_WAITING = 20_000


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
    return Context().run(BatchSpanProcessor, _UntilFailure(exporter, endpoint), max_queue_size=_MOST_WAITING)


class _UntilFailure(SpanExporter, logging.Filter):
    """Gives up on a collector after one failed batch, and turns the exporter's log into one warning."""

    def __init__(self, exporter: SpanExporter, endpoint: str) -> None:
        self._exporter, self._endpoint = exporter, endpoint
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
        self._cause = ""
        if not self._failed and self._exporter.export(spans) is SpanExportResult.FAILURE:
            self._failed = True
            warn(f"no more spans go to the OTLP collector at {self._endpoint}: {self._cause}")
        return SpanExportResult.FAILURE if self._failed else SpanExportResult.SUCCESS
