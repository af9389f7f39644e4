"""`merit review`: have a person label a sample of verdicts, and correct the judge's rates with the labels."""

import shlex
from pathlib import Path

import click
from click.core import ParameterSource

from merit.cli.project import open_project
from merit.cli.stored import db_path_option, load_run
from merit.core.display import counted, printable
from merit.core.errors import UsageError, suggest
from merit.judges.labels import read_labels
from merit.review.audit import audit
from merit.review.lines import audit_lines
from merit.review.page import labels_file, write_page
from merit.review.sampling import Draw, Judged, first_of_each_input, judged_verdicts, shuffled

_PAGE_OPTIONS = ("sample", "seed", "predicate", "output")


@click.command("review", short_help="Label a sample of a run's verdicts, and correct its rates.")
@click.argument("run", default="latest")
@click.option(
    "--sample",
    type=click.IntRange(1, 10_000),
    default=100,
    metavar="N",
    help="How many verdicts to put on the page. [default: 100]",
)
@click.option("--seed", type=int, default=0, help="Draw another random sample. [default: 0]")
@click.option("--predicate", multiple=True, metavar="NAME", help="Sample only this predicate. Repeatable.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the page. [default: .merit/review.html]",
)
@click.option(
    "--labels",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Print the judge's agreement with these labels, and the corrected rates. Repeatable.",
)
@db_path_option
@click.pass_context
def command(
    context: click.Context,
    run: str,
    sample: int,
    seed: int,
    predicate: tuple[str, ...],
    output: Path | None,
    labels: tuple[Path, ...],
    db_path: str | None,
) -> None:
    """Write a page on which a person labels a random sample of RUN's verdicts.

    The page needs no network, and saves the labels as a file. Pass that file as --labels to see how far the
    judge agrees, and each predicate's rate corrected for the judge's errors.

    RUN is an id, a unique prefix, `latest` (the default), `latest~N`, or the path of a `--json` file.
    """
    settings = open_project({"db_path": db_path})
    record = load_run(run, settings)
    if labels:
        for name in _PAGE_OPTIONS:
            if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
                raise UsageError(f"--{name} is for writing the page, so it cannot go with --labels")
        click.echo("\n".join(audit_lines(audit(record, read_labels(labels)))).rstrip())
        return
    path = output or settings.root / ".merit" / "review.html"
    if path.suffix.lower() in (".json", ".jsonl"):
        raise UsageError(
            f"-o names the page, which is HTML; {path} may hold a run or labels, so name another"
        )
    verdicts = judged_verdicts(record)
    draw = Draw(record.info.id, seed, len(verdicts))
    chosen = _of_predicates(verdicts, predicate)
    inputs = first_of_each_input(shuffled(chosen, draw))[:sample]
    # `latest` will have moved on by the time the labels come back.
    name = record.info.id if run.startswith("latest") and not run.endswith(".json") else run
    next_command = shlex.join(["merit", "review", name, "--labels", labels_file(draw)])
    write_page(record.info, draw, inputs, path, next_command)
    drawn = f"{counted(len(inputs), 'input')} to label, from {counted(len(chosen), 'verdict')}"
    click.echo(printable(f"Wrote {path}: {drawn}."))
    click.echo(printable(f"Open it in a browser, save the labels, and run: {next_command}"))


def _of_predicates(verdicts: list[Judged], predicates: tuple[str, ...]) -> list[Judged]:
    known = sorted({judged.question.predicate for judged in verdicts})
    for name in predicates:
        if name not in known:
            advice = suggest(name, known) or f"; it has {', '.join(known)}"
            raise UsageError(f"the run has no verdict of `{name}`{advice}")
    return [judged for judged in verdicts if not predicates or judged.question.predicate in predicates]
