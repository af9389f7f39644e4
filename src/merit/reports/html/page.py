"""Puts the page together. The summary is plain HTML, and a script draws the tests from data in the page."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from urllib.parse import urlencode

import click
import jinja2
from markupsafe import Markup, escape

from merit.core.display import counted, printable
from merit.core.records.comparison import Comparison
from merit.core.records.runs import ExitCode, RunRecord, Status, TestResult
from merit.core.records.usage import NO_USAGE, Usage
from merit.reports import caveats, variant_lines
from merit.reports.causes import cause
from merit.reports.comparison import change_cells, conclusion
from merit.reports.figures import figure, interval_text
from merit.reports.html import cards, charts
from merit.reports.html.rows import page_data, standing
from merit.reports.html.single_file import embedded
from merit.reports.metric_lines import shown_tries
from merit.reports.saving import save, shortened
from merit.reports.summary import explanation_lines
from merit.scoring.reliability import reliability
from merit.scoring.variants import variant_tables
from merit.store.rows import RunSummary

_FOLDER = Path(__file__).parent
_STYLES = ("theme.css", "summary.css", "tests.css")
# Joined into one module, in this order.
_SCRIPTS = (
    "elements.js",
    "theme.js",
    "texts.js",
    "verdict.js",
    "chat.js",
    "trace.js",
    "details.js",
    "search.js",
    "list.js",
    "grid.js",
    "address.js",
)
_OUTCOMES: dict[int | None, tuple[str, str]] = {
    None: ("Unfinished", "warn"),
    ExitCode.OK: ("Passed", "good"),
    ExitCode.NO_TESTS: ("No tests", "warn"),
    ExitCode.INTERRUPTED: ("Interrupted", "warn"),
    ExitCode.TERMINATED: ("Interrupted", "warn"),
}
_STANDINGS = (Status.PASSED, "missed", *(status for status in Status if status is not Status.PASSED))


def write_html(
    record: RunRecord, path: Path, history: Sequence[RunSummary] = (), comparison: Comparison | None = None
) -> None:
    """Write the run as one page. Raises `MeritError` if `path` cannot be written.

    `history` has the runs before this one, oldest first, and `comparison` has this one as its new run.
    """
    record = cards.with_own_gates(record)
    counts = Counter(map(standing, record.results))
    heading, tone = _heading(record, comparison)
    styles, scripts = [_FOLDER / name for name in _STYLES], [_FOLDER / name for name in _SCRIPTS]
    page = _template().render(
        record=record,
        heading=heading,
        tone=tone,
        totals=[(str(name), counts[name]) for name in _STANDINGS if counts[name]],
        usage=sum((result.usage for result in record.results), NO_USAGE),
        judge_usage=sum((result.judge_usage for result in record.results), NO_USAGE),
        escalated=sum(result.escalated for result in record.results),
        runs=[*history, _summary(record)],
        comparison=comparison,
        **embedded(styles, scripts, page_data(record, comparison)),
    )
    save(page, path)


def _heading(record: RunRecord, comparison: Comparison | None) -> tuple[str, str]:
    """The outcome with whatever qualifies it, and its colour. Only a run with nothing to add is green."""
    outcome, tone = _OUTCOMES.get(record.exit_code, ("Failed", "bad"))
    additions = []
    if comparison and comparison.regressed:
        additions.append("significantly worse")
        tone = "bad"
    if unjudged := caveats.unjudged_gates(record):
        additions.append(f"{counted(len(unjudged), 'gate')} not judged")
    if not additions:
        return outcome, tone
    if tone == "good":
        tone = "warn"
    joint = "but" if record.exit_code == ExitCode.OK else "and"
    return f"{outcome}, {joint} {' and '.join(additions)}", tone


def _summary(record: RunRecord) -> RunSummary:
    return RunSummary(
        info=record.info,
        state="unfinished" if record.exit_code is None or record.not_run else "finished",
        counts=Counter(result.status for result in record.results),
        not_run=len(record.not_run),
        problems=len(record.problems),
        metrics=record.metrics,
        seconds=record.seconds,
        exit_code=record.exit_code,
    )


def _spent(usage: Usage) -> str:
    cost = "cost unknown" if usage.cost is None else f"${usage.cost:,.4f}"
    return f"{counted(usage.calls, 'call')}, {counted(usage.total_tokens, 'token')}, {cost}"


def _sentence(text: str) -> Markup:
    """One of Merit's messages, with what it puts between backticks shown as code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _link(**fields: str) -> str:
    """An address within the page, as address.js reads it. A lone surrogate is U+FFFD there."""
    whole = {name: re.sub("[\ud800-\udfff]", "\ufffd", text) for name, text in fields.items()}
    return f"#{urlencode(whole)}"


def _explanation(result: TestResult) -> str:
    return shortened(click.unstyle("\n".join(explanation_lines(result))))


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals |= {
        "cards": cards,
        "caveats": caveats,
        "charts": charts,
        "cause": cause,
        "change_cells": change_cells,
        "conclusion": conclusion,
        "explanation": _explanation,
        "link": _link,
        "reliability": reliability,
        "shown_tries": shown_tries,
        "variant_lines": variant_lines,
        "variant_tables": variant_tables,
        "zip": zip,
    }
    environment.filters |= {
        "counted": counted,
        "figure": figure,
        "interval_text": interval_text,
        "sentence": _sentence,
        "spent": _spent,
        "number": "{:,}".format,
        "seconds": "{:,.1f} s".format,
        "moment": lambda time: f"{datetime.fromtimestamp(time).astimezone():%Y-%m-%d %H:%M %Z}",
    }
    return environment.get_template("page.html")
