"""The event loop on the main thread, and the request to stop a run."""

import asyncio
from collections import deque
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from typing import Any, TypeVar

from merit.core.records.runs import ExitCode
from merit.core.runtime import patches
from merit.core.runtime.clock import monotonic
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.scheduling.worker_thread import Job

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Stop:
    """Why a run ends early. No further test starts, and an `urgent` stop also ends those in flight."""

    reason: str
    exit_code: ExitCode = ExitCode.FAILED
    urgent: bool = True


class MainLoop:
    def __init__(self, concurrency: int) -> None:
        self.loop = asyncio.new_event_loop()
        self.loop.time = monotonic  # type: ignore[method-assign]
        # The usual pool has a few threads, and would hold back tests that use `asyncio.to_thread`.
        self.loop.set_default_executor(ThreadPoolExecutor(max(32, 4 * concurrency)))
        patches.on_undo(self.loop.close)
        self.stop: Stop | None = None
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
        return task.result()

    def own_task(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Kept out of `asyncio.all_tasks()`, all of which an application's shutdown may cancel."""
        task = self.loop.create_task(work)
        asyncio._unregister_task(task)
        return task

    def run_inline(self, *jobs: Job) -> None:
        """Run `jobs` on the main thread with the loop at rest, so that they may call `asyncio.run`."""
        self._inline_jobs.extend(jobs)
        self.loop.stop()

    def request_stop(self, stop: Stop) -> None:
        """Safe from any thread, and from a signal handler."""
        if self.stop is None or (stop.urgent and not self.stop.urgent):
            self.stop = stop
