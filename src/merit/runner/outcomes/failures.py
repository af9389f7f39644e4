"""Turns an exception or a stack into a `Failure` that points at the user's line."""

import os
import traceback
from collections.abc import Sequence
from traceback import FrameSummary, StackSummary, TracebackException
from typing import Literal

from merit import config
from merit.core.display import shortened
from merit.core.errors import MeritError
from merit.core.records.runs import Failure
from merit.core.runtime.paths import is_merits, is_users, relative

LONGEST_MESSAGE = 10_000
_LONGEST_DETAILS = 30_000
_ENTRIES = tuple(f"scheduling{os.sep}{name}.py" for name in ("attempts", "main_loop", "worker_thread"))


def in_project(filename: str) -> str:
    return relative(filename, config.current().root)


def text_of(value: object) -> str:
    try:
        return shortened(str(value), LONGEST_MESSAGE)
    except Exception as error:
        return f"<str() of a {type(value).__name__} raised {type(error).__name__}>"


def failure_at(
    kind: Literal["assert", "error", "timeout"],
    message: str,
    stack: Sequence[FrameSummary],
    details: str = "",
) -> Failure:
    """Located at the innermost frame of the user's own code."""
    frame = next((frame for frame in reversed(stack) if is_users(frame.filename)), None)
    details = shortened(details.replace(f'File "{config.current().root}{os.sep}', 'File "'), _LONGEST_DETAILS)
    if frame is None:
        return Failure(kind, message, details=details.rstrip())
    return Failure(kind, message, in_project(frame.filename), frame.lineno, frame.line, details.rstrip())


def inside_attempt(stack: Sequence[FrameSummary]) -> StackSummary:
    """A live stack from where the runner called the user's code. The `merit` script lies before that."""
    entries = (index for index, frame in enumerate(stack) if frame.filename.endswith(_ENTRIES))
    return _shown(stack[max(entries, default=0) :])


def stopped_at(message: str, stack: Sequence[FrameSummary]) -> Failure:
    shown = inside_attempt(stack)
    return failure_at("timeout", message, shown, "".join(shown.format()) if len(shown) > 1 else "")


def error_of(error: BaseException, during: str = "") -> Failure:
    """An error with its traceback. Merit's own errors say all in their message, and get none."""
    name, text = type(error).__name__, text_of(error)
    if isinstance(error, SystemExit):
        text = f"the code tried to end the process, with exit code {error.code!r}"
    message = during + (text if type(error) is MeritError else f"{name}: {text}" if text else name)
    if isinstance(error, SyntaxError) and error.filename and is_users(error.filename):
        stack = [FrameSummary(error.filename, error.lineno, "", line=error.text)]
        return failure_at("error", f"{during}{name}: {error.msg}", stack)
    report = TracebackException.from_exception(error)
    _trim(report)
    plain = (isinstance(error, MeritError) or not (report.stack or report.exceptions)) and not error.__cause__
    return failure_at("error", message, report.stack, "" if plain else "".join(report.format()))


def stack_of(error: BaseException) -> StackSummary:
    return _shown(traceback.extract_tb(error.__traceback__))


def _trim(first: TracebackException) -> None:
    reports = [first]
    for report in reports:
        report.stack = _shown(report.stack)
        reports += filter(None, (report.__cause__, report.__context__, *(report.exceptions or ())))


def _shown(stack: Sequence[FrameSummary]) -> StackSummary:
    """From the user's first frame on, without Merit's and the import system's."""
    start = next((index for index, frame in enumerate(stack) if is_users(frame.filename)), 0)
    return StackSummary(
        frame
        for frame in stack[start:]
        if not (is_merits(frame.filename) or frame.filename.startswith("<frozen importlib"))
    )
