"""Finds the project that a command works on."""

import os
from collections.abc import Mapping
from pathlib import Path

from merit import config
from merit.core.errors import UsageError
from merit.core.runtime import patches


def open_project(flags: Mapping[str, object], start: Path | None = None) -> config.Config:
    """Load the project's `.env` and settings, and make them current. Flags not given are ignored."""
    root = (start and config.find_root(start)) or config.find_root(Path.cwd()) or Path.cwd()
    for file in filter(Path.is_file, (Path.cwd() / ".env", root / ".env")):
        import dotenv

        known = set(os.environ)
        try:
            dotenv.load_dotenv(file, encoding="utf-8-sig")
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot read {file} as UTF-8 text: {error}") from None
        for name in os.environ.keys() - known:
            patches.on_undo(os.environ.pop, name, None)
    given = {
        key: value for key, value in flags.items() if value is not None and value is not False and value != ()
    }
    settings = config.load(root, given)
    config.activate(settings)
    return settings
