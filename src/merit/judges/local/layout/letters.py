"""Finds the greeting and the sign-off of a letter."""

import re
from collections.abc import Sequence

from merit.text.assertions import is_sign_off
from merit.text.structure import Block, plain
from merit.text.words import words

_GREETING = re.compile(
    r"(?i)(?:(?:hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening))\b[^,:!?\r\n]{0,45}"
    r"|to whom it may concern|team|all|\[(?:greeting|salutation)\])[,:!]?[ \t]*(?=[\r\n]|$)"
)
_NAME_ALONE = re.compile(r"[A-Z][\w.]{1,20}(?: [A-Z]\w{1,20}){0,2},$")
_DASHED_NAME = re.compile(r"[-–—~] ?(?:The )?[A-Z]\w{1,20}(?: [\w.]{1,20}){0,2}")
_SIGNATURE_LINES = 7
_SIGNATURE_WORDS = 10


def greeting_end(block: Block, is_first: bool) -> int:
    """The length of the greeting that is a paragraph's first line, or 0."""
    match = _GREETING.match(block.masked) or (_NAME_ALONE.match(block.masked) if is_first else None)
    return match.end() if match and len(words(match[0])) <= 6 and not match[0].endswith(".") else 0


def sign_off_start(blocks: Sequence[Block]) -> tuple[int, int] | None:
    """The block and the offset in it of a closing such as "Regards,", if only a signature follows."""
    if len(blocks) > 2 and greeting_end(blocks[0], is_first=True) and blocks[-2].kind != "item":
        last = blocks[-1]
        if _DASHED_NAME.fullmatch(last.label + last.text):
            return len(blocks) - 1, 0
    seen = 0
    for index in range(len(blocks) - 1, -1, -1):
        if blocks[index].kind not in ("paragraph", "heading", "field", "rule"):
            break
        for line in reversed(list(re.finditer(r"[^\n]+", blocks[index].masked))):
            text = plain(line[0])
            is_postscript = not seen and text.upper().startswith(("P.S", "PS:"))
            if seen >= _SIGNATURE_LINES or (len(words(text)) > _SIGNATURE_WORDS and not is_postscript):
                return None
            if (index or line.start()) and _closes(text, signed=seen > 0):
                return index, line.start()
            seen += 1
    return None


def _closes(line: str, signed: bool) -> bool:
    closing, comma, name = line.partition(",")
    if is_sign_off(closing):
        return len(words(name)) <= 3 and (signed or bool(comma))
    is_phrase = line.endswith(",") and line[0].isupper() and len(words(line)) <= 5
    return signed and is_phrase and not _GREETING.match(line)
