"""Tells a sentence or clause that asserts a fact from a greeting, a refusal or a lead-in."""

import functools
import re

from merit.core.records.verdicts import Offsets
from merit.core.weights import load_weights
from merit.text.lexicon import phrases
from merit.text.ngrams import ngram_probability
from merit.text.structure import SILENT, plain
from merit.text.words import words

# A clause at either end of a sentence is dropped when it is less likely than this to assert anything.
_ASIDE = 0.25
_CLAUSE_BREAK = re.compile(
    r"(?:[,;:!]\x00*+\s++|\s[-–—]{1,2}\s(?!one\b)|—)"
    r"(?:(?:but|and|so|however|though|although)\b,?\s+)?"
    r"|\sbut\s|\sand\s(?=(?:please|let|feel|thank|i|we)\b)",
    re.IGNORECASE,
)
_THAT = re.compile(r"(?:\S+ ){1,9}?that (?=\S+ \S+ \S)")
_NEGATION = re.compile(r"\b(?:not?|cannot|nothing|never|unable)\b|n['’]t\b", re.IGNORECASE)
# Numbers that count the answer's own parts, or name its sources.
_OWN_NUMBERS = re.compile(
    r"\d+[ -](?:\w+ )?(?:words?|sentences?|points?|steps?|tips|ways|options)"
    r"|\b(?:passage|source|doc|document|step|option|part|method|tip)s?:?"
    r" #?\d+(?:(?:, |-| and |, and | & )\d+)*"
    r"|^\d+[.)]|\[\d+\]",
    re.IGNORECASE,
)


@functools.lru_cache(maxsize=20_000)
def claim_probability(sentence: str) -> float:
    """The probability that an English sentence or clause asserts something that a source could bear out."""
    if not words(sentence):
        return 0.0
    return ngram_probability(load_weights(__package__)["ngrams"], sentence)


def figures(text: str) -> list[str]:
    """The numbers in a text, but for those that count its own parts."""
    return re.findall(r"\d+(?:[.,]\d+)*", _OWN_NUMBERS.sub("", text))


def clause_spans(sentence: str) -> list[Offsets]:
    breaks = list(_CLAUSE_BREAK.finditer(sentence))
    starts = [0, *(found.end() for found in breaks)]
    ends = [*(found.start() for found in breaks), len(sentence)]
    return list(zip(starts, ends, strict=True))


def asserted_span(sentence: str) -> Offsets:
    """The sentence without the asides at its ends, as in "Sorry, but X; hope that helps".

    A sentence that is all asides is given whole.
    """
    clauses = clause_spans(sentence)
    stated = [_after_preamble(sentence, start, end) for start, end in clauses]
    kept = [span for span in stated if not _is_aside(plain(sentence[slice(*span)]))]
    if not kept:
        return 0, len(sentence)
    start, end = kept[0][0], kept[-1][1]
    # What is left of "I can't help with billing, refunds or returns" asserts no more than the whole does.
    is_remnant = start in dict(clauses[1:]) and len(words(sentence[start:end])) < 4
    if is_remnant and _is_aside(plain(sentence)):
        return 0, len(sentence)
    return end - len(sentence[start:end].lstrip(f" {SILENT}")), end


def _after_preamble(sentence: str, start: int, end: int) -> Offsets:
    """A clause without words such as "Please note that". "It does not say that" is no preamble."""
    preamble = _THAT.match(sentence, start, end)
    if preamble and not _NEGATION.search(preamble[0]) and _is_aside(plain(preamble[0])):
        return preamble.end(), end
    return start, end


def _is_aside(clause: str) -> bool:
    return not figures(clause) and (claim_probability(clause) < _ASIDE or polarity(clause) is not None)


def polarity(clause: str) -> bool | None:
    """True for a clause that says yes and no more, and False for one that says no."""
    bare = " ".join(words(clause))
    if phrases("yes").fullmatch(bare):
        return True
    if phrases("no").fullmatch(bare):
        return False
    return None


def is_sign_off(sentence: str) -> bool:
    return bool(phrases("sign_offs").fullmatch(sentence.rstrip(" ,.!")))
