"""The `monkeypatch` resource."""

import inspect
import os
import pkgutil
import sys
from collections.abc import Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, suppress
from importlib import invalidate_caches
from pathlib import Path
from typing import Any, Self

_MISSING: Any = object()


class MonkeyPatch:
    """Makes changes that end with the test. Its methods take what those of pytest's fixture take.

    With `raising`, a missing attribute is an `AttributeError` and a missing item a `KeyError`.

    Example: `monkeypatch.setattr("shop.search.TOP_K", 1)`.
    """

    def __init__(self) -> None:
        self._undos = ExitStack()

    @classmethod
    @contextmanager
    def context(cls) -> Iterator[Self]:
        """Another set of changes, which end with the `with` block."""
        patch = cls()
        with patch._undos:
            yield patch

    def undo(self) -> None:
        """Take back all the changes so far."""
        self._undos.close()

    def setattr(self, target: Any, name: Any, value: Any = _MISSING, raising: bool = True) -> None:
        """Call it with an object, a name and a value, or with `"module.name"` and a value."""
        if value is _MISSING:
            (target, name), value = _owner_and_name(target), name
        before = _attribute(target, name, raising)
        setattr(target, name, value)
        self._undos.callback(_put_attribute, target, name, before)

    def delattr(self, target: Any, name: Any = _MISSING, raising: bool = True) -> None:
        """Call it with an object and a name, or with `"module.name"`."""
        if name is _MISSING:
            target, name = _owner_and_name(target)
        if (before := _attribute(target, name, raising)) is not _MISSING:
            delattr(target, name)
            self._undos.callback(_put_attribute, target, name, before)

    def setitem(self, dic: MutableMapping[Any, Any], name: Any, value: Any) -> None:
        self._undos.callback(_put_item, dic, name, dic.get(name, _MISSING))
        _put_item(dic, name, value)

    def delitem(self, dic: MutableMapping[Any, Any], name: Any, raising: bool = True) -> None:
        if raising and name not in dic:
            raise KeyError(name)
        self.setitem(dic, name, _MISSING)

    def setenv(self, name: str, value: object, prepend: str | None = None) -> None:
        """With `prepend`, a separator, the value goes in front of the variable's present one."""
        if prepend and name in os.environ:
            value = f"{value}{prepend}{os.environ[name]}"
        self.setitem(os.environ, name, str(value))

    def delenv(self, name: str, raising: bool = True) -> None:
        self.delitem(os.environ, name, raising)

    def syspath_prepend(self, path: str | Path) -> None:
        self._undos.callback(sys.path.__setitem__, slice(None), sys.path.copy())
        sys.path.insert(0, str(path))
        invalidate_caches()

    def chdir(self, path: str | Path) -> None:
        self._undos.callback(os.chdir, Path.cwd())
        os.chdir(path)


def _owner_and_name(path: object) -> tuple[Any, str]:
    if not (isinstance(path, str) and "." in path):
        raise TypeError(
            f'monkeypatch needs an object and a name, or text such as "module.name", not {path!r}'
        )
    owner, _, name = path.rpartition(".")
    return pkgutil.resolve_name(owner), name


def _attribute(target: object, name: str, raising: bool) -> object:
    if raising and not hasattr(target, name):
        raise AttributeError(f"{target!r} has no attribute {name!r}")
    # A class gets back what it held itself, so that a static method stays static.
    if inspect.isclass(target):
        return vars(target).get(name, _MISSING)
    return getattr(target, name, _MISSING)


def _put_attribute(target: object, name: str, value: object) -> None:
    if value is _MISSING:
        with suppress(AttributeError):
            delattr(target, name)
    else:
        setattr(target, name, value)


def _put_item(mapping: MutableMapping[Any, Any], name: object, value: object) -> None:
    if value is _MISSING:
        mapping.pop(name, None)
    else:
        mapping[name] = value
