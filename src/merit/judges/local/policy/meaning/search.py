"""Looks in the answer for what a demand names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from merit.core.verdicts import Offsets
from merit.judges.local.cuts import sigmoid
from merit.judges.local.odds import Features, log_odds, weigh
from merit.judges.local.policy.exact.units import whole_words
from merit.judges.local.policy.findings import Finding, worst
from merit.judges.local.policy.meaning.concepts import Concept
from merit.judges.local.policy.meaning.demands import Demand
from merit.judges.local.topics.coverage import measure
from merit.judges.local.topics.naming import forms_in, share_named
from merit.judges.local.topics.passages import Excerpt, Passages

_MOST_EXCERPTS = 3
_CLEAR_YES = 0.9
# How many passages are the opening, and the ending: a greeting or a signature may stand beyond the real one.
_EDGE_PASSAGES = {"start": slice(0, 2), "end": slice(-3, None)}
_BRIEF_WORDS = 150


@dataclass(frozen=True, slots=True)
class Search:
    passages: Passages

    def weigh(self, kind: str, features: Features) -> float:
        return weigh("merit.judges.local.policy", kind, features)

    def judge(self, demand: Demand) -> Finding:
        """The chance that the answer meets the demand."""
        if demand.forbidden and (example := self._example(demand)):
            return example.opposite()
        if demand.kind == "beyond":
            return Finding(None, demand.subject)
        if demand.kind == "context":
            return Finding(None, "this reads as background, and not as a rule")
        if demand.kind == "brevity":
            count = len(self.passages.document.text.split())
            brief = Finding(
                0.05 + 0.9 * sigmoid((_BRIEF_WORDS - count) / 25),
                f"{count:,} words; brief means up to {_BRIEF_WORDS}",
            )
            return brief if (demand.subject == "brief") != demand.forbidden else brief.opposite()
        if self.passages.language:
            return Finding(
                None,
                f"the answer is in {self.passages.language}, and the local judge understands only English",
            )
        if demand.kind == "task":
            return self.judge_task(demand.subject, beside_rules=True)
        if demand.kind == "claim":
            return self._claim(demand)
        if demand.kind == "concept":
            return worst([self._as_demanded(demand, concept, named) for concept, named in demand.concepts])
        found = self._find(demand)
        return found.opposite() if demand.forbidden else found

    def _as_demanded(self, demand: Demand, concept: Concept, named: bool) -> Finding:
        unwanted = demand.forbidden == named
        found = self._concept(concept, demand.place, unwanted)
        if demand.subject and named and (found.chance or 0) >= 0.5:
            narrowed = self._entailed("narrowed", demand.subject, [demand.subject], demand.place)
            found = worst([found, narrowed])
        return found.opposite() if unwanted else found

    def _example(self, demand: Demand) -> Finding | None:
        for example in demand.examples:
            if match := re.search(f"(?i){whole_words(example)}", self.passages.document.text):
                return Finding(self.weigh("cue", {}), f'it says "{match[0]}"', match.span())
        return None

    def _concept(self, concept: Concept, place: str | None, unwanted: bool) -> Finding:
        for passage in self.passages.all[_EDGE_PASSAGES.get(place or "", slice(None))]:
            if cue := concept.cue_in(passage.bare):
                return Finding(
                    self.weigh("cue", {}), f'{concept.name}: "{cue}"', (passage.start, passage.end)
                )
        absent = f"no {concept.name} was found" + (f" at the {place}" if place else "")
        if not concept.says or not self.passages.all:
            return Finding(1 - self.weigh("cue", {}), absent)
        found = self._entailed("vice" if unwanted else "virtue", concept.says, concept.examples, place)
        return replace(found, note=f"this reads as {concept.name}" if found.span else absent)

    def _find(self, demand: Demand) -> Finding:
        subject = demand.subject
        if not self.passages.all:
            return Finding(0.01, "the answer is empty")
        if demand.kind == "only":
            found = self._entailed("only", f"This is related to {subject}.", [subject], None)
            return replace(found, note=f"it is {'on' if found.span else 'not on'} {subject}")
        if demand.kind == "topic":
            features, span = measure(subject, self.passages)
            chance = self.weigh("mention", features)
            if chance < 0.5:
                return Finding(chance, f"it does not mention {subject}")
            return Finding(chance, f"it mentions {subject}", span)
        return self._entailed(demand.kind, subject, [subject], demand.place)

    def _entailed(self, kind: str, hypothesis: str, like: Sequence[str], place: str | None) -> Finding:
        """The finding has a span only if the hypothesis is borne out."""
        likeness = self.passages.likeness(like)
        scores, span = self._ask(hypothesis, likeness, place)
        features = {
            "entailed": log_odds(scores[0]),
            "contradicted": log_odds(scores[2]),
            "likeness": 10 * max(likeness),
        }
        chance = self.weigh(kind, features)
        said = f"{hypothesis[0].lower()}{hypothesis[1:-1]}".replace("the speaker", "it", 1)
        return Finding(chance, said, span) if chance >= 0.5 else Finding(chance, f"nothing shows that {said}")

    def _ask(
        self, hypothesis: str, likeness: Sequence[float], place: str | None
    ) -> tuple[list[float], Offsets]:
        excerpts: list[Excerpt] = list(islice(self.passages.excerpts(likeness), _MOST_EXCERPTS))
        if place:
            edge = range(len(likeness))[_EDGE_PASSAGES[place]]
            excerpts = [self.passages.excerpt(sorted(edge, key=lambda index: -likeness[index]))]
        asked = []
        for excerpt in excerpts:
            asked.append(
                (self.passages.models.entail([(excerpt.text, hypothesis)])[0].tolist(), excerpt.span)
            )
            if asked[-1][0][0] > _CLEAR_YES:
                break
        return max(asked)

    def _claim(self, demand: Demand) -> Finding:
        """A rule about something other than the answer, such as "prices must be in euros"."""
        if not self.passages.all:
            return Finding(None, "the answer is empty")
        scores, span = self._ask(demand.subject, self.passages.likeness([demand.subject]), None)
        if max(scores[0], scores[2]) < _CLEAR_YES:
            return Finding(None, "the answer neither shows this nor goes against it")
        shown = scores[0] > scores[2]
        found = Finding(0.8 if shown else 0.2, f"the answer {'shows' if shown else 'goes against'} it", span)
        return found.opposite() if demand.forbidden else found

    def judge_task(self, task: str, beside_rules: bool) -> Finding:
        """Whether the answer is on the task's subject. Beside other rules, a task weighs less."""
        if self.passages.language or not self.passages.all:
            return self.judge(Demand("act", task))
        features = {
            "likeness": 10 * max(self.passages.likeness([task])),
            "named": share_named(task, forms_in(self.passages.document.text)),
            "beside_rules": beside_rules,
        }
        chance = self.weigh("task", features)
        side = "on" if chance >= 0.5 else "off"
        return Finding(
            chance, f"the answer seems {side} the subject; whether it does the task is not checked"
        )
