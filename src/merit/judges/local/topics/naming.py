"""Whether a text names a topic, in some inflection."""

import re
from functools import cache

from merit.text.lexicon import sections
from merit.text.words import WORD, stem

# "C++" and "C#" are not "C".
_NAME = re.compile(rf"(?:{WORD.pattern})[+#]{{0,2}}")
_BRITISH = ((r"our(?=s?$)", "or"), (r"([iy])s(?=e[ds]?$|ing$|ations?$)", r"\1z"), (r"tre(?=s?$)", "ter"))
# Shorter words, such as "four" and "rise", are the same on both sides of the Atlantic.
_SHORTEST_BRITISH = 6


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(" ".join(sections("merit.judges.local.topics", "words.txt")[name]).split())


@cache
def _irregular() -> dict[str, str]:
    return dict(entry.split(":") for entry in _listed("irregular"))


def _spellings(text: str) -> list[list[str]]:
    """The text's words, with hyphens as spaces and with none: "Wi-Fi" counts as "wifi" too."""
    return [_NAME.findall(text.casefold().replace("-", gap)) for gap in (" ", "")]


def _stem(word: str, language: str) -> str:
    if language == "en":
        word = _irregular().get(word, word)
        for british, american in _BRITISH if len(word) >= _SHORTEST_BRITISH else ():
            word = re.sub(british, american, word)
    return stem(word, language)


def stems_in(text: str, language: str = "en") -> frozenset[str]:
    return frozenset(_stem(word, language) for word in set().union(*_spellings(text)))


def share_named(topic: str, stems: frozenset[str], language: str = "en") -> float:
    """The share of the topic's content words whose stems are among `stems`."""
    shares = []
    for found in _spellings(topic):
        content = [word for word in found if language != "en" or word not in _listed("function")] or found
        shares.append(sum(_stem(word, language) in stems for word in content) / max(len(content), 1))
    return max(shares)
