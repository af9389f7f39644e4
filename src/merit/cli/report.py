"""`merit report`: write a stored run as HTML, JSON or JUnit XML."""

from pathlib import Path

import click

from merit.cli.project import open_project
from merit.cli.stored import db_path_option, load_history, load_run
from merit.core.display import printable
from merit.core.errors import UsageError
from merit.reports.html import write_html
from merit.reports.json_file import write_json
from merit.reports.junit import write_junit
from merit.scoring.comparison import compare

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("report", short_help="Write a run as an HTML page, JSON or JUnit XML.")
@click.argument("run", default="latest")
@click.option("--compare", "base", metavar="BASE", help="Show on the page what changed since this run.")
@click.option("--html", "-o", type=_FILE, help="Where to write the page. [default: .merit/report.html]")
@click.option("--json", type=_FILE, help="Write the run as JSON.")
@click.option("--junit-xml", type=_FILE, help="Write the run as JUnit XML.")
@db_path_option
def command(
    run: str,
    base: str | None,
    html: Path | None,
    json: Path | None,
    junit_xml: Path | None,
    db_path: str | None,
) -> None:
    """Write RUN as one HTML page that needs no network, or as the files that the options name.

    RUN is an id, a unique prefix, `latest` (the default), `latest~N`, or the path of a `--json` file.
    """
    settings = open_project({"db_path": db_path})
    if not html and (base or not (json or junit_xml)):
        html = settings.root / ".merit" / "report.html"
    paths = [path.resolve() for path in (html, json, junit_xml) if path]
    inputs = [Path(name).resolve() for name in (run, base) if name]
    if len(set(paths) - set(inputs)) < len(paths):
        raise UsageError("each report needs a file of its own, and not the one that a run is read from")
    record = load_run(run, settings)
    if html:
        comparison = compare(load_run(base, settings), record) if base else None
        write_html(record, html, load_history(run, settings), comparison)
    if json:
        write_json(record, json)
    if junit_xml:
        write_junit(record, junit_xml)
    for path in paths:
        click.echo(printable(f"Wrote {path}"))
