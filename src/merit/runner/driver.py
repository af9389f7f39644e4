"""The event loop on the main thread, the threads beside it, and who is using them."""

import asyncio
import queue
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from merit.core.records.runs import ExitCode
from merit.core.runtime.clock import monotonic

if TYPE_CHECKING:
    from merit.runner.attempts import Attempt

T = TypeVar("T")
Job = Callable[[], None]


class Stopped(BaseException):
    """Ends the user's code at a timeout or an interrupt."""


@dataclass(frozen=True, slots=True)
class Stop:
    """Why a run ends early. No further test starts, and an `urgent` stop also ends those in flight."""

    reason: str
    exit_code: ExitCode = ExitCode.FAILED
    urgent: bool = True


class Lane:
    """A thread for the sync code of one test after another. It is replaced when a test blocks it for good."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self.thread: threading.Thread | None = None

    def submit(self, job: Job) -> None:
        self._jobs.put(job)
        if self.thread is None:
            self.thread = threading.Thread(target=_serve, args=(self._jobs,), name="merit-test", daemon=True)
            Context().run(self.thread.start)

    def abandon(self) -> None:
        """The thread stops at its next line of Python, so that a test that timed out spends no more."""
        import ctypes

        if self.thread and self.thread.ident:
            self._jobs.put(None)
            interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
            interrupt(ctypes.c_ulong(self.thread.ident), ctypes.py_object(Stopped))
        self._jobs, self.thread = queue.SimpleQueue(), None


def _serve(jobs: queue.SimpleQueue[Job | None]) -> None:
    with suppress(Stopped):
        while job := jobs.get():
            job()


class Driver:
    def __init__(self, concurrency: int) -> None:
        self.loop = asyncio.new_event_loop()
        self.loop.time = monotonic  # type: ignore[method-assign]
        self.loop.set_task_factory(self._new_task)
        # The usual pool has a few threads, and would hold back tests that use `asyncio.to_thread`.
        self.loop.set_default_executor(ThreadPoolExecutor(max(32, 4 * concurrency)))
        self.attempts: set[Attempt] = set()
        self.owners: WeakKeyDictionary[asyncio.Future[Any], Attempt] = WeakKeyDictionary()
        self.inline: Attempt | None = None
        self.stop: Stop | None = None
        self.on_limit: Callable[[float], None] = lambda deadline: None
        # The user's files are imported in this, and each test starts from a copy.
        self.context = Context()
        self._inline_jobs: deque[Job] = deque()

    def run(self, main: Coroutine[Any, Any, T]) -> T:
        task = self.own_task(main)
        task.add_done_callback(lambda _: self.loop.stop())
        while not task.done():
            # asyncio lets these out of any task, after giving them to whoever awaits it.
            with suppress(SystemExit, KeyboardInterrupt):
                self.loop.run_forever()
            while self._inline_jobs:
                with suppress(Stopped):
                    self._inline_jobs.popleft()()
                self.inline = None
        return task.result()

    def own_task(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Kept out of `asyncio.all_tasks()`, all of which an application's shutdown may cancel."""
        task = self.loop.create_task(work)
        asyncio._unregister_task(task)
        return task

    def run_inline(self, job: Job) -> None:
        """Run `job` on the main thread with the loop at rest, so that it may call `asyncio.run`."""
        self._inline_jobs.append(job)
        self.loop.stop()

    def request_stop(self, stop: Stop) -> None:
        """Safe from any thread, and from a signal handler."""
        if self.stop is None or (stop.urgent and not self.stop.urgent):
            self.stop = stop

    def holder(self) -> "Attempt | None":
        """The attempt whose code is on the main thread at this moment."""
        task = asyncio.current_task(self.loop)
        return self.inline or (self.owners.get(task) if task else None)

    def _new_task(self, loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> asyncio.Task[Any]:
        task = asyncio.Task(coroutine, loop=loop, **options)
        if owner := self.holder():
            self.owners[task] = owner
        return task
