"""The one list of what a run changes in its process, each change with its undo.

A run is a `with owned():` block. A change made outside any, as by `init_tracing()` in a script, stays.
"""

import functools
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

_MISSING = object()

# The innermost run is last. A test may call `pytest.main()`, which is a run inside a run.
_runs: list[ExitStack] = []
_installing = threading.RLock()


@contextmanager
def owned() -> Iterator[None]:
    """Undo, in reverse order, every change that is made during the block, from any thread."""
    with ExitStack() as undos:
        _runs.append(undos)
        undos.callback(_runs.remove, undos)
        yield


def on_undo(undo: Callable[..., object], *arguments: object) -> None:
    """Call `undo(*arguments)` when the run ends."""
    if _runs:
        _runs[-1].callback(undo, *arguments)


def once(install: Callable[[], None]) -> Callable[[], None]:
    """A decorator: further calls of `install` do nothing until the run that first called it has ended."""
    installed: list[bool] = []

    @functools.wraps(install)
    def install_once() -> None:
        with _installing:
            if not installed:
                install()
                installed.append(True)
                on_undo(installed.clear)

    return install_once


def replace(owner: object, name: str, value: object) -> None:
    """Set an attribute of a module, class or object. If other code sets it later, that value stays."""
    before = vars(owner).get(name, _MISSING)
    setattr(owner, name, value)

    def restore() -> None:
        if vars(owner).get(name) is not value:
            return
        if before is _MISSING:
            delattr(owner, name)
        else:
            setattr(owner, name, before)

    on_undo(restore)


def wrap(owner: object, name: str, hook: Callable[..., Any]) -> None:
    """Send the calls of a function or method to `hook(original, *args, **kwargs)`.

    Other code may wrap the wrapper, or keep a reference to it, so after the run it only passes calls on.
    """
    original = getattr(owner, name)
    active = [True]

    @functools.wraps(original)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if active:
            return hook(original, *args, **kwargs)
        return original(*args, **kwargs)

    replace(owner, name, wrapper)
    on_undo(active.clear)


def set_variable(name: str, value: str) -> None:
    """Set an environment variable. If other code sets it later, that value stays."""
    before = os.environ.get(name)
    os.environ[name] = value

    def restore() -> None:
        if os.environ.get(name) != value:
            return
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before

    on_undo(restore)
