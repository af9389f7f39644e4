"""Carries context variables into threads and thread pools, as asyncio does into tasks."""

import functools
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from typing import Any

from merit.core.runtime import patches

Function = Callable[..., Any]


@patches.once
def follow_context() -> None:
    """Until the run ends, a thread sees its starter's context, and a pool's job its submitter's."""
    patches.wrap(threading.Thread, "start", _start_in_context)
    patches.wrap(ThreadPoolExecutor, "submit", _submit_in_context)


@patches.once
def follow_context_everywhere() -> None:
    """As `follow_context`, and into the thread pools of `multiprocessing`, which is slow to import."""
    from multiprocessing.pool import ThreadPool

    follow_context()
    for name in ("apply_async", "map", "map_async", "starmap", "starmap_async", "imap", "imap_unordered"):
        patches.wrap(ThreadPool, name, _send_in_context)


def _start_in_context(start: Function, thread: threading.Thread) -> None:
    context = vars(thread)["_merit_context"] = copy_context()
    vars(thread)["run"] = functools.partial(context.run, thread.run)
    start(thread)


def _submit_in_context(submit: Function, pool: object, job: Function, /, *args: Any, **kwargs: Any) -> Any:
    # The pool's threads outlive this job, so they start from an empty context.
    return Context().run(submit, pool, copy_context().run, job, *args, **kwargs)


def _send_in_context(send: Function, pool: object, /, func: Function, *args: Any, **kwargs: Any) -> Any:
    context = copy_context()
    return send(pool, lambda *given, **named: context.copy().run(func, *given, **named), *args, **kwargs)


def context_of(thread: threading.Thread) -> Context:
    """The context that `thread` runs in, or an empty one if it started before `follow_context`."""
    context: Context = vars(thread).get("_merit_context", Context())
    return context
