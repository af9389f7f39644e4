"""Recent spans in memory, by trace."""

import threading
from collections import OrderedDict, deque

from opentelemetry.sdk.trace import ReadableSpan

MOST_TRACES = 1_000
MOST_SPANS = 10_000


class InMemorySpanCollector:
    """Holds the traces of running tests, and of the rest the latest 1,000 or 10,000 spans.

    Example: `get_span_collector().get_spans(trace_context.trace_id)`.
    """

    def __init__(self) -> None:
        self._running: dict[int, list[ReadableSpan]] = {}
        self._recent: OrderedDict[int, deque[ReadableSpan]] = OrderedDict()
        self._recent_spans = 0
        # Reentrant, because garbage collection can end a span at any point.
        self._lock = threading.RLock()

    def get_spans(self, trace_id: str | int) -> list[ReadableSpan]:
        """The trace's finished spans, in the order in which they ended.

        Args:
            trace_id: A number, or 32 hexadecimal digits.

        Raises:
            ValueError: `trace_id` is neither.
        """
        number = _number(trace_id)
        with self._lock:
            return list(self._running.get(number) or self._recent.get(number) or ())

    def clear(self, trace_id: str | int) -> None:
        """Forget one trace's spans. The trace file keeps them."""
        number = _number(trace_id)
        with self._lock:
            self._running.get(number, []).clear()
            self._recent_spans -= len(self._recent.pop(number, ()))

    def clear_all(self) -> None:
        """Forget every span. The trace file keeps them."""
        with self._lock:
            for trace_id in [*self._running, *self._recent]:
                self.clear(trace_id)

    def _hold(self, trace_id: int) -> None:
        with self._lock:
            self._running[trace_id] = []

    def _release(self, trace_id: int) -> None:
        with self._lock:
            for span in self._running.pop(trace_id):
                self._add(trace_id, span)

    def _add(self, trace_id: int, span: ReadableSpan) -> None:
        with self._lock:
            if trace_id in self._running:
                self._running[trace_id].append(span)
                return
            spans = self._recent.setdefault(trace_id, deque())
            self._recent.move_to_end(trace_id)
            spans.append(span)
            self._recent_spans += 1
            if len(spans) > MOST_SPANS:
                spans.popleft()
                self._recent_spans -= 1
            while len(self._recent) > MOST_TRACES or self._recent_spans > MOST_SPANS:
                self.clear(next(iter(self._recent)))


def _number(trace_id: str | int) -> int:
    try:
        return trace_id if isinstance(trace_id, int) else int(trace_id, 16)
    except (TypeError, ValueError):
        raise ValueError(f"a trace id is 32 hexadecimal digits, not {trace_id!r}") from None
