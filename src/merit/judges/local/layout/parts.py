"""The parts of an outline, and the ways in which two outlines differ."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from merit.core.display import counted
from merit.core.records.verdicts import Offsets
from merit.text.structure import Node

# Each has a fitted weight in weights.json.
Fault = Literal[
    "format",  # another kind of document, such as HTML for Markdown
    "block",  # a heading, list, table or the like is missing, extra or replaced
    "caption",  # a text beside a list or table is missing or extra
    "repeats",  # a run of like sections is longer or shorter
    "length",  # a list, table or chat is longer or shorter, or a section has more paragraphs
    "paragraphs",  # a plain text has one paragraph where the other has several
    "shape",  # nesting, columns or value types of another kind
    "names",  # the texts share their keys, labels or headings, but not all
    "fields",  # a form with other labels has another number of them
    "keys",  # a record of the same shape has other keys
    "order",  # the same keys or labels come in another order
    "markup",  # the same block is marked up in another way
]


@dataclass(frozen=True, slots=True)
class Part:
    """A run of like blocks. `size` counts its paragraphs, items, rows, fields or turns.

    Two parts can be aligned if they have the same `kind`. `shape` and `markup` describe it further, in words.
    `names` are a heading's words or a form's labels.
    """

    kind: str
    span: Offsets
    size: int = 1
    shape: str = ""
    markup: str = ""
    names: tuple[str, ...] = ()
    root: Node | None = None

    def __str__(self) -> str:
        unit = _UNITS.get(self.kind.split()[-1])
        details = [self.markup, self.shape, counted(self.size, unit) if unit else ""]
        described = ", ".join(filter(None, details))
        return f"{self.kind} ({described})" if described else self.kind


_UNITS = {
    "text": "paragraph",
    "verse": "line",
    "list": "item",
    "checklist": "item",
    "table": "row",
    "form": "field",
    "header": "field",
    "chat": "turn",
    "log": "line",
}


@dataclass(frozen=True, slots=True)
class Difference:
    """What the reference has, and what `actual` has in its place. Either may be nothing."""

    fault: Fault
    expected: str
    found: str
    reference_span: Offsets | None = None
    actual_span: Offsets | None = None


def share_names(first: Collection[str], second: Collection[str]) -> bool:
    """Whether two sets of keys, labels or headings follow one template: half of the smaller is in both."""
    fewer, more = sorted((first, second), key=len)
    return bool(fewer) and 2 * sum(name in more for name in fewer) >= len(fewer)
