"""What only POSIX systems have, and what Windows does instead."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import Any, NoReturn
from urllib.parse import quote

from merit.core.runtime import patches

IS_POSIX = os.name == "posix"

# Ignored by default and hardly ever used, where SIGALRM is what a test's own time limits take.
WAKE_SIGNAL: int | None = getattr(signal, "SIGURG", None)


def wake_main_thread() -> None:
    """End a blocking call on the main thread, so that the handler of `WAKE_SIGNAL` runs. Windows cannot."""
    if WAKE_SIGNAL and (send := getattr(signal, "pthread_kill", None)):
        send(threading.main_thread().ident, WAKE_SIGNAL)


def after_fork_in_child(action: Callable[[], object]) -> None:
    """Python cannot remove such a hook, so it does nothing once the run has ended."""
    register: Any = getattr(os, "register_at_fork", None)
    if register:
        actions = [action]
        register(after_in_child=lambda: [each() for each in actions])
        patches.on_undo(actions.clear)


def restart_as(command: Sequence[str]) -> NoReturn:
    """On Windows `os.execv` would end this process at once, with exit code 0."""
    if IS_POSIX:
        os.execv(command[0], list(command))
    sys.exit(subprocess.call(command))


def system_status(exit_code: int) -> int:
    """What `os.system` returns for a process with this `returncode`."""
    if not IS_POSIX:
        return exit_code
    return exit_code << 8 if exit_code >= 0 else -exit_code


def sqlite_uri(path: PurePath) -> str:
    """`as_uri` makes the server of a UNC path the URI's host, which SQLite refuses."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")
