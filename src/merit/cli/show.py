"""`merit show`: print a stored run."""

from datetime import datetime

import click

from merit.cli.project import open_project
from merit.cli.stored import db_path_option, load_run
from merit.core.display import one_line
from merit.core.records.runs import Status
from merit.reports.summary import status_line, summary_lines
from merit.reports.wording import label_list


@click.command("show", short_help="Print a stored run.")
@click.argument("run", default="latest")
@click.option("-v", "--verbose", count=True, help="List the tests that passed too.")
@click.option("-q", "--quiet", count=True, help="Print only the summary.")
@db_path_option
def command(run: str, verbose: int, quiet: int, db_path: str | None) -> None:
    """Print RUN as `merit test` did at its end.

    RUN is an id, a unique prefix, `latest` (the default), `latest~N`, or the path of a `--json` file.
    """
    record = load_run(run, open_project({"db_path": db_path}))
    info = record.info
    commit = f", commit {info.commit[:10]}" if info.commit else ""
    started = f"{datetime.fromtimestamp(info.started):%Y-%m-%d %H:%M}"
    click.echo(
        one_line(f"Run {info.id}, started {started}{commit}, judge {info.judge}{label_list(info)}", 1000)
    )
    verbosity = verbose - quiet
    listed = (result for result in record.results if verbosity > 0 or result.status is not Status.PASSED)
    lines = [status_line(result, timed=verbosity > 0) for result in listed] if verbosity >= 0 else []
    click.echo("\n".join([*lines, *summary_lines(record, verbosity)]))
