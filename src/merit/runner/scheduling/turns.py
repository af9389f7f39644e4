"""Lets many tests be in flight, or one that has to be alone."""

import asyncio


class Turns:
    def __init__(self) -> None:
        self._alone = asyncio.Lock()
        self._others = 0
        self._idle = asyncio.Event()

    async def begin(self, alone: bool) -> None:
        if alone:
            await self._alone.acquire()
            while self._others:
                self._idle.clear()
                await self._idle.wait()
            return
        if self._alone.locked():
            await self._alone.acquire()
            self._alone.release()
        self._others += 1

    def end(self, alone: bool) -> None:
        if alone:
            self._alone.release()
            return
        self._others -= 1
        if not self._others:
            self._idle.set()
