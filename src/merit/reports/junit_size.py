"""Makes the texts of a JUnit suite valid XML, and keeps the suite under the 30 MB that GitLab takes."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import escape

from merit.core.display import printable
from merit.reports.saving import LONGEST_TEXT, shortened

# In bytes. The rest of the 30 MB is for the notes on what was left out, and for Windows' line ends.
LARGEST_SUITE = 28_000_000
_NOT_XML = re.compile("[\ufffe\uffff]")
_WITH_TEXT = ("failure", "error", "skipped", "system-out", "system-err")
# Enough for a closing tag and the mark of `shortened`.
_OVERHEAD = 60


def xml_text(text: str, limit: int = LONGEST_TEXT) -> str:
    """At most about `limit` characters of the text, with those that XML forbids spelled out."""
    return _NOT_XML.sub(lambda match: ascii(match[0])[1:-1], printable(shortened(text, limit)))


def has_failed(case: Element) -> bool:
    return any(part.tag in ("failure", "error") for part in case)


def fit(suite: Element) -> None:
    """Clean the texts of `suite` and, if it is too large, shorten them. Failures get their room first."""
    failures, failures_output, others = _take_texts(suite)
    wanted = sum(_text_size(xml_text(text)) for text in failures.values())
    room_for_entries = LARGEST_SUITE - min(wanted, LARGEST_SUITE // 2)
    size = _element_size(suite)
    if size > room_for_entries:
        _drop_cases(suite, room_for_entries)
        size = _element_size(suite)
    room, kept = LARGEST_SUITE - size, set(suite.iter())
    lost = 0
    for texts in (failures, failures_output, others):
        # The shortest go first, so that what they leave of their equal share is passed on to the longer.
        parts = sorted((part for part in texts if part in kept), key=lambda part: len(texts[part]))
        for number, part in enumerate(parts):
            part.text = _fitted(texts[part], room // (len(parts) - number))
            room -= _text_size(part.text)
            lost += not part.text
    if lost:
        _note(suite, "texts_left_out", lost)


def _take_texts(suite: Element) -> tuple[Mapping[Element, str], ...]:
    """Remove the texts, and return those of failures, the output of failed tests, and the rest."""
    failures: dict[Element, str] = {}
    failures_output: dict[Element, str] = {}
    others: dict[Element, str] = {}
    for parent in (suite, *suite.findall("testcase")):
        for part in parent:
            if part.tag not in _WITH_TEXT or not part.text:
                continue
            if part.tag in ("failure", "error", "system-err"):
                failures[part] = part.text
            elif has_failed(parent):
                failures_output[part] = part.text
            else:
                others[part] = part.text
            part.text = None
    return failures, failures_output, others


def _fitted(text: str, share: int) -> str:
    """As much of the text as takes `share` bytes in the file."""
    limit = min(LONGEST_TEXT, share - 2 * _OVERHEAD)
    while limit > 0:
        kept = xml_text(text, limit)
        if _text_size(kept) <= share:
            return kept
        limit //= 2
    return ""


def _drop_cases(suite: Element, room: int) -> None:
    """For a run whose names alone are too large: keep the entries that fit, failures first."""
    cases = suite.findall("testcase")
    dropped = set()
    for case in sorted(cases, key=has_failed, reverse=True):
        room -= _element_size(case)
        if room < 0:
            dropped.add(case)
    suite[:] = [part for part in suite if part not in dropped]
    _note(suite, "entries_left_out", len(dropped))


def _note(suite: Element, name: str, count: int) -> None:
    SubElement(suite[0], "property", name=name, value=str(count))


def _element_size(element: Element) -> int:
    return len(tostring(element, encoding="utf-8"))


def _text_size(text: str) -> int:
    if not text:
        return 0
    return len(escape(text).encode()) + text.count("\n") + _OVERHEAD
