"""A comparison of two runs as text: for a terminal, and as Markdown for a pull request."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

import click

from merit.core.display import counted, one_line
from merit.core.records.comparison import Change, Comparison, Side, TestChange
from merit.reports.causes import cause
from merit.reports.figures import cost_text, difference_text, figure, p_value_text

_MOST_LISTED = 50
_HEADER = ("", "cases", "base", "new", "change", "95% interval", "p", "finding")
_COLOURS = {"worse": "red", "better": "green", "too few": "yellow"}


def conclusion(comparison: Comparison) -> str:
    """One sentence that says whether things got worse."""
    for finding in ("worse", "better"):
        if names := [change.title for change in comparison.changes if change.finding == finding]:
            return f"Significantly {finding}: {', '.join(f'`{name}`' for name in names)}."
    if all(change.finding == "too few" for change in comparison.changes):
        return "Too few cases to tell whether anything changed."
    return "No significant change."


def change_cells(change: Change) -> tuple[str, ...]:
    """A row of the table: name, cases, base, new, change, interval, p and finding."""
    interval = "none"
    if change.interval:
        ends = (difference_text(end, change.pass_fail).removesuffix(" pts") for end in change.interval)
        interval = " to ".join(ends)
    return (
        change.title + ("" if change.higher_is_better else " (lower is better)"),
        f"{change.pairs:,}",
        figure(change.base, change.pass_fail),
        figure(change.new, change.pass_fail),
        difference_text(change.difference, change.pass_fail),
        interval,
        p_value_text(change.p_value),
        "too few to tell" if change.finding == "too few" else change.finding,
    )


def comparison_lines(comparison: Comparison, verbose: bool = False) -> Iterator[str]:
    """Styled lines, with the conclusion last, where a terminal leaves it in view."""
    yield f"base: {_run(comparison.base)}"
    yield f"new:  {_run(comparison.new)}"
    for title, entries in _lists(comparison):
        yield ""
        yield click.style(f"{title} ({len(entries):,})", bold=True)
        shown = entries if verbose else entries[:_MOST_LISTED]
        for test, how, why in shown:
            yield f"  {one_line(test, 1000)}" + (f": {one_line(how)}" if how else "")
            if why:
                yield click.style(f"      {why}", dim=True)
        if len(shown) < len(entries):
            yield f"  and {len(entries) - len(shown):,} more; -v lists all"
    yield ""
    yield from _table_lines(comparison.changes)
    yield ""
    yield _expenses(comparison)
    for note in comparison.notes:
        yield click.style(one_line(note, 1000), fg="yellow")
    colour = "red" if comparison.regressed else None
    yield click.style(f"{one_line(conclusion(comparison), 1000)} {_counts(comparison)}", bold=True, fg=colour)


def _table_lines(changes: Sequence[Change]) -> Iterator[str]:
    rows = [[one_line(cell) for cell in change_cells(change)] for change in changes]
    widths = [max(map(len, column)) for column in zip(_HEADER, *rows, strict=True)]

    def aligned(cells: Sequence[str]) -> str:
        name, *figures, finding = cells
        return "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), finding])

    yield click.style(aligned(_HEADER), bold=True)
    for cells, change in zip(rows, changes, strict=True):
        yield click.style(aligned(cells), fg=_COLOURS.get(change.finding))


def comparison_markdown(comparison: Comparison, verbose: bool = False) -> Iterator[str]:
    """GitHub's Markdown. Users' text goes in code spans, where it can link to and mention nothing."""
    yield f"### Merit: {_sentence(conclusion(comparison))}"
    yield ""
    yield _counts(comparison)
    yield ""
    yield f"| {' | '.join(_HEADER)} |"
    yield f"|---|{'---:|' * (len(_HEADER) - 2)}---|"
    for change in comparison.changes:
        name, *figures, finding = change_cells(change)
        cells = (
            _code(name).replace("|", "\\|"),
            *figures,
            f"**{finding}**" if finding == "worse" else finding,
        )
        yield f"| {' | '.join(cells)} |"
    for note in comparison.notes:
        yield from ("", f"> {_sentence(note)}")
    for title, entries in _lists(comparison):
        opened = " open" if title == "Regressed" else ""
        yield from ("", f"<details{opened}><summary>{title} ({len(entries):,})</summary>", "")
        shown = entries if verbose else entries[:_MOST_LISTED]
        for test, how, why in shown:
            yield f"- {_code(test)}" + (f": {_sentence(how)}" if how else "")
            if why:
                yield f"  - {_code(why)}"
        if len(shown) < len(entries):
            yield f"- and {len(entries) - len(shown):,} more"
        yield from ("", "</details>")
    yield from ("", _expenses(comparison).replace("$", "\\$"), "")
    yield f"Base: {_code(_run(comparison.base), 1000)}. New: {_code(_run(comparison.new), 1000)}."


def _code(text: str, limit: int = 300) -> str:
    return f"`{one_line(text, limit).replace('`', chr(39)) or ' '}`"


def _sentence(text: str) -> str:
    """Our own sentence, with users' text between backticks. If that text has a backtick, all is escaped."""
    text = one_line(text, 1000)
    outside = "".join(text.split("`")[::2])
    if "``" in text or text.count("`") % 2 or re.search(r"[<>\[\]\\@#*_~&!|$/]|www\.", outside):
        return _code(text)
    return text


def _lists(comparison: Comparison) -> Iterator[tuple[str, Sequence[tuple[str, str, str]]]]:
    """Each list that is not empty. An entry is a test, how it changed, and why."""
    lists = {
        "Regressed": [
            (each.new.spec.id, _how(each, "worse"), _cause(each)) for each in comparison.regressed_tests
        ],
        "Fixed": [(each.new.spec.id, _how(each, "better"), "") for each in comparison.fixed_tests],
        "Added": [(test, "", "") for test in comparison.added],
        "Removed": [(test, "", "") for test in comparison.removed],
    }
    return ((title, entries) for title, entries in lists.items() if entries)


def _how(change: TestChange, direction: str) -> str:
    if change.metrics:
        return f"{direction} in {', '.join(f'`{name}`' for name in change.metrics)}"
    return f"{change.base.status}, now {change.new.status}"


def _cause(change: TestChange) -> str:
    found = cause(change.new, change.base)
    if found is None:
        return ""
    if found.predicate:
        return one_line(f'{found.predicate}: {found.finding}: "{found.text}"')
    return one_line(found.text)


def _counts(comparison: Comparison) -> str:
    counts = (
        f"{len(comparison.regressed_tests):,} regressed",
        f"{len(comparison.fixed_tests):,} fixed",
        f"{len(comparison.added):,} added",
        f"{len(comparison.removed):,} removed",
    )
    return f"{counted(comparison.common, 'test')} in common, {', '.join(counts)}."


def _run(side: Side) -> str:
    info = side.info
    try:
        started = f", {datetime.fromtimestamp(info.started):%Y-%m-%d %H:%M}"
    except (OverflowError, OSError, ValueError):
        started = ""
    commit = f", commit {info.commit[:10]}" if info.commit else ""
    labels = "".join(f", {key}={value}" for key, value in info.labels.items())
    return one_line(f"{info.id}{started}{commit}, judge {info.judge}{labels}", 1000)


def _expenses(comparison: Comparison) -> str:
    base, new = comparison.base, comparison.new
    parts = [f"Time {base.seconds:,.1f}s, now {new.seconds:,.1f}s."]
    for title, before, after in (
        ("Cost", base.usage, new.usage),
        ("Judge's cost", base.judge_usage, new.judge_usage),
    ):
        if before.calls or after.calls:
            parts.append(f"{title} {cost_text(before)}, now {cost_text(after)}.")
    return " ".join(parts)
