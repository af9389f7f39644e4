"""Packs the project's files for a worker on another machine."""

import io
import subprocess
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from merit.core.errors import UsageError

_MOST_BYTES = 200 * 2**20
_LIST = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")


def pack(root: Path) -> bytes:
    """A zip file without `.env` files, virtual environments, links that lead outside, or what git ignores."""
    names = _not_ignored(root)
    environments = {name.parent for name in names if name.name == "pyvenv.cfg"}
    environments |= {name.parent.parent for name in names if name.parent.name == "conda-meta"}
    kept = [
        root / name
        for name in names
        if environments.isdisjoint(name.parents) and not any(map(_is_private, name.parts))
        if (root / name).is_file() and _stays_inside(root / name, root)
    ]
    sizes = {file: file.stat().st_size for file in kept}
    if sum(sizes.values()) > _MOST_BYTES:
        raise UsageError(
            f"the project is over the {_MOST_BYTES >> 20} MB that can be sent to workers; "
            f"have git ignore large files, such as {max(sizes, key=sizes.__getitem__)}"
        )
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for file in kept:
            packed.write(file, file.relative_to(root))
    return archive.getvalue()


def _is_private(name: str) -> bool:
    return name in (".merit", "__pycache__", ".envrc") or name.endswith(".env") or name.startswith(".env.")


def _stays_inside(file: Path, root: Path) -> bool:
    target = file.resolve()
    return target.is_relative_to(root.resolve()) and not _is_private(target.name)


def _not_ignored(root: Path) -> list[PurePosixPath]:
    if not (listed := _git(root, *_LIST)):
        # A folder that is no repository may still have `.gitignore` files.
        with tempfile.TemporaryDirectory() as scratch:
            _git(root, "init", "--bare", scratch)
            listed = _git(root, f"--git-dir={scratch}", "--work-tree=.", *_LIST)
    return [PurePosixPath(name) for name in dict.fromkeys(listed.split("\0")) if name]


def _git(folder: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError as error:
        raise UsageError(f"--scheduler needs git, to tell which files to send: {error}") from None
    return done.stdout.decode(errors="surrogateescape")
