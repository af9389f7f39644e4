"""Turns back into lists the contexts that Ragas, DeepEval and pandas write into one cell."""

import ast
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from merit.datasets.rows import Flaw, Row, listed, loosely

_ID_COLUMNS = {"retrieved context ids", "reference context ids"}
_DEEPEVAL_COLUMNS = {"context", "retrieval context"}
_LIST_COLUMNS = {
    *("contexts", "retrieved contexts", "reference contexts"),
    *("ground truths", "multi responses", "reference topics"),
    *_ID_COLUMNS,
    *_DEEPEVAL_COLUMNS,
}
# The columns that tell DeepEval's own files, for single turns and for conversations.
_DEEPEVAL_FILES = ({"input", "retrieval_context", "source_file"}, {"scenario", "expected_outcome", "context"})
_DEEPEVAL_SOURCE = re.compile(r"\Adeepeval_source=.*?,deepeval_context=", re.DOTALL)

_ITEM = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|-?[0-9]{1,18}+"""
# NumPy writes no commas, so Python itself would read its items as one long text.
_LIST = re.compile(rf"\[\s*+(?:(?:{_ITEM})\s*+,?\s*+)*+\]", re.DOTALL)
_ITEMS = re.compile(_ITEM, re.DOTALL)


def read_contexts(rows: Iterable[Row]) -> None:
    """Changes the rows in place. A cell of any other column stays text, whatever it looks like."""
    columns_of: dict[tuple[Any, ...], list[str]] = {}
    for row in rows:
        keys = tuple(row.values)
        if keys not in columns_of:
            columns_of[keys] = [key for key in keys if loosely(str(key)) in _LIST_COLUMNS]
        for column in columns_of[keys]:
            row.values[column] = _contexts(row, column)


def _contexts(row: Row, column: str) -> object:
    value = row.values[column]
    if isinstance(value, str) and (items := _written_list(value.strip(), column, row.place)) is not None:
        value = items
    if column.replace("_", " ") not in _DEEPEVAL_COLUMNS:
        return value
    if value and isinstance(value, str) and any(names <= row.values.keys() for names in _DEEPEVAL_FILES):
        value = value.split("|")
    if isinstance(value, list):
        return [_DEEPEVAL_SOURCE.sub("", item) if isinstance(item, str) else item for item in value]
    return value


def _written_list(text: str, column: str, place: str) -> list[Any] | None:
    """The items of a list in JSON or in Python's form, or None for text such as "[1] Returns are free"."""
    if _LIST.fullmatch(text):
        with suppress(ValueError, SyntaxError):
            items = _items(text)
            is_list = loosely(column) in _ID_COLUMNS or all(isinstance(item, str) for item in items)
            return items if is_list else None
    if text.startswith(("['", '["')) and loosely(column) != "context":
        raise Flaw(
            f"{listed([column])} starts as a list of texts, but is not one; "
            "if a spreadsheet cut the cell short, export the data as JSON Lines",
            place,
        )
    return None


def _items(text: str) -> list[Any]:
    with suppress(ValueError):
        return list(json.loads(text))
    return [ast.literal_eval(item.replace("\n", "\\n")) for item in _ITEMS.findall(text)]
