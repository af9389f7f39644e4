"""Keeps the warnings of each test in its result."""

import sys
import warnings
from collections.abc import Callable
from typing import Any

from merit.core.display import shortened
from merit.core.runtime import patches
from merit.core.runtime.paths import is_users
from merit.core.runtime.running import current_test
from merit.runner.outcomes.failures import in_project

_LONGEST_WARNING, _MOST_WARNINGS = 1000, 50
_DEPRECATIONS = (DeprecationWarning, PendingDeprecationWarning)


def keep_warnings() -> None:
    """Until the run ends. As under pytest, deprecations are among them."""

    def show(
        write: Callable[..., None], message: Warning, kind: type, file: str, line: int, *rest: Any
    ) -> None:
        test = current_test.get()
        if test and not test.finished:
            text = f"{in_project(file)}:{line}: {kind.__name__}: {shortened(str(message), _LONGEST_WARNING)}"
            if text not in test.warnings and len(test.warnings) < _MOST_WARNINGS:
                test.warnings += (text,)
        elif is_users(file) or not issubclass(kind, _DEPRECATIONS):
            write(message, kind, file, line, *rest)

    filters = warnings.catch_warnings()
    filters.__enter__()
    patches.on_undo(filters.__exit__, None, None, None)
    patches.wrap(warnings, "showwarning", show)
    for kind in _DEPRECATIONS if not sys.warnoptions else ():
        warnings.simplefilter("default", kind)
