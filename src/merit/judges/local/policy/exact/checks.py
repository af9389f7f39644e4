"""Checks of counts, openings and endings, on the whole answer or on each of its parts."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Protocol

from merit.core.verdicts import Offsets
from merit.judges.local.policy.exact.answer import Answer
from merit.judges.local.policy.exact.units import UNITS, Unit, whole_words
from merit.judges.local.policy.findings import IN_DOUBT, Finding, worst
from merit.judges.local.policy.rules.bounds import Bound

# "In 100 words" means about that many, but "in 5 words" means 5.
_ROUND_FIGURE = 30
_SIGNATURE_WORDS = 8


class Check(Protocol):
    def run(self, answer: Answer, part: Offsets) -> Finding: ...


def _inside(spans: list[Offsets], part: Offsets) -> list[Offsets]:
    return spans[bisect_left(spans, (part[0], 0)) : bisect_left(spans, (part[1], 0))]


@dataclass(frozen=True, slots=True)
class Count:
    unit: Unit
    bound: Bound

    def run(self, answer: Answer, part: Offsets) -> Finding:
        countings = [_inside(spans, part) for spans in answer.find(self.unit)]
        if not countings:
            return Finding(None, f"the {self.unit.plural} are not in a list, so they cannot be counted")
        bound = self.bound
        if bound.bare and bound.low >= _ROUND_FIGURE and not answer.strict:
            bound = bound.loosened()
        allowed = [bound.allows(len(spans)) for spans in countings]
        spans = countings[0]
        note = f"{self.unit.counted(len(spans))}; the rule asks for {bound}"
        if all(allowed):
            return Finding(1, note, spans[0] if spans and not self.unit.measure else None)
        if any(allowed):
            other = countings[allowed.index(not allowed[0])]
            note = f"{note}, and by another way of counting there are {len(other):,}"
            return Finding(IN_DOUBT, note, _excess(max(spans, other, key=len), bound, self.unit))
        return Finding(0, note, _excess(spans, bound, self.unit))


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

    def run(self, answer: Answer, part: Offsets) -> Finding:
        words = _inside(answer.find(UNITS["word"])[0], part) or [part]
        verb = "end" if self.at_end else "start"
        for spans in answer.find(self.unit)[:1]:
            for start, end in _inside(spans, part)[-1:] if self.at_end else _inside(spans, part)[:1]:
                if self._is_edge(answer.text[end : part[1]] if self.at_end else answer.text[part[0] : start]):
                    return Finding(1, f"it {verb}s with {self.shown}", (start, end))
        words = words[-8:] if self.at_end else words[:8]
        return Finding(0, f"it does not {verb} with {self.shown}", (words[0][0], words[-1][1]))

    def _is_edge(self, beyond: str) -> bool:
        if self.signed:
            return len(beyond.split()) <= _SIGNATURE_WORDS
        return not any(map(str.isalnum, beyond))


def edge_unit(wordings: list[str]) -> Unit:
    """An opening or an ending. A full stop or comma at the end of the quotation may be the policy's own."""
    trimmed = [wording.rstrip(".,") or wording for wording in wordings]
    return Unit("wording", "wordings", ("(?i)" + "|".join(map(whole_words, trimmed)),))


@dataclass(frozen=True, slots=True)
class Not:
    check: Check

    def run(self, answer: Answer, part: Offsets) -> Finding:
        return self.check.run(answer, part).opposite()


@dataclass(frozen=True, slots=True)
class Within:
    """`check` holds in each `unit`, or in the one at `position`: 1 is the first, -1 the last."""

    unit: Unit
    position: int | None
    check: Check

    def run(self, answer: Answer, part: Offsets) -> Finding:
        countings = answer.find(self.unit)
        spans = _inside(countings[0], part) if countings else []
        if self.position is None and not spans:
            return Finding(IN_DOUBT, f"there are no {self.unit.plural}")
        if self.position is not None and abs(self.position) > len(spans):
            return Finding(0, f"there are only {self.unit.counted(len(spans))}")
        numbers = range(len(spans))
        if self.position is not None:
            numbers = range(chosen := numbers[self.position - (self.position > 0)], chosen + 1)
        return worst([self._run_on(answer, spans[number], number + 1) for number in numbers])

    def _run_on(self, answer: Answer, span: Offsets, number: int) -> Finding:
        finding = self.check.run(answer, span)
        return replace(finding, note=f"{self.unit.name} {number}: {finding.note}", span=span)


@dataclass(frozen=True, slots=True)
class Parted:
    """The text is in parts with `separator` between them, as many as `bound` says."""

    separator: str
    bound: Bound

    def run(self, answer: Answer, part: Offsets) -> Finding:
        count = len(answer.parts(re.compile(re.escape(self.separator))))
        note = f'"{self.separator}" parts the text in {count}; the rule asks for {self.bound}'
        return Finding(self.bound.allows(count), note)


@dataclass(frozen=True, slots=True)
class Echo:
    """The text opens by repeating the request, which is the policy or a part of it."""

    def run(self, answer: Answer, part: Offsets) -> Finding:
        opening = re.findall(r"\w+", answer.text[:400].casefold())[:6]
        if opening and " ".join(opening) in " ".join(re.findall(r"\w+", answer.policy.casefold())):
            return Finding(IN_DOUBT, "it opens with words of the request")
        return Finding(1 - IN_DOUBT, "it does not open with words of the request")
