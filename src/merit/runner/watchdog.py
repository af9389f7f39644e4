"""Keeps time limits and interrupts from a thread of its own, since a test may block the event loop."""

import math
import signal
import threading
import time
from collections.abc import Callable

from merit.core.clock import clock
from merit.core.display import notify
from merit.core.records import ExitCode
from merit.runner.attempts import Attempt
from merit.runner.driver import Driver, Stop, Stopped

_TICK = 0.02
# After the run's time limit, each teardown gets this long, and all of them together the second figure.
_TEARDOWN_SECONDS, _OVERTIME_SECONDS = 2.0, 15.0
# How long a stopped test may keep the main thread before the run is given up: in a run that goes on, or not.
_PATIENCE, _PATIENCE_AT_THE_END = 30.0, 2.0
# Ignored by default and hardly ever used, where SIGALRM is what a test's own time limits take.
_PROD = getattr(signal, "SIGURG", None)

_INTERRUPTS = {
    signal.SIGINT: Stop("interrupted", ExitCode.INTERRUPTED),
    signal.SIGTERM: Stop("terminated", ExitCode.TERMINATED),
}


class Watchdog:
    """`give_up` ends the process from the watchdog's thread, when the main one cannot be won back."""

    def __init__(self, driver: Driver, run_limit: float | None, give_up: Callable[[], None]) -> None:
        self._driver, self._limit, self._give_up = driver, run_limit, give_up
        self._last = clock.now()
        self._deadline = self._last + run_limit if run_limit else math.inf
        self._interrupts: list[int] = []
        self._blocker: tuple[Attempt, float] | None = None
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="merit-watchdog", daemon=True)

    def start(self) -> None:
        self.listen()
        self._thread.start()

    def listen(self) -> None:
        """Take the signals, also back from a file that set its own handlers when it was imported."""
        for number in _INTERRUPTS:
            signal.signal(number, self._interrupted)
        if _PROD:
            signal.signal(_PROD, self._prodded)

    def finish(self) -> None:
        self._done.set()
        self._thread.join()

    def _interrupted(self, number: int, frame: object) -> None:
        self._interrupts.append(number)
        self._driver.request_stop(_INTERRUPTS[signal.Signals(number)])

    def _prodded(self, number: int, frame: object) -> None:
        if self._blocker and self._driver.holder() is self._blocker[0]:
            raise Stopped

    def _watch(self) -> None:
        while not self._done.wait(_TICK):
            now = clock.now()
            passed, self._last = now - self._last, now
            if now >= self._deadline:
                self._driver.request_stop(Stop(f"the run reached its time limit of {self._limit:g}s"))
            if len(self._interrupts) > 1 or now >= self._deadline + _OVERTIME_SECONDS:
                notify("stopping now, without the rest of the teardown")
                self._give_up()
            holder = self._driver.holder()
            for attempt in list(self._driver.attempts):
                if holder not in (None, attempt) and not attempt.in_thread:
                    # It cannot move while another test has the main thread, so that time is not its own.
                    attempt.deadline += passed
                if not attempt.stopped:
                    self._check(attempt, now)
            self._dislodge(holder if holder and holder.stopped else None)

    def _check(self, attempt: Attempt, now: float) -> None:
        stop = self._driver.stop
        if now >= self._deadline and attempt.is_teardown and (attempt.limit or math.inf) > _TEARDOWN_SECONDS:
            attempt.limit, attempt.deadline = _TEARDOWN_SECONDS, now + _TEARDOWN_SECONDS
        if now >= attempt.deadline:
            attempt.stop(f"timed out after {attempt.limit:g}s")
        elif stop and stop.urgent and not attempt.is_teardown:
            attempt.stop(f"timed out: {stop.reason}" if stop.exit_code == ExitCode.FAILED else None)

    def _dislodge(self, blocker: Attempt | None) -> None:
        """A signal ends a blocking call on the main thread, such as a sleep or a read from a socket."""
        if blocker is None or self._blocker is None or self._blocker[0] is not blocker:
            self._blocker = (blocker, time.monotonic()) if blocker else None
            return
        if _PROD:
            signal.pthread_kill(threading.main_thread().ident or 0, _PROD)
        ending = self._driver.stop and self._driver.stop.urgent
        if time.monotonic() - self._blocker[1] > (_PATIENCE_AT_THE_END if ending else _PATIENCE):
            self._driver.request_stop(Stop("a test that timed out would not let go of the main thread"))
            self._give_up()
