"""Reduces a text to its outline: its format and its parts, without their words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from merit.core.records.verdicts import Offsets
from merit.judges.local.layout.letters import greeting_end, sign_off_start
from merit.judges.local.layout.parts import Part
from merit.judges.local.layout.plain_text import aligned_columns, is_chat, is_verse, with_blank_fields
from merit.judges.local.layout.tags import html_elements, is_broken_html, parse_xml
from merit.text.blocks import parse_blocks
from merit.text.html_blocks import looks_like_html
from merit.text.labels import is_email_header
from merit.text.lexicon import is_clause, phrases
from merit.text.structure import SILENT, Block
from merit.text.words import words

_BOLD_LINE = re.compile(r"\*\*[^*\r\n]{1,100}\*\*:?(?=[ \t]*+(?:[\r\n]|$))")
_SEPARATORS = {"|": "", "\t": "tab-separated ", ";": "comma-separated ", ",": "comma-separated "}


@dataclass(frozen=True, slots=True)
class Outline:
    """`elements` are the HTML elements, such as images and forms, that hold no block of text."""

    format: str
    parts: tuple[Part, ...]
    elements: frozenset[str] = frozenset()


def outline_of(text: str) -> Outline:
    if root := parse_xml(text):
        return Outline("XML", (Part("XML", (root.start, root.end), root=root),))
    blocks = parse_blocks(text)
    if blocks and all(block.kind == "record" for block in blocks):
        form = blocks[0].label.upper()
        fenced = "in a code fence" if "```" in text[: blocks[0].start] else ""
        parts = [Part(form, (b.start, b.end), markup=fenced, root=b.nodes[0]) for b in blocks]
        return Outline(form, tuple(parts))
    is_html = looks_like_html(text) or (text.lstrip().startswith("```html") and text.count("```") == 2)
    if is_html and is_broken_html(text):
        return Outline("text", (Part("text", (0, len(text)), markup="broken HTML"),))
    parts = _merge_text(list(_Outliner(text, blocks, is_html).parts()))
    return Outline("HTML", tuple(parts), html_elements(text)) if is_html else Outline("text", tuple(parts))


class _Outliner:
    def __init__(self, text: str, blocks: Sequence[Block], is_html: bool) -> None:
        self.text, self.is_html = text, is_html
        self.blocks = with_blank_fields(blocks)
        self.levels = sorted({block.level for block in blocks if block.kind == "heading" and block.level})

    def parts(self) -> Iterator[Part]:
        closing = self._take_sign_off()
        for kind, grouped in groupby(self.blocks, key=_run_kind):
            run = list(grouped)
            if kind == "item":
                yield from self._lists(run)
            elif kind == "row":
                yield from self._tables(run)
            elif kind == "field":
                yield from self._labelled(run)
            elif kind == "log":
                yield Part("log", _span(run), len(run))
            else:
                for block in run:
                    yield from self._single(block)
        yield from closing

    def _take_sign_off(self) -> list[Part]:
        found = sign_off_start(self.blocks)
        if not found:
            return []
        index, offset = found
        first, span = self.blocks[index], (self.blocks[index].start + offset, self.blocks[-1].end)
        self.blocks[index:] = [replace(first, masked=first.masked[:offset].rstrip())] if offset else []
        return [Part("sign-off", span)]

    def _single(self, block: Block) -> Iterator[Part]:
        span = (block.start, block.end)
        if block.kind == "heading" and block.level:
            name = "heading" if block.level == self.levels[0] else "subheading"
            depth = "sub" * max(self.levels.index(block.level) - 1, 0)
            yield Part(depth + name, span, markup=f"level {block.level}", names=(_name(block.text),))
        elif block.kind in ("heading", "paragraph"):
            yield from self._paragraph(block)
        elif block.kind == "record" and "```" not in self.text[max(block.start - 20, 0) : block.start]:
            yield Part(block.label.upper(), span, root=block.nodes[0])
        else:
            yield Part({"quote": "quotation", "rule": "rule"}.get(block.kind, "code block"), span)

    def _paragraph(self, block: Block) -> Iterator[Part]:
        title = (
            _BOLD_LINE.match(self.text, block.start, block.end)
            if block is not self.blocks[-1] or "\n" in block.masked
            else None
        )
        end = greeting_end(block, is_first=block is self.blocks[0]) or (
            title.end() - block.start if title else 0
        )
        if end:
            span = (block.start, block.start + end)
            yield self._heading(span, "bold") if title else Part("greeting", span)
            block = replace(block, start=block.start + end, masked=block.masked[end:])
        source, span = self.text[block.start : block.end].strip(), (block.start, block.end)
        lines = [] if self.is_html else [line.strip() for line in source.splitlines() if line.strip()]
        if source.startswith("!["):
            yield Part("image", span)
        elif columns := aligned_columns(lines):
            yield Part("aligned table", span, len(lines) - 1, f"{columns} columns")
        elif is_verse(lines):
            yield Part("verse", span, len(lines))
        elif source:
            yield (
                self._heading(span, "plain")
                if not end and self._is_plain_heading(block)
                else Part("text", span)
            )

    def _heading(self, span: Offsets, markup: str) -> Part:
        kind = "subheading" if self.levels else "heading"
        return Part(kind, span, markup=markup, names=(_name(self.text[slice(*span)]),))

    def _is_plain_heading(self, block: Block) -> bool:
        # Among marked headings, a short line is a template's stand-in for text.
        if self.is_html or self.levels or block is self.blocks[-1] or block.text.startswith(("[", "{", "<")):
            return False
        is_label = block.text.endswith(":") and len(words(block.text)) <= 3 and not is_clause(block.text)
        return block.kind == "heading" or (is_label and not phrases("lead_ins").match(block.text))

    def _lists(self, items: list[Block]) -> Iterator[Part]:
        starts: list[int] = []
        last = ""
        for index, item in enumerate(items):
            # Bullets between numbered items belong to them, even with no indent.
            kind = self._list_kind(item)
            if not item.level and kind != last and (last != "numbered list" or not item.joined):
                starts.append(index)
                last = kind
        for start, end in zip(starts or [0], [*starts[1:], len(items)], strict=True):
            run, kind = items[start:end], self._list_kind(items[start])
            top = [item for item in run if not item.level and self._list_kind(item) == kind] or run
            bold = all(item.masked.startswith(SILENT * 2) for item in top) and not self.is_html
            shape = "nested" if len(top) < len(run) else ""
            yield Part(kind, _span(run), len(run), shape, "bold lead-ins" if bold else "")

    def _list_kind(self, item: Block) -> str:
        if self.text[max(item.start - 4, 0) : item.start].lower() in ("[ ] ", "[x] "):
            return "checklist"
        return "numbered list" if item.label[-1] in ".)\u20e3" else "bullet list"

    def _tables(self, rows: list[Block]) -> Iterator[Part]:
        starts = [index for index, row in enumerate(rows) if not row.level or not index]
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
            header = rows[start]
            separated = next((name for mark, name in _SEPARATORS.items() if mark in header.masked), "")
            kind = "table" if self.is_html else f"{separated}table"
            names = tuple(_name(cell.value or "") for cell in header.nodes)
            yield Part(kind, _span(rows[start:end]), end - start - 1, f"{len(names)} columns", names=names)

    def _labelled(self, run: list[Block]) -> Iterator[Part]:
        headers = next((i for i, block in enumerate(run) if not is_email_header(block)), len(run))
        labels = [_name(block.label) for block in run]
        if run[0] is self.blocks[0] and {"subject", "re"} & set(labels[:headers]):
            yield Part("email header", _span(run[:headers]), headers, names=tuple(labels[:headers]))
            run, labels = run[headers:], labels[headers:]
        names = tuple(dict.fromkeys(labels))
        if not run:
            return
        if len(run) == 1 and len(self.blocks) > 1:
            yield from self._paragraph(run[0])
        elif len(run) > 1 and len(names) == 1 and run[0].label[-1].isdigit():
            yield Part("numbered list", _span(run), len(run), markup="labelled")
        elif names in (("q", "a"), ("question", "answer")):
            yield Part("question-and-answer list", _span(run), (len(run) + 1) // 2)
        elif is_chat(self.text, run):
            yield Part("chat", _span(run), len(run))
        else:
            one_line = len(run) > 1 and "\n" not in self.text[slice(*_span(run))] and not self.is_html
            yield Part("form", _span(run), len(run), "on one line" if one_line else "", names=names)


def _run_kind(block: Block) -> str:
    return "field" if block.kind == "turn" else block.kind


def _span(blocks: Sequence[Block]) -> tuple[int, int]:
    return blocks[0].start, blocks[-1].end


def _name(label: str) -> str:
    """A heading or label without its numbers, since "Step 1" and "Step 2" are one name."""
    return " ".join(word for word in words(label.lower()) if not word.isdigit())


def _merge_text(parts: Sequence[Part]) -> list[Part]:
    """Paragraphs that follow each other are one part."""
    merged: list[Part] = []
    for part in parts:
        if merged and part.kind == merged[-1].kind == "text":
            merged[-1] = Part("text", (merged[-1].span[0], part.span[1]), merged[-1].size + part.size)
        else:
            merged.append(part)
    return merged
