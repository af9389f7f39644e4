"""Finds the part of a sentence that asserts something."""

import re

from merit.core.records.verdicts import Offsets
from merit.text.lexicon import is_clause, phrases, words
from merit.text.structure import SILENT, plain

_CLAUSE_BREAK = re.compile(
    r"(?:[,;:!]\x00*+\s++|\s[-–—]{1,2}\s(?!one\b)|—)"
    r"(?:(?:but|and|so|however|though|although|because|since|as)\b,?\s+(?!an? (?:ai|lang)))?"
    r"|\s(?:but|because|since|although)\s"
    r"|\sand\s(?=(?:please|let|feel|thank|i hope|we hope|have a|your|the|it|we|i)\b)",
    re.IGNORECASE,
)
# Numbers that count the answer's own parts, or name its sources.
_OWN_NUMBERS = re.compile(
    r"\d+[ -](?:\w+ )?(?:words?|sentences?|points?|steps?|tips|ways)|passages? \d", re.IGNORECASE
)
_LEADING_SYMBOLS = re.compile(r"^\W+")
_QUESTION_END = re.compile(r"\?[\s\x00)!]*$")


def asserted_span(sentence: str) -> Offsets | None:
    """The sentence without the courtesies, refusals, lead-ins and questions at its ends, if any is left."""
    breaks = list(_CLAUSE_BREAK.finditer(sentence))
    clauses = list(
        zip([0, *(b.end() for b in breaks)], [*(b.start() for b in breaks), len(sentence)], strict=True)
    )
    is_question = bool(_QUESTION_END.search(sentence))
    whole = len(clauses)
    after_courtesy = False
    while clauses:
        start, end = clauses[0]
        clause = plain(sentence[start:end])
        if preamble := phrases("preambles").match(sentence, start, end):
            clauses[0] = (preamble.end(), end)
            is_question = after_courtesy = False
            continue
        if phrases("openers").fullmatch(clause.rstrip(" .!,:")) or not words(clause):
            pass
        elif _says_nothing(clause):
            after_courtesy = not (phrases("lead_ins").match(clause) and sentence[end : end + 1] == ":")
        elif not after_courtesy or _has_substance(clause):
            break
        del clauses[0]
    if is_question:
        asks = (
            i for i, span in enumerate(clauses) if phrases("questions").match(plain(sentence[slice(*span)]))
        )
        clauses = clauses[: next(asks, 0)]
        if not any(is_clause(sentence[start:end]) for start, end in clauses) or re.match(
            r"(?i)\s*(?:if|when|before)\b", sentence[clauses[0][0] :]
        ):
            return None
    while len(clauses) > 1 and _is_afterword(plain(sentence[slice(*clauses[-1])])):
        clauses.pop()
    if not clauses or (len(clauses) < whole and not words(sentence[clauses[0][0] : clauses[-1][1]])):
        return None
    start, end = clauses[0][0], clauses[-1][1]
    return end - len(sentence[start:end].lstrip(f" {SILENT}")), end


def is_sign_off(sentence: str) -> bool:
    return bool(phrases("sign_offs").fullmatch(sentence.rstrip(" ,.!")))


def _is_afterword(clause: str) -> bool:
    cites = clause.startswith(("according to", "as ", "based on"))
    return _says_nothing(clause) or (cites and bool(phrases("openers").fullmatch(clause.rstrip("."))))


def _says_nothing(clause: str) -> bool:
    clause = _LEADING_SYMBOLS.sub("", clause)
    if is_sign_off(clause) or phrases("refusals").match(clause):
        return True
    if phrases("lead_ins").match(clause):
        return not re.search(r"[$€£%]", clause)
    return bool(phrases("courtesies").match(clause)) and not _has_figure(clause)


def _has_figure(clause: str) -> bool:
    return bool(re.search(r"\d|\w@\w", _OWN_NUMBERS.sub("", clause)))


def _has_substance(clause: str) -> bool:
    """Whether what follows a courtesy is a statement, and not a name or the rest of a list."""
    return is_clause(clause) or _has_figure(clause) or len(words(clause)) > 5
