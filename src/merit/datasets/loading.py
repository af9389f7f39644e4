"""Reads cases from a file."""

import gc
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from merit.core.errors import suggest
from merit.core.records.case import Case
from merit.datasets.columns import Columns
from merit.datasets.delimited import read_delimited
from merit.datasets.documents import read_json, read_json_lines
from merit.datasets.errors import CaseFileError
from merit.datasets.rows import MOST_BYTES, MOST_CASES, Flaw, Row, listed

_SEPARATORS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}
_SUFFIXES = (*_SEPARATORS, ".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".xlsx", ".xlsm")


def load_cases(
    path: str | os.PathLike[str],
    inputs: str | Iterable[str] | None = None,
    references: str | Iterable[str] | None = None,
    encoding: str = "utf-8-sig",
    *,
    sheet: str | None = None,
) -> list[Case[Any]]:
    """The cases in a CSV, TSV, JSON, JSON Lines, YAML or xlsx file.

    The columns `id` and `tags` fill those fields. `inputs` and `references` name columns, and the others
    become metadata; with neither, the others are the inputs. A relative path is looked for beside the
    calling file, then in the working folder. A file that is broken or ambiguous raises `CaseFileError`.

    Example: `load_cases("support.csv", inputs=["question"], references=["answer"])`.
    """
    columns = Columns(_names(inputs, "inputs"), _names(references, "references"))
    file = _find(Path(path).expanduser(), sys._getframe(1).f_globals.get("__file__"))
    # Every object made here is kept, so searching them for garbage again and again only takes time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _cases(_rows(file, columns.named, encoding, sheet), columns)
    except Flaw as flaw:
        raise CaseFileError(f"{file}{f', {flaw.place}' if flaw.place else ''}: {flaw}") from None
    except OSError as error:
        raise CaseFileError(f"{file}: cannot read it: {error.strerror or error}") from None
    finally:
        if collecting:
            gc.enable()


def _names(given: str | Iterable[str] | None, argument: str) -> list[str]:
    if given is None:
        return []
    several = isinstance(given, Iterable) and not isinstance(given, str | dict)
    names: list[Any] = list(given) if several else [given]
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"load_cases: `{argument}` must be a column's name or a list of names, not {given!r}")
    return names


def _find(path: Path, caller: str | None) -> Path:
    folders = [Path(caller).absolute().parent, Path.cwd()] if caller else [Path.cwd()]
    places = list(dict.fromkeys(folder / path for folder in folders))
    for place in places:
        if place.exists():
            return place
    nearby = (file.name for place in places for file in place.parent.glob("*") if file.suffix in _SUFFIXES)
    raise FileNotFoundError(
        f"no file of cases at {' or '.join(map(str, places))}{suggest(path.name, nearby)}"
    )


def _rows(file: Path, named: Sequence[str], encoding: str, sheet: str | None) -> Iterator[Row]:
    suffix = file.suffix.lower()
    if not file.is_file() or suffix not in _SUFFIXES:
        raise Flaw(f"cases are read from a file that ends in one of {', '.join(_SUFFIXES)}")
    if file.stat().st_size > MOST_BYTES:
        raise Flaw(f"it is larger than the limit of {MOST_BYTES // 10**6} MB; split it")
    if suffix in (".xlsx", ".xlsm"):
        from merit.datasets.spreadsheet import read_spreadsheet

        return read_spreadsheet(file, named, sheet)
    if sheet is not None:
        raise Flaw("`sheet=` applies only to an xlsx file")
    text = _text(file, encoding)
    if suffix in _SEPARATORS:
        return read_delimited(text, named, _SEPARATORS[suffix])
    if suffix in (".yaml", ".yml"):
        from merit.datasets.yaml_file import read_yaml

        return read_yaml(text)
    return read_json(text) if suffix == ".json" else read_json_lines(text)


def _text(file: Path, encoding: str) -> str:
    remedy = 'save it as UTF-8, or pass its encoding, such as encoding="cp1252" or encoding="utf-16"'
    try:
        text = file.read_text(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"byte {error.object[error.start]:#04x} is not valid {error.encoding.upper()}; {remedy}"
        raise Flaw(cause, f"line {line}") from None
    except (LookupError, UnicodeError) as error:
        raise Flaw(f"cannot read it with encoding={encoding!r}: {error}") from None
    if (position := text.find("\0")) >= 0:
        line = text.count("\n", 0, position) + 1
        raise Flaw(
            f"it holds a NUL character, as text read in the wrong encoding does; {remedy}", f"line {line}"
        )
    return text.removeprefix("\ufeff")


def _cases(unread: Iterator[Row], columns: Columns) -> list[Case[Any]]:
    rows = list(islice(unread, MOST_CASES + 1))
    if not rows:
        raise Flaw("it holds no cases")
    if len(rows) > MOST_CASES:
        raise Flaw(f"it holds more than the limit of {MOST_CASES:,} cases; split it")
    cases = [columns.case(row) for row in rows]
    first_with: dict[object, Row] = {}
    for row, case in zip(rows, cases, strict=True):
        first = first_with.setdefault(case.id, row)
        if first is not row and "id" in case.model_fields_set:
            raise Flaw(
                f"the id {listed([case.id])} is already used in {first.place}; give each case its own",
                row.place,
            )
    return cases
