"""Paces the requests to one server, from what its 429 replies show of its limit."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

MAX_IN_FLIGHT = 64
# Callers give up after this many pauses in which the server took no request at all.
FRUITLESS_PAUSES = 7
_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 8.0
# Just under the limit, since one more refusal costs far more than the margin does.
_MARGIN = 0.95
# For a rate that was kept to and still refused.
_STEP_DOWN = 0.8
_DOUBLING_SECONDS = 40.0
_MEMORY_SECONDS = 120.0


class RefusedError(Exception):
    """The server has gone on refusing every request."""


@dataclass(slots=True)
class Request:
    sent: float
    refused: bool = False


class Limiter:
    """A 429 pauses every request. From the second on, requests are spaced at the rate that was accepted.

    That rate holds nearly level for 20 s and then climbs ever faster, until it is no limit at all.
    """

    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(MAX_IN_FLIGHT)
        self._line = asyncio.Lock()
        self._recent: deque[Request] = deque(maxlen=4096)
        self._resume_at = float("-inf")
        self._paused_at = float("-inf")
        self._last_sent = float("-inf")
        self._learnt_at = float("-inf")
        self._refused_spacing = 0.0
        self._pauses = 0
        self._pauses_at_last_answer = 0
        self._refusals = 0
        self._rate: float | None = None
        self._best_second = 0

    @property
    def pauses(self) -> int:
        return self._pauses

    @asynccontextmanager
    async def turn(self, since_pause: int) -> AsyncIterator[Request]:
        """Wait for leave to send. `since_pause` is what `pauses` was when the caller first asked."""
        async with self._slots:
            async with self._line:
                await self._wait(since_pause)
                self._last_sent = _now()
                request = Request(self._last_sent)
                self._recent.append(request)
            try:
                yield request
            finally:
                if not request.refused:
                    self._pauses_at_last_answer = self._pauses

    def refuse(self, request: Request, retry_after: float | None) -> None:
        request.refused = True
        self._refusals += 1
        if request.sent > self._paused_at:
            self._paused_at = _now()
            self._refused_spacing = self._spacing()
            self._pauses += 1
        if retry_after is None:
            fruitless = max(self._pauses - self._pauses_at_last_answer, 1)
            retry_after = min(_FIRST_PAUSE * 2 ** min(fruitless - 1, FRUITLESS_PAUSES), _LONGEST_PAUSE)
        self._resume_at = max(self._resume_at, _now() + retry_after)

    async def _wait(self, since_pause: int) -> None:
        while True:
            if self._pauses - max(since_pause, self._pauses_at_last_answer) >= FRUITLESS_PAUSES:
                raise RefusedError
            if _now() >= self._resume_at:
                self._learn()
            delay = max(self._resume_at, self._last_sent + self._spacing()) - _now()
            if delay <= 0:
                return
            await asyncio.sleep(delay)

    def _learn(self) -> None:
        """Set the rate once a pause has ended, when the fate of the requests before it is known."""
        if self._last_sent > self._paused_at or self._last_sent == self._learnt_at:
            if _now() - self._resume_at > _MEMORY_SECONDS:
                self._rate, self._refusals, self._best_second = None, 0, 0
            return
        stretch = [each for each in self._recent if each.sent > self._learnt_at]
        self._learnt_at = self._last_sent
        first_refused = next((each.sent for each in stretch if each.refused), None)
        # If none was accepted, the pause was too short, which says nothing of the rate.
        if first_refused is None or all(each.refused for each in stretch):
            return
        accepted = sum(not each.refused and each.sent > first_refused - 1 for each in self._recent)
        if accepted and self._refusals > 1:
            self._best_second = max(self._best_second, accepted)
            rate = _MARGIN * accepted
            if self._refused_spacing:
                rate = min(rate, _STEP_DOWN / self._refused_spacing)
            # A floor, so that refusals which have nothing to do with our rate cannot bring it to a halt.
            self._rate = max(rate, 0.4 * self._best_second, _MARGIN)

    def _spacing(self) -> float:
        if self._rate is None:
            return 0.0
        calm = max(_now() - self._resume_at, 0.0)
        return 1 / (self._rate * (1 + (calm / _DOUBLING_SECONDS) ** 4))


def _now() -> float:
    return asyncio.get_running_loop().time()
