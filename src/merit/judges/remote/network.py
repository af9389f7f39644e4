"""One event loop, on a thread of its own, for every call to a judge's server.

A connection belongs to the loop that opened it, and tests run on many loops. With all calls on this one,
they share their pools and limiters, and a test that blocks its own loop times out nobody's call.
"""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextvars import Context
from typing import Any, TypeVar

from merit.judges.remote.limiter import Limiter

T = TypeVar("T")


class Network:
    def __init__(self) -> None:
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._pools: dict[Hashable, tuple[Any, Callable[[], Awaitable[None]]]] = {}
        self._limiters: dict[str, Limiter] = {}

    async def run(self, call: Coroutine[Any, Any, T]) -> T:
        """Await `call` on the network loop. It sees the caller's context, and is cancelled with it."""
        with self._lock:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                thread = threading.Thread(target=self._loop.run_forever, name="merit-judges", daemon=True)
                # The thread outlives the test that first needs it, so it takes none of that test's context.
                Context().run(thread.start)
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(call, self._loop))

    def pool(self, key: Hashable, connect: Callable[[], tuple[T, Callable[[], Awaitable[None]]]]) -> T:
        """The client under `key`. If there is none, `connect` gives one and the way to close it."""
        if key not in self._pools:
            self._pools[key] = connect()
        client: T = self._pools[key][0]
        return client

    def limiter(self, origin: str) -> Limiter:
        if origin not in self._limiters:
            self._limiters[origin] = Limiter()
        return self._limiters[origin]

    async def close(self, key: Hashable | None = None) -> None:
        """Close the client under `key`, or all of them."""
        if self._pools:
            await self.run(self._close(key))

    async def _close(self, key: Hashable | None) -> None:
        closing = [self._pools.pop(each) for each in list(self._pools) if key in (None, each)]
        for _, close in closing:
            await close()


network = Network()
