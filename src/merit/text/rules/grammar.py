"""Reads the rules that code can count or match.

A reading is certain only if it accounts for every word of the rule. "File names must be lowercase" has the
form of a rule on letter case, but two of its words are left over, so it is for a judge to decide.
"""

import functools
import re
from dataclasses import dataclass

from merit.text.rules.answer import Answer
from merit.text.rules.bounds import ORDINAL, read_ordinal
from merit.text.rules.checks import AllOf, AnyOf, Check, Outcome, Within
from merit.text.rules.clauses import is_general, split_label
from merit.text.rules.forms import FIRST_QUOTE, FORMS, QUOTE, TAKEN, Found
from merit.text.rules.units import UNITS, Unit, unit_at
from merit.text.rules.wording import NEGATOR, QUOTED, any_of, pattern

_LONGEST_RULE = 1000
_PART = any_of("parts")
_SCOPE = (
    rf"(?:\b(?:each|every|per)|(?:the )?(?P<place>{ORDINAL})) (?P<part>{_PART})"
    rf"|^(?:(?:keep|no|the|all) ){{0,2}}(?P<subject>{_PART})(?= (?:{any_of('modals')}|may|under|below|to)\b)"
)
_ASIDE = r" ?\((?:e\.g\.|i\.e\.|such as|like)[^()]*\)"
_BEFORE = any_of("before", "containing", "modals", "negators", "the_answer", "the_assistant")
_AFTER = (
    rf"(?:in|for|per|from|throughout|of|to)(?: (?:the|your|each|every|any|all|entire|whole))* "
    rf"(?!text){any_of('the_answer')}|{any_of('after', 'modals', 'negators')}"
)
# Each of the checks is the rule's, and none is the scope of another, as in "no links in headings".
_BETWEEN = r" ?|(?:, |,? (?:and|n?or) )(?:(?:no|in|all|an?|any|entirely) )*"
_PERMITS = r"\b(?:allowed|permitted|fine|you (?:may|can))\b"


@dataclass(frozen=True, slots=True)
class Reading:
    """A check that a rule asks for. Unless it is `certain`, words were left over, and it is a guess."""

    check: Check
    certain: bool

    def run(self, answer: Answer) -> Outcome:
        return self.check.run(answer, (0, len(answer.text)))


@functools.lru_cache(maxsize=4096)
def read_rule(rule: str) -> Reading | None:
    """None if the rule names nothing that code can check."""
    if len(rule) > _LONGEST_RULE or re.search(f"{QUOTE}|{TAKEN}", rule):
        return None
    label, rest = split_label(rule)
    text, quotations = _without_quotations(rest if is_general(label) else rule)
    scope = pattern(_SCOPE).search(text)
    if scope:
        start = scope.start("subject") if scope["subject"] else scope.start()
        unscoped = " ".join(f"{text[:start]} {text[scope.end() :]}".split())
        if reading := _read(unscoped, quotations):
            return Reading(Within(*_scope(scope), reading.check), reading.certain)
    return _read(text, quotations)


def _without_quotations(rule: str) -> tuple[str, tuple[str, ...]]:
    quotations = []

    def mark(quotation: re.Match[str]) -> str:
        quotations.append(quotation[0][1:-1])
        return chr(FIRST_QUOTE + len(quotations) - 1)

    text = QUOTED.sub(mark, rule)
    text = pattern(_ASIDE).sub("", text.replace("’", "'"))
    text = re.sub(rf"(?<![*\w])\*\*(?=\w)|(?<=\w)\*\*(?![*\w])|\[(?={QUOTE})|(?<={QUOTE})\]", "", text)
    return text.rstrip(".! "), tuple(quotations)


def _scope(scope: re.Match[str]) -> tuple[Unit, int | None]:
    unit = unit_at(scope.string, scope.start("part" if scope["part"] else "subject"))
    if unit.name in ("item", "bullet"):
        unit = UNITS["list item"]
    return unit, read_ordinal(scope["place"]) if scope["place"] else None


def _read(text: str, quotations: tuple[str, ...]) -> Reading | None:
    checks = []
    forbids = False
    for source, build in FORMS:
        position = 0
        while match := pattern(source).search(text, position):
            found = Found(match, quotations, _is_forbidden(match))
            position = match.start() + 1
            if check := build(found):
                checks.append(check)
                forbids |= found.forbidden
                text = _taken(match)
                position = match.end() - 1
    if not checks or (not forbids and pattern(_PERMITS).search(text)):
        return None
    is_choice = pattern(rf"{TAKEN},? or ").search(text) and not NEGATOR.search(text.partition(TAKEN)[0])
    check = AnyOf(tuple(checks)) if is_choice else AllOf(tuple(checks))
    return Reading(check, _is_all_read(text))


def _taken(match: re.Match[str]) -> str:
    """The text with the matched words struck out. Those of the group `kept` move to the front."""
    kept = match.groupdict().get("kept") or ""
    start, end = match.span()
    return match.string[:start] + kept + TAKEN * (end - start - len(kept)) + match.string[end:]


def _is_forbidden(match: re.Match[str]) -> bool:
    """Whether an odd number of negations stand before the thing, in it, or in a verdict that follows it."""
    text = match.string
    before = pattern(r"\bbut\b(?<!nothing but)|, and\b").split(text[: match.start()])[-1]
    inside = pattern(r"(?:no|not) \w+ than|\bzero\b|yes or no").sub("", match[0])
    verdict = pattern(rf"(?:[ -](?:{_AFTER}))*$").search(text, match.end())
    around = f"{before} {inside} {verdict[0] if verdict else ''}"
    return len(NEGATOR.findall(pattern(r"nothing (?:but|else)").sub("", around).rstrip())) % 2 == 1


def _is_all_read(text: str) -> bool:
    before, *between, after = re.split(f"{TAKEN}+", text)
    return bool(
        not re.search(
            rf"\w|{QUOTE}|[^\s:,]", pattern(rf"{_BEFORE}|(?<=^no )may\b|\bmay not\b").sub("", before)
        )
        and all(pattern(_BETWEEN).fullmatch(words) for words in between)
        and not re.search(r"[^\s:,-]", pattern(_AFTER).sub("", after))
    )
