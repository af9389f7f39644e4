"""Writes a run's events to the database as they happen."""

import json
import math
import sqlite3
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from merit.core.display import notify
from merit.core.records.codec import from_json, to_json
from merit.core.records.runs import MetricResult, Problem, RunRecord, TestResult
from merit.core.runtime.events import Event, RunFinished, RunStarted
from merit.store.claims import Claims
from merit.store.connection import StoreError, explain, keys_of, transaction
from merit.store.rows import Ending
from merit.store.spool import VALUES, Row, Spool, row_of

_PUT_RESULT = f"INSERT OR REPLACE INTO results {VALUES}"
_PUT_PROBLEM = "INSERT INTO problems VALUES (?, ?)"
_PUT_METRIC = "INSERT INTO metrics VALUES (?, ?)"
_SECONDS_BETWEEN_COMMITS = 0.5


class RunWriter:
    """A listener that has put each event on disk by the time it returns, and never raises.

    After a fault it lets the run go on, and tries once more with the whole run at the end.
    `failed` says what is wrong for as long as the database lacks part of the run.
    """

    def __init__(self, database: sqlite3.Connection, path: Path, claims: Claims) -> None:
        self.failed: str | None = None
        self._database, self._path, self._claims = database, path, claims
        self._lock = threading.RLock()
        self._start: RunStarted | None = None
        self._run = 0
        self._spool: Spool | None = None
        self._waiting: list[Row] = []
        self._next_commit = -math.inf
        self._clock_zero = 0.0
        self._keys: dict[str, int] = {}
        self._new_keys = count()

    def __call__(self, event: Event) -> None:
        with self._lock:
            try:
                if isinstance(event, TestResult):
                    self._add(event)
                elif isinstance(event, RunStarted):
                    self._start = event
                    self._begin(event)
                elif isinstance(event, RunFinished):
                    self._finish(event.record)
                elif isinstance(event, Problem | MetricResult) and not self.failed:
                    self._put(event)
            except Exception as error:
                if not self.failed:
                    self.failed = str(explain(error, self._path))
                    notify(f"error: the run is not being stored in full: {self.failed}")

    def close(self) -> None:
        if self._spool:
            self._spool.close()

    def _row(self, result: TestResult) -> Row:
        test = result.spec.id
        key = self._keys[test] = self._keys.get(test) or next(self._new_keys)
        return row_of(key, result)

    def _add(self, result: TestResult) -> None:
        """The spool goes on taking results while the database does not, as when it is locked."""
        if self._spool is None:
            return
        row = self._row(result)
        self._waiting.append(row)
        self._spool.add(row)
        if time.monotonic() >= self._next_commit and not self.failed:
            self._commit(self._spool)
            self._next_commit = time.monotonic() + _SECONDS_BETWEEN_COMMITS

    def _commit(self, spool: Spool) -> None:
        with transaction(self._database):
            self._database.executemany(_PUT_RESULT, self._waiting)
            self._database.execute(
                "UPDATE runs SET seconds = ? WHERE number = ?",
                (time.monotonic() - self._clock_zero, self._run),
            )
        self._waiting.clear()
        spool.remove()

    def _put(self, event: Problem | MetricResult) -> None:
        statement = _PUT_PROBLEM if isinstance(event, Problem) else _PUT_METRIC
        self._database.execute(statement, (self._run, to_json(event)))

    def _begin(self, start: RunStarted) -> Spool:
        """Add the run or, if its id is known, reopen it."""
        self._claims.take(start.info.id)
        execute = self._database.execute
        row = (to_json(start.info), len(start.selected), json.dumps(start.selected), start.info.id)
        with transaction(self._database):
            known = execute("SELECT 1 FROM runs WHERE id = ?", row[-1:]).fetchone()
            execute(
                "INSERT INTO runs (info, size, selected, id) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET (info, size, selected) = (excluded.info, excluded.size, excluded.selected),"
                " exit_code = NULL, ending = NULL",
                row,
            )
            run, seconds = execute("SELECT number, seconds FROM runs WHERE id = ?", row[-1:]).fetchone()
            spool = Spool(self._path, run)
            if known:
                self._database.executemany(_PUT_RESULT, spool.rows())
            else:
                # Left by an earlier database of the same name.
                spool.remove()
            self._keys = dict(
                execute("SELECT test, key FROM results WHERE key BETWEEN ? AND ?", keys_of(run))
            )
        spool.remove()
        self._run, self._spool, self._clock_zero = run, spool, time.monotonic() - seconds
        self._new_keys = count(max(self._keys.values(), default=keys_of(run)[0]) + 1)
        return spool

    def _settle(self, results: Sequence[TestResult]) -> None:
        """A result that is stored changes only its status: the final record may have dropped its spans."""
        execute = self._database.execute
        stored = dict(
            execute("SELECT test, status FROM results WHERE key BETWEEN ? AND ?", keys_of(self._run))
        )
        for result in results:
            status = stored.pop(result.spec.id, None)
            if status is None:
                execute(_PUT_RESULT, self._row(result))
            elif status != result.status:
                key = self._keys[result.spec.id]
                (data,) = execute("SELECT data FROM results WHERE key = ?", (key,)).fetchone()
                execute(_PUT_RESULT, row_of(key, replace(from_json(TestResult, data), status=result.status)))
        for test in stored:
            execute("DELETE FROM results WHERE key = ?", (self._keys[test],))

    def _finish(self, record: RunRecord) -> None:
        """Complete the stored run from `record`."""
        if not self._path.exists():
            raise StoreError(f"{self._path} was deleted during the run; keep it elsewhere with --db-path")
        finished = [result.spec.id for result in record.results]
        spool = self._spool or self._begin(
            self._start or RunStarted(record.info, (*finished, *record.not_run))
        )
        self._commit(spool)
        execute, run = self._database.execute, self._run
        with transaction(self._database):
            self._settle(record.results)
            execute("DELETE FROM problems WHERE run = ?", (run,))
            execute("DELETE FROM metrics WHERE run = ?", (run,))
            for problem in record.problems:
                self._put(problem)
            for metric in record.metrics:
                self._put(metric)
            ending = Ending(record.groups, record.stopped, record.notices)
            execute(
                "UPDATE runs SET exit_code = ?, seconds = ?, ending = ? WHERE number = ?",
                (record.exit_code, record.seconds, to_json(ending), run),
            )
        if self.failed:
            self.failed = None
            notify("the database works again, and the whole run is stored")
