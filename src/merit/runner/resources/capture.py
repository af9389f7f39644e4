"""Sends what a test prints to that test, by its context, so that concurrent tests never mix."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TextIO

from merit.core.display import shortened
from merit.core.runtime.running import RunningTest, current_test
from merit.core.secrets.masking import mask

_LONGEST_KEPT = 100_000


class Captured(NamedTuple):
    out: str
    err: str


class CapturedOutput:
    """The `captured_output` resource: what this test has written to `sys.stdout` and `sys.stderr`."""

    def __init__(self) -> None:
        self._pieces: list[tuple[str, str]] = []
        self._enabled = True

    def readouterr(self) -> Captured:
        """What was written since the last call, as `out` and `err`."""
        pieces, self._pieces = self._pieces, []
        return Captured(
            *("".join(text for to, text in pieces if to == stream) for stream in Captured._fields)
        )

    @contextmanager
    def disabled(self) -> Iterator[None]:
        """Let output through to the terminal inside the block."""
        before, self._enabled = self._enabled, False
        try:
            yield
        finally:
            self._enabled = before


def output_of(test: RunningTest) -> CapturedOutput:
    output: CapturedOutput = test.parts.setdefault(CapturedOutput, CapturedOutput())
    return output


def unread_output(test: RunningTest) -> str:
    output = test.parts.get(CapturedOutput)
    return shortened("".join(text for _, text in output._pieces), _LONGEST_KEPT) if output else ""


class _Router:
    """Stands in for a standard stream. Closing it does nothing, since the report still needs the real one."""

    def __init__(self, stream: TextIO, which: str, echo: bool) -> None:
        self._stream, self._which, self._echo = stream, which, echo
        self.buffer = _Bytes(self)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        test = current_test.get()
        output = output_of(test) if test and not test.finished else None
        if output and output._enabled:
            output._pieces.append((self._which, text))
        if self._echo or not (output and output._enabled):
            self._stream.write(mask(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def isatty(self) -> bool:
        return self._echo and self._stream.isatty()

    def close(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class _Bytes(io.BufferedIOBase):
    def __init__(self, router: _Router) -> None:
        self._router = router

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._router.write(bytes(data).decode(errors="backslashreplace"))
        return len(data)

    def close(self) -> None:
        pass


def route_output(echo: bool) -> None:
    """Call it before importing the user's files, which may hand the streams to their loggers.

    With `echo`, output also reaches the terminal as it is written. Without, a test cannot wait for input.
    """
    sys.stdout = _Router(sys.stdout, "out", echo)
    sys.stderr = _Router(sys.stderr, "err", echo)
    if not echo:
        sys.stdin = io.StringIO()
