"""The report files that the settings ask for. Each writer is imported only when it is wanted."""

import functools
from collections.abc import Callable
from pathlib import Path

from merit.config import Config
from merit.core.errors import UsageError
from merit.core.records.runs import RunRecord
from merit.store.database import Store


def report_writers(settings: Config, store: Store | None) -> dict[Path, Callable[[RunRecord], None]]:
    """A path that can be seen to be wrong is refused now, before the run has cost anything."""
    paths = [path for path in (settings.junit_xml, settings.json, settings.html) if path]
    for path in paths:
        if path.is_dir() or not next(filter(Path.exists, path.parents)).is_dir():
            raise UsageError(f"cannot write a report to {path}: it is a folder, or lies inside a file")
        if paths.count(path) > 1:
            raise UsageError(f"two reports would be written to {path}")
    writers: dict[Path, Callable[[RunRecord], None]] = {}
    if settings.junit_xml:
        from merit.reports.junit import write_junit

        writers[settings.junit_xml] = functools.partial(write_junit, path=settings.junit_xml)
    if settings.json:
        from merit.reports.json_file import write_json

        writers[settings.json] = functools.partial(write_json, path=settings.json)
    if page := settings.html:
        from merit.reports.html import write_html

        writers[page] = lambda run: write_html(run, page, store.history(run.info.id) if store else ())
    return writers
