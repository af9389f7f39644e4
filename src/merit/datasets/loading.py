"""Reads cases from a file."""

import gc
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from merit.core.errors import suggest
from merit.core.records.case import Case
from merit.datasets.columns import Columns
from merit.datasets.contexts import read_contexts
from merit.datasets.delimited import read_delimited
from merit.datasets.documents import read_json, read_json_lines
from merit.datasets.errors import CaseFileError
from merit.datasets.promptfoo import PromptfooTests, is_promptfoo
from merit.datasets.pydantic_evals import is_pydantic_evals, pydantic_evals_row
from merit.datasets.rows import MOST_BYTES, MOST_CASES, Flaw, Row, listed, too_many_cases

Names = str | Iterable[str] | Mapping[str, str] | None

_SEPARATORS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}
_SUFFIXES = (*_SEPARATORS, ".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".xlsx", ".xlsm")


def load_cases(
    path: str | os.PathLike[str],
    inputs: Names = None,
    references: Names = None,
    encoding: str = "utf-8-sig",
    *,
    sheet: str | None = None,
) -> list[Case[Any]]:
    """The cases in a CSV, TSV, JSON, JSON Lines, YAML or xlsx file.

    The columns `id` and `tags` fill those fields. If you name inputs or references, the other columns become
    metadata; if not, they are the inputs. The files of promptfoo, pydantic-evals, DeepEval and Ragas load as
    they are.

    Args:
        path: The file. A relative path is looked for beside the calling file, then in the working folder.
        inputs: The columns for `sut_input_values`: a name, a list of names, or a mapping from your own names
            to columns or dotted paths, such as `{"question": "request.user.text"}`.
        references: The columns for `references`, in the same forms.
        encoding: That of a text file. It is never guessed.
        sheet: The sheet of a workbook, if more than one could hold the cases.

    Raises:
        FileNotFoundError: There is no such file.
        CaseFileError: The file is broken or ambiguous. The message has the file, the row and the cause.

    Example: `load_cases("support.csv", inputs=["question"], references=["answer"])`.
    """
    columns = Columns(_names(inputs, "inputs"), _names(references, "references"))
    file = _find(Path(path).expanduser(), sys._getframe(1).f_globals.get("__file__"))
    # Every object made here is kept, so searching them for garbage again and again only takes time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        rows = _limited(_rows(file, columns.named, encoding, sheet))
        return _cases(_in_their_format(rows, file, encoding), columns)
    except Flaw as flaw:
        raise CaseFileError(f"{file}{f', {flaw.place}' if flaw.place else ''}: {flaw}") from None
    except OSError as error:
        raise CaseFileError(f"{file}: cannot read it: {error.strerror or error}") from None
    finally:
        if collecting:
            gc.enable()


def _names(given: Names, argument: str) -> dict[str, str]:
    """Each name, with the column or path that it comes from."""
    if given is None:
        return {}
    pairs: list[tuple[Any, Any]]
    if isinstance(given, Mapping):
        pairs = list(given.items())
    elif isinstance(given, Iterable) and not isinstance(given, str):
        pairs = [(name, name) for name in given]
    else:
        pairs = [(given, given)]
    if not all(isinstance(text, str) for pair in pairs for text in pair):
        raise TypeError(
            f"load_cases: `{argument}` must be a column's name, a list of names, "
            f"or a mapping from names to columns, not {given!r}"
        )
    return dict(pairs)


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
    if suffix in (".xlsx", ".xlsm"):
        from merit.datasets.spreadsheet import read_spreadsheet

        _check_size(file)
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


def _check_size(file: Path) -> None:
    if file.stat().st_size > MOST_BYTES:
        raise Flaw(f"it is larger than the limit of {MOST_BYTES // 10**6} MB; split it")


def _text(file: Path, encoding: str) -> str:
    _check_size(file)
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


def _limited(unread: Iterator[Row]) -> list[Row]:
    rows = list(islice(unread, MOST_CASES + 1))
    if not rows:
        raise Flaw("it holds no cases")
    if len(rows) > MOST_CASES:
        raise too_many_cases()
    return rows


def _in_their_format(rows: list[Row], file: Path, encoding: str) -> list[Row]:
    """The rows as the tool that wrote them means them."""
    if is_promptfoo(rows):
        tests = PromptfooTests(
            file.parent,
            read_rows=lambda named: _rows(named, (), encoding, None),
            read_text=lambda named: _text(named, encoding),
        )
        return tests.rows(rows)
    if is_pydantic_evals(rows):
        return [pydantic_evals_row(row) for row in rows]
    read_contexts(rows)
    return rows


def _cases(rows: list[Row], columns: Columns) -> list[Case[Any]]:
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
