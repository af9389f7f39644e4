"""`merit trace`: print the trees of a trace file."""

from pathlib import Path

import click

from merit.cli.project import open_project
from merit.core.display import counted, notify, warn
from merit.core.keywords import matcher
from merit.core.records.runs import ExitCode
from merit.reports.trace_tree import tree_lines
from merit.tracing.reading import SpanLine, read_traces


@click.command("trace")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("-k", "keyword", metavar="EXPR", help="Only tests whose id or tags match, as in `merit test`.")
@click.pass_context
def command(context: click.Context, file: Path | None, keyword: str | None) -> None:
    """Print each test's spans, with durations, models, tokens and errors.

    FILE is the one that `merit test --trace` writes, unless another is given.
    """
    settings = open_project({})
    path = file or settings.trace_output or settings.root / ".merit" / "traces.jsonl"
    matches = matcher(keyword) if keyword else None
    found = read_traces(path)
    traces = [spans for spans in found.traces if not matches or matches(_keywords(spans))]
    for index, spans in enumerate(traces):
        click.echo("\n" * bool(index) + "\n".join(tree_lines(spans)))
    if found.damaged:
        lines = counted(len(found.damaged), "damaged line")
        warn(f"passed over {lines} of {path}; the first is line {found.damaged[0]}")
    if found.cut_short:
        warn(f"the last line of {path} is cut short, so one span is missing")
    if not traces:
        notify(f"no trace in {path} matches {keyword!r}" if found.traces else f"{path} holds no spans")
        context.exit(ExitCode.NO_TESTS)


def _keywords(spans: list[SpanLine]) -> list[str]:
    """A trace that no test made, or whose test never ended, goes by its spans' names."""
    words = [word for span in spans if span.test for word in (span.test, *span.tags)]
    return words or [span.name for span in spans]
