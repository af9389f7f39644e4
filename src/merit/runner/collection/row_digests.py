"""Tells whether two processes gave the same rows to the same ids."""

import hashlib
import re
from collections.abc import Mapping, Sequence, Set
from datetime import date
from enum import Enum
from numbers import Number
from pathlib import Path, PurePath
from typing import Any

from merit.core.records.marks import Axis

_DEEPEST = 6


def digest_of_rows(axes: Sequence[Axis], root: Path) -> str | None:
    """None if the ids spell the rows, as then no digest is needed."""
    rows = [choice for axis in axes if axis.positional for choice in axis.choices]
    if not rows:
        return None
    digest = hashlib.sha256()
    spell = _Speller(root)
    # Rows with names of their own may come in any order.
    for row in sorted(rows, key=lambda row: row.label):
        digest.update(f"{row.label}={spell(row.arguments)}".encode(errors="replace"))
    return digest.hexdigest()[:12]


def digests_of_cases(functions: Mapping[str, Sequence[Axis]], root: Path) -> dict[str, str]:
    """For each function, which id has which content, under the function's id and a digest of the contents.

    So the same contents under other ids differ, but a case that holds the time of day matches nothing.
    """
    digests, spell = {}, _Speller(root)
    for function, axes in functions.items():
        cases: dict[str, Any] = {
            c.label: c.arguments["case"] for a in axes if a.kind == "cases" for c in a.choices
        }
        contents = [spell([cases[name].sut_input_values, cases[name].references]) for name in sorted(cases)]
        digests[f"{function} ({spell(sorted(contents))[:8]})"] = spell(contents)
    return digests


class _Speller:
    """Spells a row's data, without what differs in another process: addresses and the project's place."""

    def __init__(self, root: Path) -> None:
        self._root = str(root)
        # The value is kept, so that no other gets its `id`.
        self._known: dict[int, tuple[object, str]] = {}

    def __call__(self, value: object, depth: int = 0) -> str:
        if isinstance(value, str | bytes | Number | PurePath | Enum | date | re.Pattern | None):
            return str(value).replace(self._root, "")
        if id(value) not in self._known:
            self._known[id(value)] = value, ""
            text = self._parts(value, depth + 1) if depth < _DEEPEST else ""
            self._known[id(value)] = value, hashlib.sha256(text.encode(errors="replace")).hexdigest()
        return self._known[id(value)][1]

    def _parts(self, value: object, depth: int) -> str:
        if isinstance(value, Mapping):
            return repr(sorted((self(key, depth), self(item, depth)) for key, item in value.items()))
        if isinstance(value, list | tuple | Set):
            items = [self(item, depth) for item in value]
            return repr(sorted(items) if isinstance(value, Set) else items)
        if name := getattr(value, "__qualname__", None):
            return str(name)
        if hasattr(type(value), "tolist"):
            return self(value.tolist(), depth)  # type: ignore[attr-defined]
        names = [*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ())]
        public = {name: getattr(value, name, None) for name in names if not name.startswith("_")}
        return type(value).__name__ + self._parts(public, depth)
