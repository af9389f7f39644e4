"""Finds the greeting and the sign-off of a letter."""

import re
from collections.abc import Sequence

from merit.text.assertions import is_sign_off
from merit.text.lexicon import words
from merit.text.structure import Block, plain

_GREETING = re.compile(
    r"(?i)(?:(?:hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening))\b[^,:!?\r\n]{0,45}"
    r"|to whom it may concern|team|all|\[(?:greeting|salutation)\])[,:!]?[ \t]*(?=[\r\n]|$)"
)
_SIGNATURE_LINES = 7
_SIGNATURE_WORDS = 10


def greeting_end(block: Block) -> int:
    """The length of the greeting that is a paragraph's first line, or 0."""
    match = _GREETING.match(block.masked)
    return match.end() if match and len(words(match[0])) <= 6 and not match[0].endswith(".") else 0


def sign_off_start(blocks: Sequence[Block]) -> tuple[int, int] | None:
    """The block and the offset in it of a closing such as "Regards,", if only a signature follows."""
    found, seen = None, 0
    for index in range(len(blocks) - 1, -1, -1):
        if blocks[index].kind not in ("paragraph", "heading", "field", "rule"):
            break
        for line in reversed(list(re.finditer(r"[^\n]+", blocks[index].masked))):
            text = plain(line[0])
            is_postscript = not seen and text.upper().startswith(("P.S", "PS:"))
            if seen >= _SIGNATURE_LINES or (len(words(text)) > _SIGNATURE_WORDS and not is_postscript):
                return found
            if (index or line.start()) and _closes(text, signed=seen > 0):
                return index, line.start()
            seen += 1
    return found


def _closes(line: str, signed: bool) -> bool:
    closing, comma, name = line.partition(",")
    if is_sign_off(closing):
        return len(words(name)) <= 3 and (signed or bool(comma))
    return (
        signed
        and line.endswith(",")
        and len(words(line)) <= 3
        and not _GREETING.match(line)
        and line[0].isupper()
    )
