"""Keeps time limits and interrupts from a thread of its own, since a test may block the event loop."""

import faulthandler
import math
import signal
import threading
from collections.abc import Callable

from merit.core.display import notify
from merit.core.records.runs import ExitCode
from merit.core.runtime import patches
from merit.core.runtime.clock import clock, monotonic
from merit.core.runtime.platforms import WAKE_SIGNAL, after_fork_in_child, wake_main_thread
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.scheduling.attempts import Attempt, Driver
from merit.runner.scheduling.main_loop import Stop

CUT_OFF = "timed out: "

_TICK = 0.02
_STDERR = 2
# Native code that keeps the GIL stops this thread too. So long past a limit, faulthandler ends the process.
_BACKSTOP_SECONDS = 10.0
# After the run's time limit, each teardown gets this long, and all of them together the second figure.
_TEARDOWN_SECONDS, _OVERTIME_SECONDS = 2.0, 15.0
# How long a stopped test may keep the main thread before the run is given up: in a run that goes on, or not.
_PATIENCE, _PATIENCE_AT_THE_END = 30.0, 2.0

_INTERRUPTS = {
    signal.SIGINT: Stop("interrupted", ExitCode.INTERRUPTED),
    signal.SIGTERM: Stop("terminated", ExitCode.TERMINATED),
}


def _default_signals() -> None:
    """A forked child, such as a server that a resource starts, must end when it is told to."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


class Watchdog:
    """`give_up` ends the process from the watchdog's thread, when the main one cannot be won back."""

    def __init__(self, driver: Driver, run_limit: float | None, give_up: Callable[[], None]) -> None:
        self._driver, self._limit, self._give_up = driver, run_limit, give_up
        self._last = clock.now()
        self._deadline = self._last + run_limit if run_limit else math.inf
        self._interrupts: list[int] = []
        self._blocker: Attempt | None = None
        self._blocked_since: float | None = None
        self._backstop, self._backstop_set_at = math.inf, -math.inf
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="merit-watchdog", daemon=True)

    def start(self) -> None:
        for number in filter(None, (*_INTERRUPTS, WAKE_SIGNAL)):
            patches.on_undo(signal.signal, number, signal.getsignal(number) or signal.SIG_DFL)
        self.listen()
        if not faulthandler.is_enabled():
            faulthandler.enable(_STDERR)
            patches.on_undo(faulthandler.disable)
        self._driver.on_limit = self._bring_backstop_forward
        after_fork_in_child(_default_signals)
        self._thread.start()
        patches.on_undo(self.finish)

    def listen(self) -> None:
        """Take the signals, also back from a file that set its own handlers when it was imported."""
        for number in _INTERRUPTS:
            signal.signal(number, self._interrupted)
        if WAKE_SIGNAL:
            signal.signal(WAKE_SIGNAL, self._woken)

    def finish(self) -> None:
        self._done.set()
        self._thread.join()
        self._set_backstop(math.inf)

    def _bring_backstop_forward(self, deadline: float) -> None:
        if deadline < self._backstop:
            self._set_backstop(deadline)

    def _set_backstop(self, deadline: float) -> None:
        self._backstop, self._backstop_set_at = deadline, monotonic()
        if deadline == math.inf:
            faulthandler.cancel_dump_traceback_later()
        else:
            seconds = min(max(0, deadline - clock.now()), 1e6) + _BACKSTOP_SECONDS
            faulthandler.dump_traceback_later(seconds, file=_STDERR, exit=True)

    def _interrupted(self, number: int, frame: object) -> None:
        self._interrupts.append(number)
        self._driver.request_stop(_INTERRUPTS[signal.Signals(number)])

    def _woken(self, number: int, frame: object) -> None:
        if self._blocker and self._driver.holder() is self._blocker:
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
            holder, attempts = self._driver.holder(), set(self._driver.attempts)
            for attempt in attempts:
                if holder in attempts and holder is not attempt and not attempt.in_thread:
                    # It cannot move while another test has the main thread, so that time is not its own.
                    attempt.deadline += passed
                if not attempt.stopped:
                    self._check(attempt, now)
            if monotonic() - self._backstop_set_at > 1:
                self._set_backstop(min([self._deadline, *(attempt.deadline for attempt in attempts)]))
                # A signal's handler runs on the main thread, which may have slept through the signal.
                self._driver.loop.call_soon_threadsafe(lambda: None)
            # A task that outlived its test has no limit of its own. It is in the way once a test times out.
            held_up = [holder] if holder in attempts else (other for other in attempts if not other.left)
            if any(attempt and attempt.stopped for attempt in held_up):
                self._dislodge(holder)
            else:
                self._blocker = self._blocked_since = None

    def _check(self, attempt: Attempt, now: float) -> None:
        stop = self._driver.stop
        if now >= self._deadline and attempt.is_teardown and (attempt.limit or math.inf) > _TEARDOWN_SECONDS:
            attempt.limit, attempt.deadline = _TEARDOWN_SECONDS, now + _TEARDOWN_SECONDS
        if now >= attempt.deadline:
            attempt.stop(f"timed out after {attempt.limit:g}s")
        elif stop and stop.urgent and not attempt.is_teardown:
            attempt.stop(CUT_OFF + stop.reason if stop.exit_code == ExitCode.FAILED else None)

    def _dislodge(self, blocker: Attempt | None) -> None:
        """A signal ends a blocking call on the main thread, such as a sleep or a read from a socket."""
        if self._blocked_since is None or self._blocker is not blocker:
            self._blocker, self._blocked_since = blocker, monotonic()
            return
        if blocker:
            wake_main_thread()
        ending = self._driver.stop and self._driver.stop.urgent
        if monotonic() - self._blocked_since > (_PATIENCE_AT_THE_END if ending else _PATIENCE):
            self._driver.request_stop(Stop("a test that timed out would not let go of the main thread"))
            self._give_up()
