"""`merit judge`: download, measure and calibrate a judge."""

import asyncio
import io
import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import click

from merit import config
from merit.calibration import fitting, lines, tuning
from merit.calibration.asking import Answer, ask_all, keep_pair_scores
from merit.calibration.evaluation import Judged, evaluation_document, measure
from merit.cli.project import open_project
from merit.core.display import counted, one_line, printable, warn
from merit.core.errors import UsageError
from merit.core.records.question import Question
from merit.core.records.runs import ExitCode
from merit.core.runtime.paths import relative
from merit.core.secrets.masking import mask
from merit.judges.labelled_rows import Row, read_rows, select_rows
from merit.judges.local.judge import LocalJudge
from merit.judges.local.thresholds import METHOD_VERSION, Thresholds, read_thresholds
from merit.judges.names import stages_of
from merit.judges.selection import check_judge, judge_name, spent_here
from merit.reports.saving import save

_files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
_judge_option = click.option(
    "--judge", metavar="NAME", help="The judge, such as local:fast. [default: the `judge` setting, or local]"
)
_no_cache_option = click.option(
    "--no-cache", is_flag=True, help="Use no cached verdict or model score, so that the times are real."
)


@click.group()
def command() -> None:
    """Download, measure and calibrate a judge."""


@command.command()
@_judge_option
@click.option("--multilingual", is_flag=True, help="Fetch the models for other languages too.")
def download(judge: str | None, multilingual: bool) -> None:
    """Fetch and build the local judge's models now.

    The first verdict then needs no network and no wait. Models that are already there are kept.
    """
    local = _local_judge(open_project({"judge": judge}), "has nothing to download")
    local.download(multilingual)
    click.echo(f"The judge `{one_line(local.name)}` is ready.")


@command.command("eval")
@_files_argument
@_judge_option
@click.option("--wrong", is_flag=True, help="List the rows that the judge got wrong, with its evidence.")
@click.option(
    "--predicate",
    "predicates",
    metavar="NAME",
    multiple=True,
    help="Only this predicate's rows. Repeatable.",
)
@click.option(
    "--source", "sources", metavar="NAME", multiple=True, help="Only this source's rows. Repeatable."
)
@click.option("--concurrency", metavar="N", default="1", help="Rows to judge at once. [default: 1]")
@click.option("--max-cost", metavar="USD", help="Stop asking a paid judge at this cost.")
@click.option("--json", metavar="PATH", help="Also write the figures and every verdict to this file.")
@_no_cache_option
def evaluate(
    files: tuple[Path, ...],
    wrong: bool,
    predicates: tuple[str, ...],
    sources: tuple[str, ...],
    **flags: object,
) -> None:
    """Measure a judge on labelled rows.

    FILE is a JSON Lines file, or a folder of them. A row has `predicate`, `actual`, `reference` and
    `expected`, and may have `question`, `strict`, `id`, `source` and `group`.
    Exits with 1 if a row got no verdict.
    """
    settings = open_project(flags)
    rows = select_rows(read_rows(files), predicates, sources)
    # The `json` setting of a project names the report of `merit test`, so only the flag counts.
    report = settings.json if flags["json"] else None
    if report and (report.suffix == ".jsonl" or report.resolve() in map(Path.resolve, files)):
        raise UsageError(f"--json {report} could overwrite labelled rows; name a new .json file")
    check_judge()
    calibrated = settings.calibration and read_thresholds(settings.calibration).judge in judge_name().split(
        "+"
    )
    answers = _ask([row.question for row in rows], settings, concurrency=settings.concurrency or 10)
    judged = [Judged(row, _under_pass_mark(row, answer)) for row, answer in zip(rows, answers, strict=True)]
    if wrong:
        _echo(lines.wrong_lines(judged))
    calibration = f", calibrated by {settings.calibration}" if calibrated else ""
    cost = f", ${spent_here():.4f} spent" if spent_here() else ""
    summary = f"{sum(item.right for item in judged):,} of {counted(len(rows), 'row')} right{cost}"
    _echo([printable(f"judge: {judge_name()}{calibration}"), "", *lines.figure_lines(measure(judged))])
    _echo([*lines.error_lines(judged), "", summary])
    if report:
        save(json.dumps(mask(evaluation_document(judge_name(), judged)), indent=2) + "\n", report)
    if any(answer.result is None for answer in answers):
        sys.exit(ExitCode.FAILED)


@command.command()
@_files_argument
@_judge_option
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    help="The file to write. [default: the `calibration` setting, or merit-calibration.json]",
)
@_no_cache_option
def calibrate(files: tuple[Path, ...], output: str | None, **flags: object) -> None:
    """Fit the local judge's thresholds to your own labelled rows.

    FILE is as for `merit judge eval`. A predicate needs 15 true and 15 false rows. The thresholds go
    into a small file, which takes effect once the `calibration` setting names it.
    """
    settings = open_project(flags)
    judge = _local_judge(settings, "has no thresholds to fit").name
    path = (
        Path(output).absolute()
        if output
        else settings.calibration or settings.root / "merit-calibration.json"
    )
    earlier = tuning.earlier_thresholds(path, judge)
    rows = tuning.usable(read_rows(files))
    config.activate(replace(settings, judge=judge, calibration=None))
    answers = _ask([question for row in rows for question in tuning.questions_for(row)], settings)
    fitted, trials = fitting.calibrate(tuning.samples_of(rows, answers))
    kept = tuning.untried(earlier, trials).predicates
    if kept and earlier.method != METHOD_VERSION:
        warn(f"the thresholds for {', '.join(kept)} are stale and have no rows here, so they are dropped")
        kept = {}
    _echo([printable(f"judge: {judge}"), "", *lines.trial_lines(trials, fitted)])
    if not (fitted or earlier.predicates):
        click.echo("The judge's own thresholds do as well as any, so nothing was written.")
        return
    tuning.write_thresholds(Thresholds(judge, {**kept, **fitted}), path)
    click.echo(
        printable(f"Wrote {path}" + (f", keeping its thresholds for {', '.join(kept)}" if kept else ""))
    )
    if path != settings.calibration:
        value = json.dumps(relative(path, settings.root), ensure_ascii=False)
        click.echo(printable(f"To use it, add to merit.toml or [tool.merit]:\n\n    calibration = {value}"))


def _local_judge(settings: config.Config, otherwise: str) -> LocalJudge:
    """The local judge that the settings choose, alone or as a stage before another."""
    for stage in stages_of(settings.judge or "local"):
        if isinstance(stage, LocalJudge):
            return stage
    raise UsageError(f"the judge `{judge_name()}` {otherwise}; give --judge local or --judge local:fast")


def _ask(questions: Sequence[Question], settings: config.Config, concurrency: int = 1) -> list[Answer]:
    keep_pair_scores(not settings.no_cache)
    # Click has `hidden=` only from 8.2.
    terminal = sys.stderr if sys.stderr.isatty() else io.StringIO()
    with click.progressbar(length=len(questions), label="Judging", show_pos=True, file=terminal) as bar:
        return asyncio.run(ask_all(questions, concurrency, lambda: bar.update(1)))


def _under_pass_mark(row: Row, answer: Answer) -> Answer:
    if answer.result is None:
        return answer
    return replace(answer, result=row.verdict(answer.result))


def _echo(text: Iterable[str]) -> None:
    for line in text:
        click.echo(mask(line))
