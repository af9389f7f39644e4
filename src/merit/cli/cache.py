"""`merit cache`: the verdict cache."""

import click

from merit.cli.project import open_project
from merit.core.display import counted, printable
from merit.judges.cache.verdicts import cache_file, open_cache


@click.group()
def command() -> None:
    """Manage the cache of verdicts."""


@command.command()
def clear() -> None:
    """Remove every cached verdict. The local judge's models are kept."""
    count = open_cache(open_project({}).cache_megabytes).clear()
    click.echo(printable(f"Removed {counted(count, 'verdict')} from {cache_file()}"))
