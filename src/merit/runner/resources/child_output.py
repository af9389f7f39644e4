"""Where child processes write while their output is captured."""

import os
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path
from typing import TextIO


class ChildOutput:
    """A temporary file that child processes write to. Unlike a pipe, it never makes them wait."""

    def __init__(self) -> None:
        self.writer, path = tempfile.mkstemp(prefix="merit-")
        self._reader = Path(path).open(encoding="utf-8", errors="backslashreplace")  # noqa: SIM115
        _delete(path)
        weakref.finalize(self, _close, self.writer, self._reader, path)

    def read(self) -> str:
        return self._reader.read()


def _close(writer: int, reader: TextIO, path: str) -> None:
    os.close(writer)
    reader.close()
    _delete(path)


def _delete(path: str) -> None:
    # Windows refuses while the file is open.
    with suppress(OSError):
        Path(path).unlink()
