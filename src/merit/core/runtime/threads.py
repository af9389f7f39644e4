"""Carries context variables into threads and thread pools, as asyncio does into tasks."""

import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import Context, copy_context
from typing import Any


@functools.cache
def follow_context() -> None:
    """From now on a thread sees its starter's context, and a pool's job its submitter's."""
    start = threading.Thread.start
    submit: Callable[..., Future[Any]] = ThreadPoolExecutor.submit

    @functools.wraps(start)
    def start_in_context(thread: threading.Thread) -> None:
        context = vars(thread)["_merit_context"] = copy_context()
        vars(thread)["run"] = functools.partial(context.run, thread.run)
        start(thread)

    @functools.wraps(submit)
    def submit_in_context(
        pool: ThreadPoolExecutor, job: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Future[Any]:
        # The pool's threads outlive this job, so they start from an empty context.
        return Context().run(submit, pool, copy_context().run, job, *args, **kwargs)

    threading.Thread.start = start_in_context  # type: ignore[method-assign,assignment]
    ThreadPoolExecutor.submit = submit_in_context  # type: ignore[method-assign,assignment]


@functools.cache
def follow_context_everywhere() -> None:
    """As `follow_context`, and into the thread pools of `multiprocessing`, which is slow to import."""
    from multiprocessing.pool import ThreadPool

    follow_context()
    for name in ("apply_async", "map", "map_async", "starmap", "starmap_async", "imap", "imap_unordered"):
        setattr(ThreadPool, name, _with_callers_context(getattr(ThreadPool, name)))


def _with_callers_context(send: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(send)
    def send_in_context(pool: object, func: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        context = copy_context()
        return send(pool, lambda *given, **named: context.copy().run(func, *given, **named), *args, **kwargs)

    return send_in_context


def context_of(thread: threading.Thread) -> Context:
    """The context that `thread` runs in, or an empty one if it started before `follow_context`."""
    context: Context = vars(thread).get("_merit_context", Context())
    return context
