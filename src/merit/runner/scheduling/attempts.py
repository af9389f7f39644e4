"""Runs the user's code, sync or async, so that a timeout can stop it even if it blocks."""

import asyncio
import inspect
import math
import queue
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextvars import Context
from types import FrameType, TracebackType
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

from merit.core.records.runs import Failure
from merit.core.runtime.clock import clock, monotonic
from merit.core.runtime.running import RunningTest
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.outcomes.failures import stopped_at
from merit.runner.scheduling.main_loop import MainLoop
from merit.runner.scheduling.worker_thread import WorkerThread

_SECONDS_TO_UNWIND = 0.5
# How long the main thread waits for one sync call, and for a series of them, before the loop gets a turn.
_SECONDS_TO_BLOCK, _SECONDS_BETWEEN_TURNS = 0.001, 0.005


class Outcome(NamedTuple):
    """A value or an exception. A future cannot carry `SystemExit` or `CancelledError` itself."""

    value: Any = None
    error: BaseException | None = None
    traceback: TracebackType | None = None

    def get(self) -> Any:
        if self.error is not None:
            raise self.error.with_traceback(self.traceback)
        return self.value


def caught(error: BaseException) -> Outcome:
    return Outcome(None, error, error.__traceback__)


async def settle(pending: Awaitable[Any]) -> Outcome:
    try:
        return Outcome(await pending)
    except BaseException as error:
        return caught(error)


def _outcome_of(function: Callable[[], Any], context: Context) -> Outcome:
    try:
        return Outcome(context.run(function))
    except StopIteration as error:
        # A coroutine would turn it into an error that has lost its place.
        return Outcome(None, RuntimeError("StopIteration: no item was left"), error.__traceback__)
    except BaseException as error:
        return caught(error)


class Driver(MainLoop):
    """The main loop, with the attempts in progress and the tasks that each has started."""

    def __init__(self, concurrency: int) -> None:
        super().__init__(concurrency)
        self.loop.set_task_factory(self._new_task)
        self.attempts: set[Attempt] = set()
        self.owners: WeakKeyDictionary[asyncio.Future[Any], Attempt] = WeakKeyDictionary()
        self.inline: Attempt | None = None
        self.on_limit: Callable[[float], None] = lambda deadline: None
        self._one_at_a_time, self._next_turn = concurrency == 1, 0.0

    def may_block(self) -> bool:
        """Whether to wait for a thread outside the loop, whose round trip takes longer than a quick test."""
        if monotonic() < self._next_turn:
            return self._one_at_a_time
        self._next_turn = monotonic() + _SECONDS_BETWEEN_TURNS
        return False

    def holder(self) -> "Attempt | None":
        """The attempt whose code is on the main thread at this moment."""
        task = asyncio.current_task(self.loop)
        return self.inline or (self.owners.get(task) if task else None)

    def end_inline(self) -> None:
        self.inline = None

    def _new_task(self, loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> asyncio.Task[Any]:
        task = asyncio.Task(coroutine, loop=loop, **options)
        if owner := self.holder():
            self.owners[task] = owner
        return task


class Attempt:
    """A stretch of the user's code under one time limit: a test with its set-up, or a teardown.

    Once it is stopped, each of its calls raises `Stopped`. `timeout` is None after an interrupt.
    """

    def __init__(
        self, driver: Driver, worker: WorkerThread, limit: float | None, is_teardown: bool = False
    ) -> None:
        self.driver, self.worker, self.limit, self.is_teardown = driver, worker, limit, is_teardown
        self.deadline = clock.now() + limit if limit else math.inf
        # The watchdog sets the first, and the event loop the second when it has acted on that.
        self.stopped = self.left = False
        self.timeout: Failure | None = None
        self.in_thread = False
        self.test: RunningTest | None = None
        self._waiting: asyncio.Future[Outcome] | None = None
        self._task: asyncio.Task[Any] | None = None

    def __enter__(self) -> Self:
        self.driver.attempts.add(self)
        self.driver.on_limit(self.deadline)
        return self

    def __exit__(self, *exception: object) -> None:
        self.driver.attempts.discard(self)

    async def call(self, function: Callable[[], Any], context: Context, inline: bool = False) -> Any:
        """A sync function runs in the worker thread or, if `inline`, the main one. A coroutine is awaited."""
        if self.stopped:
            raise Stopped
        if inspect.iscoroutinefunction(function):
            value = context.run(function)
        else:
            value = await self._call_sync(function, context, inline)
        if inspect.iscoroutine(value):
            task = self.driver.loop.create_task(settle(value), context=context)
            return await self.wait(task, task)
        return value

    async def _call_sync(self, function: Callable[[], Any], context: Context, inline: bool) -> Any:
        loop = self.driver.loop
        done: asyncio.Future[Outcome] = loop.create_future()
        ended: queue.SimpleQueue[Outcome] = queue.SimpleQueue()
        through_loop = inline or not self.driver.may_block()

        def job() -> None:
            if inline:
                self.driver.inline = self
            outcome = _outcome_of(function, context)
            self.in_thread = False
            ended.put(outcome)
            # A thread that was left behind may outlast the loop.
            if through_loop and not loop.is_closed():
                loop.call_soon_threadsafe(_resolve, done, outcome)

        self.in_thread = not inline
        if inline:
            self.driver.run_inline(job, self.driver.end_inline)
        else:
            self.worker.submit(job)
        if not through_loop:
            try:
                _resolve(done, ended.get(timeout=_SECONDS_TO_BLOCK))
            except queue.Empty:
                through_loop = True
                if not ended.empty():
                    _resolve(done, ended.get())
        return await self._await(done, None)

    async def wait(self, future: asyncio.Future[Outcome], task: asyncio.Task[Any] | None = None) -> Any:
        """The outcome of `future`. `task` is the user's code that gives it, to cancel at a stop."""
        done: asyncio.Future[Outcome] = self.driver.loop.create_future()
        future.add_done_callback(
            lambda _: _resolve(done, Outcome(None, Stopped()) if future.cancelled() else future.result())
        )
        if task:
            self.driver.owners[task] = self
        return await self._await(done, task)

    async def _await(self, done: asyncio.Future[Outcome], task: asyncio.Task[Any] | None) -> Any:
        self._waiting, self._task = done, task
        if self.stopped:
            self._leave()
        outcome = await done
        self._waiting = self._task = None
        if self.stopped:
            raise Stopped
        return outcome.get()

    def stop(self, timeout_message: str | None) -> None:
        """Called from the watchdog's thread."""
        if timeout_message:
            self.timeout = stopped_at(timeout_message, traceback.StackSummary.extract(self._frames()))
        self.stopped = True
        self.driver.loop.call_soon_threadsafe(self._leave)

    def _leave(self) -> None:
        self.left = True
        if self._waiting is None:
            return
        if self.in_thread:
            self.worker.abandon()
        if self._task:
            self._task.cancel()
        self.driver.loop.call_later(
            _SECONDS_TO_UNWIND if self._task else 0, _resolve, self._waiting, Outcome()
        )

    def _frames(self) -> Iterator[tuple[FrameType, int]]:
        """Where the user's code stands, from the outside in."""
        thread = self.worker.thread if self.in_thread else None
        thread = threading.main_thread() if self.driver.holder() is self else thread
        if thread:
            frame = sys._current_frames().get(thread.ident or 0)
            yield from reversed(list(traceback.walk_stack(frame))) if frame else ()
            return
        step: Any = self._task and self._task.get_coro()
        while frame := getattr(step, "cr_frame", None):
            yield frame, frame.f_lineno
            step = step.cr_await


def _resolve(future: asyncio.Future[Outcome], outcome: Outcome) -> None:
    if not future.done():
        future.set_result(outcome)
