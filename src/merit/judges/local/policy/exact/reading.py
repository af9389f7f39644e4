"""Reads a clause with the exact grammar.

A clause is an optional scope ("each bullet"), a polarity, and things with their bounds or places. Each reader
takes the words that it understands; what is left over is for the judge of meaning.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from merit.judges.local.policy.exact import count_rules, format_rules, place_rules, wording_rules
from merit.judges.local.policy.exact.answer import Answer
from merit.judges.local.policy.exact.checks import Check, Within
from merit.judges.local.policy.exact.phrase import Phrase
from merit.judges.local.policy.exact.units import UNITS, Unit, unit_at
from merit.judges.local.policy.findings import Finding, worst
from merit.judges.local.policy.rules.bounds import BOUND, ORDINAL, read_ordinal
from merit.judges.local.policy.rules.grammar import any_of, pattern

_READERS = (
    format_rules.read_echo,
    format_rules.read_separator,
    format_rules.read_fixed_reply,
    format_rules.read_number,
    format_rules.read_wrapping,
    place_rules.read_edges,
    format_rules.read_record,
    format_rules.read_keys,
    format_rules.read_language,
    format_rules.read_case,
    format_rules.read_plain_text,
    count_rules.read_emphasis,
    wording_rules.read_wordings,
    count_rules.read_counts,
    count_rules.read_things,
)
_PART = any_of("parts")
_SCOPE = pattern(
    rf"(?:(?:\b(?:each|every|per|all(?: the)?)|(?P<place>{ORDINAL})) (?!words?\b)(?P<part>{_PART})"
    rf"|^(?:(?:the|keep|make|limit|your|no|any|use|write|short|in) ){{0,3}}(?P<subject>(?!words?\b){_PART})"
    r"(?! (?:count|limit))"
    rf"(?= (?:{any_of('modals')}|may|to|of|under|below|over|longer|shorter|with|at|within|short|brief)\b))"
)
_MORE_SPECIFIC = pattern(rf"{BOUND} \w|{any_of('starting', 'ending')}|contain|includ|have|use")
_UNKNOWN_PART = pattern(
    r"(?:^(?:\w+ )?(?:the|your|any) (?:\w+ )?|\bin (?:the|your|any) "
    rf"|(?=on a|aver|in a row|consec)){any_of('unknown_parts')}"
    rf"|\b(?:each|every|per) (?!of |time|single|(?:\w+ )?{any_of('the_answer')})\w"
)


@dataclass(frozen=True, slots=True)
class ExactRule:
    """`rest` is what the grammar did not understand. See `Phrase` for the other fields."""

    checks: tuple[Check, ...]
    rest: str
    detachable: bool
    narrowed: bool
    forbids: bool

    def run(self, answer: Answer) -> Finding:
        return worst([check.run(answer, (0, len(answer.text))) for check in self.checks])


@lru_cache(maxsize=4096)
def read_exact(clause: str) -> ExactRule | None:
    """The checks in a clause, or None if it has none that code can make."""
    phrase = Phrase(clause)
    place_rules.read_nth_word(phrase)
    scope = _take_scope(phrase)
    for reader in _READERS:
        reader(phrase)
    if not phrase.checks:
        return None
    each = any(isinstance(check, Within) for check in phrase.checks)
    if not scope and not each and _UNKNOWN_PART.search(phrase.text):
        return None
    checks = [Within(*scope, check) for check in phrase.checks] if scope else phrase.checks
    return ExactRule(
        tuple(checks), phrase.rest, phrase.is_detachable or phrase.narrowed, phrase.narrowed, phrase.forbids
    )


def _take_scope(phrase: Phrase) -> tuple[Unit, int | None] | None:
    match = _SCOPE.search(phrase.text)
    if not match or (match["subject"] and not _MORE_SPECIFIC.search(phrase.text, match.end())):
        return None
    group = "part" if match["part"] else "subject"
    unit = unit_at(phrase.text, match.start(group))
    if unit.name in ("item", "bullet"):
        unit = UNITS["list item"]
    if match["place"] and re.search(r"(?i) (?:be|reads?|is)(?: exactly)?:? [\ue000-\uf8ff]", phrase.text):
        return None
    phrase.take(match.start() if match["part"] else match.start(group), match.end())
    return unit, read_ordinal(match["place"]) if match["place"] else None
