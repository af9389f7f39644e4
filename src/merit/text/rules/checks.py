"""Checks of counts, openings and endings, on the whole answer or on each of its parts."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Protocol

from merit.core.records.verdicts import Offsets
from merit.text.rules.answer import Answer
from merit.text.rules.bounds import Bound
from merit.text.rules.units import UNITS, Unit, whole_words

# The probability given to a rule that holds by one fair reading and not by another.
IN_DOUBT = 0.7
# "In 100 words" means about that many, but "in 5 words" means 5.
_ROUND_FIGURE = 30
_FEW_WORDS = 8


@dataclass(frozen=True, slots=True)
class Outcome:
    """`probability` is that the rule holds: 0 or 1 when code is sure, and None when it cannot tell."""

    probability: float | None
    note: str
    span: Offsets | None = None


def _standing(outcome: Outcome) -> float:
    """An outcome that is unknown ranks between those that hold and those that do not."""
    return 0.4999 if outcome.probability is None else outcome.probability


class Check(Protocol):
    def run(self, answer: Answer, part: Offsets) -> Outcome: ...


@dataclass(frozen=True, slots=True)
class AllOf:
    checks: tuple[Check, ...]

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        return min((check.run(answer, part) for check in self.checks), key=_standing)


@dataclass(frozen=True, slots=True)
class AnyOf:
    checks: tuple[Check, ...]

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        outcomes = [check.run(answer, part) for check in self.checks]
        best = max(outcomes, key=_standing)
        if _standing(best) >= 0.5:
            return best
        return replace(best, note="; ".join(outcome.note for outcome in outcomes))


@dataclass(frozen=True, slots=True)
class Not:
    check: Check

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        outcome = self.check.run(answer, part)
        if outcome.probability is None:
            return outcome
        return replace(outcome, probability=1 - outcome.probability)


def _inside(spans: list[Offsets], part: Offsets) -> list[Offsets]:
    return spans[bisect_left(spans, (part[0], 0)) : bisect_left(spans, (part[1], 0))]


@dataclass(frozen=True, slots=True)
class Count:
    unit: Unit
    bound: Bound

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        countings = [_inside(spans, part) for spans in answer.find(self.unit)]
        if not countings:
            return Outcome(None, f"the {self.unit.plural} are not in a list, so they cannot be counted")
        bound = self.bound
        if bound.bare and bound.low >= _ROUND_FIGURE and not answer.strict:
            bound = bound.loosened()
        allowed = [bound.allows(len(spans)) for spans in countings]
        spans = countings[0]
        note = f"{self.unit.counted(len(spans))}; the rule asks for {bound}"
        if all(allowed):
            return Outcome(1, note, spans[0] if spans and not self.unit.measure else None)
        if any(allowed):
            other = countings[allowed.index(not allowed[0])]
            note = f"{note}, and by another way of counting there are {len(other):,}"
            return Outcome(IN_DOUBT, note, _excess(max(spans, other, key=len), bound, self.unit))
        return Outcome(0, note, _excess(spans, bound, self.unit))


def _excess(spans: list[Offsets], bound: Bound, unit: Unit) -> Offsets | None:
    """What goes past the limit: all the rest of a length, or the first thing too many."""
    if len(spans) <= bound.high:
        return None
    first = spans[max(0, int(bound.high))]
    return (first[0], spans[-1][1]) if unit.measure else first


@dataclass(frozen=True, slots=True)
class Edge:
    """The text starts or ends with `unit`. A name may follow the ending if `signed`."""

    unit: Unit
    at_end: bool
    shown: str
    signed: bool = False

    @classmethod
    def of_wordings(cls, wordings: list[str], at_end: bool, verbatim: bool, signed: bool) -> "Edge":
        """A stop or comma that closes a quotation may be the policy's own, unless it is `verbatim`."""
        trimmed = [each.rstrip("," if verbatim else ".,") or each for each in wordings]
        unit = Unit("wording", "wordings", ("(?i)" + "|".join(map(whole_words, trimmed)),))
        return cls(unit, at_end, " or ".join(f'"{each}"' for each in wordings), signed)

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        verb = "end" if self.at_end else "start"
        if spans := _inside(answer.find(self.unit)[0], part):
            start, end = spans[-1 if self.at_end else 0]
            if self._is_edge(answer.text[end : part[1]] if self.at_end else answer.text[part[0] : start]):
                return Outcome(1, f"it {verb}s with {self.shown}", (start, end))
        words = _inside(answer.find(UNITS["word"])[0], part) or [part]
        words = words[-_FEW_WORDS:] if self.at_end else words[:_FEW_WORDS]
        return Outcome(0, f"it does not {verb} with {self.shown}", (words[0][0], words[-1][1]))

    def _is_edge(self, beyond: str) -> bool:
        if self.signed:
            return len(beyond.split()) <= _FEW_WORDS
        return not any(map(str.isalnum, beyond))


@dataclass(frozen=True, slots=True)
class Within:
    """`check` holds in each `unit`, or in the one at `position`: 1 is the first, -1 the last."""

    unit: Unit
    position: int | None
    check: Check

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        countings = answer.find(self.unit)
        spans = _inside(countings[0], part) if countings else []
        if self.position is None and not spans:
            return Outcome(1, f"there are no {self.unit.plural}")
        if self.position is not None and abs(self.position) > len(spans):
            return Outcome(0, f"there are only {self.unit.counted(len(spans))}")
        numbers = range(len(spans))
        if self.position is not None:
            numbers = range(chosen := numbers[self.position - (self.position > 0)], chosen + 1)
        return min((self._run_on(answer, spans[number], number + 1) for number in numbers), key=_standing)

    def _run_on(self, answer: Answer, span: Offsets, number: int) -> Outcome:
        outcome = self.check.run(answer, span)
        return replace(outcome, note=f"{self.unit.name} {number}: {outcome.note}", span=span)


@dataclass(frozen=True, slots=True)
class Parted:
    """The text is in parts with `separator` between them, as many as `bound` says."""

    separator: str
    bound: Bound

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        count = len(answer.parts(re.compile(re.escape(self.separator))))
        note = f'"{self.separator}" splits the text into {count} parts; the rule asks for {self.bound}'
        return Outcome(self.bound.allows(count), note)


@dataclass(frozen=True, slots=True)
class Echo:
    """The text opens by repeating the request: a line or a quotation of the policy."""

    def run(self, answer: Answer, part: Offsets) -> Outcome:
        opening = _bare_words(answer.text[: 2 * len(answer.policy)])
        requests = map(_bare_words, [*answer.policy.splitlines(), *answer.policy.split('"')[1::2]])
        if any(request.count(" ") > 2 and opening.startswith(request) for request in requests):
            return Outcome(1, "it opens with a line of the request")
        return Outcome(0, "it does not open with a line of the request")


def _bare_words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
