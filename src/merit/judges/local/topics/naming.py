"""Whether a text names a topic, in some inflection."""

import re
import unicodedata
from functools import cache, lru_cache

from merit.text.lexicon import sections

_WORD = re.compile(r"[^\W_]+[+#]{0,2}")
# An ending, and what the base may have had in its place.
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("ses", "sis"),
    ("es", ""),
    ("s", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("ings", ""),
)
_BRITISH = (
    ("our", "or"),
    ("isation", "ization"),
    ("ise", "ize"),
    ("yse", "yze"),
    ("ence", "ense"),
    ("tre", "ter"),
)
_SHORTEST_BASE = 3


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(" ".join(sections("merit.judges.local.topics", "words.txt")[name]).split())


@cache
def _irregular() -> dict[str, str]:
    return dict(entry.split(":") for entry in _listed("irregular"))


def _words(text: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return _WORD.findall("".join(c for c in decomposed if not unicodedata.combining(c)))


@lru_cache(maxsize=50_000)
def _bases(word: str) -> frozenset[str]:
    """What the word may be a form of. Two words are forms of one if they share a base."""
    bases = {word, _irregular().get(word, word)}
    for ending, restored in _ENDINGS:
        base = word.removesuffix(ending)
        if base != word and len(base + restored) >= _SHORTEST_BASE and not word.endswith("ss"):
            bases |= {base + restored, re.sub(r"([^aeiou])\1$", r"\1", base + restored)}
    respelled = {
        base.removesuffix(old) + new for base in bases for old, new in _BRITISH if base[3:].endswith(old)
    }
    return frozenset(bases | respelled)


def forms_in(text: str) -> frozenset[str]:
    """The bases of all of a text's words. "Wi-Fi" counts as "wifi" too."""
    return frozenset().union(*map(_bases, {*_words(text), *_words(text.replace("-", ""))}))


def share_named(topic: str, forms: frozenset[str]) -> float:
    """The share of the topic's content words that are among `forms`."""
    shares = []
    for spelling in {topic, topic.replace("-", "")}:
        words = _words(spelling)
        content = [word for word in words if word not in _listed("function")] or words
        shares.append(sum(not _bases(word).isdisjoint(forms) for word in content) / max(len(content), 1))
    return max(shares)
