"""Offers names and functions without importing their modules until they are used."""

import importlib
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any


def lazy_names(package: str, homes: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """A module `__getattr__` for `package`, given the names that each module holds."""
    home_of = {name: module for module, names in homes.items() for name in names}

    def resolve(name: str) -> object:
        if name not in home_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(importlib.import_module(home_of[name]), name)
        setattr(sys.modules[package], name, value)
        return value

    return resolve


def lazy_function(target: str) -> Callable[..., Any]:
    """The function at "module:name". Its module is imported on the first call."""
    module, _, name = target.partition(":")
    return lambda *arguments: getattr(importlib.import_module(module), name)(*arguments)
