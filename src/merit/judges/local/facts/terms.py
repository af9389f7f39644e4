"""The words of a text that carry its content, in a form that survives inflection."""

import functools
import re
import unicodedata
from dataclasses import dataclass

from merit.text.lexicon import sections

_TOKEN = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?|[^\W\d_]+(?:['’][^\W\d_]+)?")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ments?|ings?|ions?|ies|ied|ed|ly|es|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(?<=\w\w)([^\W\d])\1$")


@functools.cache
def listed(name: str) -> tuple[str, ...]:
    return tuple(" ".join(sections("merit.judges.local.facts", "words.txt")[name]).split())


@functools.cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(listed(name))


@dataclass(frozen=True, slots=True)
class Term:
    """`word` is as written, and `stem` is what its other forms share."""

    word: str
    stem: str

    @property
    def is_number(self) -> bool:
        return self.stem[0].isdigit()


def terms(text: str) -> list[Term]:
    return [term for word in _TOKEN.findall(text) if (term := _term(word))]


def stems(text: str) -> list[str]:
    """Every word but the articles, in order. Function words and negations stay whole."""
    words = [(word, word.lower().replace("’", "'")) for word in _TOKEN.findall(text)]
    return [
        term.stem if lower not in word_set("negations") and (term := _term(word)) else lower
        for word, lower in words
        if lower not in ("a", "an", "the")
    ]


@functools.lru_cache(maxsize=50_000)
def _term(word: str) -> Term | None:
    word = re.sub(r"['’](?:s|d|ll|re|ve|m)$", "", word)
    lower = word.lower().replace("’", "'")
    if lower in word_set("function") and not (word.isupper() and len(word) == 2):
        return None
    if lower in word_set("numbers"):
        return Term(word, str(listed("numbers").index(lower)))
    if lower[0].isdigit():
        digits = lower.replace(",", "").lstrip("0")
        digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
        return Term(word, digits if digits[:1].isdigit() else f"0{digits}")
    bare = "".join(c for c in unicodedata.normalize("NFKD", lower) if not unicodedata.combining(c)) or lower
    return Term(word, _DOUBLED.sub(r"\1", _ENDING.sub("", _ENDING.sub("", bare))))
