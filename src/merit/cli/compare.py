"""`merit compare`: did a change make things worse, or is that noise?"""

import click

from merit.cli.project import open_project
from merit.cli.stored import db_path_option, load_run
from merit.core.records.runs import ExitCode
from merit.reports.comparison import comparison_lines, comparison_markdown
from merit.scoring.comparison import compare


@click.command("compare", short_help="Tell whether a run is worse than another, or differs by noise.")
@click.argument("base")
@click.argument("new")
@click.option("--markdown", is_flag=True, help="Print a summary for a pull request.")
@click.option("-v", "--verbose", is_flag=True, help="List every test that changed, not only the first 50.")
@db_path_option
def command(base: str, new: str, markdown: bool, verbose: bool, db_path: str | None) -> None:
    """Compare run NEW with run BASE, and exit 1 if it is significantly worse.

    A run is named by its id, a unique prefix, `latest`, `latest~N`, or the path of a file that
    `merit test --json` wrote.
    """
    settings = open_project({"db_path": db_path})
    comparison = compare(load_run(base, settings), load_run(new, settings))
    click.echo("\n".join((comparison_markdown if markdown else comparison_lines)(comparison, verbose)))
    raise SystemExit(ExitCode.FAILED if comparison.regressed else ExitCode.OK)
