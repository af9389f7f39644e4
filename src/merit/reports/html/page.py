"""Puts the page together. The summary is plain HTML, and a script draws the tests from data in the page."""

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import jinja2
from markupsafe import Markup

from merit.core.display import counted, printable
from merit.core.records.comparison import Comparison
from merit.core.records.runs import ExitCode, RunRecord, Status
from merit.core.records.usage import NO_USAGE, Usage
from merit.reports.comparison import change_cells, conclusion
from merit.reports.html import charts
from merit.reports.html.rows import page_data
from merit.reports.metric_lines import figure
from merit.reports.saving import save
from merit.store.rows import RunSummary

_FOLDER = Path(__file__).parent
_SCRIPTS = ("elements.js", "verdict.js", "details.js", "list.js")
_OUTCOMES: dict[int | None, str] = {
    None: "Unfinished",
    ExitCode.OK: "Passed",
    ExitCode.NO_TESTS: "No tests",
    ExitCode.INTERRUPTED: "Interrupted",
    ExitCode.TERMINATED: "Interrupted",
}


def write_html(
    record: RunRecord, path: Path, history: Sequence[RunSummary] = (), comparison: Comparison | None = None
) -> None:
    """`history` has the runs before this one, oldest first, and `comparison` has this one as its new run."""
    counts = Counter(result.status for result in record.results)
    runs = [*history, _summary(record, counts)]
    style, script = _read("page.css"), "\n".join(map(_read, _SCRIPTS))
    # With no `<` in it, the data can neither end its element nor open a comment.
    data = json.dumps(page_data(record, comparison), separators=(",", ":")).replace("<", "\\u003c")
    page = _template().render(
        record=record,
        outcome=_OUTCOMES.get(record.exit_code, "Failed"),
        totals=[(status, counts[status]) for status in Status if counts[status]],
        usage=sum((result.usage for result in record.results), NO_USAGE),
        judge_usage=sum((result.judge_usage for result in record.results), NO_USAGE),
        escalated=sum(result.escalated for result in record.results),
        row_of={result.spec.id: row for row, result in enumerate(record.results)},
        runs=runs,
        comparison=comparison,
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}",
        style=Markup(style),
        script=Markup(script),
        data=Markup(data),
    )
    save(page, path)


def _summary(record: RunRecord, counts: dict[Status, int]) -> RunSummary:
    return RunSummary(
        info=record.info,
        state="unfinished" if record.exit_code is None or record.not_run else "finished",
        counts=counts,
        not_run=len(record.not_run),
        problems=len(record.problems),
        metrics=record.metrics,
        seconds=record.seconds,
        exit_code=record.exit_code,
    )


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _spent(usage: Usage) -> str:
    cost = "cost unknown" if usage.cost is None else f"${usage.cost:,.4f}"
    return f"{counted(usage.calls, 'call')}, {counted(usage.total_tokens, 'token')}, {cost}"


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals |= {"charts": charts, "change_cells": change_cells, "conclusion": conclusion}
    environment.filters |= {
        "counted": counted,
        "figure": figure,
        "spent": _spent,
        "number": "{:,}".format,
        "seconds": "{:,.1f} s".format,
        "moment": lambda time: f"{datetime.fromtimestamp(time).astimezone():%Y-%m-%d %H:%M %Z}",
    }
    return environment.get_template("page.html")
