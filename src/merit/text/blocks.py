"""Parses a text into blocks.

A CommonMark parser would not do: it gives no character offsets, reads an indented string as code, and runs
fields, chat turns, log lines and "•" bullets together as one paragraph.
"""

import re
from bisect import bisect_left
from dataclasses import replace

from merit.text.html_blocks import TAG, looks_like_html, parse_html
from merit.text.inline import silence_markup
from merit.text.labels import label_of, mark_turns, split_fields
from merit.text.limits import check_depth, check_size
from merit.text.lines import hangs, is_title, is_wrapped, mark_headings
from merit.text.records import NotARecordError, looks_like_yaml, parse_json, parse_yaml
from merit.text.structure import SILENT, Block, BlockKind, Node
from merit.text.tables import Line, table_at

_LINE = re.compile(r"([^\r\n\u2028]*)(?:\r\n|[\r\n\u2028]|\Z)")
_FENCE = re.compile(r"(`{3,}+|~{3,}+) *+([\w+#-]*+)[^`]*")
_HEADING = re.compile(r"(#{1,6})\s+")
_RULE = re.compile(r"([-*_=—─])(?: ?\1){2,}+|\+[-+=]{3,}+")
_ITEM = re.compile(
    r"([-*+–]|\d{1,3}[.)]|\d\ufe0f?\u20e3|\(\w{1,2}\)|[a-z][.)]|[A-Z]\)|[•◦▪‣●·✓✔✅→](?=\s*\S))"
    r"(?:(?<=[•◦▪‣●])|\s)\s*(?:\[[ xX]\]\s)?"
)
_QUOTE = re.compile(r">[> ]*+(?!=|\d)")
_LEVEL = r"\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|CRITICAL)\b"
_LOG = re.compile(
    rf"\[?\d{{4}}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|[A-Z][a-z]{{2}} +\d+ \d\d:\d\d:\d\d"
    rf"|(?:\[?[\d:.,/ -]{{8,30}}\]? )?{_LEVEL}"
)
_CODE = re.compile(
    r"(?:(?:async )?def \w+\(|class \w+[(:]|function \w+\(|import [\w.]+$"
    r"|from [\w.]+ import |#include|(?:const|let|var) \w+ =|SELECT .* FROM )"
)
_RECORD_START = re.compile(r"(?:[\w ]{1,40}: *)?(?=[{\[]\s*(?:[\"'{\[]|$))|(?=\[[-\d]|\[\]$|\{\}$)")


def parse_blocks(text: str) -> list[Block]:
    """The blocks of a text, in order. Raises `BeyondJudgeError` past the limits of size and nesting."""
    check_size(text)
    return mark_turns(mark_headings(_parse(text, int(text.startswith("\ufeff")), len(text))))


def _parse(text: str, start: int, end: int, language: str = "", depth: int = 0) -> list[Block]:
    check_depth(depth)
    part = text[start:end]
    if looks_like_html(part):
        return [field for block in parse_html(text, start, end) for field in _with_fields(block)]
    if language in ("yaml", "yml") or looks_like_yaml(part):
        try:
            return [_record(text, root, "yaml") for root in parse_yaml(text, start, end)]
        except NotARecordError:
            pass
    return _Scanner(text, start, end, depth).scan()


def _record(text: str, root: Node, form: str) -> Block:
    return Block("record", root.start, text[root.start : root.end], label=form, nodes=(root,))


def _with_fields(block: Block) -> list[Block]:
    return split_fields(block) if block.kind == "paragraph" and label_of(block.masked) else [block]


class _Scanner:
    """Each `_take_` method consumes the lines of one kind of block, or returns False."""

    def __init__(self, text: str, start: int, end: int, depth: int) -> None:
        self.text, self.end, self.depth = text, end, depth
        self.lines = [_line(match) for match in _LINE.finditer(text, start, end)]
        self.index = 0
        self.blocks: list[Block] = []
        self.indents: list[int] = []
        self.no_record_before = 0

    def scan(self) -> list[Block]:
        takers = (self._take_fence, self._take_record, self._take_table, self._take_marked, self._take_text)
        while self.index < len(self.lines):
            line = self.lines[self.index]
            if not line.text or (TAG.fullmatch(line.text) and "/" in self.text[line.start : line.start + 2]):
                self.index += 1
            else:
                any(take(line) for take in takers)
        return self.blocks

    def _take_fence(self, line: Line) -> bool:
        fence = _FENCE.fullmatch(line.text)
        if not fence:
            return False
        last = self.index + 1
        while last < len(self.lines) and not (
            self.lines[last].text.startswith(fence[1]) and not self.lines[last].text.strip("`~")
        ):
            last += 1
        start, end = line.end, self.lines[last - 1].end
        language = fence[2].lower()
        self.index = last + 1
        inner: list[Block] = []
        if language in ("", "json", "jsonl", "yaml", "yml", "markdown", "md", "csv", "html", "xml"):
            inner = _parse(self.text, start, end, language, self.depth + 1) if self.depth < 2 else []
        is_data = all(block.kind in ("record", "row") for block in inner)
        if inner and (is_data or language in ("markdown", "md", "html", "xml")):
            self.blocks += inner
        else:
            self.blocks.append(Block("code", start, self.text[start:end], label=language))
        return True

    def _take_record(self, line: Line) -> bool:
        opening = _RECORD_START.match(line.text)
        if not opening or line.start < self.no_record_before:
            return False
        try:
            root = parse_json(self.text, line.start + opening.end(), self.end)
        except NotARecordError as error:
            self.no_record_before = error.position
            return False
        last = bisect_left(self.lines, root.end, key=lambda other: other.end)
        rest = self.text[root.end : self.lines[last].end].lstrip(" \t,.")
        if rest and (root.kind == "array" or rest[0] in "{["):
            self.no_record_before = root.end
            return False
        if opening[0]:
            root = replace(root, key=opening[0].strip(": "), start=line.start)
        self.blocks.append(_record(self.text, root, "json"))
        self.lines[last] = Line(self.lines[last].end - len(rest), rest, line.indent)
        self.index = last
        return True

    def _take_table(self, line: Line) -> bool:
        if _ITEM.match(line.text) or _LOG.match(line.text):
            return False
        rows, after = table_at(self.lines, self.index)
        self.blocks += rows
        self.index = after if rows else self.index
        return bool(rows)

    def _take_marked(self, line: Line) -> bool:
        below = self.lines[self.index + 1].text if self.index + 1 < len(self.lines) else ""
        if heading := _HEADING.match(line.text):
            masked = silence_markup(line.text[heading.end() :].removesuffix(f" {heading[1]}"))
            self.blocks.append(Block("heading", line.start + heading.end(), masked, len(heading[1])))
        elif _RULE.fullmatch(line.text):
            self.blocks.append(Block("rule", line.start, SILENT * len(line.text)))
        elif _LOG.match(line.text):
            self.blocks.append(Block("log", line.start, line.text))
        elif _CODE.match(line.text):
            while self.index + 1 < len(self.lines) and self.lines[self.index + 1].text:
                self.index += 1
            self.blocks.append(Block("code", line.start, self.text[line.start : self.lines[self.index].end]))
        elif re.fullmatch(r"={3,}|-{3,}", below) and is_title(line.text, 12):
            self.blocks.append(
                Block("heading", line.start, silence_markup(line.text), 1 if "=" in below else 2)
            )
            self.index += 1
        elif TAG.fullmatch(line.text):
            self.blocks.append(Block("heading", line.start + 1, line.text[1:-1]))
        else:
            return False
        self.index += 1
        return True

    def _take_text(self, line: Line) -> bool:
        joined = self.index > 0 and bool(self.lines[self.index - 1].text)
        item = _ITEM.match(line.text)
        marker = item or _QUOTE.match(line.text)
        kind: BlockKind = "item" if item else "quote" if marker else "paragraph"
        start = line.start + (marker.end() if marker else 0)
        labelled = kind == "paragraph" and label_of(silence_markup(line.text[:120])) is not None
        pieces = [self.text[start : line.end]]
        self.index += 1
        while self.index < len(self.lines) and self._continues(kind, labelled, line):
            above, below = self.lines[self.index - 1 : self.index + 1]
            quote = _QUOTE.match(below.text) if kind == "quote" else None
            skip = quote.end() if quote else 0
            gap = " " if is_wrapped(above, below) else "\n"
            pieces += [gap.ljust(below.start - above.end + skip), below.text[skip:]]
            self.index += 1
        block = Block(kind, start, silence_markup("".join(pieces)), joined=joined)
        if item:
            block = replace(block, level=self._list_depth(line), label=item[1])
        elif not self.indents or line.indent <= self.indents[0]:
            self.indents = []
        self.blocks += _with_fields(block)
        return True

    def _continues(self, kind: BlockKind, labelled: bool, first: Line) -> bool:
        above, below = self.lines[self.index - 1 : self.index + 1]
        text = below.text
        if not text or any(p.match(text) for p in (_FENCE, _HEADING, _LOG, _CODE)) or _RULE.fullmatch(text):
            return False
        if _QUOTE.match(text):
            return kind == "quote"
        wrapped = is_wrapped(above, below)
        if item := _ITEM.match(text):
            # A wrapped sentence may end with a number that falls at the start of a line.
            return (
                kind == "paragraph" and item[1][:-1].isdigit() and item[1][:-1] != "1" and hangs(above.text)
            )
        if text[0] in "|{" or text == "[" or TAG.fullmatch(text) or _RECORD_START.match(text):
            return False
        if label_of(silence_markup(text[:120])):
            return wrapped and kind != "item" and not labelled and (hangs(above.text) or len(above.text) > 55)
        if kind == "paragraph" and not labelled:
            rows, _ = table_at(self.lines[self.index : self.index + 3], 0)
            if rows or (text.endswith(":") and not wrapped):
                return False
            return wrapped or not (above is first and is_title(above.text, 8) and len(text) > 40)
        return wrapped or (below.indent > first.indent and kind == "item")

    def _list_depth(self, line: Line) -> int:
        while self.indents and self.indents[-1] > line.indent + 1:
            self.indents.pop()
        if not self.indents or line.indent > self.indents[-1] + 1:
            self.indents.append(line.indent)
        check_depth(len(self.indents))
        return len(self.indents) - 1


def _line(match: re.Match[str]) -> Line:
    margin = len(match[1]) - len(match[1].lstrip())
    return Line(match.start() + margin, match[1].strip(), len(match[1][:margin].expandtabs(4)))
