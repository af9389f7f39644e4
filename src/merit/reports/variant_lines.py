"""The variants' table in words, for the terminal and for the HTML report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import click

from merit.core.display import one_line
from merit.core.records.comparison import Change, VariantCell, VariantRow, VariantTable
from merit.core.records.runs import RunRecord
from merit.reports.figures import cost_text, difference_text, figure, interval_text, p_value_text
from merit.scoring.variants import variant_tables

# A table wider than this continues below, with its other columns.
_WIDTH = 120
_MOST_CASES = 1_000_000
_FINDINGS = {"no clear change": "no clear difference", "too few": "too few to tell"}
_COLOURS = {"better": "green", "worse": "red", "held": "green", "FAILED": "red", "not judged": "yellow"}


@dataclass(frozen=True, slots=True)
class CellText:
    """The parts of a cell. One that does not apply is empty."""

    value: str
    interval: str = ""
    difference: str = ""
    finding: str = ""
    needed: str = ""
    gate: str = ""


def cell_text(row: VariantRow, cell: VariantCell) -> CellText:
    estimate, change = cell.estimate, cell.change
    value = "no records" if estimate.mean is None else figure(estimate.mean, row.pass_fail)
    interval = interval_text(estimate.interval, row.pass_fail) if estimate.interval else ""
    gate = "FAILED" if cell.gate == "failed" else cell.gate or ""
    if change is None:
        return CellText(value, interval, gate=gate)
    difference = f"{difference_text(change.difference, change.pass_fail)}, p {p_value_text(change.p_value)}"
    finding = _FINDINGS.get(change.finding, change.finding)
    return CellText(value, interval, difference, finding, _needed(change), gate)


def _cases_needed(change: Change | None) -> str:
    if not (change and change.needed):
        return ""
    if change.needed.cases > _MOST_CASES:
        return f"over {_MOST_CASES:,}"
    return f"about {change.needed.cases:,}"


def _needed(change: Change) -> str:
    if not change.needed:
        return ""
    size = difference_text(change.needed.difference, change.pass_fail).removeprefix("+")
    return f"{_cases_needed(change)} cases to tell a difference of {size}"


def expense_rows(table: VariantTable) -> list[tuple[str, list[str]]]:
    """The rows under the figures, each a title and a text for every column."""
    columns = table.columns
    rows = [
        ("tests", [f"{column.tests:,}" for column in columns]),
        ("time per test", [f"{column.seconds / max(column.tests, 1):,.2f}s" for column in columns]),
        ("cost", [cost_text(column.usage) if column.usage.calls else "not measured" for column in columns]),
    ]
    if any(column.judge_usage.calls for column in columns):
        rows.append(("judge's cost", [cost_text(column.judge_usage) for column in columns]))
    return rows


def variant_conclusions(table: VariantTable) -> list[str]:
    """A sentence for each variant after the first."""
    first = table.columns[0].name
    sentences = []
    for position, column in enumerate(table.columns[1:], 1):
        changes = [change for row in table.rows if (change := row.cells[position].change)]
        clauses = []
        for finding in ("better", "worse"):
            if names := [f"`{change.name}`" for change in changes if change.finding == finding]:
                clauses.append(f"{finding} than `{first}` in {', '.join(names)}")
        if clauses:
            sentences.append(f"`{column.name}` is significantly {', and '.join(clauses)}.")
        elif all(change.finding == "too few" for change in changes):
            sentences.append(f"Too few cases to tell `{column.name}` from `{first}`.{_outlook(changes)}")
        else:
            sentences.append(f"No clear difference between `{column.name}` and `{first}`.{_outlook(changes)}")
    return sentences


def _outlook(changes: Sequence[Change]) -> str:
    """What it would take to settle the difference that is nearest to being clear."""
    sized = [(change.needed.cases, change) for change in changes if change.needed]
    if not sized:
        return ""
    _, nearest = min(sized, key=lambda pair: (not pair[1].difference, pair[0]))
    return f" It would take {_needed(nearest)} in `{nearest.name}`."


def variant_lines(record: RunRecord) -> list[str]:
    """The summary's section on variants. It is empty for a run that has none."""
    tables = variant_tables(record)
    if not tables:
        return []
    lines = [click.style("Variants, each against the first", bold=True)]
    for position, table in enumerate(tables):
        if position:
            lines.append("")
        lines += _aligned(list(_text_rows(table)))
        lines += [click.style(f"  {one_line(note, 1000)}", fg="yellow") for note in table.notes]
        lines += [click.style(f"  {one_line(each, 1000)}", bold=True) for each in variant_conclusions(table)]
    return lines


def _text_rows(table: VariantTable) -> Iterator[tuple[str, list[str]]]:
    yield "", [one_line(column.name) for column in table.columns]
    for row in table.rows:
        cells = [cell_text(row, cell) for cell in row.cells]
        direction = "" if row.higher_is_better else " (lower is better)"
        yield one_line(row.name, 60) + direction, [cell.value for cell in cells]
        details = {
            "95% interval": [cell.interval for cell in cells],
            "gate": [cell.gate for cell in cells],
            "difference": [cell.difference for cell in cells],
            "finding": [cell.finding for cell in cells],
            "cases to tell": [_cases_needed(cell.change) for cell in row.cells],
        }
        yield from ((f"  {title}", texts) for title, texts in details.items() if any(texts))
    yield from expense_rows(table)


def _aligned(rows: Sequence[tuple[str, Sequence[str]]]) -> Iterator[str]:
    title_width = max(len(title) for title, _ in rows)
    widths = [max(map(len, column)) + 3 for column in zip(*(texts for _, texts in rows), strict=True)]
    for block_number, block in enumerate(_blocks(widths, _WIDTH - title_width - 2)):
        if block_number:
            yield ""
        for title, texts in rows:
            cells = (_coloured(texts[column], widths[column]) for column in block)
            yield f"  {title:<{title_width}}{''.join(cells)}".rstrip()


def _blocks(widths: Sequence[int], room: int) -> list[list[int]]:
    """The columns' positions, in as few runs as fit the room."""
    blocks: list[list[int]] = []
    for column, width in enumerate(widths):
        if not blocks or sum(widths[each] for each in blocks[-1]) + width > room:
            blocks.append([])
        blocks[-1].append(column)
    return blocks


def _coloured(text: str, width: int) -> str:
    padded = text.rjust(width)
    return click.style(padded, fg=_COLOURS[text]) if text in _COLOURS else padded
