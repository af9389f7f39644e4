"""Counts what paid judges and simulated users cost, and stops them at `--max-cost`."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from merit import config
from merit.core.errors import JudgeError, UsageError
from merit.core.records.usage import Usage
from merit.core.runtime.running import current_test

# Publishes what this process has spent, and returns what all of the run's processes have.
Exchange = Callable[[float], float]
Tokens = tuple[int, int, int]


def cost(model: str, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> float | None:
    from merit.tracing.prices import cost_of

    return cost_of(model, input_tokens, output_tokens, cached_tokens, config.current().prices)


def check_price(model: str) -> None:
    if config.current().max_cost is not None and cost(model, 1, 1) is None:
        raise UsageError(
            f"--max-cost needs the price of `{model}`, which is unknown. Give it in US dollars for a "
            f'million tokens, in merit.toml: prices = {{ "{model}" = {{ input = 0.5, output = 1.5 }} }}'
        )


class Budget:
    """`allowance` and `charge` run on the network loop alone, so they need no lock."""

    def __init__(self) -> None:
        self._exchanging = threading.Lock()
        self.start()

    def start(self, exchange: Exchange | None = None, spent_before: float = 0.0) -> None:
        """Begin a run. A resumed one has `spent_before`, which each process is told and none shares."""
        self.spent = 0.0
        self._spent_before = spent_before
        self._elsewhere = 0.0
        self._exchange = exchange
        self._stopped: str | None = None
        self._dearest: float | None = None
        self._in_flight: set[asyncio.Event] = set()

    def exceeded(self) -> str | None:
        limit = config.current().max_cost
        if limit is None:
            return None
        self._compare_notes()
        return self._stopped or (self._reached(limit) if self._total > limit else None)

    @asynccontextmanager
    async def allowance(self, model: str) -> AsyncIterator[None]:
        """Leave for one call. It waits while the calls in flight may use up what is left."""
        limit = config.current().max_cost
        if limit is None or cost(model, 1000, 1000) == 0:
            yield
            return
        try:
            check_price(model)
        except UsageError as error:
            self._stopped = str(error)
        await self._share()
        while self._in_flight and self._may_run_out(limit):
            await next(iter(self._in_flight)).wait()
        if self._total >= limit:
            self._stopped = self._reached(limit)
        if self._stopped:
            raise JudgeError(self._stopped)
        done = asyncio.Event()
        self._in_flight.add(done)
        try:
            yield
        finally:
            try:
                await self._share()
            finally:
                self._in_flight.discard(done)
                done.set()

    def charge(self, model: str, tokens: Tokens | None) -> None:
        """Record one call, given its input, output and cached tokens if the server counted them."""
        dollars = cost(model, *tokens) if tokens else None
        if test := current_test.get():
            test.judge_usage += Usage(*(tokens or (0, 0, 0)), calls=1, cost=dollars)
        if dollars is not None:
            self.spent += dollars
            self._dearest = max(dollars, self._dearest or 0.0)
        elif config.current().max_cost is not None and cost(model, 1000, 1000):
            self._stopped = f"--max-cost cannot be kept, since the server of `{model}` counts no tokens"

    async def _share(self) -> None:
        if self._exchange:
            await asyncio.to_thread(self._compare_notes)

    def _compare_notes(self) -> None:
        # One at a time, so that an older figure never replaces a newer one.
        with self._exchanging:
            if self._exchange:
                spent = self.spent
                self._elsewhere = self._exchange(spent) - spent

    @property
    def _total(self) -> float:
        return self._spent_before + self.spent + self._elsewhere

    def _may_run_out(self, limit: float) -> bool:
        return self._dearest is None or self._total + self._dearest * len(self._in_flight) >= limit

    def _reached(self, limit: float) -> str:
        return (
            f"the judge has cost ${self._total:.4f} and --max-cost is ${limit:g}, so paid calls were stopped"
        )


budget = Budget()
