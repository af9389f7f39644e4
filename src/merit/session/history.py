"""A run's identity, and what it takes over from stored runs."""

import os
import subprocess
import time
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from pathlib import Path

from merit import config
from merit.config import Config
from merit.core.display import counted, notify, warn
from merit.core.errors import UsageError
from merit.core.records.runs import Failure, Filters, Problem, RunInfo, RunRecord, Selection, TestResult
from merit.core.runtime.events import Event, Notice
from merit.core.secrets.masking import mask
from merit.core.version import VERSION
from merit.runner.collection.items import Collection
from merit.runner.execution.inputs import inputs_of
from merit.runner.scheduling.watchdog import CUT_OFF
from merit.store.database import Store

# Without these, the rest of a resumed run could spend money that its first part was not allowed to.
_KEPT = ("record", "replay", "max_cost", "test_timeout", "fail_fast", "trace")


class History:
    """Opens the store before any test runs, so that a fault in it costs nothing."""

    def __init__(self, settings: Config) -> None:
        self.settings = settings
        looks_back = settings.resume is not None or settings.last_failed
        if settings.no_db and looks_back:
            raise UsageError("--resume and --last-failed read the database, so they cannot go with --no-db")
        if settings.resume is not None and (settings.last_failed or settings.run_id):
            raise UsageError(
                "--resume goes on with a run as it was, so it takes no --last-failed or --run-id"
            )
        self._judge = checked_judge(settings)
        needed = looks_back or not (settings.no_db or settings.collect_only)
        self.store = Store.open(settings.database, create=not looks_back) if needed else None
        self.resumed: RunRecord | None = None
        self.labels: dict[str, str] = {}
        if self.store and settings.resume is not None:
            self.resumed = self.store.resume(settings.resume)
            self.settings = config.with_defaults(settings, self.resumed.info.settings)
        elif self.store and settings.run_id is not None:
            self.store.reserve(settings.run_id)

    def selection(self, asked: Selection) -> Selection:
        if self.resumed:
            stored = self.resumed.info.selection
            given = ((getattr(asked, each.name), getattr(stored, each.name)) for each in fields(Filters))
            if any(value and value != kept for value, kept in given):
                raise UsageError(
                    "--resume goes on with the run's own tests, so it takes no other paths, -k or tags"
                )
            return stored
        if self.store and self.settings.last_failed:
            if not (failed := self.store.last_failed()):
                notify("no test failed the last time that it ran")
            return replace(asked, only=tuple(sorted(failed)))
        return asked

    def info(self, selection: Selection) -> RunInfo:
        """What is known before collection."""
        if self.resumed:
            before = self.resumed.info
            if before.judge != self._judge:
                warn(
                    f"the judge has changed: this run began with {before.judge}, "
                    f"and goes on with {self._judge}"
                )
            return replace(before, labels=before.labels | self.labels)
        values = {key: getattr(self.settings, key) for key in _KEPT}
        kept = {key: str(value) for key, value in values.items() if value is not None and value is not False}
        run_id, commit = self.settings.run_id or str(uuid.uuid4()), _commit(self.settings.root)
        return RunInfo(run_id, time.time(), VERSION, self._judge, commit, selection, {}, kept, self.labels)

    def collected(self, info: RunInfo, collection: Collection) -> RunInfo:
        """`info` with the files and rows. A resumed run keeps those that it began with."""
        if not info.files:
            return replace(info, files=collection.files, rows=collection.rows)
        if changed := sorted({path for path, _ in info.files.items() ^ collection.files.items()}):
            warn(f"test files have changed since this run began: {', '.join(changed)}")
        moved = self._with_other_rows(collection)
        for function in sorted(moved):
            warn(f"{function} has other rows than before, or in another order, so all of them run again")
        # Its stored results are now from two orders, so no later resume may rely on them either.
        return replace(info, rows=info.rows | dict.fromkeys(moved, ""))

    def carried_over(self, collection: Collection) -> Iterator[Event]:
        """What a resumed run already has. A file that did not import has just had another try."""
        if self.resumed:
            moved = self._with_other_rows(collection)
            for result in self.resumed.results:
                if not (_was_cut_off(result) or result.spec.function_id in moved):
                    yield result
            yield from self.resumed.metrics
            yield from map(Notice, self.resumed.notices)
            groups = (each.group.id for each in self.resumed.groups)
            retried = {*collection.files, *groups, "collection", "the workers"}
            yield from (problem for problem in self.resumed.problems if problem.where not in retried)

    def spent(self) -> float:
        """The US dollars that a resumed run has paid to judges so far."""
        return sum(result.judge_usage.cost or 0 for result in self.resumed.results) if self.resumed else 0

    def _with_other_rows(self, collection: Collection) -> set[str]:
        """The functions whose finished tests no longer stand for the rows or cases that have their ids."""
        if not self.resumed:
            return set()
        before = self.resumed.info.rows
        moved = {name for name, digest in collection.rows.items() if before.get(name, digest) != digest}
        inputs = {
            item.spec: tuple(mask(inputs_of(choice.arguments for choice in item.choices)).items())
            for item in collection.items
            if item.spec.case_id is not None
        }
        by_id = {spec.id: given for spec, given in inputs.items()}
        anywhere = {(spec.function_id, given) for spec, given in inputs.items()}
        for result in self.resumed.results:
            function, given = result.spec.function_id, tuple(result.inputs.items())
            if given and by_id.get(result.spec.id, given) != given and (function, given) in anywhere:
                moved.add(function)
        return moved

    def vanished(self, selected: Iterable[str]) -> Iterator[Problem]:
        """A resumed run cannot pass if tests that it had still to run are gone."""
        if gone := self._unfinished().difference(selected):
            message = f"{counted(len(gone), 'test')} of this run can no longer be found, such as {min(gone)}"
            yield Problem("--resume", Failure("error", f"{message}; start a new run"))

    def _unfinished(self) -> set[str]:
        if not self.resumed:
            return set()
        return {*self.resumed.not_run, *(r.spec.id for r in self.resumed.results if _was_cut_off(r))}


def _was_cut_off(result: TestResult) -> bool:
    """A test that was in flight when the run's time was up has not finished."""
    return bool(result.failures) and all(failure.message.startswith(CUT_OFF) for failure in result.failures)


def checked_judge(settings: Config) -> str:
    """The judge's name. Settings under which it could give no verdict are a `UsageError`."""
    if not (settings.judge or os.environ.get("MERIT_API_BASE_URL")):
        return "local"
    from merit.judges.selection import check_judge, judge_name

    if not settings.replay:
        check_judge()
    return judge_name()


def _commit(root: Path) -> str | None:
    try:
        found = subprocess.run(
            ["git", "rev-parse", "HEAD"], cwd=root, capture_output=True, text=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return found.stdout.strip()
