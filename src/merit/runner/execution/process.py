"""Takes over a process for running tests: its streams, signals, threads and event loop."""

import gc
from collections.abc import Callable, Sequence

from merit.config import Config
from merit.core.records.runs import Problem, Selection, Status, TestResult
from merit.core.runtime import patches
from merit.core.runtime.events import Listener, send_notices_to
from merit.core.runtime.garbage import seldom_collected
from merit.core.secrets.masking import watch_environment
from merit.runner.collection.items import Collection
from merit.runner.collection.selection import Plan, plan
from merit.runner.execution.engine import Engine, Feed, concurrency_of
from merit.runner.execution.environment import RunEnvironment, result_of
from merit.runner.execution.gates import Gates
from merit.runner.execution.warning_log import keep_warnings
from merit.runner.outcomes.early_exits import Stopped
from merit.runner.resources.builtin import TRACE_CONTEXT
from merit.runner.resources.capture import route_output
from merit.runner.scheduling.attempts import Attempt, Driver
from merit.runner.scheduling.unfinished import Unfinished
from merit.runner.scheduling.unhandled import UnhandledErrors
from merit.runner.scheduling.watchdog import Watchdog
from merit.runner.scheduling.worker_thread import WorkerThread
from merit.tracing import hooks


class Runner:
    """`give_up` is called from another thread when the main one is lost, and must end the process."""

    def __init__(
        self, settings: Config, emit: Listener, give_up: Callable[[], None], worker: bool = False
    ) -> None:
        self._settings, self._emit, self._give_up, self._worker = settings, emit, give_up, worker
        watch_environment()
        send_notices_to(emit)
        self._environment = RunEnvironment(settings, worker)
        route_output(echo=settings.no_capture)
        keep_warnings()
        self.driver = Driver(concurrency_of(settings))
        self._unhandled = UnhandledErrors(self.driver, emit)
        self._unfinished = Unfinished(self.driver, self._unhandled)
        self._watchdog = Watchdog(self.driver, settings.timeout, self._leave)
        self._watchdog.start()

    async def plan(self, selection: Selection) -> Plan:
        try:
            with seldom_collected(), Attempt(self.driver, WorkerThread(), None) as attempt:
                found: Plan = await attempt.call(
                    lambda: plan(selection, self._settings.root), self.driver.context, True
                )
                # What was collected lives as long as the run, and scanning it again and again is not linear.
                gc.freeze()
                patches.on_undo(gc.unfreeze)
        except Stopped:
            problems = [Problem("collection", attempt.timeout)] if attempt.timeout else []
            return Plan(Collection(problems=problems), [])
        self._watchdog.listen()
        self._unhandled.watch_multiprocessing()
        return found

    def prepare(self, found: Plan) -> None:
        """Open the trace file. This may still be a `UsageError`, so it comes before a run is announced."""
        definitions = {item.definition for item in found.selected}
        hooks.start(wanted=any(need.resource is TRACE_CONTEXT for d in definitions for need in d.all_needs))

    async def run(
        self, found: Plan, feed: Feed, concurrency: int, earlier: Sequence[TestResult] = ()
    ) -> None:
        gates = Gates(found, earlier, self._emit, judges_shared=not self._worker)
        engine = Engine(
            self.driver, self._environment, self._unfinished, self._settings, found, gates, self._emit
        )
        await engine.run(feed, concurrency)

    async def close(self) -> None:
        for problem in await self._environment.close():
            self._emit(problem)
        await self._unfinished.wind_up()
        self._watchdog.finish()

    def _leave(self) -> None:
        for attempt in list(self.driver.attempts):
            if attempt.test and attempt.timeout:
                attempt.test.failures.append(attempt.timeout)
                self._emit(result_of(attempt.test, Status.TIMEOUT, attempt.limit or 0))
        self._give_up()
