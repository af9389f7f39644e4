"""Reads `lists/languages.toml`, and tells a language by its most common words."""

import re
import tomllib
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any

from merit.text.lexicon import word_set

LETTERS = re.compile(r"[^\W\d_]+")


@cache
def language_lists() -> dict[str, dict[str, Any]]:
    """The lists of each language that has some, by its ISO 639-1 code."""
    return tomllib.loads(files("merit.text").joinpath("lists/languages.toml").read_text(encoding="utf-8"))


def language_by_words(text: str) -> str | None:
    """The language whose common words fill a fifth of the text and outnumber the English ones, if any."""
    found = LETTERS.findall(text)
    # A capital marks a name, as in "Los Angeles", unless the word opens the text and no name follows it.
    opens_name = len(found) > 1 and found[1][0].isupper() and f"{found[0]} {found[1]}" in text
    plain = [word for word in found if word.islower()]
    if found and found[0].istitle() and not opens_name:
        plain.append(found[0].lower())
    votes = Counter(code for word in plain for code in _languages_by_word().get(word, ()))
    if not votes:
        return None
    [(code, count)] = votes.most_common(1)
    english = sum(word in word_set("english") for word in plain)
    return code if count > english and 5 * count >= len(found) else None


@cache
def _languages_by_word() -> dict[str, list[str]]:
    languages: dict[str, list[str]] = {}
    for code, lists in language_lists().items():
        for word in lists.get("common", "").split():
            languages.setdefault(word, []).append(code)
    return languages
