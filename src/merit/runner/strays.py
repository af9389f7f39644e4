"""Catches what would otherwise fail unseen: exceptions in threads and in tasks that nobody awaits."""

import asyncio
import gc
import os
import threading
import time
from typing import Any, NoReturn

from merit.core.errors import MeritError
from merit.core.events import Listener
from merit.core.records import Problem
from merit.core.running import RunningTest, current_test
from merit.core.threads import context_of, follow_context
from merit.runner.driver import Driver, Stopped
from merit.runner.failures import error_of

_SECONDS_TO_END = 1.0

end_process = os._exit


class Strays:
    def __init__(self, driver: Driver, emit: Listener) -> None:
        self._driver, self._emit = driver, emit
        self._process = os.getpid()
        follow_context()
        threading.excepthook = self._thread_raised
        driver.loop.set_exception_handler(self._task_raised)
        os._exit = self._exit

    def _exit(self, status: int) -> NoReturn:
        """`os._exit(0)` in a test would end the run with success. A forked child still needs the real one."""
        if os.getpid() != self._process:
            end_process(status)
        raise SystemExit(status)

    def _thread_raised(self, raised: threading.ExceptHookArgs) -> None:
        if raised.thread and raised.exc_value:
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
        deadline = time.monotonic() + _SECONDS_TO_END
        if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=_SECONDS_TO_END)
        for thread in threading.enumerate():
            if not thread.daemon and context_of(thread).get(current_test) is not None:
                thread.join(max(0, deadline - time.monotonic()))
        if self._driver.owners:
            # A task in a reference cycle reports its exception only when it is collected.
            gc.collect()
        await asyncio.sleep(0)
