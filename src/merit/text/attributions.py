"""Finds where an answer only names its sources, which asserts nothing about the subject."""

import re

from merit.text.lexicon import is_clause
from merit.text.structure import SILENT
from merit.text.words import words

_NAME = r"[A-Z][\w'’-]{1,40}"
_MONTH = r"(?:January|February|March|April|May|June|July|August|September|October|November|December)\b"
_PAGE = r"(?:,? (?:pp?\.|pages?|section|§) ?\d[\d.–-]{0,10})?"
_AUTHOR_AND_YEAR = rf"(?!{_MONTH}){_NAME}(?: et al\.?,?|(?: (?:&|and) {_NAME})?,) (?:19|20)\d\d[a-z]?{_PAGE}"
_FILE = rf"[\w/-]{{1,80}}\.(?:pdf|md|docx?|txt|html?){_PAGE}"
_LINKED = r"\[[^\[\]\n]{1,200}\]\([^()\s]{1,2000}\)"
_CITED = rf"(?:{_AUTHOR_AND_YEAR}|(?:see )?{_FILE}|{_LINKED})"
_LABELLED = rf"(?i:sources?): (?:{_LINKED}|[^()\[\]\n]){{1,200}}+"
# It closes a sentence or a clause. Elsewhere, "the manual (guide.pdf) has" says something of the file.
_CITATION = re.compile(
    rf" ?(?<!\])[(\[](?:{_LABELLED}|{_CITED}(?:[;,] {_CITED}){{0,9}})[)\]](?=[.,;*_]| ?\r?$| [A-Z])",
    re.MULTILINE,
)
# After a finished sentence or an empty line, so that the field "Source: local farms" of a form stays a fact.
_SOURCES_HEADING = re.compile(
    r"(?:(?<=[.!?\])*])\r?\n|\n\r?\n)[#*_> \t-]{0,10}"
    r"(?:sources?|references|citations)(?: used| cited)?[*_ ]{0,4}(?::|\r?$)",
    re.IGNORECASE | re.MULTILINE,
)


def without_attributions(text: str) -> str:
    """The text at the same length, without its citations in brackets and its list of sources."""
    heading = _SOURCES_HEADING.search(text)
    if heading and text[: heading.start()].strip():
        start, end = heading.start(), heading.end() + _list_length(text[heading.end() :])
        text = text[:start] + re.sub(r"[^\r\n]", " ", text[start:end]) + text[end:]
    return _CITATION.sub(lambda citation: SILENT * len(citation[0]), text)


def _list_length(text: str) -> int:
    """A list of titles, files and links ends at an empty line. A whole sentence is no entry of it."""
    length, has_entries = 0, False
    for line in text.splitlines(keepends=True):
        is_sentence = is_clause(line) and line.rstrip().endswith((".", "!", "?"))
        if is_sentence or (has_entries and not line.strip()):
            break
        has_entries |= bool(words(line))
        length += len(line)
    return length
