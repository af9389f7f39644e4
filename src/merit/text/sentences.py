"""Splits running text into sentences."""

import itertools
import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

from merit.core.records.verdicts import Offsets
from merit.text.structure import SILENT

# An entailment model reads a few hundred tokens, so a longer run is cut at the best place near this length.
MAX_SENTENCE = 700

_UNREADABLE = re.compile("[\x00\ud800-\udfff]")
# The splitter keeps quotations and brackets whole, and one stray mark would then swallow a page.
_LONG_RUN_BREAK = re.compile(r"(?<=[a-z\d]{3}[.!?])\s(?=[A-Z])|(?<= [.!?])\s")
_MISSED_BREAK = re.compile(
    r"(?<=[a-z]\.)\s+(?=(?:The|I|It|We|You|They|He|She|This|Our|Your|Please|If)[ '’])"
    r"|(?<=\w \.)\s+(?=[^\W\d])|\d (?:min|sec|hr|May|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)s?\.\s+(?=[A-Z])"
)
# A time's zone or day, the rest of a sentence after initials, and what follows a short form.
_FALSE_BREAK = re.compile(
    r"\b[apAP]\.[mM]\.\s+(?=[A-Z]{2,4}\b|(?:Eastern|Central|Pacific|[A-Z][a-z]{2,5}day)\b)"
    r"|\b[A-Z]\.[A-Z] ?\.\s+(?=[a-z])|\b(?:Mrs?|Ms|Dr|Prof|approx|incl|excl|est|vs|e\.g|i\.e)\.\s+"
    r"|\b(?:[Nn]o|[Ee]xt|[Rr]ef|[Mm]in|[Mm]ax|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec) ?\.\s+(?=\d)"
)
_QUOTATION = 300
_WINDOW = 8000


def sentence_spans(text: str, offset: int = 0) -> list[Offsets]:
    """Where each sentence lies. A line break ends one: `parse_blocks` has already joined wrapped lines."""
    spans = []
    for line in re.finditer(r"[^\n]+", text):
        readable = _UNREADABLE.sub(" ", line[0])
        starts = list(_library_breaks(readable))
        starts += [match.end() for match in _MISSED_BREAK.finditer(readable)]
        false = {match.end() for match in _FALSE_BREAK.finditer(readable)}
        cuts = sorted({0, *(set(starts) - false), len(readable)})
        for sentence in itertools.pairwise(cuts):
            for start, end in _shorten(readable, *sentence):
                piece = line[0][start:end]
                kept = piece.strip().strip(f" \t{SILENT}")
                if kept:
                    at = offset + line.start() + start + piece.index(kept)
                    spans.append((at, at + len(kept)))
    return spans


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _library_breaks(line: str) -> Iterator[int]:
    """The splitter takes quadratic time on runs of quotation marks, so it reads one window at a time."""
    position = 0
    while position < len(line):
        found = get_sentence_boundaries("en", line[position : position + _WINDOW])
        starts = [position + sentence["start_index"] for sentence in found[1:]]
        yield from starts
        resumes = bool(starts) and starts[-1] > position + _WINDOW // 2 and position + _WINDOW < len(line)
        position = starts[-1] if resumes else position + _WINDOW


def _shorten(text: str, start: int, end: int) -> Iterator[Offsets]:
    inner = [m.end() for m in _LONG_RUN_BREAK.finditer(text, start, end)] if end - start > _QUOTATION else []
    for stop in [*inner, end]:
        while stop - start > MAX_SENTENCE:
            window = (start + MAX_SENTENCE // 2, start + MAX_SENTENCE)
            places = (text.rfind(mark, *window) for mark in (". ", "; ", ", ", " "))
            cut = next((place + 1 for place in places if place >= 0), window[1])
            yield start, cut
            start = cut
        yield start, stop
        start = stop
