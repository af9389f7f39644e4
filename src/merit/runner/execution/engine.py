"""Runs tests in this process, several at a time, and announces each result."""

import asyncio
import functools
import os
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextvars import Context
from pathlib import Path
from typing import Any

from merit.config import Config
from merit.core.records.runs import ExitCode, Failure, Problem, Status, TestResult
from merit.core.runtime.clock import monotonic
from merit.core.runtime.events import Listener
from merit.core.runtime.running import RunningTest
from merit.runner.collection.items import Item
from merit.runner.collection.selection import Plan
from merit.runner.execution.ending import Ending
from merit.runner.execution.environment import RunEnvironment, result_of, settle_unawaited
from merit.runner.execution.gates import Gates, metrics_of
from merit.runner.execution.inputs import inputs_of
from merit.runner.execution.lifetimes import Lifetime, Supply, tear_down
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.outcomes.failures import error_of
from merit.runner.resources.declarations import Scope
from merit.runner.resources.dependencies import Dependency
from merit.runner.scheduling.attempts import Attempt, Driver
from merit.runner.scheduling.main_loop import Stop
from merit.runner.scheduling.turns import Turns
from merit.runner.scheduling.unfinished import Unfinished
from merit.runner.scheduling.worker_thread import WorkerThread

# Gives the next test, with those of one file in a row, or None when there are no more.
Feed = Callable[[], Awaitable[Item | None]]


def concurrency_of(settings: Config) -> int:
    return settings.concurrency or 10


class Engine:
    def __init__(
        self,
        driver: Driver,
        environment: RunEnvironment,
        unfinished: Unfinished,
        settings: Config,
        plan: Plan,
        gates: Gates,
        emit: Listener,
    ) -> None:
        self._driver, self._environment, self._settings = driver, environment, settings
        self._plan, self._gates, self._emit = plan, gates, emit
        self._unfinished, self._session = unfinished, Lifetime()
        self._suites: defaultdict[str, Lifetime] = defaultdict(Lifetime)
        self._in_flight: Counter[str] = Counter()
        self._turns = Turns()
        threaded = {item.definition for item in plan.selected if not _is_on_main_thread(item)}
        self._threaded = {need for definition in threaded for need in definition.all_needs}

    async def run(self, feed: Feed, concurrency: int) -> None:
        """Runs what `feed` gives until it ends or the run is stopped, then the gates and the teardown."""
        first, *others = (WorkerThread() for _ in range(max(1, concurrency)))
        await asyncio.gather(
            *(self._driver.own_task(self._work(feed, worker)) for worker in (first, *others))
        )
        await self._open_remaining_metrics(first)
        self._gates.announce_unopened(self._plan.selected)
        for path in list(self._suites):
            await self._end(self._suites.pop(path), path, first)
        await self._end(self._session, "the session", first)

    async def _work(self, feed: Feed, worker: WorkerThread) -> None:
        while not self._driver.stop and (item := await feed()):
            self._in_flight[item.spec.path] += 1
            await self._turns.begin(item.definition.runs_alone)
            try:
                await self._enter_file(item.spec.path, worker)
                result = None if self._driver.stop else await self._run_test(item, worker)
            finally:
                self._turns.end(item.definition.runs_alone)
            self._in_flight[item.spec.path] -= 1
            if result:
                self._gates.add(result)
                self._emit(result)

    async def _enter_file(self, path: str, worker: WorkerThread) -> None:
        if path not in self._suites and (importer := self._plan.collection.importer):
            # A test may import a module beside it only when it runs.
            importer.prefer_neighbours_of(Path(os.path.normpath(self._settings.root / path)))
        while done := next((other for other in self._suites if not self._in_flight[other]), None):
            await self._end(self._suites.pop(done), done, worker)

    async def _run_test(self, item: Item, worker: WorkerThread) -> TestResult | None:
        """None for a test that an interrupt cut short: it has not run."""
        definition, marks = item.definition, item.definition.marks
        if marks.skip is not None:
            return TestResult(item.spec, Status.SKIPPED, reason=marks.skip or None)
        if definition.fault:
            return TestResult(item.spec, Status.ERROR, failures=(definition.fault,))
        started = monotonic()
        test, home, own = RunningTest(item.spec), self._driver.context.copy(), Lifetime()
        test.inputs = inputs_of(choice.arguments for choice in item.choices)
        ending, running = Ending(test), self._environment.running(test)
        attempt = Attempt(self._driver, worker, marks.timeout or self._settings.test_timeout)
        attempt.test = test
        try:
            home.run(running.__enter__)
            with attempt:
                finished = await self._call(item, self._supply(item, attempt, home, own), ending)
            if own.built:
                test.failures += await self._tear_down(own, worker, attempt.limit, test)
            self._unfinished.settle(test)
            # Left by an interrupt, so that half a recording does not replace a whole one.
            cause = None if finished else KeyboardInterrupt()
            home.run(running.__exit__, type(cause) if cause else None, cause, None)
        except Exception as error:
            test.failures.append(error_of(error))
            finished = test.finished = True
        if not finished:
            return None
        status, reason = ending.status(marks)
        return result_of(test, status, monotonic() - started, reason, tuple(metrics_of(item)))

    async def _call(self, item: Item, supply: Supply, ending: Ending) -> bool:
        definition, attempt = item.definition, supply.attempt
        in_body = completed = False
        instance = None
        try:
            arguments = await supply.arguments(definition.needs)
            context = supply.context.copy()
            for choice in item.choices:
                arguments.update({k: v for k, v in choice.arguments.items() if k in definition.takes})
            function: Callable[..., Any] = definition.function
            if definition.owner:
                instance = await attempt.call(definition.owner, context, _is_on_main_thread(item))
                function = getattr(instance, definition.name)
            in_body = True
            call = functools.partial(function, **arguments)
            value = await attempt.call(call, context, definition.marks.inline)
            if value is not None or instance is not None:
                self._unfinished.check_kept(ending.test, value, instance)
            ending.returned(value, instance)
            completed = True
        except Stopped:
            if attempt.timeout is None:
                return False
            ending.test.failures.append(attempt.timeout)
        except KeyboardInterrupt:
            self._driver.request_stop(Stop("interrupted", ExitCode.INTERRUPTED))
            return False
        except BaseException as error:
            self._unfinished.excuse(error, instance)
            ending.raised(error, in_body)
            completed = ending.declared is None and not ending.ordinary and isinstance(error, AssertionError)
        finally:
            settle_unawaited(ending.test, completed)
        return True

    def _supply(self, item: Item, attempt: Attempt, context: Context, own: Lifetime) -> Supply:
        lifetimes = {Scope.CASE: own, Scope.SUITE: self._suites[item.spec.path], Scope.SESSION: self._session}
        return Supply(item, attempt, context, lifetimes, self._built_inline(item), self._gates)

    def _built_inline(self, item: Item) -> Collection[Dependency]:
        """A `sqlite3` connection is bound to its thread, so a resource is built where it is used."""
        definition = item.definition
        if not (definition.marks.inline or (definition.is_async and concurrency_of(self._settings) == 1)):
            return ()
        return [
            need for need in definition.all_needs if need.scope is Scope.CASE or need not in self._threaded
        ]

    async def _open_remaining_metrics(self, worker: WorkerThread) -> None:
        for item in self._plan.selected:
            for key, need in self._gates.unopened(item).items():
                try:
                    with Attempt(
                        self._driver, worker, self._settings.test_timeout, is_teardown=True
                    ) as attempt:
                        await self._supply(item, attempt, Context(), Lifetime()).arguments({key: need})
                except BaseException as error:
                    self._gates.abandon(key)
                    self._emit(Problem(key, attempt.timeout or error_of(error, "in set-up: ")))

    async def _end(self, lifetime: Lifetime, where: str, worker: WorkerThread) -> None:
        for failure in await self._tear_down(lifetime, worker, self._settings.test_timeout):
            self._emit(Problem(f"the end of {where}", failure))

    async def _tear_down(
        self, lifetime: Lifetime, worker: WorkerThread, limit: float | None, test: RunningTest | None = None
    ) -> Sequence[Failure]:
        failures = []
        while lifetime.built:
            built = lifetime.built.pop()
            is_own_metric = test and built.need.resource.kind == "metric"
            so_far = result_of(test, Status.PASSED, 0) if test and is_own_metric else None
            with Attempt(self._driver, worker, limit, is_teardown=True) as attempt:
                attempt.test = test
                failures += await tear_down(built, attempt, self._gates, so_far)
        return failures


def _is_on_main_thread(item: Item) -> bool:
    return item.definition.is_async or item.definition.marks.inline
