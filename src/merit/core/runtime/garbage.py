"""Keeps Python's garbage collector from scanning what lives as long as the process."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_SCANS = 200_000


@contextmanager
def seldom_collected() -> Iterator[None]:
    """For imports and collection, which make many objects and hardly any garbage."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_SCANS)
    try:
        yield
    finally:
        if gc.get_threshold()[0] == _OBJECTS_BETWEEN_SCANS:
            gc.set_threshold(*before)
