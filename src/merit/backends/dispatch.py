"""Hands tests to a cluster's workers, and announces what comes back."""

import asyncio
import pickle
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from merit.backends import relay
from merit.backends.backlog import Backlog
from merit.backends.cluster import Cluster
from merit.backends.messages import Done, Launch, NoMoreTests, Ready, Recorded, Spent
from merit.config import Config
from merit.core.display import warn
from merit.core.errors import MeritError, UsageError
from merit.core.records.runs import Failure, MetricResult, Problem, Selection, Status, TestResult, TestSpec
from merit.core.runtime.events import Listener, Notice
from merit.core.runtime.paths import relative
from merit.judges.budget import budget
from merit.replay import files
from merit.runner.execution.engine import concurrency_of
from merit.runner.execution.environment import recordings_folder
from merit.runner.scheduling.attempts import Driver
from merit.runner.scheduling.main_loop import Stop
from merit.tracing.state import state

WORKERS = "the workers"
_SECONDS_WITHOUT_WORKERS = 20.0
_SECONDS_BETWEEN_LOOKS = 0.5
# Tests that end faster than this are sent ahead, so that a worker never waits for the network.
_QUICK_SECONDS = 0.05


@dataclass(slots=True)
class _Process:
    """The coordinator's view of one worker process."""

    token: str = field(default_factory=lambda: uuid.uuid4().hex)
    held: dict[str, TestSpec] = field(default_factory=dict)
    ready: bool = False
    closing: bool = False
    done: bool = False
    quick: int = 0


class Dispatch:
    def __init__(
        self,
        cluster: Cluster,
        driver: Driver,
        settings: Config,
        selection: Selection,
        emit: Listener,
        spent_before: float,
    ) -> None:
        self._cluster, self._driver, self._settings, self._emit = cluster, driver, settings, emit
        folder = relative(Path.cwd(), settings.root)
        self._launch = Launch(
            replace(settings, timeout=None), selection, folder, cluster.project is not None, spent_before
        )
        self._backlog = Backlog((), 0)
        self._serving: dict[str, asyncio.Task[None]] = {}
        self._spent: dict[str, float] = {}
        self._unfinished = 0
        self._rows: Mapping[str, str] = {}
        self._last_fault = "the scheduler has no workers"

    async def run(self, tests: Sequence[TestSpec], rows: Mapping[str, str]) -> None:
        """`rows` are the digests of the rows that this process collected."""
        self._rows = rows
        self._backlog, self._unfinished = Backlog(tests, concurrency_of(self._settings)), len(tests)
        staffed_at = time.monotonic()
        while (active := self._active()) or self._has_work():
            if active:
                staffed_at = time.monotonic()
            elif time.monotonic() - staffed_at > _SECONDS_WITHOUT_WORKERS:
                self._emit(
                    Problem(WORKERS, Failure("error", f"no worker is left to run tests: {self._last_fault}"))
                )
                return
            if self._has_work() and self._backlog:
                await self._enlist()
            await asyncio.wait(self._active() or [asyncio.Future()], timeout=_SECONDS_BETWEEN_LOOKS)
        if self._spent:
            # This process judges the whole run's cost, and its gates may call a judge too.
            budget.start(lambda own: own + sum(self._spent.values()), self._launch.spent_before)

    def _active(self) -> list[asyncio.Task[None]]:
        return [task for task in self._serving.values() if not task.done()]

    def _has_work(self) -> bool:
        return self._unfinished > 0 and not self._driver.stop

    async def _enlist(self) -> None:
        try:
            workers = await self._cluster.workers()
        except Exception as error:
            self._last_fault = f"the scheduler does not answer ({error!r})"
            return
        for worker in workers:
            if worker not in self._serving:
                self._serving[worker] = asyncio.create_task(self._serve(worker))

    async def _serve(self, worker: str) -> None:
        """One process after another, until the tests are done or the worker itself is lost."""
        while self._has_work():
            process = _Process()
            try:
                await self._cluster.check_version(worker)
                variables = await self._cluster.variables(worker)
                await self._cluster.call(worker, relay.start, process.token, self._cluster.project, variables)
                exit_code = await self._converse(worker, process)
            except Exception as error:
                self._lose(
                    process, str(error) if isinstance(error, UsageError) else f"{worker} was lost ({error!r})"
                )
                return
            if not process.done:
                self._lose(process, f"the process on {worker} ended with exit code {exit_code}")
            if not process.ready:
                return

    async def _converse(self, worker: str, process: _Process) -> int:
        outgoing: list[object] = [self._launch]
        while True:
            sent = [pickle.dumps(message) for message in outgoing]
            received, exit_code = await self._cluster.call(worker, relay.exchange, process.token, sent)
            process.quick = 0
            for data in received:
                self._receive(pickle.loads(data), process)
            if exit_code is not None:
                return int(exit_code)
            outgoing = self._next_for(process)

    def _next_for(self, process: _Process) -> list[object]:
        messages: list[object] = []
        if self._spent:
            messages.append(Spent(sum(self._spent.values()) - self._spent.get(process.token, 0)))
        if self._driver.stop:
            messages.append(self._driver.stop)
            process.closing = True
        elif not self._unfinished and not process.closing:
            messages.append(NoMoreTests())
            process.closing = True
        elif process.ready:
            ahead = 0 if self._settings.maxfail else 4 * process.quick
            tests = self._backlog.take(list(process.held.values()), ahead, len(self._active()))
            process.held.update((test.id, test) for test in tests)
            messages += tests
        return messages

    def _receive(self, message: object, process: _Process) -> None:
        match message:
            case TestResult():
                process.quick += message.seconds < _QUICK_SECONDS
                if self._launch.remote and state.file:
                    for line in message.spans:
                        state.file.write(line)
                self._finish(replace(message, spec=process.held.pop(message.spec.id)))
            case Problem() | MetricResult() | Notice():
                self._emit(message)
            case Ready(rows):
                self._compare_rows(rows)
                process.ready = True
            case Spent(dollars):
                self._spent[process.token] = dollars
            case Recorded(name, recording):
                self._keep(recordings_folder(self._settings) / name, recording)
            case Done(stop):
                process.done = True
                if stop:
                    self._driver.request_stop(stop)

    def _compare_rows(self, theirs: Mapping[str, str]) -> None:
        """With rows in another order, some would run twice and others never."""
        for function, digest in self._rows.items():
            if theirs.get(function, digest) != digest:
                message = (
                    f"a worker collected different rows for {function}; make them the same in every "
                    "process, by a fixed seed or by sorting"
                )
                self._emit(Problem(WORKERS, Failure("error", message)))
                self._driver.request_stop(Stop("the run was refused, since workers collected different rows"))

    def _finish(self, result: TestResult) -> None:
        self._unfinished -= 1
        self._emit(result)

    def _keep(self, path: Path, recording: files.Recording) -> None:
        try:
            files.write(path, recording)
        except MeritError as error:
            self._emit(Problem(WORKERS, Failure("error", str(error))))

    def _lose(self, process: _Process, cause: str) -> None:
        self._last_fault = cause
        if process.closing:
            self._emit(Problem(WORKERS, Failure("error", f"a worker's teardown did not finish: {cause}")))
        elif culprit := self._backlog.give_back(list(process.held.values())):
            message = f"the test killed its worker, also when it ran alone: {cause}"
            self._finish(
                TestResult(
                    culprit, Status.ERROR, failures=(Failure("error", message, culprit.path, culprit.line),)
                )
            )
        else:
            warn(f"{cause}{'; its tests will run again' if process.held else ''}")
