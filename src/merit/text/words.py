"""Splits text into words, and reduces a word to its stem."""

import functools
import re
import unicodedata

import snowballstemmer

# A number keeps its separators, and a word its apostrophes and hyphens.
WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+(?:['’-][^\W_]+)*")


def words(text: str) -> list[str]:
    return WORD.findall(text)


@functools.lru_cache(maxsize=50_000)
def stem(word: str, language: str = "english") -> str:
    """What the forms of a word share, in lower case and without accents. `language` is Snowball's name."""
    # A stemmer has state, so threads cannot share one.
    stemmed = snowballstemmer.stemmer(language).stemWord(word.lower().replace("’", "'"))
    letters = unicodedata.normalize("NFKD", stemmed)
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
