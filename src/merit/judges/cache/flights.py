"""Joins identical calls that are in flight together, across event loops and threads."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from merit.core.records.verdicts import PredicateResult

Call = Callable[[], Coroutine[Any, Any, PredicateResult]]


@dataclass(eq=False)
class _Flight:
    """The call runs on the loop of the first to ask, since a user's judge may be bound to that loop."""

    task: asyncio.Task[PredicateResult]
    ended: Future[None] = field(default_factory=Future)
    waiters_at_home: int = 0


class Flights:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._flights: dict[bytes, _Flight] = {}

    async def share(self, key: bytes, call: Call) -> PredicateResult:
        """The outcome of `call`, or of the one with this key that is under way."""
        while True:
            flight = self._join(key, call)
            if flight.task.get_loop() is asyncio.get_running_loop():
                await self._wait_at_home(key, flight)
            else:
                await asyncio.shield(asyncio.wrap_future(flight.ended))
            if flight.task.done() and not flight.task.cancelled():
                return flight.task.result()

    def _join(self, key: bytes, call: Call) -> _Flight:
        with self._lock:
            if key not in self._flights:
                flight = self._flights[key] = _Flight(asyncio.create_task(call()))
                flight.task.add_done_callback(lambda _: self._end(key, flight))
            return self._flights[key]

    async def _wait_at_home(self, key: bytes, flight: _Flight) -> None:
        flight.waiters_at_home += 1
        try:
            await asyncio.wait([flight.task])
        finally:
            flight.waiters_at_home -= 1
            if not flight.waiters_at_home:
                # Its loop may now stop at any time, so waiters on other loops must ask again.
                flight.task.cancel()
                self._end(key, flight)

    def _end(self, key: bytes, flight: _Flight) -> None:
        with self._lock:
            if self._flights.get(key) is not flight:
                return
            del self._flights[key]
        flight.ended.set_result(None)


flights = Flights()
