"""Reads promptfoo's tests: a whole config, a bare list, or a CSV file with an `__expected` column."""

import glob
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from merit import config
from merit.datasets.rows import MOST_CASES, TESTS_FILE, Flaw, Row, listed, too_many_cases

_CONFIG_KEYS = {"prompts", "providers", "targets", "defaultTest"}
_TEST_KEYS = {
    *("description", "vars", "assert", "metadata", "options", "threshold", "id", "tags"),
    *("provider", "providers", "prompts", "providerOutput", "assertScoringFunction"),
}
_FILE = "file://"
_CODE = (".js", ".cjs", ".mjs", ".ts", ".py")


def is_promptfoo(rows: Sequence[Row]) -> bool:
    first = rows[0]
    is_config = "tests" in first.document and bool(_CONFIG_KEYS & first.document.keys())
    if is_config or any(TESTS_FILE in row.values for row in rows):
        return True
    if any(str(key).startswith("__expected") for key in first.values):
        return True
    with_vars = [row for row in rows if isinstance(row.values.get("vars"), dict)]
    if any("assert" in row.values for row in with_vars):
        return True
    return bool(with_vars) and all(row.values.keys() <= _TEST_KEYS for row in rows)


class PromptfooTests:
    """The tests of one file in `folder`. `read_rows` and `read_text` read the files that it names."""

    def __init__(
        self, folder: Path, read_rows: Callable[[Path], Iterable[Row]], read_text: Callable[[Path], str]
    ) -> None:
        self._folder, self._read_rows, self._read_text = folder.resolve(), read_rows, read_text
        self._texts: dict[str, str] = {}

    def rows(self, rows: Sequence[Row]) -> list[Row]:
        document = rows[0].document
        if document.get("scenarios"):
            raise Flaw("promptfoo's `scenarios` are not read; write those cases under `tests`")
        default = _mapping(document, "defaultTest", None)
        found: list[Row] = []
        for row in self._with_named_files(rows):
            found.extend(self._cases_of(row, default, room=MOST_CASES - len(found)))
        # promptfoo does not ask that descriptions be unique.
        described = Counter(str(row.values.get("description")) for row in found)
        for row in found:
            description = row.values.get("description")
            if row.fields and isinstance(description, str) and described[description] == 1:
                row.fields.setdefault("id", description)
        return found

    def _with_named_files(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if TESTS_FILE not in row.values:
                yield row
                continue
            for file in self._files(row.values[TESTS_FILE], row.place):
                try:
                    inner = list(self._read_rows(file))
                except Flaw as flaw:
                    raise Flaw(str(flaw), ", ".join(filter(None, (file.name, flaw.place)))) from None
                if not inner or any(TESTS_FILE in each.values for each in inner):
                    raise Flaw(f"{listed([file.name])} must itself hold tests", row.place)
                yield from (each._replace(place=f"{file.name}, {each.place}") for each in inner)

    def _cases_of(self, row: Row, default: dict[str, Any], room: int) -> Iterator[Row]:
        """One case, or one for each combination of the variables that are lists of texts."""
        test = _as_test(row.values)

        def merged(key: str) -> dict[str, Any]:
            return {**_mapping(default, key, None), **_mapping(test, key, row.place)}

        variables = merged("vars")
        notes = {key: value for key, value in test.items() if key not in ("vars", "metadata", "id", "tags")}
        metadata = {**merged("metadata"), **notes}
        if isinstance(default.get("assert"), list) and isinstance(test.get("assert", []), list):
            metadata["assert"] = default["assert"] + test.get("assert", [])

        expands = not merged("options").get("disableVarExpansion")
        choices = [value if expands and _is_texts(value) else [value] for value in variables.values()]
        if math.prod(map(len, choices)) > room:
            raise too_many_cases()
        labels = {key: test[key] for key in ("id", "tags") if key in test}
        for combination in itertools.product(*choices):
            values = (self._loaded(value, row.place) for value in combination)
            inputs = dict(zip(variables, values, strict=True))
            # Only a test with `vars` is changed, so that a table's columns can be named as they are.
            written = {**row.values, "vars": inputs} if "vars" in row.values else row.values
            fields = {**labels, "sut_input_values": inputs, "metadata": metadata}
            yield Row(row.place, written, fields=fields)

    def _loaded(self, value: object, place: str) -> object:
        if not (isinstance(value, str) and value.startswith(_FILE)):
            return value
        if value not in self._texts:
            file, *others = self._files(value, place)
            if others:
                raise Flaw(f"{listed([value])} names several files; list each of them", place)
            try:
                self._texts[value] = self._read_text(file).strip()
            except Flaw as flaw:
                raise Flaw(f"{listed([value])}: {flaw}", place) from None
        return self._texts[value]

    def _files(self, written: str, place: str) -> list[Path]:
        pattern = written.removeprefix(_FILE)
        if "://" in pattern or pattern.partition(":")[0].endswith(_CODE):
            raise Flaw(
                f"{listed([written])} is not read, since Merit runs no code and fetches nothing for a case; "
                "save what it gives as a file",
                place,
            )
        names = sorted(glob.glob(pattern, root_dir=self._folder, recursive=True))  # noqa: PTH207
        files = [file for name in names if (file := (self._folder / name).resolve()).is_file()]
        if not files:
            raise Flaw(f"no file {listed([pattern])} in {self._folder}", place)
        # A data set from elsewhere must not get a private file sent to a model.
        allowed = (self._folder, config.current().root.resolve())
        if not all(any(map(file.is_relative_to, allowed)) for file in files):
            raise Flaw(f"{listed([written])} is outside the project; copy it in", place)
        return files


def _as_test(values: dict[Any, Any]) -> dict[Any, Any]:
    """In a table, each column is a variable unless its name starts with two underscores."""
    if not values or values.keys() & {"vars", "assert"} or values.keys() <= _TEST_KEYS - {"id", "tags"}:
        return values
    test: dict[Any, Any] = {"vars": {}}
    for key, value in values.items():
        if str(key).startswith("__") or key in ("id", "tags"):
            test[key] = value
        else:
            test["vars"][key] = value
    return test


def _mapping(record: dict[str, Any], key: str, place: str | None) -> dict[str, Any]:
    value = record.get(key) or {}
    if not isinstance(value, dict):
        raise Flaw(f"`{key}` must hold keys and values, not {listed([value])}; write them in place", place)
    return value


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], str)
