"""Reads labelled rows from JSON Lines files."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from merit.core.definitions import definition_of
from merit.core.display import one_line, warn
from merit.core.errors import UsageError, suggest
from merit.core.records.arguments import question_from
from merit.core.records.question import Question, definition_for
from merit.core.records.verdicts import PredicateResult
from merit.judges.grades import PASSES, check_passes, graded

MAX_FILE_BYTES = 200_000_000
_OPTIONAL = ("id", "source", "group", "strict", "question", "rubric", "passes")


@dataclass(frozen=True, slots=True)
class Row:
    """A question with its right answer. `place` is its file and line, and `extra` its other fields.

    `passes` is the pass mark of a row that has a rubric.
    """

    id: str
    source: str
    group: str
    question: Question
    expected: bool
    place: str
    extra: Mapping[str, Any] = field(default_factory=dict)
    passes: float = PASSES

    def verdict(self, result: PredicateResult) -> PredicateResult:
        """What the row's predicate makes of a judge's result."""
        return graded(result, self.passes) if self.question.rubric else result

    @property
    def sound(self) -> bool:
        """Whether the label says that nothing is wrong with the text."""
        return self.expected != definition_for(self.question).negated


def read_rows(paths: Iterable[Path | str]) -> list[Row]:
    """The rows of the files, and of the `.jsonl` files under the folders. A bad one is a `UsageError`."""
    files = {file.resolve(): file for path in paths for file in _files(Path(path))}
    rows: dict[object, Row] = {}
    for file in files.values():
        for row in _read_file(file):
            first = rows.setdefault((row.source, row.question.predicate, row.question.strict, row.id), row)
            if first is not row:
                raise UsageError(f"{row.place}: the id {one_line(row.id)!r} is already used at {first.place}")
    return list(rows.values())


def select_rows(rows: list[Row], predicates: Collection[str], sources: Collection[str]) -> list[Row]:
    """The rows of these predicates and sources, where none means all. A name with no rows is an error."""
    selected = [
        row
        for row in rows
        if (not predicates or row.question.predicate in predicates) and (not sources or row.source in sources)
    ]
    found = {name for row in selected for name in (row.question.predicate, row.source)}
    if missing := [name for name in (*sources, *predicates) if name not in found]:
        nearest = suggest(
            missing[0], {name for row in rows for name in (row.question.predicate, row.source)} - {missing[0]}
        )
        raise UsageError(f"--predicate and --source select no row of `{missing[0]}`{nearest}")
    return selected


def _files(path: Path) -> list[Path]:
    files = sorted(path.rglob("*.jsonl")) if path.is_dir() else [path]
    if not files:
        raise UsageError(f"no .jsonl file of labelled rows in {path}")
    return files


def _read_file(file: Path) -> list[Row]:
    rows = []
    for number, line in _lines(file):
        place = f"{file}:{number}"
        try:
            rows.append(_row(_record(line), place, default_source=file.stem))
        except (TypeError, ValueError) as error:
            raise UsageError(f"{place}: {error}") from None
    if not rows:
        raise UsageError(f"{file} has no rows")
    _warn_of_misspelt_fields(rows)
    return rows


def _lines(file: Path) -> Iterator[tuple[int, bytes]]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise UsageError(f"{file} is larger than {MAX_FILE_BYTES // 10**6} MB; split it")
    return ((number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip())


def _record(line: bytes) -> dict[str, Any]:
    remedy = "write one whole JSON object on each line"
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError("the line is not UTF-8 text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON ({error.msg}, column {error.colno}); {remedy}") from None
    except RecursionError:
        raise ValueError("the row is nested too deeply") from None
    if not isinstance(record, dict):
        raise ValueError(f"not an object; {remedy}")
    return record


def _row(record: dict[str, Any], place: str, default_source: str) -> Row:
    question = _question(record)
    expected = _switch("expected", _take(record, "expected"))
    return Row(
        id=_label(record, "id") or place,
        source=_label(record, "source") or default_source,
        group=_label(record, "group") or question.actual,
        question=question,
        expected=expected,
        place=place,
        passes=check_passes(record.pop("passes", PASSES)) if question.rubric else PASSES,
        extra=record,
    )


def _question(record: dict[str, Any]) -> Question:
    predicate = _take(record, "predicate")
    rubric = _label(record, "rubric")
    if predicate == "rubric" and not rubric:
        raise ValueError("the row has no `rubric`, the text of its criterion")
    definition = definition_of("rubric" if rubric else predicate)
    actual = _take(record, "actual")
    alias = definition.second_argument
    if alias is None or rubric:
        reference = record.pop("reference", None) or ""
    else:
        reference = _take(record, alias if alias in record and "reference" not in record else "reference")
    if (ids := record.pop("chunk_ids", None)) is not None:
        reference = _keyed(ids, reference)
    given = record.pop("strict", None)
    strict = given is not None and _switch("strict", given)
    return question_from(str(predicate), actual, reference, strict, record.pop("question", None), rubric)


def _keyed(ids: object, texts: object) -> dict[object, object]:
    if not (isinstance(ids, list) and isinstance(texts, list) and len(set(ids)) == len(ids) == len(texts)):
        raise ValueError("`chunk_ids` must be a list with an id of its own for each text in `reference`")
    return dict(zip(ids, texts, strict=True))


def _take(record: dict[str, Any], name: str) -> Any:
    if name not in record:
        nearest = get_close_matches(name, list(record), n=1)
        hint = f", but it has `{one_line(nearest[0])}`" if nearest else ""
        raise ValueError(f"the row has no `{name}`{hint}")
    return record.pop(name)


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"`{name}` must be true or false, with no quotes, not {one_line(json.dumps(value))}")
    return value


def _label(record: dict[str, Any], name: str) -> str:
    value = record.pop(name, None)
    if isinstance(value, bool | list | dict):
        raise ValueError(f"`{name}` must be text or a number, not {one_line(json.dumps(value))}")
    return "" if value is None else str(value)


def _warn_of_misspelt_fields(rows: list[Row]) -> None:
    """Other fields are welcome, but `Strict` in place of `strict` would change a verdict unnoticed."""
    places = {name: row.place for row in reversed(rows) for name in row.extra}
    for name, place in places.items():
        if nearest := get_close_matches(name.strip().lower(), _OPTIONAL, n=1, cutoff=0.85):
            warn(f"{place}: the field `{name}` is ignored; did you mean `{nearest[0]}`?")
