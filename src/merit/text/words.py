"""Splits text into words, and reduces a word to its stem."""

import functools
import re
import unicodedata

import snowballstemmer

_HAN = "\u3400-\u9fff"
_HIRAGANA = "\u3041-\u309f"
_KATAKANA = "\u30a1-\u30fa\u30fc"
# Accents, and the vowel signs of Hebrew, Arabic and the Indic scripts, which `\w` leaves out.
_MARKS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u09e3\u0b82-\u0bd7"
_LETTER = rf"[^\W_{_HAN}{_HIRAGANA}{_KATAKANA}]"
_RUN = rf"{_LETTER}+(?:[{_MARKS}]{_LETTER}*)*"
# A number keeps its separators, and a word its apostrophes and hyphens. Chinese and Japanese have no spaces,
# so there each Han character counts as a word, and so does each run of one kind of kana.
WORD = re.compile(rf"\d+(?:[.,]\d+)+|{_RUN}(?:['’-]{_RUN})*|[{_HAN}]|[{_HIRAGANA}]+|[{_KATAKANA}]+")
_SNOWBALL = {
    "ar": "arabic",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "hi": "hindi",
    "id": "indonesian",
    "it": "italian",
    "nl": "dutch",
    "pt": "portuguese",
    "ru": "russian",
    "sv": "swedish",
    "ta": "tamil",
    "tr": "turkish",
}
# Most Korean stems have two syllables, and particles and endings follow them with no space.
_KOREAN_STEM = re.compile("[가-힣]{2}")


def words(text: str) -> list[str]:
    return WORD.findall(text)


@functools.lru_cache(maxsize=50_000)
def stem(word: str, language: str = "en") -> str:
    """What the forms of a word share, in lower case and without accents. `language` is its ISO code."""
    stemmed = word.lower().replace("’", "'")
    if language in _SNOWBALL:
        # A stemmer has state, so threads cannot share one.
        stemmed = snowballstemmer.stemmer(_SNOWBALL[language]).stemWord(stemmed)
    elif korean := _KOREAN_STEM.match(word):
        stemmed = korean[0]
    letters = unicodedata.normalize("NFKD", stemmed)
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
