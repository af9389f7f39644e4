"""The text under judgement, split into whatever a rule counts."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from merit.core.records.question import Question, user_message
from merit.core.records.verdicts import Offsets
from merit.text.blocks import parse_blocks
from merit.text.rules.units import Unit
from merit.text.sentences import sentence_spans
from merit.text.structure import Block

Countings = list[list[Offsets]]

# Scripts without spaces count each sign as a word, as word processors do.
_SIGN = "\u3040-\u30ff\u4e00-\u9fff"
_TOKEN = re.compile(rf"[{_SIGN}]|[^\s{_SIGN}—]+")
_CHUNK = re.compile(r"\S[^\n]*+(?:\n[ \t]*+\S[^\n]*+)*+")
_DIVIDER = re.compile(r"(?m)^[ \t]*+([-*_=])(?: ?\1){2,}+[ \t\r]*+$")
_FINISHED = re.compile(r"""[.!?…。！？।]["'”’)\]*_\x00 ]{0,6}$""")
_NUMBERED_SECTION = re.compile(r"(?i)\b(?:section|part|chapter) (?:\d+|[IVX]+)\b")


class Answer:
    """`policy` and `asked`, the user's message, are at hand for the rules that refer to them."""

    def __init__(self, question: Question) -> None:
        self.text, self.policy, self.strict = question.actual, question.reference, question.strict
        self.asked = user_message(question)
        self._found: dict[Unit, Countings] = {}

    def find(self, unit: Unit) -> Countings:
        """Where the unit occurs, by each fair way to count it, the usual one first."""
        if unit not in self._found:
            found = [self._matches(source) for source in unit.patterns]
            self._found[unit] = found or _FINDERS[unit.name](self)
        return self._found[unit]

    @cached_property
    def _blocks(self) -> list[Block]:
        return parse_blocks(self.text)

    def _matches(self, source: str | re.Pattern[str]) -> list[Offsets]:
        return [match.span() for match in re.finditer(source, self.text)]

    def _tail(self, span: Offsets) -> str:
        return self.text[max(span[0], span[1] - 10) : span[1]]

    def _words(self) -> Countings:
        worded = [span for span in self._matches(_TOKEN) if any(map(str.isalnum, self.text[slice(*span)]))]
        return [worded, self._matches(r"\S+"), self._matches(r"\w++(?:['’.,]\w++)*+")]

    def _characters(self) -> Countings:
        start = len(self.text) - len(self.text.lstrip())
        return [[(at, at + 1) for at in range(start, len(self.text.rstrip()))]]

    def _sentences(self) -> Countings:
        prose = (block for block in self._blocks if block.kind not in ("heading", "code", "rule", "row"))
        every = [span for block in prose for span in sentence_spans(block.masked, block.start)]
        # A greeting, a signature or a line of verse may or may not count as a sentence.
        return [[span for span in every if _FINISHED.search(self._tail(span))] or every, every]

    def _questions(self) -> Countings:
        return [[span for span in self._sentences()[1] if re.search(r"[?？؟]\W*$", self._tail(span))]]

    def _paragraphs(self) -> Countings:
        if len(parts := self.parts(_DIVIDER)) > 1:
            return [parts, [span for span in self._matches(_CHUNK) if self._is_body(span)]]
        chunks = self._matches(_CHUNK)
        return [[span for span in chunks if self._is_body(span)] or chunks, chunks]

    def _is_body(self, span: Offsets) -> bool:
        """Headings, greetings and signatures are short, and no sentence."""
        return len(self.text[slice(*span)].split()) > 8 or bool(_FINISHED.search(self._tail(span)))

    def parts(self, separator: re.Pattern[str]) -> list[Offsets]:
        """The stretches of text between separators."""
        edges = [0, *(edge for span in self._matches(separator) for edge in span), len(self.text)]
        spans = zip(edges[::2], edges[1::2], strict=True)
        return [span for span in spans if self.text[slice(*span)].strip()]

    def _items(self, numbered: bool | None = None) -> Countings:
        items = [
            block
            for block in self._blocks
            if block.kind == "item" and numbered in (None, any(map(str.isalnum, block.label)))
        ]
        return [_spans(items), _spans(item for item in items if not item.level)]

    def _listed(self) -> Countings:
        ways = [self._items()[1], self._items(numbered=True)[1], self._items()[0], self._headings()[0]]
        return [way for way in ways if len(way) > 1] if len(ways[0]) > 1 else []

    def _headings(self) -> Countings:
        headings = [block for block in self._blocks if block.kind == "heading"]
        return [_spans(headings), _spans(heading for heading in headings if heading.level)]

    def _sections(self) -> Countings:
        numbered = {self.text[slice(*span)].lower(): span for span in self._matches(_NUMBERED_SECTION)}
        if numbered:
            return [sorted(numbered.values())]
        headings = self._headings()[0]
        return [headings, headings[1:], self.parts(_DIVIDER)] if headings else [self._paragraphs()[0]]

    def _tables(self) -> Countings:
        return [_spans(block for block in self._blocks if block.kind == "row" and not block.level)]


def _spans(blocks: Iterable[Block]) -> list[Offsets]:
    return [(block.start, block.end) for block in blocks]


_FINDERS: dict[str, Callable[[Answer], Countings]] = {
    "word": Answer._words,
    "character": Answer._characters,
    "sentence": Answer._sentences,
    "question": Answer._questions,
    "paragraph": Answer._paragraphs,
    "bullet": lambda answer: answer._items(numbered=False),
    "numbered item": lambda answer: answer._items(numbered=True),
    "list item": Answer._items,
    "item": Answer._listed,
    "heading": Answer._headings,
    "section": Answer._sections,
    "table": Answer._tables,
}
