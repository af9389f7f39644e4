"""Tells the user's files from libraries, and names them as reports do."""

import os
from pathlib import Path

_LIBRARIES = (str(Path(__file__).parents[2]) + os.sep, str(Path(os.__file__).parent) + os.sep, "<")


def is_users(filename: str) -> bool:
    installed = "site-packages" in filename or "dist-packages" in filename
    return not (installed or filename.startswith(_LIBRARIES))


def is_merits(filename: str) -> bool:
    return filename.startswith(_LIBRARIES[0])


def relative(filename: str | Path, root: Path) -> str:
    """The path from `root`, with forward slashes on every system, so that ids are portable."""
    try:
        path = os.path.relpath(filename, root)
    except ValueError:
        # On Windows no relative path leads to another drive.
        path = str(filename)
    return path.replace(os.sep, "/")
