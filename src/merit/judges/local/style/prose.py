"""Picks the sentences that show a text's style."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from merit.core.records.verdicts import Offsets
from merit.text.sentences import sentence_spans
from merit.text.structure import SILENT, Block, Node, plain
from merit.text.words import WORD

_MAX_SENTENCES = 60
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_T = TypeVar("_T")


class Sentence(NamedTuple):
    text: str
    span: Offsets


def spread(items: Sequence[_T], most: int) -> list[_T]:
    """At most so many items, evenly spaced from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[index * (len(items) - 1) // (most - 1)] for index in range(most)]


def sample_prose(text: str, blocks: Sequence[Block]) -> list[Sentence]:
    """Sentences from all through the text. Headings, tables and code count only if there is nothing else."""
    worded = [block for block in blocks if WORD.search(block.masked)]
    running = [block for block in worded if block.kind not in ("heading", "row", "code", "log")]
    sentences = [s for block in spread(running or worded, _MAX_SENTENCES) for s in _sentences(text, block)]
    return spread(sentences, _MAX_SENTENCES)


def _sentences(text: str, block: Block) -> Iterator[Sentence]:
    if block.kind == "record":
        for node in _scalars(block.nodes[0]):
            value = node.value or ""
            spans = sentence_spans(value) if " " in value else []
            yield from (Sentence(value[start:end], (node.start, node.end)) for start, end in spans)
        return
    # Backticks are markup, but they also mark technical writing.
    source = text[block.start : block.end]
    masked = "".join(s if m == SILENT and s == "`" else m for m, s in zip(block.masked, source, strict=True))
    for start, end in sentence_spans(masked):
        if sentence := plain(_LINK.sub("URL", masked[start:end])):
            # A list's item may begin in lower case in the most formal of texts.
            if block.kind in ("item", "field") and not start:
                sentence = sentence[0].upper() + sentence[1:]
            yield Sentence(sentence, (block.start + start, block.start + end))


def _scalars(node: Node) -> Iterator[Node]:
    if node.kind == "scalar":
        yield node
    for child in node.children:
        yield from _scalars(child)
