"""Runs the judge's work off the event loop, and stops it when nobody waits for it any more."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import TypeVar

Result = TypeVar("Result")

# One run of a model uses every core. A second thread lets a short question pass a long one.
_pool = ThreadPoolExecutor(2, thread_name_prefix="merit-judge")
_abandoned: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)


async def in_worker(work: Callable[[], Result]) -> Result:
    abandoned = threading.Event()
    context = copy_context()
    context.run(_abandoned.set, abandoned)
    try:
        return await asyncio.wrap_future(_pool.submit(context.run, work))
    finally:
        abandoned.set()


def stop_if_abandoned() -> None:
    """Long work calls this between its steps, so that a timeout or Ctrl-C frees the cores at once."""
    if (abandoned := _abandoned.get()) and abandoned.is_set():
        raise Abandoned


class Abandoned(BaseException):
    """Not an `Exception`, so that nothing takes it for a failed download or a damaged model."""
