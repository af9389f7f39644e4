"""Splits running text into sentences."""

import functools
import itertools
import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

from merit.core.records.verdicts import Offsets
from merit.text.other_languages import language_by_words, language_lists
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
    r"|[」』](?=[とって])"
)
_QUOTATION = 300
_WINDOW = 8000


def sentence_spans(text: str, offset: int = 0) -> list[Offsets]:
    """Where each sentence lies. A line break ends one: `parse_blocks` has already joined wrapped lines."""
    spans = []
    for line in re.finditer(r"[^\n]+", text):
        readable = _UNREADABLE.sub(" ", line[0])
        cuts = sorted({0, *_breaks(readable), len(readable)})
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


def _breaks(line: str) -> set[int]:
    language = language_by_words(line[:_WINDOW])
    if language:
        starts = set(_library_breaks(line, language))
        false = _false_break_in(language)
    else:
        starts = {*_library_breaks(line, "en"), *(match.end() for match in _MISSED_BREAK.finditer(line))}
        false = _FALSE_BREAK
    return starts - {match.end() for match in false.finditer(line)}


@functools.cache
def _false_break_in(language: str) -> re.Pattern[str]:
    """What follows a short form, or a German ordinal such as "der 2. Versuch"."""
    patterns = [r"\.\s+(?=[a-z])"]
    patterns += [rf"\b(?i:{short})\.\s+" for short in language_lists()[language].get("short", "").split()]
    if language == "de":
        patterns.append(r"\b(?i:de[rmn]|die|das|am|im|vom|zum|zur|ab|jede[rn]?) \d\d?\.\s+")
    return re.compile("|".join(patterns))


def _library_breaks(line: str, language: str) -> Iterator[int]:
    """The splitter takes quadratic time on runs of quotation marks, so it reads one window at a time."""
    position = 0
    while position < len(line):
        found = get_sentence_boundaries(language, line[position : position + _WINDOW])
        starts = [position + sentence["start_index"] for sentence in found[1:]]
        yield from starts
        resumes = bool(starts) and starts[-1] > position + _WINDOW // 2 and position + _WINDOW < len(line)
        position = starts[-1] if resumes else position + _WINDOW


def _shorten(text: str, start: int, end: int) -> Iterator[Offsets]:
    inner = [m.end() for m in _LONG_RUN_BREAK.finditer(text, start, end)] if end - start > _QUOTATION else []
    for stop in [*inner, end]:
        while stop - start > MAX_SENTENCE:
            window = (start + MAX_SENTENCE // 2, start + MAX_SENTENCE)
            places = (text.rfind(mark, *window) for mark in (". ", "; ", "；", ", ", "，", "、", " "))
            cut = next((place + 1 for place in places if place >= 0), window[1])
            yield start, cut
            start = cut
        yield start, stop
        start = stop
