"""Finds what a test started and did not finish: coroutines that never ran, and work that is still going."""

import asyncio
import gc
import inspect
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import CodeType, CoroutineType, FrameType
from typing import Any

from merit.core.records.runs import Failure
from merit.core.runtime import patches
from merit.core.runtime.clock import monotonic
from merit.core.runtime.events import notice
from merit.core.runtime.paths import is_merits, is_users
from merit.core.runtime.running import RunningTest, current_test
from merit.core.runtime.threads import context_of
from merit.predicates.recorded import never_awaited
from merit.runner.outcomes.check_lines import has_check
from merit.runner.outcomes.failures import failure_at, in_project, inside_attempt
from merit.runner.scheduling.attempts import Driver
from merit.runner.scheduling.unhandled import STARTED_BY, UnhandledErrors

_SECONDS_TO_END = 1.0
# How many objects are searched for coroutines at a test's end. The end of the run finds the others.
_MOST_SEARCHED = 2000


class Unfinished:
    def __init__(self, driver: Driver, unhandled: UnhandledErrors) -> None:
        self._driver, self._unhandled = driver, unhandled
        self._collecting = False
        self._excused: list[Any] = []
        # Python calls this with the coroutine itself, whatever the filters on warnings.
        patches.wrap(warnings, "_warn_unawaited_coroutine", self._freed)
        patches.wrap(asyncio.runners, "_cancel_all_tasks", self._own_loop_ends)
        gc.callbacks.append(self._on_collection)
        patches.on_undo(gc.callbacks.remove, self._on_collection)

    def check_kept(self, test: RunningTest, *kept: object) -> None:
        """`kept` is what a test returned, and its instance."""
        for call in _never_started(kept):
            self._unhandled.report(_never_ran(call), test)
            call.close()

    def excuse(self, error: BaseException, instance: object) -> None:
        """A test that `error` ended had no chance to await what it still held."""
        frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
        held = [list(frame.f_locals.values()) for frame in frames if is_users(frame.f_code.co_filename)]
        self._excused += _never_started([*held, instance])

    def settle(self, test: RunningTest) -> None:
        """Call it after the test's teardown."""
        self._unhandled.settle(test)

    async def wind_up(self) -> None:
        """Give the work that tests left behind a moment to end, and to fail."""
        deadline = monotonic() + _SECONDS_TO_END
        if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                test = getattr(task, STARTED_BY, None)
                self._name_task(task, test, bool(test and test.returned))
                task.cancel()
            await asyncio.wait(tasks, timeout=_SECONDS_TO_END)
        while (self._unhandled.running_jobs() or _threads_of_tests()) and monotonic() < deadline:
            await asyncio.sleep(0.01)
        self._name_threads()
        self._unhandled.settle_all()
        for call in self._excused:
            call.close()
        if not self._driver.stop:
            for call in _unstarted_among(gc.get_objects()):
                self._unhandled.report(_never_ran(call), None)
                call.close()
        await asyncio.sleep(0)

    def _on_collection(self, phase: str, _: object) -> None:
        self._collecting = phase == "start"

    def _freed(self, warn: Callable[[Any], None], call: Any) -> None:
        test = current_test.get()
        if not _is_the_tests(call) or self._driver.stop:
            warn(call)
        # What the garbage collector finds may come from any earlier test.
        elif test and not self._collecting:
            stack = inside_attempt(traceback.extract_stack())
            self._unhandled.report(failure_at("error", never_awaited(call.__qualname__), stack), test)
        else:
            self._unhandled.report(_never_ran(call), None)

    def _own_loop_ends(self, cancel_tasks: Callable[[Any], None], loop: asyncio.AbstractEventLoop) -> None:
        """`asyncio.run` cancels what is still pending, and says nothing."""
        if sys.exception() is None:
            for task in asyncio.all_tasks(loop):
                self._name_task(task, getattr(task, STARTED_BY, None), True)
        cancel_tasks(loop)

    def _name_task(self, task: asyncio.Task[Any], test: RunningTest | None, had_time: bool) -> None:
        if test and had_time and not task.cancelling():
            self._name("task", _awaiting(task.get_coro()), test)

    def _name_threads(self) -> None:
        frames = sys._current_frames()
        for thread, test in _threads_of_tests().items():
            if test.returned and (frame := frames.get(thread.ident or 0)):
                self._name("thread", [each.f_code for each, _ in traceback.walk_stack(frame)][::-1], test)
        for job in self._unhandled.running_jobs():
            test = getattr(job, STARTED_BY)
            if test.returned:
                self._name("pool job", _running_job(job, frames.values()), test)

    def _name(self, kind: str, codes: Iterable[CodeType], test: RunningTest) -> None:
        """Work with a check of a test file still to make is an error. The application's own gets a notice."""
        own = [code for code in codes if is_users(code.co_filename)]
        with suppress(OSError, SyntaxError):
            for code in (code for code in own if _is_in_test_file(code, test) and has_check(code)):
                message = (
                    f"the {kind} `{code.co_qualname}` was still pending, so its checks were not all made"
                )
                self._unhandled.report(_error_at(code, f"{message}; wait for it in the test"), test)
                return
        if own:
            function = f"{test.spec.path}::{test.spec.name}"
            notice(f"the {kind} `{own[0].co_qualname}` that {function} started was still pending at the end")


def _is_in_test_file(code: CodeType, test: RunningTest) -> bool:
    return Path(code.co_filename).name.startswith("merit_") or in_project(code.co_filename) == test.spec.path


def _threads_of_tests() -> dict[threading.Thread, RunningTest]:
    threads = (thread for thread in threading.enumerate() if not thread.daemon)
    return {thread: test for thread in threads if (test := context_of(thread).get(current_test))}


def _running_job(job: object, frames: Iterable[FrameType]) -> list[CodeType]:
    """The code on the stack of the pool's thread that runs `job`, from the outside in."""
    for frame in frames:
        stack = [each for each, _ in traceback.walk_stack(frame)][::-1]
        in_pool = (each for each in stack if each.f_code.co_qualname == "_WorkItem.run")
        if any(each.f_locals["self"].future is job for each in in_pool):
            return [each.f_code for each in stack]
    return []


def _awaiting(call: Any) -> Iterator[CodeType]:
    """The coroutine's code, and that of those which it waits for."""
    while code := getattr(call, "cr_code", None):
        yield code
        call = call.cr_await


def _never_started(roots: Iterable[object]) -> list[Any]:
    """The user's coroutines among `roots`, their attributes, and the containers in those."""
    found: list[Any] = [getattr(root, "__dict__", root) for root in roots]
    for value in found:
        if type(value) in (list, tuple, set, dict):
            room = max(0, _MOST_SEARCHED - len(found))
            found += islice(value.values() if type(value) is dict else value, room)
    return _unstarted_among(found)


def _unstarted_among(objects: Iterable[Any]) -> list[Any]:
    calls = {each: None for each in objects if type(each) is CoroutineType}
    unstarted = (call for call in calls if inspect.getcoroutinestate(call) == inspect.CORO_CREATED)
    return [call for call in unstarted if _is_the_tests(call)]


def _is_the_tests(call: Any) -> bool:
    """Whether a test has to await it: the user's own coroutine, `converse`, or a traced system's call."""
    file = call.cr_code.co_filename
    return is_users(file) or (is_merits(file) and Path(file).parent.name in ("conversations", "tracing"))


def _never_ran(call: Any) -> Failure:
    return _error_at(call.cr_code, never_awaited(call.__qualname__))


def _error_at(code: CodeType, message: str) -> Failure:
    if not is_users(code.co_filename):
        return Failure("error", message)
    return Failure("error", message, in_project(code.co_filename), code.co_firstlineno)
