"""Decides which of a row's values are a case's id, tags, inputs, references and metadata."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from merit.core.errors import suggest
from merit.core.records.case import Case
from merit.datasets.paths import value_at
from merit.datasets.rows import Flaw, Row, listed, loosely

_FIELDS = tuple(Case.model_fields)
# What stands under `id` in a row that sums up or explains the others.
_NO_CASE = frozenset({"", "total", "totals", "subtotal", "grand total", "sum", "average"})
_TAG_SEPARATOR = re.compile("[,;\n]")


class Columns:
    """Turns the rows of one file into cases. `inputs` and `references` map names to columns or paths."""

    def __init__(self, inputs: Mapping[str, str], references: Mapping[str, str]) -> None:
        self._inputs, self._references = inputs, references
        self.named = (*inputs.values(), *references.values())
        self._wanted = ("id", "tags", *self.named) if self.named else _FIELDS
        self._matches: dict[tuple[Any, ...], dict[str, str]] = {}

    def case(self, row: Row) -> Case[Any]:
        values = self._values(row)
        keys = tuple(values)
        if keys not in self._matches:
            self._matches[keys] = self._match(keys, row.place)
        key_of = self._matches[keys]
        known = {name: values[key] for name, key in key_of.items()}
        others = {key: value for key, value in values.items() if key not in key_of.values()}
        label = _label(known.get("id"), "an id", row.place)
        if self.named:
            known |= {path: value_at(values, path, row.place) for path in self.named if path not in known}
            if label.lower() in _NO_CASE and all(known[name] == "" for name in self.named):
                raise Flaw(
                    f"it has nothing under {listed(self.named)}; delete it if it is a total or a note, "
                    "or give it an `id` of its own if it is a case",
                    row.place,
                )
            inputs = {name: known[source] for name, source in self._inputs.items()}
            references = {name: known[source] for name, source in self._references.items()}
            metadata = others
        else:
            inputs = _mapping(known, "sut_input_values", row.place) if "sut_input_values" in known else others
            references, metadata = known.get("references", {}), _mapping(known, "metadata", row.place)
        return Case(
            id=label,
            tags=_tags(known.get("tags"), row.place),
            metadata=metadata,
            references=references,
            sut_input_values=inputs,
        )

    def _values(self, row: Row) -> dict[Any, Any]:
        """In another tool's format, a name may be a key of the record or one of its inputs."""
        if row.fields is None:
            return row.values
        if not self.named:
            return row.fields
        inputs = row.fields["sut_input_values"]
        if "id" in self.named and "id" in inputs:
            return {**inputs, **row.values}
        return {**inputs, "id": row.fields.get("id"), **row.values}

    def _match(self, keys: Sequence[Any], place: str) -> dict[str, str]:
        """The key that stands for each wanted name. An exact match wins over a loose one."""
        _check_keys(keys, place)
        key_of = {}
        for name in self._wanted:
            matching = [name] if name in keys else [key for key in keys if _matches(key, name)]
            if len(matching) > 1:
                raise Flaw(f"{listed(matching)} could each be the column `{name}`; rename all but one", place)
            if matching:
                key_of[name] = matching[0]
            elif name in self.named and "." not in name:
                raise Flaw(f"no column `{name}`; the columns are {listed(keys)}{suggest(name, keys)}", place)
        stray = [key for key in keys if key not in key_of.values()]
        if not self.named and "sut_input_values" in key_of and stray:
            raise Flaw(f"{listed(stray[:1])} is none of {listed(_FIELDS)}{suggest(stray[0], _FIELDS)}", place)
        return key_of


def _matches(key: str, name: str) -> bool:
    return loosely(key) == loosely(name)


def _check_keys(keys: Iterable[object], place: str) -> None:
    for key in keys:
        if not isinstance(key, str):
            raise Flaw(f"the key {listed([key])} is not text; put quotes around it", place)


def _mapping(known: dict[str, Any], field: str, place: str) -> dict[str, Any]:
    value = known.get(field)
    if value is None or value == "":
        return {}
    if not isinstance(value, dict):
        raise Flaw(
            f"`{field}` must hold keys and values, not {listed([value])}; "
            "to read it as an ordinary column, name the columns with `inputs=`",
            place,
        )
    _check_keys(value, place)
    return value


def _label(value: object, what: str, place: str) -> str:
    """A float is refused, since `1.10` has already become `1.1`."""
    if value is not None and type(value) not in (str, int):
        raise Flaw(f"{what} must be text or a whole number, not {listed([value])}; quote it", place)
    return "" if value is None else str(value).strip()


def _tags(value: object, place: str) -> set[str]:
    if isinstance(value, str):
        # A list that a script wrote into one cell, such as ['a', 'b'].
        if value.startswith("[") and value.endswith("]"):
            value = [tag.strip(" '\"") for tag in value[1:-1].split(",")]
        else:
            value = _TAG_SEPARATOR.split(value)
    tags = value if isinstance(value, list | set) else [value]
    return {_label(tag, "a tag", place) for tag in tags} - {""}
