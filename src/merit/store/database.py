"""The database of runs: naming, reading, reopening and deleting them."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from merit.core.errors import UsageError, suggest
from merit.core.records.codec import from_json
from merit.core.records.runs import ExitCode, MetricResult, Problem, RunInfo, RunRecord, Status, TestResult
from merit.store.claims import Claims
from merit.store.connection import connect, explained, keys_of, transaction
from merit.store.rows import Ending, RunSummary
from merit.store.spool import VALUES, Spool
from merit.store.writer import RunWriter

_LONGEST_ID = 200
# Readers use `all_results`, which adds the rows that wait in spools and needs no right to write.
_VIEW = (
    "CREATE TEMP TABLE IF NOT EXISTS spooled (key INTEGER PRIMARY KEY, test TEXT, status TEXT, data TEXT)",
    "CREATE TEMP VIEW IF NOT EXISTS all_results AS SELECT * FROM spooled"
    " UNION ALL SELECT * FROM results WHERE key NOT IN (SELECT key FROM spooled)",
    "DELETE FROM spooled",
)


class NoRunsError(UsageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"no runs are stored in {path}; run `merit test` first, or name a file with --db-path"
        )


class Store:
    """Runs in one SQLite file, which several processes may use at once. A fault is a `StoreError`."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self._database = database
        self._claims = Claims(path)
        self._writers: list[RunWriter] = []

    @classmethod
    def open(cls, path: Path, *, create: bool = True) -> Self:
        """Without `create`, a path at which no run was ever stored is a `NoRunsError`."""
        with explained(path):
            path = path.resolve()
            database = connect(path, create=create)
        if database is None:
            raise NoRunsError(path)
        return cls(database, path)

    def close(self) -> None:
        for writer in self._writers:
            writer.close()
        self._claims.release_all()
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def writer(self) -> RunWriter:
        """Raises at once if the database cannot be written to, before a run has cost anything."""
        with explained(self.path), transaction(self._database):
            self._database.execute("DELETE FROM runs WHERE number = 0")
        self._writers.append(RunWriter(self._database, self.path, self._claims))
        return self._writers[-1]

    def reserve(self, run_id: str) -> None:
        """Hold an id that the user chose for a new run, or refuse it."""
        means_another = run_id.startswith("latest") or run_id.lower().endswith(".json")
        if means_another or not (0 < len(run_id) <= _LONGEST_ID and run_id.isprintable()):
            raise UsageError(
                f"--run-id must be 1 to {_LONGEST_ID} printable characters that neither begin with `latest` "
                f"nor end in `.json`, not {run_id[:_LONGEST_ID]!r}"
            )
        with explained(self.path):
            self._claims.take(run_id)
        if run_id in self.ids():
            raise UsageError(
                f"there is already a run {run_id}; choose another --run-id, or go on with --resume {run_id}"
            )

    def resume(self, name: str) -> RunRecord:
        """What a run has so far. Until `close`, no other process can resume it."""
        run_id = self.resolve(name)
        with explained(self.path):
            self._claims.take(run_id)
        return self.load(run_id)

    def resolve(self, name: str) -> str:
        """The id of the run named by an id, a unique prefix, `latest`, or `latest~N` for N runs earlier."""
        ids = self.ids()
        if not ids:
            raise NoRunsError(self.path)
        if name in ids:
            return name
        if name == "latest" or name.startswith("latest~"):
            by_age = {f"latest~{age}": run_id for age, run_id in enumerate(ids)} | {"latest": ids[0]}
            if name not in by_age:
                raise UsageError(f"no run `{name}` in {self.path}: the oldest is `latest~{len(ids) - 1}`")
            return by_age[name]
        found = [run_id for run_id in ids if name and run_id.startswith(name)]
        if not found:
            hint = suggest(name, ["latest", *ids]) or "; `merit runs` lists them"
            raise UsageError(f"no run `{name}` in {self.path}{hint}")
        if len(found) > 1:
            shown = ", ".join(found[:5]) + (", ..." if found[5:] else "")
            raise UsageError(f"`{name}` begins the ids of {len(found)} runs ({shown}); give more of it")
        return found[0]

    def load(self, run_id: str) -> RunRecord:
        """The whole run, finished or not, with its results in collection order."""
        with self._snapshot():
            run, info, exit_code, seconds, ending_data, selected = self._row(
                "number, info, exit_code, seconds, ending, selected", run_id
            )
            rows = self._database.execute(
                "SELECT data FROM all_results WHERE key BETWEEN ? AND ?", keys_of(run)
            )
            found = {result.spec.id: result for result in (from_json(TestResult, data) for (data,) in rows)}
            tests = json.loads(selected)
            not_run = tuple(test for test in tests if test not in found)
            results = (*(found.pop(test) for test in tests if test in found), *found.values())
            if ending_data is not None:
                ending = from_json(Ending, ending_data)
            else:
                live = self._claims.is_taken(run_id)
                ending = Ending(stopped="the run is still going" if live else "the run was killed")
            return RunRecord(
                info=from_json(RunInfo, info),
                results=results,
                problems=self._problems(run),
                groups=ending.groups,
                metrics=self._metrics(run),
                not_run=not_run,
                stopped=ending.stopped,
                seconds=seconds,
                exit_code=exit_code,
                notices=ending.notices,
            )

    def summaries(self, limit: int | None = None) -> list[RunSummary]:
        """The newest runs first."""
        with self._snapshot():
            return [self._summary(run_id) for run_id in self.ids()[:limit]]

    def history(self, run_id: str, limit: int = 19) -> list[RunSummary]:
        """The runs that came just before this one, oldest first. A run from elsewhere has none."""
        with self._snapshot():
            ids = self.ids()
            earlier = ids[ids.index(run_id) + 1 :] if run_id in ids else []
            return [self._summary(other) for other in reversed(earlier[:limit])]

    def ids(self) -> list[str]:
        """The newest first."""
        with explained(self.path):
            rows = self._database.execute("SELECT id FROM runs ORDER BY number DESC")
            return [run_id for (run_id,) in rows]

    def last_failed(self) -> set[str]:
        """What failed the last time that it was tried: tests and groups by id, files, and gates by key."""
        execute, failed = self._database.execute, set[str]()
        with self._snapshot():
            for run, info, ending in execute(
                "SELECT number, info, ending FROM runs ORDER BY number"
            ).fetchall():
                groups = from_json(Ending, ending).groups if ending else ()
                tried = {
                    *from_json(RunInfo, info).files,
                    *(g.group.id for g in groups if g.state != "partial"),
                }
                failed = (failed - tried) | (tried & {problem.where for problem in self._problems(run)})
                for metric in self._metrics(run):
                    if not all(gate.held for gate in metric.gates):
                        failed.add(metric.key)
                    elif not metric.partial:
                        failed.discard(metric.key)
            rows = execute("SELECT test, status, max(key) FROM all_results GROUP BY test")
            return failed | {test for test, status, _ in rows if Status(status).fails_run}

    def forget(self, run_id: str) -> None:
        """Take back a run that was refused before it had any test."""
        with explained(self.path):
            self._database.execute("DELETE FROM runs WHERE id = ? AND size = 0", (run_id,))

    def prune(self, keep: int) -> tuple[int, int]:
        """Delete all but the newest runs and those in progress. Returns the runs and the bytes that went."""
        execute, before, deleted = self._database.execute, self._size(), 0
        with explained(self.path):
            # Some builds of SQLite would first copy each freed page to the log, as zeros.
            execute("PRAGMA secure_delete = FAST").fetchall()
            for run, run_id in execute("SELECT number, id FROM runs ORDER BY number DESC").fetchall()[keep:]:
                if self._claims.is_taken(run_id):
                    continue
                self._claims.take(run_id)
                with transaction(self._database):
                    execute("DELETE FROM results WHERE key BETWEEN ? AND ?", keys_of(run))
                    execute("DELETE FROM problems WHERE run = ?", (run,))
                    execute("DELETE FROM metrics WHERE run = ?", (run,))
                    execute("DELETE FROM runs WHERE number = ?", (run,))
                Spool(self.path, run).remove()
                self._claims.release(run_id)
                execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                deleted += 1
        return deleted, max(0, before - self._size())

    @contextmanager
    def _snapshot(self) -> Iterator[None]:
        """Reads in here see one state of the database, whatever other runs write meanwhile."""
        with explained(self.path):
            # Spools are read first, since a row moves from there to the database.
            unended = self._database.execute("SELECT number FROM runs WHERE exit_code IS NULL").fetchall()
            waiting = [row for (run,) in unended for row in Spool(self.path, run).rows()]
            with transaction(self._database, "DEFERRED"):
                for statement in _VIEW:
                    self._database.execute(statement)
                self._database.executemany(f"INSERT OR REPLACE INTO spooled {VALUES}", waiting)
                yield

    def _size(self) -> int:
        size = 0
        for file in (self.path, Path(f"{self.path}-wal")):
            with suppress(OSError):
                size += file.stat().st_size
        return size

    def _row(self, columns: str, run_id: str) -> Any:
        row = self._database.execute(f"SELECT {columns} FROM runs WHERE id = ?", (run_id,)).fetchone()
        if row is None:
            raise UsageError(f"no run `{run_id}` in {self.path}; `merit runs` lists them")
        return row

    def _problems(self, run: int) -> tuple[Problem, ...]:
        rows = self._database.execute("SELECT data FROM problems WHERE run = ? ORDER BY rowid", (run,))
        # A resumed run meets a file that does not import for a second time.
        return tuple(dict.fromkeys(from_json(Problem, data) for (data,) in rows))

    def _metrics(self, run: int) -> tuple[MetricResult, ...]:
        rows = self._database.execute("SELECT data FROM metrics WHERE run = ? ORDER BY rowid", (run,))
        metrics = (from_json(MetricResult, data) for (data,) in rows)
        return tuple({metric.key: metric for metric in metrics}.values())

    def _summary(self, run_id: str) -> RunSummary:
        run, info, size, exit_code, seconds = self._row("number, info, size, exit_code, seconds", run_id)
        rows = self._database.execute(
            "SELECT status, count(*) FROM all_results WHERE key BETWEEN ? AND ? GROUP BY status", keys_of(run)
        )
        counts = {Status(status): number for status, number in rows}
        not_run = max(0, size - sum(counts.values()))
        was_stopped = exit_code in (ExitCode.INTERRUPTED, ExitCode.TERMINATED) and not size
        running = exit_code is None and self._claims.is_taken(run_id)
        return RunSummary(
            info=from_json(RunInfo, info),
            state="running"
            if running
            else "unfinished"
            if exit_code is None or not_run or was_stopped
            else "finished",
            counts=counts,
            not_run=not_run,
            problems=len(self._problems(run)),
            metrics=self._metrics(run),
            seconds=seconds,
            exit_code=exit_code,
        )
