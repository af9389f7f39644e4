"""The threads in which sync tests run."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context

from merit.core.runtime import patches
from merit.runner.outcomes.early_exits import Stopped

Job = Callable[[], None]


class WorkerThread:
    """Runs the sync code of one test after another. A thread that a test blocks for good is replaced."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self.thread: threading.Thread | None = None

    def submit(self, job: Job) -> None:
        self._jobs.put(job)
        if self.thread is None:
            self.thread = threading.Thread(target=_serve, args=(self._jobs,), name="merit-test", daemon=True)
            Context().run(self.thread.start)
            patches.on_undo(self._jobs.put, None)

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
