"""Parses HTML and XML into blocks. Unclosed and stray tags are let through, as a browser would."""

import re
from dataclasses import replace

from merit.text.inline import decode_entities
from merit.text.lexicon import word_set
from merit.text.limits import check_depth
from merit.text.structure import SILENT, Block, BlockKind, Node, plain

TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*+)(?:\s[^<>]*+|/)?>|<[!?][^<>]*+>")
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_INLINE = word_set("inline_tags")
_CONTAINERS = word_set("container_tags")
_VOID = {"hr", "meta", "link", "input", "col", "source"}
_KINDS: dict[str, BlockKind] = {"li": "item", "blockquote": "quote", "pre": "code", "dd": "item"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"caption": 0, "dt": 0, "summary": 0}


def looks_like_html(text: str) -> bool:
    stripped = text.strip().lstrip("\ufeff")
    if "```" in stripped or re.search(r"^ {0,12}#{1,6} ", stripped, re.MULTILINE):
        return False
    if TAG.match(stripped) and stripped.endswith(">"):
        # One tag around lines of text, as in <answer>...</answer>, is only a wrapper.
        return len(TAG.findall(stripped)) > 2 or "\n" not in stripped
    return len(re.findall(r"</(?:p|li|h[1-6]|td|div)>", stripped, re.IGNORECASE)) >= 2


def parse_html(text: str, start: int, end: int) -> list[Block]:
    source = _HIDDEN.sub(lambda match: SILENT * len(match[0]), text[start:end])
    parser = _Parser(source, start)
    for tag in TAG.finditer(source):
        parser.meet(tag)
    parser.flush(len(source))
    parser.end_row()
    return parser.blocks


class _Parser:
    def __init__(self, source: str, offset: int) -> None:
        self.source, self.offset = source, offset
        self.blocks: list[Block] = []
        self.open: list[str] = []
        self.cells: list[Node] = []
        self.rows = 0
        self.position = 0

    def meet(self, tag: re.Match[str]) -> None:
        name, closing = (tag[2] or "").lower(), bool(tag[1])
        if name in _INLINE:
            return
        self.flush(tag.start(), closes=name if closing else "")
        self.position = tag.end()
        if name in ("tr", "table"):
            self.end_row()
            self.rows = 0 if name == "table" else self.rows
        if name == "hr":
            self.blocks.append(Block("rule", self.offset + tag.start(), SILENT * len(tag[0])))
        if closing and name in self.open:
            while self.open.pop() != name:
                pass
        elif name and not closing and name not in _VOID and not tag[0].endswith("/>"):
            while self.open and self.open[-1] in _ENDED_BY.get(name, ()):
                self.open.pop()
            self.open.append(name)
            check_depth(len(self.open))

    def flush(self, end: int, closes: str = "") -> None:
        raw = self.source[self.position : end]
        if "pre" not in self.open:
            raw = re.sub(r"[\r\n]", " ", raw)
        masked = decode_entities(TAG.sub(_silence_tag, raw))
        start = self.offset + self.position
        if "td" in self.open or "th" in self.open:
            if plain(masked) or (
                closes in ("td", "th") and self.source[self.position - 4 : self.position - 3] != "/"
            ):
                self.cells.append(Node("scalar", "", start, start + len(masked), plain(masked)))
        elif plain(masked):
            self.blocks.append(self.block(start, masked))

    def block(self, start: int, masked: str) -> Block:
        block = Block("paragraph", start, masked)
        innermost = self.open[-1] if self.open else "p"
        if innermost in _HEADINGS or self.open[-2:] == ["head", "title"]:
            return replace(block, kind="heading", level=_HEADINGS.get(innermost, 0))
        if innermost not in _CONTAINERS and innermost not in _KINDS:
            return replace(block, kind="field", label=innermost, joined=True)
        kind = _KINDS.get(next((name for name in reversed(self.open) if name in _KINDS), ""), "paragraph")
        lists = [name for name in self.open if name in ("ul", "ol")]
        if kind == "item":
            return replace(
                block, kind=kind, level=max(len(lists) - 1, 0), label="1." if lists[-1:] == ["ol"] else "-"
            )
        return replace(block, kind=kind)

    def end_row(self) -> None:
        if self.cells:
            start, end = self.cells[0].start, self.cells[-1].end
            masked = TAG.sub(
                lambda tag: " " * len(tag[0]), self.source[start - self.offset : end - self.offset]
            )
            self.blocks.append(Block("row", start, masked, self.rows, nodes=tuple(self.cells)))
            self.rows += 1
            self.cells = []


# The open elements that a start tag closes by itself.
_ENDED_BY = {
    "p": ("p",),
    "li": ("li", "p"),
    "td": ("td", "th"),
    "th": ("td", "th"),
    "tr": ("td", "th", "tr"),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "option": ("option",),
}


def _silence_tag(tag: re.Match[str]) -> str:
    return ("\n" if (tag[2] or "").lower() == "br" else "").ljust(len(tag[0]), SILENT)
