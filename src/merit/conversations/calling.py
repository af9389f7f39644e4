"""Calls sync or async functions from a coroutine, without blocking its loop."""

import asyncio
import inspect
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import Context, copy_context
from typing import Any

_Job = tuple[Future[Any], Context, Callable[[Any], Any], Any]


class Caller:
    """Runs all the sync calls of one conversation on one thread, so that what a turn opens serves the next.

    asyncio's pool would hold concurrent conversations to a few threads, and a turn that never returns would
    keep the process from ending.
    """

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._started = False

    async def call(self, function: Callable[[Any], Any], argument: object) -> object:
        if inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__):
            return await function(argument)
        if not self._started:
            self._started = True
            threading.Thread(target=self._work, name="merit-conversation", daemon=True).start()
        future: Future[Any] = Future()
        self._jobs.put((future, copy_context(), function, argument))
        result = await asyncio.wrap_future(future)
        if inspect.isawaitable(result):
            return await result
        return result

    def close(self) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        for future, context, function, argument in iter(self._jobs.get, None):
            if not future.set_running_or_notify_cancel():
                continue
            try:
                future.set_result(context.run(_call, function, argument))
            except BaseException as error:
                future.set_exception(error)


def _call(function: Callable[[Any], Any], argument: object) -> object:
    try:
        return function(argument)
    except StopIteration as error:
        # asyncio cannot put this one into a future, so the caller would wait for ever.
        raise RuntimeError("the function raised StopIteration") from error
