"""Opens the database, creating it if need be, and turns SQLite's faults into advice."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from merit.core.errors import MeritError
from merit.core.runtime.platforms import sqlite_uri

SCHEMA_VERSION = 1
# "MRIT": tells our databases from any other SQLite file that `--db-path` may name.
_APPLICATION_ID = 0x4D524954
LOCK_WAIT_SECONDS = 10.0
_RUN_SHIFT = 32

_ELSEWHERE = "choose another file with --db-path"
_ADVICE = {
    sqlite3.SQLITE_BUSY: f"another program holds a lock on it; close that program, or {_ELSEWHERE}",
    sqlite3.SQLITE_READONLY: f"it is read-only; make it and its folder writable, or {_ELSEWHERE}",
    sqlite3.SQLITE_CANTOPEN: f"check that it is a file in a folder that you may write to, or {_ELSEWHERE}",
    sqlite3.SQLITE_FULL: "the disk is full; free some space, for example with `merit runs prune`",
    sqlite3.SQLITE_IOERR: f"the disk may be full or failing; free some space, or {_ELSEWHERE}",
    sqlite3.SQLITE_CORRUPT: f"it is damaged, and was left as it is; move it away, or {_ELSEWHERE}",
    sqlite3.SQLITE_NOTADB: f"it is no database, and was left as it is; move it away, or {_ELSEWHERE}",
}
_LIKE_SQLITE: dict[int | None, int] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), sqlite3.SQLITE_FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), sqlite3.SQLITE_READONLY),
}


class StoreError(MeritError):
    """The database cannot be used. The message names the file, the cause and the remedy."""


def explain(error: Exception, path: Path) -> StoreError:
    """`error` as a user should hear of it. A ValueError comes from a stored record that cannot be read."""
    if isinstance(error, MeritError):
        return StoreError(str(error))
    code = sqlite3.SQLITE_CORRUPT if isinstance(error, ValueError) else _code(error)
    if isinstance(error, OSError):
        code = _LIKE_SQLITE.get(error.errno, sqlite3.SQLITE_CANTOPEN)
    return StoreError(f"cannot use the database {path} ({error}): {_ADVICE.get(code, _ELSEWHERE)}")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, ValueError) as error:
        raise explain(error, path) from error


@contextmanager
def transaction(database: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    with database:
        database.execute(f"BEGIN {mode}")
        yield


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def keys_of(run: int) -> tuple[int, int]:
    """The first and the last key that the results of the run with this number may have."""
    return run << _RUN_SHIFT, ((run + 1) << _RUN_SHIFT) - 1


def make_folder(folder: Path) -> None:
    """Create `folder`. One named `.merit` is ours alone, so it ignores itself in git."""
    folder.mkdir(parents=True, exist_ok=True)
    if folder.name == ".merit" and not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")


def connect(path: Path, *, create: bool) -> sqlite3.Connection | None:
    """A connection in autocommit mode. Without `create`, None if no run was ever stored at `path`."""
    if create:
        make_folder(path.parent)
    elif not path.exists():
        return None
    # SQLite would take a file of one byte for an empty database, and write over it.
    if path.is_file() and path.stat().st_size == 1:
        raise StoreError(f"cannot use the database {path}: {_ADVICE[sqlite3.SQLITE_NOTADB]}")
    # SQLite reads a WAL database through files beside it. A read-only folder cannot take them, and those
    # made for a read-only database would stay behind, read-only, after it has been made writable.
    writable = all(os.access(place, os.W_OK) for place in (path, path.parent))
    frozen = path.exists() and not writable and not Path(f"{path}-wal").exists()
    database = sqlite3.connect(
        sqlite_uri(path) + ("?immutable=1" if frozen else ""),
        uri=True,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    database.text_factory = lambda raw: raw.decode("utf-8", "surrogatepass")
    try:
        if _is_blank(database, path):
            if not create:
                database.close()
                return None
            _create(database, path)
        # A commit then survives the death of the process without waiting for the disk.
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA temp_store = MEMORY")
    except BaseException:
        database.close()
        raise
    return database


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def _is_blank(database: sqlite3.Connection, path: Path) -> bool:
    """Whether the file holds nothing yet. One that is not ours to write to is refused."""
    owner, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (owner, version, tables) == (0, 0, 0):
        return True
    if owner != _APPLICATION_ID:
        raise StoreError(f"{path} is another program's database, and was left as it is; {_ELSEWHERE}")
    if version > SCHEMA_VERSION:
        raise StoreError(
            f"{path} was written by a newer Merit (its format is version {version}, and this one reads "
            f"up to {SCHEMA_VERSION}); upgrade Merit, or {_ELSEWHERE}"
        )
    return False


def _create(database: sqlite3.Connection, path: Path) -> None:
    _set_file_modes(database)
    with transaction(database):
        if not _is_blank(database, path):
            return
        # executescript would commit first, and let a second process in.
        for statement in Path(__file__).with_name("schema.sql").read_text(encoding="utf-8").split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def _set_file_modes(database: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that these take, so runs that start together must retry."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            # Deleting then shrinks the file in place. VACUUM would need room for a copy, on a full disk.
            database.execute("PRAGMA auto_vacuum = FULL")
            database.execute("PRAGMA journal_mode = WAL").fetchall()
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
