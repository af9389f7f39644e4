"""Reads JSON and JSON Lines, and finds the list of cases in any parsed document."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from merit.datasets.rows import DEEPEST, Flaw, Row, listed, too_deep


def read_json(text: str) -> Iterator[Row]:
    if text.strip():
        for number, record in enumerate(case_list(_parse(text, None)), 1):
            yield _row(record, f"record {number}")


def read_json_lines(text: str) -> Iterator[Row]:
    # Not `splitlines`, which also breaks at U+2028 inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield _row(_parse(line, f"line {number}"), f"line {number}")


def case_list(document: object) -> list[Any]:
    """The document itself, or the list under `cases` or under its only key."""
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


def as_row(record: object, place: str) -> Row:
    if not isinstance(record, dict):
        raise Flaw(f"a case must be a set of keys and values, not {listed([record])}", place)
    return Row(place, record)


def _row(record: object, place: str) -> Row:
    level = [record]
    for _ in range(DEEPEST):
        inner = (
            value.values() if isinstance(value, dict) else value
            for value in level
            if isinstance(value, dict | list)
        )
        level = [item for items in inner for item in items]
        if not level:
            return as_row(record, place)
    raise too_deep(place)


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
