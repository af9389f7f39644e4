"""Finds the header in a grid of text, and checks each row against it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from merit.core.display import counted
from merit.datasets.rows import Flaw, Row, listed, loosely

HEAD_ROWS = 20
_TITLE_HINT = "if that is a title and not the header, delete it or name the columns with `inputs=`"


class Cells(NamedTuple):
    place: str
    texts: list[str]

    @property
    def filled(self) -> int:
        return sum(1 for text in self.texts if text.strip())


def without_blanks(grid: Iterable[Cells]) -> Iterator[Cells]:
    return (cells for cells in grid if any(map(str.strip, cells.texts)))


def find_header(head: Sequence[Cells], named: Sequence[str]) -> int | None:
    """The position of the row that holds the named columns or, if none are named, `id` or `tags`.

    What stands above it is a title. One matching word is not enough to discard a row as wide as itself,
    since that word may be a value.
    """
    wanted = set(map(loosely, named))
    for position, cells in enumerate(head):
        known = {loosely(text) for text in cells.texts} & {"id", "tags", *wanted}
        narrower_above = all(above.filled < cells.filled for above in head[:position])
        if known and known >= wanted and (narrower_above or len(known) > 1):
            return position
    return None


def table_rows(grid: Iterable[Cells], named: Sequence[str]) -> Iterator[Row]:
    """The rows under the header, with their columns named in lower case."""
    rest = without_blanks(grid)
    head = list(islice(rest, HEAD_ROWS))
    if not head:
        return
    found = find_header(head, named)
    # With a misspelt name, `id` still shows the header, so that the message can list the real columns.
    position = (find_header(head, ()) or 0) if found is None else found
    header, body = head[position], head[position + 1 :]
    hint = f"; {header.place} was read as the header: {_TITLE_HINT}" if found is None else ""
    columns = _columns(header)
    unnamed = [index for index in range(len(header.texts)) if index not in columns]
    # Blank cells past the header are harmless only if all rows have them. In one row, they may have been
    # pushed there by a stray separator.
    widths = {len(cells.texts) for cells in body}
    widest = max(len(header.texts), *widths) if len(widths) == 1 and len(body) > 1 else len(header.texts)
    narrowest = max(columns) + 1
    # pandas writes its row numbers into a first column that has no name.
    numbers_column = min(columns) - 1
    header_names = {loosely(text) for text in header.texts}
    for place, texts in chain(body, rest):
        if texts[0].startswith("\ufeff"):
            raise Flaw("another file begins here, with a byte order mark; delete its header row", place)
        may_be_header = len(columns) > 1 and loosely(texts[0]) in header_names
        if may_be_header and set(map(loosely, texts)) == header_names:
            raise Flaw("the header is repeated here; delete this row", place)
        if len(texts) < narrowest:
            raise Flaw(f"{_misfit(texts, header)}; add a separator for each empty cell{hint}", place)
        if len(texts) > widest or "".join(texts[len(header.texts) :]).strip():
            raise Flaw(
                f"{_misfit(texts, header)}; put quotes around a cell that holds a separator{hint}", place
            )
        for index in unnamed:
            is_row_number = index == numbers_column and texts[index].isdecimal()
            if index < len(texts) and texts[index].strip() and not is_row_number:
                value = listed([texts[index]])
                raise Flaw(f"column {index + 1} holds {value}, but has no name in the header{hint}", place)
        yield Row(place, {name: texts[index] for index, name in columns.items()})


def _misfit(texts: Sequence[str], header: Cells) -> str:
    has = counted(len(texts), "cell")
    return f"it has {has}, but the header has {len(header.texts)} ({listed(header.texts)})"


def _columns(header: Cells) -> dict[int, str]:
    columns = {
        index: " ".join(text.lower().split()) for index, text in enumerate(header.texts) if text.strip()
    }
    name, count = Counter(columns.values()).most_common(1)[0]
    if count > 1:
        raise Flaw(f"{count} columns are named {listed([name])}; rename all but one", header.place)
    return columns
