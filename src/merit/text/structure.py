"""The parts that a text is parsed into."""

from dataclasses import dataclass
from typing import Literal

BlockKind = Literal[
    "heading", "paragraph", "item", "quote", "field", "turn", "row", "record", "code", "log", "rule"
]

# Stands in for each character of markup, so that an offset into a block's text is one into the original.
SILENT = "\x00"


def plain(text: str) -> str:
    """A slice of a block's text without its markup, on one line."""
    return " ".join(text.replace(SILENT, "").split())


@dataclass(frozen=True, slots=True)
class Node:
    """A value in JSON or YAML, or a table's cell. The offsets cover its key too; null has no `value`."""

    kind: Literal["object", "array", "scalar"]
    key: str
    start: int
    end: int
    value: str | None = None
    children: tuple["Node", ...] = ()


@dataclass(frozen=True, slots=True)
class Block:
    """One structural part of a text.

    `masked` is as long as `text[start:end]`, with markup silenced and the line breaks of wrapped lines
    turned into spaces. `level` is a heading's level (0 if it has no markup), an item's depth from 0, or a
    row's place in its table (0 for the header). `label` is an item's marker, a field's key, a turn's
    speaker, the language of code, or a record's format. A field's or a turn's `masked` starts with its
    label, silenced. `nodes` holds a row's cells, or a record's root. `joined` is true when no blank line
    comes before the block.
    """

    kind: BlockKind
    start: int
    masked: str
    level: int = 0
    label: str = ""
    nodes: tuple[Node, ...] = ()
    joined: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.masked)

    @property
    def text(self) -> str:
        return plain(self.masked)


@dataclass(frozen=True, slots=True)
class Statement:
    """A claim or a passage.

    `text` stands by itself, with the heading, table header or referent that it needs. `bare` is the same
    without them. `block` is the index of its block, and `heading` the nearest heading that names a subject.
    """

    text: str
    start: int
    end: int
    bare: str
    kind: BlockKind = "paragraph"
    block: int = 0
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Document:
    """`candidates` are the statements that may be claims. `passages` are all that it says, as evidence."""

    text: str
    blocks: tuple[Block, ...]
    candidates: tuple[Statement, ...]
    passages: tuple[Statement, ...]
