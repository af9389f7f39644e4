"""Tells a run that a live process is writing from one whose process died.

A claim is an exclusive lock on an empty SQLite file beside the database. That works on every platform,
is not inherited by a test's child processes, and ends with the process, however that dies.
"""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

from merit.core.errors import UsageError
from merit.core.runtime.platforms import sqlite_uri
from merit.store.connection import is_busy

# Long enough to outlast another process that only looks at the claim.
_WAIT_SECONDS = 0.5


class Claims:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._held: dict[str, sqlite3.Connection] = {}

    def take(self, run_id: str) -> None:
        if run_id in self._held:
            return
        lock = sqlite3.connect(
            self._file(run_id), timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if is_busy(error):
                raise UsageError(
                    f"run {run_id} is still running in another process; wait for it to end, or stop it"
                ) from None
            raise
        self._held[run_id] = lock

    def is_taken(self, run_id: str) -> bool:
        try:
            with closing(
                sqlite3.connect(f"{sqlite_uri(self._file(run_id))}?mode=ro", timeout=0, uri=True)
            ) as lock:
                lock.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            return is_busy(error)
        return False

    def release(self, run_id: str) -> None:
        self._held.pop(run_id).close()
        with suppress(OSError):
            self._file(run_id).unlink()

    def release_all(self) -> None:
        for run_id in list(self._held):
            self.release(run_id)

    def _file(self, run_id: str) -> Path:
        return Path(f"{self._database}-{zlib.crc32(run_id.encode()):08x}.lock")
