"""Replaces the pronoun that opens a sentence with what it points to, where that is plain."""

import itertools
import re

from merit.text.lexicon import is_verb, phrases, word_set

_PRONOUN = re.compile(
    r"((?:[A-Z][^,]{0,40}, )?)(he|she|it|they|his|her|its|their)(?:(['’]s)\b|(?=\s))", re.IGNORECASE
)
_OPENING = re.compile(r"[^,]{0,60}, ")
_APPOSITION = re.compile(r"(?:The|Our|Your) [a-z -]{1,40}, ([A-Z][a-z]+(?: [A-Z][\w-]+){1,2}),")
# Marks that the words before the verb are more than a name: an order, a quotation or a whole clause.
_NO_NAME = re.compile(
    r"^(?:Please|No) |[:\"“]| (?:and|or|to|not)$|-(?:born|based|old)$"
    r"| (?:which|that|when|you|your|their|it|we|I)\b"
)
# Its subject is a rival to a first one that is not a name.
_SECOND_CLAUSE = re.compile(r" (?:because|while|after|when|but|and) (?:the |[A-Z])")
_MAX_SUBJECT_WORDS = 7


class Referents:
    """Follows the subject from sentence to sentence. A wrong guess changes a fact, so it guesses little."""

    def __init__(self) -> None:
        self.subject = ""
        self.is_person = False

    def point_to(self, subject: str, is_person: bool = False) -> None:
        self.subject, self.is_person = subject, is_person

    def resolve(self, sentence: str) -> str:
        match = _PRONOUN.match(sentence)
        if not match or (
            match[1] and match[1].split()[0].lower().rstrip(",") not in word_set("prepositions")
        ):
            subject = _subject_of(sentence)
            self.point_to(subject, not word_set("speech_verbs").isdisjoint(sentence.split()[:9]))
            return sentence
        pronoun = match[2].lower()
        if phrases("empty_it").match(sentence, match.start(2)):
            return sentence
        if not _agrees(pronoun, self.subject) or (self.is_person and pronoun in ("it", "its")):
            self.point_to("")
            return sentence
        self.is_person = pronoun in ("he", "she", "his", "her")
        name = self.subject
        if match[1] and name.split()[0].lower() in word_set("determiners"):
            name = name[0].lower() + name[1:]
        rest = sentence[match.end() :]
        if match[3]:
            name += " has" if rest.startswith((" been", " got")) else " is"
        elif pronoun in ("his", "her", "its", "their"):
            name += "'" if pronoun == "their" and name.endswith("s") else "'s"
        return f"{match[1]}{name}{rest}"


def _subject_of(sentence: str) -> str:
    opening = _OPENING.match(sentence)
    if opening and sentence.split()[0].lower().rstrip(",") in word_set("prepositions"):
        sentence = sentence[opening.end() :]
    if named := _APPOSITION.match(sentence):
        return named[1]
    tokens = sentence.split()[: _MAX_SUBJECT_WORDS + 1]
    if not tokens or tokens[0].lower() in word_set("subjects") | word_set("prepositions"):
        return ""
    if tokens[0].lower() in word_set("verbs") and set(tokens[1:2]) & word_set("determiners"):
        return ""
    for index, token in enumerate(tokens[1:], 1):
        after_determiner = tokens[index - 1].lower() in word_set("determiners")
        ends = is_verb(token) or token[0] in "(," or tokens[index - 1].endswith(",")
        ends |= token in ("also", "who") or (token in word_set("verbs") and tokens[index - 1].endswith("s"))
        # In "Operating costs fell", "costs" only looks like the verb.
        is_noun = (
            token.endswith("s")
            and token not in word_set("auxiliaries")
            and any(map(is_verb, tokens[index + 1 : index + 2]))
        )
        if ends and not after_determiner and not is_noun:
            subject = " ".join(tokens[:index]).rstrip(",")
            if subject[1:].islower() and index > 1 and _SECOND_CLAUSE.search(sentence):
                return ""
            return "" if _NO_NAME.search(subject) else re.sub(r"^An? ", "The ", subject)
        if after_determiner and ends and tokens[0].lower() in ("this", "that", "these", "those"):
            break
    return ""


def _agrees(pronoun: str, subject: str) -> bool:
    parts = subject.split()
    if not parts:
        return False
    head = next((a for a, b in itertools.pairwise(parts) if b in word_set("prepositions")), parts[-1])
    plural = "and" in parts or (
        head.endswith("s") and not head.endswith(("ss", "us", "is")) and (head.islower() or len(parts) == 1)
    )
    if pronoun in ("they", "their"):
        return plural
    if pronoun in ("it", "its"):
        return not plural and not any(part.endswith(("'", "’")) for part in parts)
    is_name = all(part[0].isupper() for part in parts) and not any(
        part.endswith(("'s", "’s")) for part in parts
    )
    return (
        is_name
        and parts[0].lower() not in word_set("determiners")
        and head.lower().rstrip(".") not in word_set("non_person_endings")
    )
