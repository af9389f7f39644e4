"""Finds the run that a command's argument names."""

from pathlib import Path

import click

from merit.config import Config
from merit.core.records import RunRecord
from merit.core.secrets import mask
from merit.reports.json_file import read_json
from merit.store.database import Store

db_path_option = click.option(
    "--db-path", metavar="PATH", help="The database of runs. [default: .merit/merit.db]"
)


def names_file(name: str) -> bool:
    return name.lower().endswith(".json") or (not name.startswith("latest") and Path(name).is_file())


def load_run(name: str, settings: Config) -> RunRecord:
    """The run named by an id, a unique prefix, `latest`, `latest~N`, or the path of a `--json` file."""
    if names_file(name):
        return mask(read_json(Path(name)))
    with Store.open(settings.database, create=False) as store:
        return mask(store.load(store.resolve(name)))
