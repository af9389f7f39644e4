"""Holds a run's newest results until they are committed.

A commit costs a fifth of what a plain test does, and appending a line a fiftieth. So results that come in
quick succession are committed together, and wait in a file beside the database, where they outlive a kill.
"""

import io
from contextlib import suppress
from pathlib import Path

from merit.core.records.codec import from_json, to_json
from merit.core.records.runs import TestResult

# A row of the results table: key, test, status and data. The test's id is bound as bytes because it may
# hold a lone surrogate, which sqlite3 refuses in text.
Row = tuple[int, bytes, str, str]
VALUES = "VALUES (?, CAST(? AS TEXT), ?, ?)"


def row_of(key: int, result: TestResult) -> Row:
    return key, result.spec.id.encode("utf-8", "surrogatepass"), str(result.status), to_json(result)


class Spool:
    def __init__(self, database: Path, run: int) -> None:
        self._path = Path(f"{database}-{run}.spool")
        self._file: io.FileIO | None = None

    def add(self, row: Row) -> None:
        if self._file is None:
            self._file = io.FileIO(self._path, "a")
        line = f"{row[0]} {row[3]}\n".encode()
        # After a short write, the next one raises and names the cause.
        while line:
            line = line[self._file.write(line) :]

    def rows(self) -> list[Row]:
        """The rows up to the first that a kill, a full disk or a power cut left incomplete."""
        rows: list[Row] = []
        with suppress(FileNotFoundError, ValueError):
            for line in self._path.read_bytes().splitlines():
                key, data = line.decode().split(" ", 1)
                rows.append(row_of(int(key), from_json(TestResult, data)))
        return rows

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def remove(self) -> None:
        self.close()
        # Windows refuses while a reader has it open. Rows that stay are in the database too, so do no harm.
        with suppress(OSError):
            self._path.unlink()
