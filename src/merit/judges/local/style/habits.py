"""Measures the habits of a piece of prose: its marks of style and the build of its sentences."""

import math
import re
from collections.abc import Sequence
from functools import cache

from merit.text.lexicon import sections
from merit.text.words import words

# Marks that are not whole words.
_SIGNS = {
    "exclamations": r"!+",
    "questions": r"\?+",
    "emoji": r"[\U0001f300-\U0001faff\u2600-\u27bf]|(?<!\S)[:;]-?[()DP](?!\w)|(?<!\S)#[A-Za-z]",
    "trailing_marks": r"\.{3,}|…|[!?]{2,}",
    "commas": r",\s",
    "asides": r";|\(",
    "dashes": r"—|\s[-–]{1,2}\s|:\s",
    "quotations": r"[\"“]\w",
    "numbers": r"(?<![\w.,])\d",
    "code": r"`\w|[a-z]_[a-z]|\w\(\)|[a-z]{2}[A-Z][a-z]|(?<!\S)(?:/|--)[a-z]",
    "capitals": r"\b[A-Z]{3,}\b",
    "names": r"(?<=[a-z,] )[A-Z][a-z]",
    "citations": r"[a-z.],? \(?(?:19|20)\d\d\)|\b[np] ?[<=>] ?[.\d]",
}
# A rate is capped at one mark in this many words, or three words would outweigh a page.
_SATURATION = 4
_LONG_WORD = 8
_SLIPS = ("slang", "loose_spelling", "trailing_marks", "emoji")
_PERSONAL = ("contractions", "exclamations", "questions", "openers")


@cache
def markers() -> dict[str, re.Pattern[str]]:
    listed = sections("merit.judges.local.style", "markers.txt")
    whole_words = {
        name: re.compile(rf"(?<!\w)(?:{'|'.join(lines)})(?!\w)".replace("'", "['’]"), re.IGNORECASE)
        for name, lines in listed.items()
    }
    return whole_words | {name: re.compile(pattern) for name, pattern in _SIGNS.items()}


def measure(sentences: Sequence[str]) -> dict[str, float]:
    """Each habit's strength, from 0 to about 1, on a scale that does not depend on the text's length."""
    text = " ".join(sentences)
    found = words(text) or [""]
    habits = {
        name: math.sqrt(min(_SATURATION * len(pattern.findall(text)) / (len(found) + 3), 1))
        for name, pattern in markers().items()
    }
    # One "u" or "lol" makes a sentence casual, however many other words it has.
    slips = [sentence for sentence in sentences if any(markers()[name].search(sentence) for name in _SLIPS)]
    personal = [s for s in sentences if any(markers()[name].search(s) for name in _PERSONAL)]
    lengths = [len(words(sentence)) for sentence in sentences]
    return habits | {
        "sentence_length": math.log(len(found) / len(sentences) + 1) / 3,
        "word_length": min(sum(map(len, found)) / len(found), 8) / 4,
        "long_words": math.sqrt(sum(len(word) >= _LONG_WORD for word in found) / len(found)),
        "slips": len({*slips, *(s for s in sentences if s[0].islower())}) / len(sentences),
        "personal": len(personal) / len(sentences),
        "fragments": sum(length <= 4 for length in lengths) / len(sentences),
        "lower_case": sum(sentence[0].islower() for sentence in sentences) / len(sentences),
        "unpunctuated": float(
            not re.search(r"[.!?:]\W*$", sentences[-1][-12:]) and not any(s[-1] == "." for s in sentences)
        ),
    }
