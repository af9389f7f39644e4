"""Reads JSON and JSON Lines, and finds the list of cases in any parsed document."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from merit.datasets.rows import DEEPEST, TESTS_FILE, Flaw, Row, listed, too_deep


def read_json(text: str) -> Iterator[Row]:
    if text.strip():
        document = _parse(text, None)
        for number, record in enumerate(case_list(document), 1):
            yield _shallow(as_row(record, f"record {number}", document))


def read_json_lines(text: str) -> Iterator[Row]:
    # Not `splitlines`, which also breaks at U+2028 inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            place = f"line {number}"
            # Files that were joined may each begin with a byte order mark.
            yield _shallow(as_row(_parse(line.removeprefix("\ufeff"), place), place))


def case_list(document: object) -> list[Any]:
    """The document itself, or the list under `cases`, under promptfoo's `tests`, or under its only key."""
    if (
        isinstance(document, dict)
        and "cases" not in document
        and isinstance(document.get("tests"), str | list)
    ):
        tests = document["tests"]
        entries = [tests] if isinstance(tests, str) else tests
        return [{TESTS_FILE: entry} if isinstance(entry, str) else entry for entry in entries]
    if isinstance(document, dict):
        inner = next(iter(document.values())) if len(document) == 1 else document.get("cases")
        if not isinstance(inner, list):
            raise Flaw(
                f"expected a list of cases, alone or under `cases`, but found the keys {listed(document)}"
            )
        return inner
    if not isinstance(document, list):
        raise Flaw(f"expected a list of cases, but found {listed([document])}")
    return document


def as_row(record: object, place: str, document: object = None) -> Row:
    if not isinstance(record, dict):
        raise Flaw(f"a case must be a set of keys and values, not {listed([record])}", place)
    if isinstance(document, dict):
        return Row(place, record, document)
    return Row(place, record)


def _shallow(row: Row) -> Row:
    level: list[object] = [row.values]
    for _ in range(DEEPEST):
        inner = (
            value.values() if isinstance(value, dict) else value
            for value in level
            if isinstance(value, dict | list)
        )
        level = [item for items in inner for item in items]
        if not level:
            return row
    raise too_deep(row.place)


def _parse(text: str, place: str | None) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        found = text[error.pos :].partition("\n")[0]
        near = listed([found]) if found else "the end"
        cause = f"not valid JSON: {error.msg} (column {error.colno}, at {near})"
        if error.msg == "Extra data" and not place:
            cause += "; a file with one case on each line must end in .jsonl"
        raise Flaw(cause, place or f"line {error.lineno}") from None
    except ValueError as error:
        raise Flaw(str(error), place) from None
    except RecursionError:
        raise too_deep(place) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    record = dict(pairs)
    if len(record) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        start = listed([json.dumps(dict(pairs[:1]), ensure_ascii=False)[:-1]])
        raise ValueError(f"the key {listed([key])} is repeated in the object that starts {start}; keep one")
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
