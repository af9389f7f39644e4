"""Verdicts in one SQLite file. It is only a cache: a fault costs one warning, and never a verdict."""

import dataclasses
import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from merit.core.display import warn
from merit.core.errors import MeritError
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.core.secrets.masking import mask

# The name carries the format's version, so that two releases can share a folder.
_FILE = "verdicts-1.db"
# No write-ahead log: it needs shared memory, which machines that mount one home folder over NFS lack.
_SCHEMA = """
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = DELETE;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS verdicts (key BLOB PRIMARY KEY, used REAL NOT NULL, result TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS by_use ON verdicts (used);
"""
_LOCK_SECONDS = 5.0
# A hit is written down at most this often, so that a rerun only reads.
_TOUCH_SECONDS = 24 * 3600
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def cache_file() -> Path:
    if folder := os.environ.get("MERIT_CACHE_DIR"):
        return Path(folder).expanduser() / _FILE
    import platformdirs

    return platformdirs.user_cache_path("merit") / _FILE


class VerdictCache:
    def __init__(self, file: Path, megabytes: float) -> None:
        self._file = file
        self._max_bytes = megabytes * 1e6
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._warned = False
        self._off = False

    def get(self, key: bytes) -> PredicateResult | None:
        with self._surviving():
            if self._off:
                return None
            database = self._connect()
            row = database.execute("SELECT used, result FROM verdicts WHERE key = ?", (key,)).fetchone()
            if row:
                if time.time() - row[0] > _TOUCH_SECONDS:
                    database.execute("UPDATE verdicts SET used = ? WHERE key = ?", (time.time(), key))
                return _decode(row[1])
        return None

    def put(self, key: bytes, result: PredicateResult) -> None:
        text = json.dumps(dataclasses.asdict(mask(result)), default=_plain)
        with self._surviving():
            if self._off or len(text) > self._max_bytes / 2:
                return
            database = self._connect()
            database.execute("REPLACE INTO verdicts VALUES (?, ?, ?)", (key, time.time(), text))
            while _size(database) > self._max_bytes and _drop_oldest(database):
                pass

    def clear(self) -> int:
        """Remove every verdict, and say how many there were. Other processes may have the file open."""
        if not self._file.exists():
            return 0
        try:
            try:
                count = self._connect().execute("DELETE FROM verdicts").rowcount
            except sqlite3.Error as error:
                if not _is_damage(error):
                    raise
                self._remove()
                return 0
        except (sqlite3.Error, OSError) as error:
            raise MeritError(f"cannot clear the verdict cache {self._file}: {error}") from None
        self.close()
        return count

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            # Private, since verdicts quote the texts under test.
            with suppress(FileExistsError):
                self._file.touch(0o600, exist_ok=False)
            self._connection = sqlite3.connect(
                self._file, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
            _prepare(self._connection)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _remove(self) -> None:
        self._disconnect()
        for suffix in ("", "-journal", "-wal", "-shm"):
            Path(f"{self._file}{suffix}").unlink(missing_ok=True)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError, ValueError, TypeError, KeyError) as error:
                self._disconnect()
                self._off = True
                if _is_damage(error) and not self._warned:
                    with suppress(OSError):
                        self._remove()
                        self._off = False
                if not self._warned:
                    remedy = "going on without it" if self._off else "starting a new one"
                    warn(f"cannot use the verdict cache {self._file} ({error}); {remedy}")
                self._warned = True


def _prepare(database: sqlite3.Connection) -> None:
    # SQLite does not wait for its lock while it changes the journal mode of an earlier release's file.
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            database.executescript(_SCHEMA)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGED
    return not isinstance(error, OSError)


def _size(database: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(database.execute(query).fetchone()[0])


def _drop_oldest(database: sqlite3.Connection) -> int:
    tenth = "SELECT rowid FROM verdicts ORDER BY used LIMIT (SELECT count(*) / 10 + 1 FROM verdicts)"
    return database.execute(f"DELETE FROM verdicts WHERE rowid IN ({tenth})").rowcount


def _plain(value: Any) -> object:
    """A user's judge may put numpy's scalars in its evidence."""
    return value.item() if hasattr(value, "item") else str(value)


def _decode(text: str) -> PredicateResult:
    fields = json.loads(text)
    for item in fields["evidence"]:
        for span in ("actual_span", "reference_span"):
            item[span] = item[span] and tuple(item[span])
    fields["evidence"] = tuple(Evidence(**item) for item in fields["evidence"])
    return PredicateResult(**fields)


_open: dict[tuple[object, ...], VerdictCache] = {}


def open_cache(megabytes: float) -> VerdictCache:
    # A connection must not be used on both sides of a fork.
    place = (os.getpid(), os.environ.get("MERIT_CACHE_DIR"), os.environ.get("XDG_CACHE_HOME"), megabytes)
    return _open.get(place) or _open.setdefault(place, VerdictCache(cache_file(), megabytes))


def close_caches() -> None:
    for cache in list(_open.values()):
        cache.close()
