"""A run's identity, and what it takes over from stored runs."""

import os
import subprocess
import time
import uuid
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, replace
from pathlib import Path

from merit import config
from merit.config import Config
from merit.core.display import counted, notify, warn
from merit.core.errors import UsageError
from merit.core.records.runs import Failure, Problem, RunInfo, RunRecord, Selection, TestResult
from merit.core.runtime.events import Event
from merit.core.version import VERSION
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
            if any(
                given and given != kept for given, kept in zip(astuple(asked), astuple(stored), strict=True)
            ):
                raise UsageError(
                    "--resume goes on with the run's own tests, so it takes no other paths, -k or tags"
                )
            if self.resumed.exit_code is not None and not self._unfinished():
                notify(f"the run {self.resumed.info.id} had already finished; its tests are not run again")
            return stored
        if self.store and self.settings.last_failed:
            if not (failed := self.store.last_failed()):
                notify("no test failed the last time that it ran")
            return replace(asked, only=tuple(sorted(failed)))
        return asked

    def info(self, selection: Selection, files: Mapping[str, str]) -> RunInfo:
        if not self.resumed:
            run_id, commit = self.settings.run_id or str(uuid.uuid4()), _commit(self.settings.root)
            kept = {
                key: str(value)
                for key in _KEPT
                if (value := getattr(self.settings, key)) is not None and value is not False
            }
            return RunInfo(
                run_id, time.time(), VERSION, self._judge, commit, selection, dict(files), kept, self.labels
            )
        before = self.resumed.info
        if changed := sorted({path for path, _ in before.files.items() ^ files.items()}):
            warn(f"test files have changed since this run began: {', '.join(changed)}")
        if before.judge != self._judge:
            warn(f"the judge has changed: this run began with {before.judge}, and goes on with {self._judge}")
        return replace(before, labels=before.labels | self.labels)

    def carried_over(self, files: Mapping[str, str]) -> Iterator[Event]:
        """What a resumed run already has. A file that did not import has just had another try."""
        if self.resumed:
            yield from (result for result in self.resumed.results if not _was_cut_off(result))
            yield from self.resumed.metrics
            retried = {*files, "collection", "the workers"}
            yield from (problem for problem in self.resumed.problems if problem.where not in retried)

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
