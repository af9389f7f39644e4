"""The built-in predicates. Each module holds one: its `Definition`, and the function that users call."""

import functools
import importlib
import pkgutil


@functools.cache
def load_all() -> None:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
