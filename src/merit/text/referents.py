"""Replaces the pronoun that opens a sentence with what it points to, where that is plain."""

import re

from merit.text.lexicon import is_verb, phrases, word_set

_PRONOUN = re.compile(
    r"((?:[A-Z][^,]{0,40}, )?)(he|she|it|they|his|her|its|their)(?:(['’]s)\b|(?=\s))", re.IGNORECASE
)
_OPENING = re.compile(r"[^,]{0,60}, ")
_MAX_SUBJECT_WORDS = 7


class Referents:
    """Follows the subject from one sentence to the next. A wrong guess would change a fact, so it guesses little."""

    def __init__(self) -> None:
        self.subject = ""

    def resolve(self, sentence: str) -> str:
        match = _PRONOUN.match(sentence)
        if not match or (
            match[1] and match[1].split()[0].lower().rstrip(",") not in word_set("prepositions")
        ):
            self.subject = _subject_of(sentence)
            return sentence
        pronoun = match[2].lower()
        if phrases("empty_it").match(sentence, match.start(2)) or not _agrees(pronoun, self.subject):
            return sentence
        name = self.subject
        if match[1] and name.split()[0].lower() in word_set("determiners"):
            name = name[0].lower() + name[1:]
        ending = "'s" if match[3] or pronoun in ("his", "her", "its", "their") else ""
        return f"{match[1]}{name}{ending}{sentence[match.end() :]}"


def _subject_of(sentence: str) -> str:
    opening = _OPENING.match(sentence)
    if opening and sentence.split()[0].lower().rstrip(",") in word_set("prepositions"):
        sentence = sentence[opening.end() :]
    tokens = sentence.split()[: _MAX_SUBJECT_WORDS + 1]
    if not tokens or tokens[0].lower() in word_set("subjects") | word_set("prepositions"):
        return ""
    for index, token in enumerate(tokens[1:], 1):
        after_determiner = tokens[index - 1].lower() in word_set("determiners")
        ends = (
            is_verb(token) or token[0] in "(," or tokens[index - 1].endswith(",") or token in ("also", "who")
        )
        if ends and not after_determiner:
            subject = " ".join(tokens[:index]).rstrip(",")
            return "" if ":" in subject or '"' in subject else re.sub(r"^An? ", "The ", subject)
        if after_determiner and ends and tokens[0].lower() in ("this", "that", "these", "those"):
            break
    return ""


def _agrees(pronoun: str, subject: str) -> bool:
    parts = subject.split()
    if not parts:
        return False
    head = next(
        (a for a, b in zip(parts, parts[1:], strict=False) if b in word_set("prepositions")), parts[-1]
    )
    plural = "and" in parts or (
        head.endswith("s") and not head.endswith(("ss", "us", "is")) and (head.islower() or len(parts) == 1)
    )
    if pronoun in ("they", "their"):
        return plural
    if pronoun in ("it", "its"):
        return not plural
    is_name = all(part[0].isupper() for part in parts) and not any(
        part.endswith(("'s", "’s")) for part in parts
    )
    return (
        is_name
        and parts[0].lower() not in word_set("determiners")
        and head.lower().rstrip(".") not in word_set("non_person_endings")
    )
