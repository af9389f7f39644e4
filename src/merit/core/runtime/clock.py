"""The clock for timeouts. It stands still while a model is being fetched or built."""

import functools
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Tests freeze time by replacing `time.monotonic` and its aliases. They cannot reach inside this.
monotonic = functools.partial(time.monotonic)


class Clock:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pauses = 0
        self._paused_at = 0.0
        self._lost = 0.0

    def now(self) -> float:
        with self._lock:
            return (self._paused_at if self._pauses else monotonic()) - self._lost

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._lock:
            if not self._pauses:
                self._paused_at = monotonic()
            self._pauses += 1
        try:
            yield
        finally:
            with self._lock:
                self._pauses -= 1
                if not self._pauses:
                    self._lost += monotonic() - self._paused_at


clock = Clock()
