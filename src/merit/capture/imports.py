"""Runs code once the application imports a module, so that Merit need not import it first."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from merit.core.display import warn
from merit.core.runtime import patches

Hook = Callable[[Any], None]


def when_imported(hooks: dict[str, Hook]) -> None:
    """Call each hook with its module: now if that is loaded, or else when it is, until the run ends."""
    finder = _Finder(dict(hooks))
    sys.meta_path.insert(0, finder)
    patches.on_undo(finder.remove)
    for name in hooks:
        if module := sys.modules.get(name):
            finder.loaded(name, module)


class _Finder:
    def __init__(self, waiting: dict[str, Hook]) -> None:
        self._waiting = waiting

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        if name not in self._waiting:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            if spec := finder.find_spec(name, path, target):
                loader: Any = _Loader(spec.loader, self)
                spec.loader = spec.loader and loader
                return spec
        return None

    def loaded(self, name: str, module: ModuleType) -> None:
        if hook := self._waiting.pop(name, None):
            try:
                hook(module)
            except (AttributeError, ImportError) as error:
                warn(f"calls through this version of {name} are neither traced nor replayed: {error}")

    def remove(self) -> None:
        self._waiting.clear()
        if self in sys.meta_path:
            sys.meta_path.remove(self)


class _Loader:
    def __init__(self, real: Any, finder: _Finder) -> None:
        self._real, self._finder = real, finder

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._real
        self._real.exec_module(module)
        self._finder.loaded(module.__name__, module)
