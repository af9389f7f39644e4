"""Sends what a test prints to that test, by its context, so that concurrent tests never mix."""

import io
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TextIO

from merit.core.display import shortened
from merit.core.runtime import patches
from merit.core.runtime.platforms import system_status
from merit.core.runtime.running import RunningTest, current_test
from merit.core.secrets.masking import mask
from merit.runner.resources.child_output import ChildOutput

_LONGEST_KEPT = 100_000
# How many of the parameters of `Popen.__init__` come before `stdout`.
_BEFORE_STDOUT = 5


class Captured(NamedTuple):
    out: str
    err: str


class CapturedOutput:
    """The `captured_output` resource: what this test and its child processes have written.

    Example: `assert "retrying" not in captured_output.readouterr().err`.
    """

    def __init__(self) -> None:
        self._pieces: list[tuple[str, str]] = []
        self._enabled = True
        self._children: dict[str, ChildOutput] = {}
        self._process = os.getpid()

    def _add(self, stream: str, text: str) -> None:
        if os.getpid() != self._process:
            # A forked child has only a copy of the pieces, and reading would take the parent's output.
            os.write(self._file_for_children(stream), text.encode(errors="backslashreplace"))
            return
        self._read_children()
        self._pieces.append((stream, text))

    def _read_children(self) -> None:
        for stream, child in list(self._children.items()):
            if text := child.read():
                self._pieces.append((stream, text))

    def _file_for_children(self, stream: str) -> int:
        if stream not in self._children:
            self._children.setdefault(stream, ChildOutput())
        return self._children[stream].writer

    def readouterr(self) -> Captured:
        """What was written since the last call, as `out` and `err`."""
        self._read_children()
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
    if output is None:
        return ""
    output._read_children()
    if test.finished:
        output._children.clear()
    return shortened("".join(text for _, text in output._pieces), _LONGEST_KEPT)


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
            output._add(self._which, text)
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
    patches.replace(sys, "stdout", _Router(sys.stdout, "out", echo))
    patches.replace(sys, "stderr", _Router(sys.stderr, "err", echo))
    if not echo:
        patches.replace(sys, "stdin", io.StringIO())
        _route_children()


def _route_children() -> None:
    """What the children of no test write, such as a session's server, is shown when the run ends."""
    outside = CapturedOutput()

    def start(create: Callable[..., None], /, *args: Any, **options: Any) -> None:
        test = current_test.get()
        output = output_of(test) if test and not test.finished else outside
        for stream in Captured._fields if output._enabled and len(args) <= _BEFORE_STDOUT else ():
            target = options.get(f"std{stream}")
            if target is None or isinstance(target, _Router):
                options[f"std{stream}"] = output._file_for_children(target._which if target else stream)
        create(*args, **options)

    def fork(real_fork: Callable[[], int]) -> int:
        if (test := current_test.get()) and not test.finished:
            for stream in Captured._fields:
                output_of(test)._file_for_children(stream)
        return real_fork()

    def show_outside() -> None:
        for stream, text in zip((sys.stdout, sys.stderr), outside.readouterr(), strict=True):
            stream.write(text)

    patches.wrap(subprocess.Popen, "__init__", start)
    patches.wrap(os, "system", lambda _, command: system_status(subprocess.call(command, shell=True)))
    if hasattr(os, "fork"):
        patches.wrap(os, "fork", fork)
    patches.on_undo(show_outside)
