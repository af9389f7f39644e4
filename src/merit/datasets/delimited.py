"""Reads CSV and TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from merit.datasets.rows import MOST_BYTES, Flaw, Row
from merit.datasets.table import HEAD_ROWS, Cells, find_header, table_rows, without_blanks

_EXCEL_HINT = re.compile(r'\A"?sep=([,;\t])"?$', re.MULTILINE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def read_delimited(text: str, named: Sequence[str], usual: str) -> Iterator[Row]:
    """`usual` is the separator that the file's name suggests; it settles a tie."""
    # The limit belongs to the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = max((usual, ",", ";", "\t"), key=lambda separator: _fit(_head(text, separator), named))
    dialect = {"delimiter": separator, "skipinitialspace": _spaced(_head(text, separator)), "strict": True}
    if separator == "\t" and not _quotes_pair_up(text, dialect):
        # Google Sheets quotes nothing in a TSV file, so a quote there is part of the text.
        dialect["quoting"] = csv.QUOTE_NONE
    grid = _grid(text, dialect)
    if separator == "\t":
        grid = map(_without_swallowed_rows, grid)
    return table_rows(grid, named)


def _without_swallowed_rows(cells: Cells) -> Cells:
    """In a TSV file that quotes nothing, two stray quotes can make several rows look like one cell."""
    lines = [line for line in "\t".join(cells.texts).split("\n") if line]
    width = len(cells.texts)
    if len(lines) > 1 and width > 1 and all(line.count("\t") == width - 1 for line in lines):
        raise Flaw(
            f'a cell starts with ", so these {len(lines)} lines could be one case or {len(lines)}; '
            "save the file as CSV, or remove the quote",
            cells.place,
        )
    return cells


def _grid(text: str, dialect: dict[str, Any]) -> Iterator[Cells]:
    reader = csv.reader((line[0] for line in _LINE.finditer(text)), **dialect)
    row = line = 1
    try:
        for texts in reader:
            yield Cells(_place(row, line), texts)
            row, line = row + 1, reader.line_num + 1
    except csv.Error as error:
        raise Flaw(
            f'a quoted cell does not end properly ({error}); close it, and write a quote inside it as ""',
            _place(row, line),
        ) from None


def _place(row: int, line: int) -> str:
    """A spreadsheet counts rows and an editor counts lines, which differ after a quoted newline."""
    return f"row {row}" if row == line else f"row {row} (line {line})"


def _head(text: str, separator: str) -> list[Cells]:
    return list(islice(without_blanks(_grid(text, {"delimiter": separator})), HEAD_ROWS))


def _fit(head: Sequence[Cells], named: Sequence[str]) -> tuple[float, ...]:
    """How well a separator explains the first rows. A greater tuple is a better fit."""
    if not head:
        return ()
    found = find_header(head, named)
    header, *body = head[found or 0 :]
    widths = Counter(len(cells.texts) for cells in body)
    if len(header.texts) > 1:
        return found is not None, 2, widths[len(header.texts)] / max(len(body), 1), len(header.texts)
    # A lone cell above rows that mostly split may be a title. Reading that as one column would hide it.
    splits = found is None and any(
        width > 1 and count > max(len(body) / 2, 1) for width, count in widths.items()
    )
    return found is not None, splits


def _spaced(head: Sequence[Cells]) -> bool:
    """Whether the file was typed as `a, b, c`, header and all, so that the spaces belong to no cell."""
    rows = [[cell.startswith(" ") for cell in cells.texts[1:] if cell] for cells in head]
    spaced = [flag for row in rows for flag in row]
    return all(next(filter(None, rows), [])) and sum(spaced) > len(spaced) / 2


def _quotes_pair_up(text: str, dialect: dict[str, Any]) -> bool:
    with suppress(Flaw):
        return '"' not in text or all(_grid(text, dialect))
    return False
