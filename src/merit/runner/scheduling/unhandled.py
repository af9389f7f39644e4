"""Catches what would otherwise fail unseen: exceptions in threads, tasks and pools that nothing waits for."""

import asyncio
import os
import sys
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NoReturn

from merit.core.errors import MeritError
from merit.core.records.runs import Failure, Problem
from merit.core.runtime import patches
from merit.core.runtime.events import Listener
from merit.core.runtime.running import RunningTest, current_test, judging
from merit.core.runtime.threads import context_of, follow_context
from merit.runner.outcomes.early_exits import Failed, Stopped, outcome_of
from merit.runner.outcomes.failures import error_of
from merit.runner.scheduling.attempts import Driver
from merit.runner.scheduling.child_processes import unread_deaths, watch_processes

Function = Callable[..., Any]

# The attribute in which a task or a pool's job bears the test that started it, or None.
STARTED_BY = "_merit_started_by"
_IN_A_TASK = "in a task that nothing awaited: "

end_process = os._exit


class _Started(list[weakref.ref[Any]]):
    """The tasks and jobs that one test started."""


class UnhandledErrors:
    """A pool's job counts only for a failed check, since applications often drop a job's exception."""

    def __init__(self, driver: Driver, emit: Listener) -> None:
        self._driver, self._emit = driver, emit
        self._process = os.getpid()
        self._unread: dict[object, BaseException] = {}
        self._outlasting = _Started()
        follow_context()
        patches.replace(threading, "excepthook", self._thread_raised)
        patches.wrap(sys, "unraisablehook", self._finalizer_raised)
        patches.wrap(os, "_exit", self._exit)
        patches.wrap(asyncio.BaseEventLoop, "default_exception_handler", self._loop_error)
        for name in ("create_task", "run_in_executor"):
            patches.wrap(asyncio.BaseEventLoop, name, self._task_started)
        # A thread pool makes its futures outside the test's context.
        patches.wrap(ThreadPoolExecutor, "submit", self._task_started)
        patches.wrap(Future, "__init__", self._job_started)
        patches.wrap(Future, "set_exception", self._job_raised)
        for name in ("result", "exception"):
            patches.wrap(Future, name, self._job_read)

    def watch_multiprocessing(self) -> None:
        """Call it after collection. Its pools are slow to import, so only a project that has it pays."""
        if "multiprocessing" in sys.modules:
            from multiprocessing.pool import ApplyResult, MapResult

            watch_processes()
            patches.wrap(ApplyResult, "__init__", self._job_started)
            patches.wrap(ApplyResult, "get", self._job_read)
            for kind in (ApplyResult, MapResult):
                patches.wrap(kind, "_set", self._part_ended)

    def report(self, failure: Failure, test: RunningTest | None) -> None:
        """Safe from any thread."""
        if test and not test.finished:
            if failure not in test.failures[-10:]:
                test.failures.append(failure)
        elif not self._driver.loop.is_closed():
            problem = Problem(f"after {test.spec.id}" if test else "outside any test", failure)
            self._driver.loop.call_soon_threadsafe(self._emit, problem)

    def settle(self, test: RunningTest) -> None:
        """Call it at a test's end. One that an assert has stopped had no chance to read the other results."""
        has_failed = not test.returned and bool(test.failures)
        for failure in () if has_failed else unread_deaths(test):
            self.report(failure, test)
        for reference in test.parts.pop(_Started, ()):
            work = reference()
            if error := self._take_failed_check(work):
                if not has_failed:
                    self.report(_unread_failure(work, error), test)
            elif work is not None:
                self._outlasting.append(reference)

    def running_jobs(self) -> list[Future[Any]]:
        started = (reference() for reference in self._outlasting)
        return [work for work in started if isinstance(work, Future) and work.running()]

    def settle_all(self) -> None:
        """asyncio reports an exception that nobody read only when the task is freed, which may be never."""
        tasks = [*self._driver.owners, *(reference() for reference in self._outlasting)]
        for task in tasks:
            if isinstance(task, asyncio.Future) and task._log_traceback:
                self._task_raised(task, task.exception())
        for job, error in list(self._unread.items()):
            self.report(_unread_failure(job, error), getattr(job, STARTED_BY, None))

    def _take_failed_check(self, work: object) -> BaseException | None:
        if not isinstance(work, asyncio.Future):
            return self._unread.pop(work, None)
        is_unread = work._log_traceback
        return work.exception() if is_unread and _is_failed_check(work._exception) else None

    def _note_start(self, work: object) -> None:
        test = current_test.get()
        setattr(work, STARTED_BY, test)
        if judging.get():
            # A judge answers for its own tasks.
            delattr(work, STARTED_BY)
        elif test:
            started = self._outlasting if test.finished else test.parts.setdefault(_Started, _Started())
            started.append(weakref.ref(work))

    def _task_started(self, start: Function, /, *args: Any, **kwargs: Any) -> Any:
        task = start(*args, **kwargs)
        self._note_start(task)
        return task

    def _job_started(self, create: Function, job: object, /, *args: Any, **kwargs: Any) -> None:
        self._note_start(job)
        create(job, *args, **kwargs)

    def _job_raised(self, set_exception: Function, job: object, /, exception: BaseException) -> None:
        self._note_error(job, exception)
        set_exception(job, exception)

    def _part_ended(self, set_part: Function, job: object, index: int, outcome: tuple[bool, Any]) -> None:
        succeeded, value = outcome
        if not succeeded:
            self._note_error(job, value)
        set_part(job, index, outcome)

    def _note_error(self, job: object, error: BaseException) -> None:
        if _is_failed_check(error) and hasattr(job, STARTED_BY):
            self._unread[job] = error

    def _job_read(self, read: Function, job: object, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return read(job, *args, **kwargs)
        finally:
            self._unread.pop(job, None)

    def _exit(self, exit_now: Function, /, status: int) -> NoReturn:
        """`os._exit(0)` in a test would end the run with success. A forked child still needs the real one."""
        if os.getpid() != self._process:
            exit_now(status)
        raise SystemExit(status)

    def _thread_raised(self, raised: threading.ExceptHookArgs) -> None:
        error = raised.exc_value
        if raised.thread and error is not None and not isinstance(error, Stopped):
            test = context_of(raised.thread).get(current_test)
            if test or not isinstance(error, SystemExit):
                self.report(error_of(error, f"in the thread {raised.thread.name}: "), test)

    def _finalizer_raised(self, log: Function, raised: Any, /) -> None:
        if (
            _is_failed_assert(raised.exc_value)
            and (failure := error_of(raised.exc_value, "in a finalizer: ")).path
        ):
            self.report(failure, current_test.get())
        else:
            log(raised)

    def _loop_error(self, log: Function, loop: object, /, context: dict[str, Any]) -> None:
        task, error = context.get("future"), context.get("exception")
        is_watched = loop is self._driver.loop or getattr(task, STARTED_BY, None) or _is_failed_assert(error)
        if not (is_watched and self._task_raised(task, error)):
            log(loop, context)

    def _task_raised(self, task: Any, error: BaseException | None) -> bool:
        """False for what libraries drop of their own, as when the garbage collector closes a client."""
        if error is None or isinstance(error, Stopped):
            return True
        failure = error_of(error, _IN_A_TASK)
        if not (failure.path or isinstance(error, MeritError)):
            return False
        self.report(failure, getattr(task, STARTED_BY, None))
        return True


def _unread_failure(work: object, error: BaseException) -> Failure:
    is_task = isinstance(work, asyncio.Future)
    return error_of(error, _IN_A_TASK if is_task else "in a pool's job whose result nothing read: ")


def _is_failed_assert(error: BaseException | None) -> bool:
    return error is not None and outcome_of(error) is Failed


def _is_failed_check(error: BaseException | None) -> bool:
    return _is_failed_assert(error) or isinstance(error, MeritError)
