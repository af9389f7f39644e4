"""Finds the test files that paths and ids name."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from merit.config import find_root
from merit.core.errors import UsageError, suggest
from merit.core.runtime.paths import relative

CONF = "merit_conf.py"
_PASSED_OVER = ("__pycache__", "node_modules", "site-packages")


@dataclass(frozen=True, slots=True)
class Target:
    """A folder or file and, for an id, the part after the file's `::`."""

    path: Path
    inner: str = ""

    def spelled(self, root: Path) -> str:
        return relative(self.path, root) + (f"::{self.inner}" if self.inner else "")


def target_of(argument: str, *bases: Path) -> Target:
    """The path is taken from the first of `bases` that has it."""
    name, _, inner = argument.partition("::")
    candidates = [Path(os.path.normpath(base / name)) for base in bases]
    path = next(filter(os.path.exists, candidates), None)
    if path is None:
        siblings = (entry.name for entry in candidates[0].parent.glob("*"))
        raise UsageError(f"no file or folder `{name}`{suggest(candidates[0].name, siblings)}")
    if inner and path.is_dir():
        raise UsageError(f"`{argument}` is no test id: `{name}` is a folder")
    return Target(path, inner)


def files_in(path: Path) -> Iterator[Path]:
    """A file is a test file whatever its name. A folder gives its `merit_*.py`, in sorted order."""
    if not path.is_dir():
        yield path
        return
    seen: set[Path] = set()
    for name, folders, files in os.walk(path, onerror=_refuse, followlinks=True):
        folder = Path(name)
        real = folder.resolve()
        is_environment = folder != path and ("pyvenv.cfg" in files or "conda-meta" in folders)
        if real in seen or is_environment:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(sub for sub in folders if not sub.startswith(".") and sub not in _PASSED_OVER)
        for file in sorted(files):
            if file.startswith("merit_") and file.endswith(".py") and file != CONF:
                yield folder / file


def _refuse(error: OSError) -> None:
    raise UsageError(f"cannot look for tests in {error.filename}: {error.strerror}; name the test folders")


def conf_files(file: Path, root: Path) -> list[Path]:
    """The `merit_conf.py` files that serve `file`, the outermost first."""
    # A root that no settings file marks is only the working folder, which may lie deep in the project.
    inside = [folder for folder in file.parents if folder.is_relative_to(root) and find_root(root)]
    return [folder / CONF for folder in reversed(inside or file.parents) if (folder / CONF).is_file()]
