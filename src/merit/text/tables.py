"""Finds tables among lines: Markdown's, and those split by tabs, commas or semicolons."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from merit.text.inline import silence_markup
from merit.text.lexicon import is_clause
from merit.text.structure import Block, Node, plain

_DIVIDER = re.compile(r"[-+=|: ]{3,}")


class Line(NamedTuple):
    """A line without its indent or trailing space. `start` is the offset of its first character."""

    start: int
    text: str
    indent: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def table_at(lines: Sequence[Line], first: int) -> tuple[list[Block], int]:
    """The rows of the table that starts at a line, if one does, and the index of the line after it."""
    mark = _separator(lines[first : first + 3])
    if mark is None:
        return [], first
    rows: list[Block] = []
    index = first
    while index < len(lines) and (mark in lines[index].text or _DIVIDER.fullmatch(lines[index].text)):
        line = lines[index]
        if not (_DIVIDER.fullmatch(line.text) and ("--" in line.text or len(rows) == 1)):
            rows.append(Block("row", line.start, line.text, len(rows), nodes=_cells(line, mark)))
        index += 1
        after_gap = lines[index + 1].text if index + 1 < len(lines) and not lines[index].text else ""
        if mark != "|" and f"{mark} " not in after_gap and after_gap.count(mark) == line.text.count(mark) > 0:
            index += 1
    return rows, index


def _separator(lines: Sequence[Line]) -> str | None:
    if len(lines) < 2:
        return None
    head, below = lines[0].text, lines[1].text
    if "|" in head and (
        (_DIVIDER.fullmatch(below) and ("|" in below or "+" in below))
        or (head.count("|") == below.count("|") and (head[0] == "|" or _is_header(lines[0], "|")))
    ):
        return "|"
    for mark in "\t,;":
        # With a space after each comma, only a cell that is a number tells a table from prose.
        is_data = f"{mark} " not in head or (
            re.search(rf"{mark} [\d.]++(?:{mark} |$)", below) and head[-1].isalpha()
        )
        if mark in head and mark in below and is_data and _is_header(lines[0], mark):
            width = len(_cells(lines[0], mark))
            if all(len(_cells(line, mark)) == width for line in lines[1:] if mark in line.text):
                return mark
    return None


def _is_header(line: Line, mark: str) -> bool:
    names = [cell.value or "" for cell in _cells(line, mark)]
    return (
        len(names) > 1
        and any(names[1:])
        and all(
            name[:1].isalpha() and len(name.split()) <= 4 and ":" not in name and not is_clause(name)
            for name in names[:1]
        )
        and not any(len(name.split()) > 4 or re.fullmatch(r"\d{3}\b.*", name) for name in names)
    )


def _cells(line: Line, mark: str) -> tuple[Node, ...]:
    quoted = "" if mark == "|" else r'"[^"]*+"|'
    cell = re.compile(rf"(?:{quoted}\\.|[^{mark}])*+")
    position = int(mark == "|" and line.text.startswith("|"))
    end = len(line.text) - int(mark == "|" and line.text.endswith("|"))
    cells = []
    while position <= end and (match := cell.match(line.text, position, end)):
        value = plain(silence_markup(match[0]))
        start = line.start + match.end() - len(match[0].lstrip())
        cells.append(
            Node("scalar", "", start, start + len(match[0].strip()), value.strip('"') if quoted else value)
        )
        position = match.end() + 1
    return tuple(cells)
