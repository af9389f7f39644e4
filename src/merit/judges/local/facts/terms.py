"""The words of a text that carry its content, in a form that survives inflection."""

import functools
import re
from dataclasses import dataclass

from merit.text.lexicon import sections
from merit.text.words import stem, words

_DIGITS_OR_LETTERS = re.compile(r"\d+(?:[.,]\d+)*|[^\d-]+")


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


def terms(text: str, language: str = "en") -> list[Term]:
    """In another language than English, every word counts."""
    if language != "en":
        return [Term(word, stem(word, language) or word) for word in _pieces(text)]
    return [term for word in _pieces(text) if (term := _term(word))]


def _pieces(text: str) -> list[str]:
    """The words, with "30-day" and "5kg" each as two."""
    return [piece for word in words(text) for piece in _DIGITS_OR_LETTERS.findall(word)]


def stems(text: str) -> list[str]:
    """Every word but the articles, in order. Function words and negations stay whole."""
    pieces = [(word, word.lower().replace("’", "'")) for word in _pieces(text)]
    return [
        term.stem if lower not in word_set("negations") and (term := _term(word)) else lower
        for word, lower in pieces
        if lower not in ("a", "an", "the")
    ]


@functools.lru_cache(maxsize=50_000)
def _term(word: str) -> Term | None:
    word = re.sub(r"['’](?:s|d|ll|re|ve|m)$", "", word)
    lower = word.lower().replace("’", "'")
    if not lower or (lower in word_set("function") and not (word.isupper() and len(word) == 2)):
        return None
    if lower in word_set("numbers"):
        return Term(word, str(listed("numbers").index(lower)))
    if lower[0].isdigit():
        digits = lower.replace(",", "").lstrip("0")
        digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
        return Term(word, digits if digits[:1].isdigit() else f"0{digits}")
    return Term(word, stem(lower) or lower)
