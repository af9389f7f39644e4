"""Finds the run that a command's argument names."""

import os
from pathlib import Path

import click

from merit.config import Config
from merit.core.records.runs import RunRecord
from merit.core.secrets.masking import mask
from merit.reports.json_file import read_json
from merit.store.database import Store
from merit.store.rows import RunSummary

db_path_option = click.option(
    "--db-path", metavar="PATH", help="The database of runs. [default: .merit/merit.db]"
)


def _names_file(name: str) -> bool:
    return name.lower().endswith(".json") or (not name.startswith("latest") and os.path.isfile(name))  # noqa: PTH113


def load_run(name: str, settings: Config) -> RunRecord:
    """The run named by an id, a unique prefix, `latest`, `latest~N`, or the path of a `--json` file."""
    if _names_file(name):
        return mask(read_json(Path(name)))
    with Store.open(settings.database, create=False) as store:
        return mask(store.load(store.resolve(name)))


def load_history(name: str, settings: Config) -> list[RunSummary]:
    """The runs just before the one named. A file has none."""
    if _names_file(name):
        return []
    with Store.open(settings.database, create=False) as store:
        return mask(store.history(store.resolve(name)))
