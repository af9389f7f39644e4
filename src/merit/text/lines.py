"""Tells what a line with no markup is: wrapped text, or a heading."""

import re
from dataclasses import replace

from merit.text.inline import silence_markup
from merit.text.lexicon import is_clause, phrases, word_set
from merit.text.structure import SILENT, Block, plain
from merit.text.tables import Line
from merit.text.words import words

_SENTENCE_END = re.compile(r"[.!?:…。][\"'”’)\]\x00]*$")
_WRAP_WIDTHS = range(28, 131)


def hangs(line: str) -> bool:
    return line.rsplit(None, 1)[-1] in word_set("joiners")


def is_wrapped(above: Line, below: Line) -> bool:
    """Whether the break between two lines falls inside running text."""
    full = len(above.text) in _WRAP_WIDTHS and len(above.text) + 25 > len(below.text)
    if above.text.endswith(","):
        return len(above.text.split()) > 4 or (
            below.text[0].islower() and not phrases("salutations").match(above.text)
        )
    if _SENTENCE_END.search(above.text[-8:]):
        return full and not above.text.endswith(":") and len(above.text) > 50
    if hangs(above.text) or (below.text[0].islower() and len(above.text.split()) > 2):
        return True
    if not full or above.text.endswith("**") or above.text.istitle() or above.text.isupper():
        return False
    first = below.text.split(None, 1)[0]
    starts_sentence = first.istitle() and first.lower() in word_set("determiners") | word_set("subjects") - {
        "i"
    }
    ends_sentence = len(below.text) > 55 or re.search(r"[.!?](?:\s|$)", below.text) is not None
    return ends_sentence and not starts_sentence and (len(above.text) > 45 or is_clause(above.text))


def is_title(text: str, most_words: int) -> bool:
    text = plain(silence_markup(text)) if len(text) < 120 else ""
    found = words(text)
    if not 0 < len(found) <= most_words or text[-1] in ".,;!" or text[0].islower() or ": " in text:
        return False
    return (
        not is_clause(text)
        and not phrases("salutations").match(text)
        and not phrases("sign_offs").fullmatch(text)
    )


def mark_headings(blocks: list[Block]) -> list[Block]:
    """Make a heading of each short line that stands alone above other text."""
    for index, block in enumerate(blocks[:-1]):
        above_list = blocks[index + 1].kind in ("row", "item")
        most_words = 12 if above_list else 8
        if block.kind != "paragraph" or "\n" in block.masked or not is_title(block.text, most_words):
            continue
        text, bold = (
            block.text,
            block.masked.startswith(SILENT * 2) and block.masked.rstrip(":").endswith(SILENT * 2),
        )
        titled = all(not word.islower() for word in words(text) if len(word) > 4)
        has_figure = re.search(r"[$€£%]|^\d", text) is not None
        if not has_figure and (
            bold or (text[-1] not in ":?" and (titled or above_list or len(text.split()) <= 5))
        ):
            blocks[index] = replace(block, kind="heading")
    return blocks
