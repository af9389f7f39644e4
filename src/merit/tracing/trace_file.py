"""The trace file: one line for each span, written as the span ends."""

import io
import os
import threading
from pathlib import Path

from merit.core.display import warn
from merit.core.errors import UsageError
from merit.core.runtime import patches

# Tells child processes which file their parent has begun, so that they add to it.
_BEGUN = "MERIT_TRACE_FILE_BEGUN"


class TraceFile:
    """Each line is one unbuffered append, so processes never mix lines and a kill loses none."""

    def __init__(self, path: Path, *, empty_first: bool) -> None:
        self.path = path
        self.opened = False
        self._empty_first = empty_first
        self._stream: io.FileIO | None = None
        self._broken = False
        # Reentrant, because garbage collection can end a span in the middle of a write.
        self._lock = threading.RLock()

    def open(self) -> io.FileIO:
        with self._lock:
            if self._stream is None:
                self._stream = open_for_appending(self.path)
                if self._empty_first and not self.opened and not self._begun_by_parent():
                    self.clear()
                    patches.set_variable(_BEGUN, f"{os.getpid()}:{self.path}")
                self.opened = True
            return self._stream

    def _begun_by_parent(self) -> bool:
        process, _, path = os.environ.get(_BEGUN, "").partition(":")
        return path == str(self.path) and process != str(os.getpid())

    def restart(self) -> None:
        """Open the file anew, as if for the first time."""
        with self._lock:
            self.close()
            self.opened = self._broken = False
            self._empty_first = True
            self.open()

    def clear(self) -> None:
        with self._lock:
            stream = self.open()
            # A terminal or a pipe has nothing to empty.
            if self.path.is_file():
                stream.truncate(0)

    def write(self, line: str) -> None:
        with self._lock:
            if self._broken:
                return
            try:
                self.open().write(f"{line}\n".encode())
            except (OSError, UsageError) as error:
                self._broken = True
                warn(f"no more spans go to {self.path}: {error}")

    def close(self) -> None:
        with self._lock:
            if self._stream:
                self._stream.close()
                self._stream = None


def open_for_appending(path: Path) -> io.FileIO:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return io.FileIO(path, "a")
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot write the trace file {path}: {error}. Choose another path.") from None
