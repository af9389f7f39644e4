"""Decides whether the answer meets a demand."""

import re
from dataclasses import dataclass

from merit.core.display import counted
from merit.core.weights import sigmoid
from merit.judges.local.policy.exact.units import whole_words
from merit.judges.local.policy.findings import Finding, best, worst
from merit.judges.local.policy.meaning.concepts import Concept
from merit.judges.local.policy.meaning.demands import Demand
from merit.judges.local.policy.meaning.probe import CUE_CHANCE, Probe
from merit.judges.local.policy.rules.bounds import Bound
from merit.judges.local.topics.passages import Passages

_BRIEF_WORDS = 150


@dataclass(frozen=True, slots=True)
class Search:
    passages: Passages

    def judge(self, demand: Demand) -> Finding:
        if demand.forbidden and (example := self._example(demand)):
            return example.opposite()
        if demand.kind == "beyond":
            return Finding(None, demand.subject)
        if demand.kind == "context":
            return Finding(None, "this reads as background, and not as a rule")
        if language := self.passages.language:
            return Finding(None, f"the answer is in {language}, and the local judge understands only English")
        if demand.kind == "concept":
            findings = [self._concept(demand, concept, named) for concept, named in demand.concepts]
            # To be formal is to lack several things, so one of them is enough not to be formal.
            is_any = demand.forbidden and not any(named for _, named in demand.concepts)
            return best(findings) if is_any else worst(findings)
        found = self._find(demand)
        return found.opposite() if demand.forbidden else found

    def _example(self, demand: Demand) -> Finding | None:
        for example in demand.examples:
            if match := re.search(f"(?i){whole_words(example)}", self.passages.document.text):
                return Finding(CUE_CHANCE, f'it says "{match[0]}"', match.span())
        return None

    def _concept(self, demand: Demand, concept: Concept, named: bool) -> Finding:
        if demand.times:
            return self._how_often(concept, demand.times.negated() if demand.forbidden else demand.times)
        probe = Probe(self.passages, demand.place, unwanted=demand.forbidden == named)
        found = probe.concept(concept) if self.passages.all else _EMPTY
        if demand.subject and named and (found.chance or 0) >= 0.5:
            found = worst([found, probe.statement("narrowed", demand.subject)])
        return found.opposite() if probe.unwanted else found

    def _how_often(self, concept: Concept, bound: Bound) -> Finding:
        """Counts the sentences that have a cue, since the model cannot count."""
        found = [passage for passage in self.passages.document.passages if concept.cue_in(passage.bare)]
        note = f"{concept.name} in {counted(len(found), 'sentence')}; the rule asks for {bound}"
        span = (found[-1].start, found[-1].end) if found else None
        return Finding(0.8 if bound.allows(len(found)) else 0.2, note, span)

    def _find(self, demand: Demand) -> Finding:
        probe = Probe(self.passages, demand.place, unwanted=demand.forbidden)
        match demand.kind:
            case "brevity":
                count = len(self.passages.document.text.split())
                chance = 0.05 + 0.9 * sigmoid((_BRIEF_WORDS - count) / 25)
                brief = Finding(chance, f"{count:,} words, where up to {_BRIEF_WORDS} count as brief")
                return brief if demand.subject == "brief" else brief.opposite()
            case _ if not self.passages.all:
                return _EMPTY
            case "task" | "framing":
                return probe.task(demand.subject, beside_rules=demand.kind == "framing")
            case "claim":
                return probe.claim(demand.subject)
            case "topic":
                return probe.mention(demand.subject)
            case _:
                return probe.statement(demand.kind, demand.subject)


_EMPTY = Finding(0.01, "the answer is empty")
