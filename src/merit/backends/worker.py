"""The process that runs tests for a coordinator. It is the usual runner, fed over a pipe."""

import asyncio
import os
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

from merit import config
from merit.backends.messages import Done, Launch, NoMoreTests, Ready, Recorded, Spent
from merit.core.records.runs import ExitCode, Failure, Status, TestResult, TestSpec
from merit.core.runtime import patches
from merit.core.runtime.events import Event, masked
from merit.runner.collection.items import Item
from merit.runner.execution.engine import concurrency_of
from merit.runner.execution.environment import recordings_folder
from merit.runner.execution.process import Runner
from merit.runner.scheduling.main_loop import Stop
from merit.runner.scheduling.unhandled import end_process
from merit.tracing import hooks


class Worker:
    def __init__(self, link: Connection, launch: Launch, settings: config.Config) -> None:
        self._link, self._launch, self._settings = link, launch, settings
        self._sending = threading.Lock()
        self._tests: asyncio.Queue[TestSpec | None] = asyncio.Queue()
        self._spent_elsewhere = 0.0
        self._runner = Runner(settings, self._emit, lambda: end_process(1), worker=True)

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        if self._settings.max_cost is not None:
            from merit.judges.budget import budget

            budget.start(self._share_spending, self._launch.spent_before)
        self._runner.driver.run(self._run())

    async def _run(self) -> None:
        runner = self._runner
        plan = await runner.plan(self._launch.selection)
        items = {item.spec.id: item for item in plan.selected}
        causes = "".join(f"; {p.where}: {p.failure.message}" for p in plan.collection.problems)

        async def feed() -> Item | None:
            while spec := await self._tests.get():
                if spec.id in items:
                    return items[spec.id]
                missing = Failure("error", f"the worker did not collect a test with this id{causes}")
                self._emit(TestResult(spec, Status.ERROR, failures=(missing,)))
            self._tests.put_nowait(None)
            return None

        runner.prepare(plan)
        self._send(Ready(plan.digests(self._settings.root)))
        await runner.run(plan, feed, concurrency_of(self._settings))
        await runner.close()
        hooks.finish()
        self._send_recordings(None)
        self._send(Done(runner.driver.stop))

    def _listen(self) -> None:
        driver = self._runner.driver
        with suppress(EOFError, OSError):
            while True:
                message = self._link.recv()
                if isinstance(message, Spent):
                    self._spent_elsewhere = message.dollars
                elif isinstance(message, Stop):
                    driver.request_stop(message)
                if isinstance(message, TestSpec | Stop | NoMoreTests):
                    test = message if isinstance(message, TestSpec) else None
                    driver.loop.call_soon_threadsafe(self._tests.put_nowait, test)
        driver.request_stop(Stop("the coordinator has gone", ExitCode.INTERRUPTED))
        driver.loop.call_soon_threadsafe(self._tests.put_nowait, None)

    def _share_spending(self, own: float) -> float:
        self._send(Spent(own))
        return own + self._spent_elsewhere

    def _emit(self, event: Event) -> None:
        if isinstance(event, TestResult):
            self._send_recordings(event.spec.id)
        # The worker's environment may hold keys that the coordinator's does not.
        self._send(masked(event))

    def _send_recordings(self, test: str | None) -> None:
        if self._launch.remote and self._settings.record:
            from merit.replay import files

            folder = recordings_folder(self._settings)
            paths = [files.path_for_test(folder, test)] if test else (folder / files.SHARED).glob("*")
            for path in paths:
                if recording := files.read(path):
                    self._send(Recorded(path.relative_to(folder).as_posix(), recording))

    def _send(self, message: object) -> None:
        with self._sending, suppress(OSError):
            self._link.send(message)


def _moved(settings: config.Config, root: Path) -> config.Config:
    """The settings for a copy of the project at `root`. Its spans go back inside its results."""

    def move(path: Path | None) -> Path | None:
        inside = path and path.is_relative_to(settings.root)
        return root / path.relative_to(settings.root) if path and inside else None

    return replace(
        settings,
        root=root,
        recordings=move(settings.recordings),
        calibration=move(settings.calibration) or settings.calibration,
        labels=move(settings.labels) or settings.labels,
        trace_output=settings.trace_output and root / ".merit" / "traces.jsonl",
    )


def main() -> None:
    link = Connection(int(sys.argv[1]))
    os.set_inheritable(link.fileno(), False)
    launch: Launch = link.recv()
    settings = _moved(launch.settings, Path.cwd()) if launch.remote else launch.settings
    with suppress(FileNotFoundError):
        os.chdir(settings.root / launch.folder)
    with patches.owned():
        config.activate(settings)
        Worker(link, launch, settings).run()


if __name__ == "__main__":
    main()
