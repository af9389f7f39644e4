"""Catches what would otherwise fail unseen: exceptions in threads and tasks, and calls never awaited."""

import asyncio
import gc
import os
import threading
import traceback
import warnings
from types import CoroutineType
from typing import Any, NoReturn

from merit.core.errors import MeritError
from merit.core.records.runs import Problem
from merit.core.runtime.clock import monotonic
from merit.core.runtime.events import Listener
from merit.core.runtime.paths import is_users
from merit.core.runtime.running import RunningTest, current_test
from merit.core.runtime.threads import context_of, follow_context
from merit.predicates.recorded import never_awaited
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.outcomes.failures import error_of, failure_at, inside_attempt
from merit.runner.scheduling.attempts import Driver

_SECONDS_TO_END = 1.0

end_process = os._exit


class UnhandledErrors:
    def __init__(self, driver: Driver, emit: Listener) -> None:
        self._driver, self._emit = driver, emit
        self._process = os.getpid()
        follow_context()
        threading.excepthook = self._thread_raised
        driver.loop.set_exception_handler(self._task_raised)
        os._exit = self._exit
        # Python calls this with the coroutine itself, whatever the filters on warnings.
        self._warn = vars(warnings)["_warn_unawaited_coroutine"]
        vars(warnings)["_warn_unawaited_coroutine"] = self._never_awaited
        self._collecting = False
        gc.callbacks.append(lambda phase, _: setattr(self, "_collecting", phase == "start"))

    def _never_awaited(self, call: "CoroutineType[Any, Any, Any]") -> None:
        test = current_test.get()
        # What the garbage collector finds may come from any earlier test.
        if test and not self._collecting and is_users(call.cr_code.co_filename):
            stack = inside_attempt(traceback.extract_stack())
            test.failures.append(failure_at("error", never_awaited(call.__qualname__), stack))
        else:
            self._warn(call)

    def _exit(self, status: int) -> NoReturn:
        """`os._exit(0)` in a test would end the run with success. A forked child still needs the real one."""
        if os.getpid() != self._process:
            end_process(status)
        raise SystemExit(status)

    def _thread_raised(self, raised: threading.ExceptHookArgs) -> None:
        if raised.thread and raised.exc_value is not None:
            test = context_of(raised.thread).get(current_test)
            if test or not isinstance(raised.exc_value, SystemExit):
                self._report(raised.exc_value, test, f"in the thread {raised.thread.name}: ")

    def _task_raised(self, loop: asyncio.AbstractEventLoop, event: dict[str, Any]) -> None:
        error, task = event.get("exception"), event.get("future")
        if error is None or isinstance(error, Stopped):
            return
        # Libraries drop exceptions of their own, as when a client is closed by the garbage collector.
        if isinstance(error, MeritError) or error_of(error).path:
            owner = self._driver.owners.get(task) if task else None
            self._report(error, owner.test if owner else None, "in a task that nothing awaited: ")
        else:
            loop.default_exception_handler(event)

    def _report(self, error: BaseException, test: RunningTest | None, where: str) -> None:
        if isinstance(error, Stopped):
            return
        if test and not test.finished:
            test.failures.append(error_of(error, where))
        else:
            problem = Problem(f"after {test.spec.id}" if test else "outside any test", error_of(error, where))
            self._driver.loop.call_soon_threadsafe(self._emit, problem)

    async def wind_up(self) -> None:
        """Give the threads and tasks that tests left behind a moment to end, and to fail."""
        deadline = monotonic() + _SECONDS_TO_END
        if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=_SECONDS_TO_END)
        for thread in threading.enumerate():
            if not thread.daemon and context_of(thread).get(current_test) is not None:
                thread.join(max(0, deadline - monotonic()))
        # asyncio reports an exception that nobody retrieved only when the task is freed, which may be never.
        for ended in list(self._driver.owners):
            if ended._log_traceback:
                self._task_raised(self._driver.loop, {"exception": ended.exception(), "future": ended})
        await asyncio.sleep(0)
