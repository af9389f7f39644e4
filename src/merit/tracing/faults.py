"""Keeps a fault in tracing from reaching the traced code."""

import functools
import sys

from merit.core.display import warn


@functools.cache
def warn_of_fault(kind: str) -> None:
    """Only the kind is told, since an error's text may hold content."""
    # A stream that is collected as Python exits finds the modules gone, and that is no news.
    if not sys.is_finalizing():
        warn(
            f"a fault in tracing ({kind}) left a span missing or incomplete; the traced code was not affected"
        )
