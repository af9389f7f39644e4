"""`merit runs`: list the stored runs, or delete old ones."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime

import click

from merit.cli.project import open_project
from merit.cli.stored import db_path_option
from merit.core.display import counted, one_line
from merit.core.records.runs import ExitCode, Status
from merit.core.secrets.masking import mask
from merit.store.database import NoRunsError, Store
from merit.store.rows import RunSummary

_HEADER = ("run", "started", "time", "commit", "judge", "state", "results")
_OUTCOMES: dict[int | None, str] = {ExitCode.OK: "passed", ExitCode.NO_TESTS: "empty"}
_COLOURS = {"passed": "green", "failed": "red"}
_UUID = re.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@click.group("runs", invoke_without_command=True, short_help="List the stored runs, or prune them.")
@click.option(
    "-n", "--limit", type=click.IntRange(1), default=20, show_default=True, help="How many to list."
)
@db_path_option
@click.pass_context
def command(context: click.Context, limit: int, db_path: str | None) -> None:
    """List the stored runs, newest first."""
    context.obj = db_path
    if context.invoked_subcommand:
        return
    settings = open_project({"db_path": db_path})
    try:
        with Store.open(settings.database, create=False) as store:
            ids, runs = store.ids(), mask(store.summaries(limit))
    except NoRunsError:
        runs = []
    if not runs:
        click.echo(one_line(f"No runs are stored in {settings.database}.", 1000))
        return
    click.echo("\n".join(_table(runs, ids)))
    if len(ids) > len(runs):
        click.echo(f"and {len(ids) - len(runs):,} more; --limit lists them")
    if any(run.state == "unfinished" for run in runs):
        click.echo("`merit test --resume RUN` goes on with an unfinished run.")


@command.command()
@click.option(
    "--keep", type=click.IntRange(0), default=20, show_default=True, help="How many of the newest to keep."
)
@db_path_option
@click.pass_obj
def prune(outer_db_path: str | None, keep: int, db_path: str | None) -> None:
    """Delete old runs and free their space. A run in progress is kept."""
    settings = open_project({"db_path": db_path or outer_db_path})
    try:
        with Store.open(settings.database, create=False) as store:
            deleted, freed = store.prune(keep)
            kept = len(store.ids())
    except NoRunsError:
        deleted = freed = kept = 0
    click.echo(f"Deleted {counted(deleted, 'run')}, kept {kept:,}, and freed {freed / 1e6:,.1f} MB.")


def _table(runs: Sequence[RunSummary], ids: Sequence[str]) -> Iterator[str]:
    prefixes = Counter(run_id[:8] for run_id in ids)
    rows = [_HEADER, *(_cells(run, prefixes[run.info.id[:8]] == 1) for run in runs)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *cells, state, results in rows:
        start = "  ".join(map(str.ljust, cells, widths))
        state_cell = state.ljust(widths[-2])
        if state == "state":
            yield click.style(f"{start}  {state_cell}  {results}", bold=True)
        else:
            yield f"{start}  {click.style(state_cell, fg=_COLOURS.get(state, 'yellow'))}  {results}"


def _cells(run: RunSummary, prefix_is_unique: bool) -> tuple[str, ...]:
    info = run.info
    counts = Counter(run.counts)
    counts[Status.ERROR] += run.problems
    results = [
        counted(counts[status], status) if status in ("error", "timeout") else f"{counts[status]:,} {status}"
        for status in Status
        if counts[status]
    ]
    if failed_gates := sum(not gate.held for metric in run.metrics for gate in metric.gates):
        results.append(f"{counted(failed_gates, 'gate')} failed")
    if run.not_run:
        results.append(f"{run.not_run:,} not run")
    labels = ", ".join(one_line(f"{key}={value}", 60) for key, value in info.labels.items())
    return (
        info.id[:8] if prefix_is_unique and _UUID.fullmatch(info.id) else one_line(info.id),
        f"{datetime.fromtimestamp(info.started):%Y-%m-%d %H:%M}",
        f"{run.seconds:,.1f}s",
        one_line(info.commit or "-")[:7],
        one_line(info.judge, 30),
        _OUTCOMES.get(run.exit_code, "failed") if run.state == "finished" else run.state,
        (", ".join(results) or "no tests") + (f"  [{labels}]" if labels else ""),
    )
