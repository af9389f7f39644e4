"""Splits a list of topics."""

import re

from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Item
from merit.core.records.question import Question, reference_parts
from merit.core.records.verdicts import Offsets

# Only a bracket or quotation that is closed holds its commas, so a stray one cannot swallow the list.
_HELD = re.compile(
    r"""\((?:[^()]|\([^()]{0,200}+\)){0,400}+\)|\[[^\[\]]{0,400}+\]|\{[^{}]{0,400}+\}"""
    r"""|(?<!\w)["“][^"“”\n]{1,400}+["”]|\d,\d{3}\b"""
)
_WHOLE_LIST = re.compile(r"\s*+\[[^\[\]]*+\]\s*+")
_MARKER = r"(?:[-*+•]|\d{1,3}[.)])[ \t]"
_LEAD = re.compile(rf"[\s\"'“‘]*+(?:{_MARKER}\s*+)?(?:(?:and|&) )?", re.IGNORECASE)


def topics_to_find(question: Question) -> list[Item]:
    """An item of a list is one topic, whatever commas it has."""
    if question.chunks:
        spans = [
            (offset + len(text) - len(text.lstrip()), offset + len(text.rstrip()))
            for offset, text in reference_parts(question)
            if text.strip()
        ]
    else:
        spans = split_topics(question.reference)
    if not spans:
        raise BeyondJudgeError("`topics` has list markers and no topic, so there is nothing to check")
    return [Item(" ".join(question.reference[slice(*span)].split()), "reference", span) for span in spans]


def split_topics(topics: str) -> list[Offsets]:
    """Where each topic lies. Commas, semicolons and line breaks separate them, except in a list's item."""
    mask = topics.replace("[", " ").replace("]", " ") if _WHOLE_LIST.fullmatch(topics) else topics
    held = _HELD.sub(lambda match: "_" * len(match[0]), mask)
    is_list = re.search(rf"(?m)^[ \t]*+{_MARKER}", held)
    spans = []
    for piece in re.finditer(r"[^\r\n]+" if is_list else r"[^,;，、；\r\n]+", held):
        words = mask[piece.start() : piece.end()].rstrip(" \t.,;\"'”’")
        lead = _LEAD.match(mask[piece.start() : piece.end()])
        start = lead.end() if lead else 0
        if any(map(str.isalnum, words[start:])) and not (
            words.endswith(":") and topics[piece.end() :].strip()
        ):
            spans.append((piece.start() + start, piece.start() + len(words)))
    return spans
