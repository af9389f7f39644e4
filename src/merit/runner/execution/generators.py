"""Steps a generator resource to its `yield`, and later to its end."""

import asyncio
from collections.abc import AsyncGenerator, Generator
from contextlib import AbstractContextManager, aclosing, closing
from contextvars import Context
from itertools import islice
from typing import Any

from merit.runner.scheduling.attempts import Attempt, Outcome, settle

NOTHING = object()
# A metric may yield once more. One beyond that is enough to tell that a generator yields too often.
_MOST_READ = 2

# What the rest of a generator runs inside, or None to close it without running the rest.
Around = AbstractContextManager[object] | None


class SyncSteps:
    def __init__(self, generator: Generator[Any, Any, Any], context: Context, inline: bool) -> None:
        self._generator, self._context, self._inline = generator, context, inline

    async def first(self, attempt: Attempt) -> Any:
        (value,) = await attempt.call(lambda: [next(self._generator, NOTHING)], self._context, self._inline)
        return value

    async def rest(self, attempt: Attempt, around: Around) -> list[Any]:
        def finish() -> list[Any]:
            with closing(self._generator):
                if around is None:
                    return []
                with around:
                    return list(islice(self._generator, _MOST_READ))

        yielded: list[Any] = await attempt.call(finish, self._context, self._inline)
        return yielded


class AsyncSteps:
    """Both halves run in one task, as task groups and cancel scopes that span the `yield` demand."""

    def __init__(self, generator: AsyncGenerator[Any, Any], context: Context) -> None:
        loop = asyncio.get_running_loop()
        self._ready: asyncio.Future[Outcome] = loop.create_future()
        self._release: asyncio.Future[Around] = loop.create_future()
        self._task = loop.create_task(settle(self._hold(generator)), context=context)

    async def first(self, attempt: Attempt) -> Any:
        return await attempt.wait(self._ready, self._task)

    async def rest(self, attempt: Attempt, around: Around) -> list[Any]:
        if not self._release.done():
            self._release.set_result(around)
        yielded: list[Any] = await attempt.wait(self._task, self._task)
        return yielded

    async def _hold(self, generator: AsyncGenerator[Any, Any]) -> list[Any]:
        yielded: list[Any] = []
        async with aclosing(generator):
            self._ready.set_result(await settle(anext(generator, NOTHING)))
            try:
                around = await self._release
            except asyncio.CancelledError as cancelled:
                await generator.athrow(cancelled)
                raise
            if around is not None:
                with around:
                    while (
                        len(yielded) < _MOST_READ and (item := await anext(generator, NOTHING)) is not NOTHING
                    ):
                        yielded.append(item)
        return yielded
