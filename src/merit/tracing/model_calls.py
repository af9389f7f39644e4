"""Follows each model call that capture sees through all its attempts. Nothing here loads OpenTelemetry."""

import threading
import time
from dataclasses import dataclass, replace
from typing import Any, Protocol

from merit.capture.exchange import Ending, Exchange, Request
from merit.capture.install import listen
from merit.core.records.usage import Usage
from merit.core.runtime import patches
from merit.core.runtime.running import judging
from merit.protocols import endpoints
from merit.protocols.records import Prompt
from merit.tracing.call_log import CallLog, open_logs
from merit.tracing.faults import warn_of_fault
from merit.tracing.outcomes import Outcome, outcome_of
from merit.tracing.state import state
from merit.tracing.tool_calls import results_in

_RETRIED_STATUSES = (307, 308, 408, 409, 429)
_MOST_UNREAD_CALLS, _MOST_UNREAD_BYTES = 1_000, 32 * 2**20


@dataclass(frozen=True, slots=True)
class Place:
    """Where a call is made: under which span, and in which test's log. A retry has the same `id`."""

    id: int
    parent: Any = None
    log: CallLog | None = None
    # Whether the span goes to a file or an exporter as it ends, and not only to the test.
    is_watched_live: bool = False


class Spans(Protocol):
    def place(self) -> Place: ...

    def make(self, call: "ModelCall", exchange: Exchange, outcome: Outcome) -> None: ...


class CallTracker:
    """A listener for capture. Nothing that it does may raise in the application's call."""

    def __init__(self) -> None:
        # Set while spans are wanted. Without it a call only goes in the open logs.
        self.spans: Spans | None = None
        # Calls whose last attempt failed and may be made again, by the id of their place.
        self._failed: dict[int, list[ModelCall]] = {}
        self._unread: list[ModelCall] = []
        self._unread_bytes = 0
        # Reentrant, because garbage collection can end an exchange at any point.
        self.lock = threading.RLock()

    def wants(self, request: Request) -> bool:
        return bool(self.spans or open_logs.get()) and endpoints.may_be_call(request) and not judging.get()

    def watch(self, exchange: Exchange) -> None:
        request = exchange.request
        if (recognised := endpoints.recognise(request)) is None:
            return
        request.mask_its_keys()
        logs = open_logs.get()
        place = self.spans.place() if self.spans else Place(id(logs[-1]))
        call = self._retried(place, request)
        if call is None:
            call = ModelCall(place, *recognised, exchange)
            _add_to_logs(call, (place.log, *logs) if place.log else logs)
        call.attempt(exchange)

    def _retried(self, place: Place, request: Request) -> "ModelCall | None":
        with self.lock:
            call = next(
                (call for call in self._failed.get(place.id, ()) if call.is_repeated_by(request)), None
            )
            if call:
                self.forget(call)
            return call

    def hold(self, call: "ModelCall") -> None:
        with self.lock:
            self._failed.setdefault(call.place.id, []).append(call)

    def forget(self, call: "ModelCall") -> None:
        with self.lock:
            if call in (failed := self._failed.get(call.place.id, [])):
                failed.remove(call)
                if not failed:
                    del self._failed[call.place.id]

    def read_later(self, call: "ModelCall", size: int) -> None:
        """Reading a reply can wait until the test asks, or ends, and then adds nothing to the call's time."""
        with self.lock:
            self._unread.append(call)
            self._unread_bytes += size
            if self._unread_bytes < _MOST_UNREAD_BYTES and len(self._unread) < _MOST_UNREAD_CALLS:
                return
            unread, self._unread, self._unread_bytes = self._unread, [], 0
        for waiting in unread:
            waiting.settle()

    def end_failed(self, place_id: int | None = None) -> None:
        """No retry is to come in this place, or in any."""
        for held in list(self._failed) if place_id is None else (place_id,):
            for call in list(self._failed.get(held, ())):
                call.settle()


tracker = CallTracker()


@patches.once
def track_calls() -> None:
    listen(tracker)
    patches.on_undo(tracker.end_failed)


def _add_to_logs(call: "ModelCall", logs: tuple[CallLog, ...]) -> None:
    for log in logs:
        log.calls.append(call)
    try:
        results = list(results_in(call.prompt.messages)) if logs else []
        for log in logs:
            log.add_results(call.start_time, results)
    except Exception as error:
        warn_of_fault(type(error).__name__)


class ModelCall:
    """Its span is made when it ends, so that a stream that is left open is never the current span."""

    def __init__(self, place: Place, endpoint: endpoints.Endpoint, model: str, first: Exchange) -> None:
        self.place, self.endpoint, self.model = place, endpoint, model
        self.title = f"a call to {model or 'a model'} ({first.request.method} {first.request.path})"
        self.span_id: int | None = None
        self.is_fetch = endpoint.name == endpoints.RETRIEVE
        self.start_time = self.attempt_time = time.time_ns()
        self.prompt = _prompt_of(endpoint, first.request)
        # The latest attempt while the call is open, and after that how it came out.
        self._latest: Exchange | Outcome = first

    def attempt(self, exchange: Exchange) -> None:
        if exchange is not self._latest:
            self._latest, self.attempt_time = exchange, time.time_ns()
        exchange.on_end.append(lambda: self._attempt_ended(exchange))

    def is_repeated_by(self, request: Request) -> bool:
        latest = self._latest
        if isinstance(latest, Outcome) or latest.request.body != request.body:
            return False
        if latest.status in range(300, 400):
            return True
        return request.attempt != 0 and latest.request.path == request.path

    def _attempt_ended(self, exchange: Exchange) -> None:
        if exchange is not self._latest:
            return
        if _may_be_retried(exchange):
            tracker.hold(self)
        elif self.place.is_watched_live:
            self.settle()
        else:
            tracker.read_later(self, exchange.size + len(exchange.request.body or b""))

    def outcome(self) -> Outcome:
        latest = self._latest
        if isinstance(latest, Exchange) and latest.ending is not Ending.OPEN and not _may_be_retried(latest):
            self.settle()
            latest = self._latest
        return latest if isinstance(latest, Outcome) else self._read(latest)

    def _read(self, exchange: Exchange) -> Outcome:
        try:
            outcome = outcome_of(exchange, self.endpoint, self.model, state.prices)
        except Exception as error:
            return Outcome(Usage(calls=1, cost=None), unreadable=f"a fault in Merit ({type(error).__name__})")
        if self.attempt_time == self.start_time or exchange.answer:
            return outcome
        earlier_attempts = (self.attempt_time - self.start_time) / 1e9
        return replace(outcome, usage=replace(outcome.usage, seconds=earlier_attempts + exchange.seconds))

    def settle(self, *, abandon: bool = False) -> None:
        exchange = self._latest
        if isinstance(exchange, Outcome):
            return
        outcome = self._read(exchange)
        if exchange.ending is Ending.OPEN and not (abandon or outcome.is_whole):
            return
        with tracker.lock:
            if self._latest is not exchange:
                return
            self._latest = outcome
            tracker.forget(self)
        try:
            if tracker.spans and self.place.parent:
                # The tokens in a fetched reply were counted when it was asked for.
                shown = replace(outcome, usage=Usage(calls=1)) if self.is_fetch else outcome
                tracker.spans.make(self, exchange, shown)
        except Exception as error:
            warn_of_fault(type(error).__name__)
        self.prompt = Prompt()


def _prompt_of(endpoint: endpoints.Endpoint, request: Request) -> Prompt:
    """A request that cannot be read costs its span the content, and no more."""
    try:
        return endpoint.reader.read_request(request.json) if endpoint.reader else Prompt()
    except Exception as error:
        warn_of_fault(type(error).__name__)
        return Prompt()


def _may_be_retried(exchange: Exchange) -> bool:
    status = exchange.status
    if status is None or status < 300:
        return exchange.ending is Ending.FAILED
    return status in _RETRIED_STATUSES or status >= 500 or exchange.headers.get("x-should-retry") == "true"
