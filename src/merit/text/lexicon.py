"""Word lists and phrase patterns, and the little grammar that they allow."""

import itertools
import re
from functools import cache
from importlib.resources import files

from merit.text.words import words


@cache
def sections(package: str, name: str) -> dict[str, list[str]]:
    """The lines under each `[section]` of a data file, without comments."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in files(package).joinpath(name).read_text(encoding="utf-8").splitlines():
        if re.fullmatch(r"\[\w+\]", line):
            lines = found.setdefault(line[1:-1], [])
        elif line and not line.startswith("# "):
            lines.append(line)
    return found


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(" ".join(sections("merit.text", "lists/words.txt")[name]).split())


@cache
def phrases(name: str) -> re.Pattern[str]:
    patterns = sections("merit.text", "lists/phrases.txt")[name]
    return re.compile(f"(?:{'|'.join(patterns)})(?!\\w)".replace("'", "['’]"), re.IGNORECASE)


def is_verb(word: str) -> bool:
    """Whether a word inside a sentence looks like a finite verb. Capitalised words count as names."""
    word = word.replace("’", "'")
    if word.lower().endswith(("n't", "'ll", "'re", "'ve", "'m")) or word.lower() in word_set("auxiliaries"):
        return word != "May"
    if not word.islower() or "-" in word:
        return False
    verbs = word_set("verbs")
    return (
        word in word_set("past")
        or (word.endswith("s") and (word[:-1] in verbs or word[:-2] in verbs))
        or (len(word) > 4 and word.endswith("ed") and not word.endswith(("eed", "dred")))
    )


def is_clause(text: str) -> bool:
    """Whether the text has a subject and a verb of its own, as far as word lists can tell."""
    found = words(text)
    if len(found) < 2:
        return False
    if found[0].lower().replace("’", "'") in word_set("subjects"):
        return True
    if is_verb(found[0].lower()):
        # "Planned maintenance does not count" has a subject, and "Fixed a crash" has none.
        return found[1].lower() not in word_set("determiners") and any(
            word in word_set("auxiliaries") for word in found[1:4]
        )
    return any(is_verb(word) for word in found[1:]) or any(
        word in word_set("verbs") and before.endswith("s") for before, word in itertools.pairwise(found)
    )
