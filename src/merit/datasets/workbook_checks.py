"""Looks through a workbook's XML for what the xlsx library would not survive, or would not mention.

The library lays out a sheet as one dense grid and copies a shared string into each cell that uses it, so a
small file can fill all memory. It also reads `#N/A`, and a formula that was never computed, as empty.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from merit.core.display import one_line
from merit.datasets.rows import MOST_BYTES, Flaw

_MOST_CELLS = 10_000_000
_MOST_EXPANSION = 100
_ALWAYS_UNPACKED = 10_000_000
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")


def check_workbook(file: Path) -> dict[str, Flaw]:
    """Refuse a workbook past the limits. Returns, by sheet, the first cell whose value would be lost."""
    with ZipFile(file) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MOST_BYTES:
            raise Flaw(f"it unpacks to more than the limit of {MOST_BYTES // 10**6} MB; split it")
        if unpacked > max(_ALWAYS_UNPACKED, _MOST_EXPANSION * file.stat().st_size):
            raise Flaw(
                f"it unpacks to more than the limit of {_MOST_EXPANSION} times its size; save it as CSV"
            )
        scan = _Scan(archive)
        found = {name: scan.first_lost_cell(name, part) for name, part in _sheet_parts(archive).items()}
    return {name: flaw for name, flaw in found.items() if flaw}


def _sheet_parts(archive: ZipFile) -> dict[str, str]:
    targets = {
        link.get("Id"): link.attrib["Target"]
        for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    return {
        sheet.attrib["name"]: "xl/" + targets[link].removeprefix("/").removeprefix("xl/")
        for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id") and link in targets
    }


def _elements(archive: ZipFile, part: str, tag: str) -> Iterator[Element]:
    with archive.open(part) as stream:
        for _, element in iterparse(stream):
            if element.tag.endswith(f"}}{tag}"):
                yield element
                element.clear()


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


class _Scan:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        parts = [part for part in archive.namelist() if part.lower() == "xl/sharedstrings.xml"]
        self._lengths: Sequence[int] = [
            sum(map(len, item.itertext())) for part in parts for item in _elements(archive, part, "si")
        ]
        self._characters = self._cells = 0

    def first_lost_cell(self, sheet: str, part: str) -> Flaw | None:
        lost = None
        height = width = number = 0
        for row in _elements(self._archive, part, "row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row:
                address = _ADDRESS.fullmatch(cell.get("r", ""))
                column = _column_number(address[1]) if address else column + 1
                if len(cell):
                    height, width = max(height, int(address[2]) if address else number), max(width, column)
                    if (cause := self._loss(cell)) and not lost:
                        lost = Flaw(f"cell {cell.get('r', column)} {cause}", f"row {number}")
            if self._cells + height * width > _MOST_CELLS:
                raise Flaw(
                    f"sheet `{one_line(sheet)}` has values as far as row {height:,} and column {width:,}, "
                    f"past the limit of {_MOST_CELLS:,} cells; delete stray cells, or split it"
                )
            if self._characters > MOST_BYTES:
                raise Flaw(f"its text expands to more than the limit of {MOST_BYTES // 10**6} MB; split it")
        self._cells += height * width
        return lost

    def _loss(self, cell: Element) -> str | None:
        children = {child.tag.rpartition("}")[2]: child.text for child in cell}
        kind, value = cell.get("t"), children.get("v")
        if kind == "s" and value:
            self._characters += self._lengths[int(value)]
        if kind == "e":
            return f"holds the error {one_line(value or '')}; mend its formula, or type a value"
        if "f" in children and not value and kind not in ("str", "inlineStr"):
            return "holds a formula with no saved result; open and save the file in a spreadsheet program"
        return None
