"""Reads xlsx. Cells become text, so that a sheet gives the same cases as its CSV export."""

import datetime
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from merit.core.errors import MeritError, import_extra, suggest
from merit.datasets.rows import Flaw, Row, listed
from merit.datasets.table import HEAD_ROWS, Cells, find_header, table_rows, without_blanks
from merit.datasets.workbook_checks import check_workbook

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    KeyError,
    IndexError,
    ValueError,
    EOFError,
    RuntimeError,
)


def read_spreadsheet(file: Path, named: Sequence[str], sheet: str | None) -> Iterator[Row]:
    calamine = import_extra("python_calamine", "xlsx", f"reading {file.name}", MeritError)
    try:
        lost_cells = check_workbook(file)
        with calamine.CalamineWorkbook.from_path(file) as workbook:
            names = _candidates(workbook.sheets_metadata, sheet, calamine)
            grids = {name: _grid(workbook.get_sheet_by_name(name)) for name in names}
    except (*_DAMAGE, calamine.CalamineError) as error:
        raise Flaw(f"not a readable xlsx workbook ({error}); save it as .xlsx with no password") from None
    chosen = _choose({name: grid for name, grid in grids.items() if grid}, named)
    if chosen in lost_cells:
        raise lost_cells[chosen]
    return table_rows(grids[chosen] if chosen else [], named)


def _candidates(sheets: Sequence[Any], wanted: str | None, calamine: Any) -> list[str]:
    sheets = [sheet for sheet in sheets if sheet.typ == calamine.SheetTypeEnum.WorkSheet]
    if wanted is None:
        return [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
    names = [sheet.name for sheet in sheets]
    if wanted not in names:
        raise Flaw(f"no sheet {listed([wanted])} among {listed(names)}{suggest(str(wanted), names)}")
    return [wanted]


def _choose(grids: dict[str, list[Cells]], named: Sequence[str]) -> str | None:
    if len(grids) <= 1:
        return next(iter(grids), None)
    fitting = [name for name, grid in grids.items() if find_header(grid[:HEAD_ROWS], named) is not None]
    if len(fitting) != 1:
        raise Flaw(
            f"the cases could be on any of the sheets {listed(fitting or grids)}; choose with `sheet=`"
        )
    return fitting[0]


def _grid(sheet: Any) -> list[Cells]:
    if sheet.start is None:
        return []
    top, left = sheet.start
    rows = [[""] * left + [_text(value) for value in values] for values in sheet.to_python()]
    # A cell merged down a column shows its value in each of those rows.
    for (first, column), (last, _) in sheet.merged_cell_ranges or ():
        if top <= first < top + len(rows) and column < len(rows[0]):
            for texts in rows[first - top + 1 : last - top + 1]:
                texts[column] = rows[first - top][column]
    return list(without_blanks(Cells(f"row {number}", texts) for number, texts in enumerate(rows, top + 1)))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Excel keeps 15 digits, and so shows 0.1 + 0.2 as 0.3.
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).replace("\r\n", "\n")
