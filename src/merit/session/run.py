"""One `merit test`: from a selection to an exit code."""

import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from merit import config
from merit.backends.in_process import run_here
from merit.config import Config
from merit.core.display import counted, notify, warn
from merit.core.errors import MeritError
from merit.core.records.runs import ExitCode, Failure, Problem, RunRecord, Selection, TestResult, TestSpec
from merit.core.runtime import patches
from merit.core.runtime.clock import monotonic
from merit.core.runtime.events import Event, Listener, Notice, RunFinished, RunStarted, masked
from merit.core.runtime.paths import relative
from merit.core.secrets.masking import mask
from merit.reports.terminal import Terminal
from merit.runner.collection.items import Item
from merit.runner.collection.selection import Plan
from merit.runner.execution.environment import recordings_folder
from merit.runner.execution.process import Runner
from merit.runner.scheduling.main_loop import Stop
from merit.runner.scheduling.unhandled import end_process
from merit.scoring.groups import GroupTally
from merit.session.history import History
from merit.session.ledger import Ledger
from merit.session.report_files import report_writers
from merit.tracing import hooks


class Run:
    def __init__(self, settings: Config) -> None:
        self._started = monotonic()
        self._history = History(settings)
        if self._history.store:
            patches.on_undo(self._history.store.close)
        self._settings = settings = self._history.settings
        config.activate(settings)
        self._check_labels()
        self._reports = report_writers(settings, self._history.store)
        self._ledger = Ledger(keep_spans=bool(settings.json or settings.html))
        self._terminal = Terminal(sys.stdout, settings.verbosity, live=not settings.no_capture)
        self._writer = self._history.store.writer() if self._history.store else None
        self._listeners: list[Listener] = [self._ledger]
        self._lock = threading.RLock()
        self._selected: Sequence[TestSpec] = ()
        self._runner = Runner(settings, self._emit, self._give_up)

    def run(self, asked: Selection, labels: Mapping[str, str]) -> int:
        """Call it inside `patches.owned()`. Returns the exit code."""
        history = self._history
        history.labels.update(labels)
        selection = history.selection(asked)
        self._info = mask(history.info(selection))
        if self._writer and not (history.resumed or self._settings.collect_only):
            # Imports can be slow, and a run that is killed during them is the one to resume.
            self._writer(RunStarted(self._info, ()))
        if self._settings.max_cost is not None:
            from merit.judges.budget import budget

            budget.start(spent_before=history.spent())
        try:
            return self._runner.driver.run(self._run(selection))
        except MeritError:
            if history.store and not history.resumed:
                history.store.forget(self._info.id)
            raise

    async def _run(self, selection: Selection) -> int:
        settings, runner, resumed = self._settings, self._runner, self._history.resumed
        plan = await runner.plan(selection)
        for warning in plan.collection.warnings:
            warn(warning)
        if settings.collect_only:
            return self._list(plan)
        for event in self._history.carried_over(plan.collection):
            self._ledger(event)
        items = [item for item in plan.selected if item.spec.id not in self._ledger.results]
        if resumed and resumed.exit_code is not None and plan.selected and not (items or resumed.not_run):
            notify(f"the run {self._info.id} had already finished; its tests are not run again")
        if items and (settings.workers or settings.scheduler):
            await self._run_on_cluster(selection, plan, items)
            items = []
        else:
            runner.prepare(plan)
            self._begin(plan)
        await run_here(runner, settings, plan, items, list(self._ledger.results.values()))
        await runner.close()
        self._report_unused_recordings(plan)
        self._report_unmatched_labels()
        return self._finish(hooks.finish())

    async def _run_on_cluster(self, selection: Selection, plan: Plan, items: Sequence[Item]) -> None:
        from merit.backends.cluster import open_cluster
        from merit.backends.dispatch import Dispatch

        async with open_cluster(self._settings) as cluster:
            self._runner.prepare(plan)
            self._begin(plan)
            dispatch = Dispatch(
                cluster, self._runner.driver, self._settings, selection, self._emit, self._history.spent()
            )
            await dispatch.run([item.spec for item in items], plan.digests(self._settings.root))

    def _list(self, plan: Plan) -> int:
        problems, stop = plan.collection.problems, self._runner.driver.stop
        self._terminal.list_tests([item.spec for item in plan.selected], mask(problems))
        if stop or problems:
            return stop.exit_code if stop else ExitCode.FAILED
        return ExitCode.OK if plan.selected else ExitCode.NO_TESTS

    def _begin(self, plan: Plan) -> None:
        self._selected = [item.spec for item in plan.selected]
        self._info = mask(self._history.collected(self._info, plan.collection))
        # The store comes first, so that a result that was shown is a result that is kept.
        self._listeners += [*filter(None, [self._writer]), self._terminal]
        if self._settings.maxfail:
            self._listeners.append(self._failure_counter())
        ids = tuple(spec.id for spec in self._selected)
        self._terminal.pass_over(self._ledger.results, len(plan.collection.items) - len(ids))
        self._announce(RunStarted(self._info, ids, sum(test in self._ledger.results for test in ids)))
        for problem in plan.collection.problems or self._history.vanished(ids):
            self._emit(problem)

    def _failure_counter(self) -> Listener:
        tally, limit, count = GroupTally(self._selected), self._settings.maxfail, 0
        for result in self._ledger.results.values():
            tally.counts_toward_maxfail(result)

        def count_failures(event: Event) -> None:
            nonlocal count
            count += isinstance(event, TestResult) and tally.counts_toward_maxfail(event)
            if count >= limit:
                stop = Stop(f"stopped after {counted(limit, 'failure')}", urgent=False)
                self._runner.driver.request_stop(stop)

        return count_failures

    def _emit(self, event: Event) -> None:
        self._announce(masked(event))

    def _announce(self, event: Event) -> None:
        with self._lock:
            for listener in self._listeners:
                listener(event)

    def _report_unused_recordings(self, plan: Plan) -> None:
        settings = self._settings
        if (settings.record or settings.replay) and not plan.collection.problems:
            from merit.replay.recorder import unused

            ids = [item.spec.id for item in plan.collection.items]
            for file in unused(recordings_folder(settings), ids):
                warn(f"no test uses the recording {relative(file, settings.root)}")

    def _check_labels(self) -> None:
        """A bad file is one usage error now, and not an error in every test."""
        if self._settings.labels:
            from merit.judges.labels import configured_labels

            configured_labels()

    def _report_unmatched_labels(self) -> None:
        if self._settings.labels:
            from merit.judges.labels import unmatched_labels_notice

            if sentence := unmatched_labels_notice(self._record()):
                self._emit(Notice(sentence))

    def _record(self) -> RunRecord:
        stop, resumed = self._runner.driver.stop, self._history.resumed
        seconds = monotonic() - self._started + (resumed.seconds if resumed else 0)
        if stop is None:
            return self._ledger.record(self._info, self._selected, seconds)
        return self._ledger.record(self._info, self._selected, seconds, stop.reason, stop.exit_code)

    def _finish(self, trace_file: Path | None = None) -> int:
        with self._lock:
            record = self._record()
            if self._writer:
                self._writer(RunFinished(record))
            faults = [("the database", self._writer and self._writer.failed)]
            faults += [(str(path), _fault_of(write, record)) for path, write in self._reports.items()]
            if any(fault for _, fault in faults):
                for where, fault in faults:
                    if fault:
                        self._ledger(mask(Problem(where, Failure("error", fault))))
                record = self._record()
                if self._writer and not self._writer.failed:
                    self._writer(RunFinished(record))
            written = [path for path in (trace_file, *self._reports) if path and path.exists()]
            self._terminal.finish(record, [relative(path, Path.cwd()) for path in written])
            self._listeners.clear()
            return record.exit_code or 0

    def _give_up(self) -> None:
        end_process(self._finish())


def _fault_of(write: Callable[[RunRecord], None], record: RunRecord) -> str | None:
    try:
        write(record)
    except MeritError as error:
        return str(error)
    return None
