"""Tells `key: value` fields and the turns of a chat from prose that has a colon in it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from merit.text.lexicon import is_clause, phrases, word_set
from merit.text.structure import SILENT, Block, plain
from merit.text.words import words

_STAMP = r"[\[(]?(?:[\d/.-]{6,10},? )?\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?[\])]?"
_LABEL = re.compile(
    rf"(?:{_STAMP} (?:- )?)?\x00{{0,3}}(?P<label>[^\W\d][\w #/&'’().%$-]{{0,40}}?)(?: {_STAMP})?"
    r"\x00{0,3}(?: ?:\x00{0,3}[ \t]+| ?= ?)(?=\S)"
)
_NEXT_FIELD = re.compile(
    r"(?:(?<!\b[DM][rs])(?<!Mrs)\.|[;,]| \||\t| ) (?=\x00{0,3}[^\W\d][\w #/-]{0,30}\x00{0,3}:\x00{0,3} )"
)
_MAX_LABEL_WORDS = 5


def label_of(line: str) -> tuple[str, int] | None:
    """The label that a line starts with, and where its value begins."""
    match = _LABEL.match(line)
    if not match:
        return None
    label = match["label"].strip()
    parts = label.split()
    if len(parts) > _MAX_LABEL_WORDS or ("=" in match[0] and len(parts) > 1) or re.search(r"\w{4}\. ", label):
        return None
    if label.count("(") != label.count(")") or phrases("lead_ins").match(label):
        return None
    # "Date opened" is a key, and "The plan includes" or "He said" is not.
    if is_clause(label) and (len(parts) > 2 or not label.endswith(("ed", "paid", "sold", "left"))):
        return None
    return label, match.end()


def split_fields(block: Block) -> list[Block]:
    """The fields of a block that starts with a label. Several may share a line."""
    fields = []
    starts = [
        0,
        *(
            m.end()
            for m in _NEXT_FIELD.finditer(block.masked)
            if label_of(block.masked[m.end() : m.end() + 80])
        ),
    ]
    for start, end in zip(starts, [*starts[1:], len(block.masked)], strict=True):
        masked = block.masked[start:end]
        if end < len(block.masked):
            masked = masked.rstrip(" \t|;,")
        field = replace(block, start=block.start + start, masked=masked, joined=block.joined or start > 0)
        found = label_of(masked)
        if found:
            fields.append(
                replace(field, kind="field", label=found[0], masked=SILENT * found[1] + masked[found[1] :])
            )
        else:
            fields.append(replace(field, kind="paragraph"))
    return fields


def mark_turns(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, with those fields that are somebody's speech made turns."""
    fields = [block for block in blocks if block.kind == "field" and not is_email_header(block)]
    lines = Counter(block.label for block in fields)
    spoken = Counter(block.label for block in fields if _is_speech(block))
    speakers = {label for label, count in spoken.items() if 3 * count >= lines[label]}
    speakers -= {
        label for label in speakers if label.lower() in word_set("wrapper_keys") - word_set("speakers")
    }
    talk = sum(lines[label] for label in speakers)
    if talk < 2 or 2 * talk < len(fields):
        speakers = {label for label in speakers if label.lower() in word_set("speakers")}
    else:
        speakers |= {
            label for label, count in lines.items() if count > 1 or label.lower() in word_set("speakers")
        }
        speakers |= {b.label for b in fields if talk > 3 or (b.label.istitle() and is_clause(b.text))}
    return [replace(b, kind="turn") if b.kind == "field" and b.label in speakers else b for b in blocks]


def is_email_header(block: Block) -> bool:
    return block.kind == "field" and block.label.lower() in word_set("email_headers")


def _is_speech(field: Block) -> bool:
    text = plain(field.masked)
    if field.label.lower() in word_set("speakers") and (is_clause(text) or len(text.split()) > 5):
        return True
    return text.endswith(("?", "!")) or any(phrases("speech").fullmatch(word) for word in words(text[:300]))
