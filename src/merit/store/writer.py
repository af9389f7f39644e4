"""Writes a run's events to the database as they happen."""

import json
import sqlite3
import threading
from itertools import count
from pathlib import Path

from merit.core.codec import to_json
from merit.core.display import notify
from merit.core.events import Event, RunFinished, RunStarted
from merit.core.records import MetricResult, Problem, RunRecord, TestResult
from merit.store.claims import Claims
from merit.store.connection import StoreError, explain, keys_of, transaction
from merit.store.rows import Ending

# The id is bound as bytes because it may hold a lone surrogate, which sqlite3 refuses in text.
_PUT_RESULT = "INSERT OR REPLACE INTO results VALUES (?, CAST(? AS TEXT), ?, ?)"
_PUT_PROBLEM = "INSERT INTO problems VALUES (?, ?)"
_PUT_METRIC = "INSERT INTO metrics VALUES (?, ?)"


class RunWriter:
    """A listener that has committed each event by the time it returns, and never raises.

    After a fault it lets the run go on, and tries once more with the whole run at the end.
    `failed` says what is wrong for as long as the database lacks part of the run.
    """

    def __init__(self, database: sqlite3.Connection, path: Path, claims: Claims) -> None:
        self.failed: str | None = None
        self._database, self._path, self._claims = database, path, claims
        self._cursor = database.cursor()
        self._lock = threading.RLock()
        self._start: RunStarted | None = None
        self._run = 0
        self._keys: dict[str, int] = {}
        self._new_keys = count()
        self._written: dict[str, TestResult] = {}

    def __call__(self, event: Event) -> None:
        with self._lock:
            try:
                if isinstance(event, RunFinished):
                    self._finish(event.record)
                elif not self.failed:
                    self._write(event)
            except Exception as error:
                if not self.failed:
                    self.failed = str(explain(error, self._path))
                    notify(f"error: results are not being stored: {self.failed}")

    def _write(self, event: RunStarted | TestResult | Problem | MetricResult) -> None:
        if isinstance(event, TestResult):
            self._put(event)
        elif isinstance(event, RunStarted):
            self._start = event
            self._begin(event)
        else:
            statement = _PUT_PROBLEM if isinstance(event, Problem) else _PUT_METRIC
            self._database.execute(statement, (self._run, to_json(event)))

    def _put(self, result: TestResult) -> None:
        test = result.spec.id
        key = self._keys.get(test) or next(self._new_keys)
        self._cursor.execute(
            _PUT_RESULT, (key, test.encode("utf-8", "surrogatepass"), str(result.status), to_json(result))
        )
        self._keys[test], self._written[test] = key, result

    def _begin(self, start: RunStarted) -> None:
        """Add the run or, if its id is known, reopen it."""
        self._claims.take(start.info.id)
        row = (to_json(start.info), len(start.selected), json.dumps(start.selected), start.info.id)
        with transaction(self._database):
            self._database.execute(
                "INSERT INTO runs (info, size, selected, id) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET (info, size, selected) = (excluded.info, excluded.size, excluded.selected),"
                " exit_code = NULL, ending = NULL",
                row,
            )
            (run,) = self._database.execute("SELECT number FROM runs WHERE id = ?", row[-1:]).fetchone()
            self._keys = dict(
                self._database.execute(
                    "SELECT test, key FROM results WHERE key BETWEEN ? AND ?", keys_of(run)
                )
            )
        self._run = run
        self._new_keys = count(max(self._keys.values(), default=keys_of(run)[0]) + 1)

    def _finish(self, record: RunRecord) -> None:
        """Make the stored run equal to `record`, whose results may differ from those announced."""
        if not self._path.exists():
            raise StoreError(f"{self._path} was deleted during the run; keep it elsewhere with --db-path")
        tests = (*(result.spec.id for result in record.results), *record.not_run)
        if not self._run:
            self._begin(self._start or RunStarted(record.info, tests))
        execute, run = self._database.execute, self._run
        with transaction(self._database):
            for result in record.results:
                if self._written.get(result.spec.id) is not result:
                    self._put(result)
            for test in self._keys.keys() - tests[: len(record.results)]:
                execute("DELETE FROM results WHERE key = ?", (self._keys[test],))
            execute("DELETE FROM problems WHERE run = ?", (run,))
            execute("DELETE FROM metrics WHERE run = ?", (run,))
            for problem in record.problems:
                self._write(problem)
            for metric in record.metrics:
                self._write(metric)
            execute(
                "UPDATE runs SET exit_code = ?, seconds = ?, ending = ? WHERE number = ?",
                (record.exit_code, record.seconds, to_json(Ending(record.groups, record.stopped)), run),
            )
        if self.failed:
            self.failed = None
            notify("the database works again, and the whole run is stored")
