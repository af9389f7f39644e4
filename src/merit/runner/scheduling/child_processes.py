"""Notices a `multiprocessing.Process` that was to make a check and died, if no test read its exit code."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from merit.core.records.runs import Failure
from merit.core.runtime import patches
from merit.core.runtime.paths import is_users
from merit.core.runtime.running import RunningTest, current_test
from merit.runner.outcomes.check_lines import has_check
from merit.runner.outcomes.failures import in_project

# What `multiprocessing` exits with when its target raises.
_RAISED = 1
_read: weakref.WeakSet[Any] = weakref.WeakSet()


class _Children(dict[Any, Any]):
    """The processes that one test started, each with the code that it runs."""


def watch_processes() -> None:
    from multiprocessing.process import BaseProcess

    exit_code = vars(BaseProcess)["exitcode"].fget

    def read_exit_code(process: BaseProcess) -> Any:
        _read.add(process)
        return exit_code(process)

    patches.replace(BaseProcess, "exitcode", property(read_exit_code))
    patches.wrap(BaseProcess, "start", _start)


def _start(start: Callable[[Any], None], process: Any) -> None:
    code = getattr(getattr(process, "_target", None) or process.run, "__code__", None)
    start(process)
    if (test := current_test.get()) and code and is_users(code.co_filename):
        test.parts.setdefault(_Children, _Children())[process] = code


def unread_deaths(test: RunningTest) -> Iterator[Failure]:
    for process, code in test.parts.pop(_Children, {}).items():
        # The function may have no source, and the process may have been closed.
        with suppress(OSError, SyntaxError, ValueError):
            if process not in _read and process.exitcode == _RAISED and has_check(code):
                message = (
                    f"`{code.co_qualname}` raised in the process {process.name}, whose exit code nothing read"
                )
                yield Failure("error", message, in_project(code.co_filename), code.co_firstlineno)
