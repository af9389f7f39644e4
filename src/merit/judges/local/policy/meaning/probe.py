"""Asks the models whether the answer has one thing. Each finding's chance is that it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from merit.core.records.verdicts import Offsets
from merit.judges.local.odds import Features, log_odds, weigh
from merit.judges.local.policy.findings import Finding
from merit.judges.local.policy.meaning.concepts import Concept
from merit.judges.local.topics.coverage import measure
from merit.judges.local.topics.naming import forms_in, share_named
from merit.judges.local.topics.passages import Excerpt, Passages

# Not fitted: the cues were written with the tuning rows in sight, so those would flatter them.
CUE_CHANCE = 0.96
# Passages this far from a concept's examples almost never have it, so the model is spared them.
_FAR_MARGIN, _FAR_LIKENESS = -0.2, 0.2
# An answer this near to its task is on the subject, and nearer is no better.
_ON_SUBJECT = 0.25
_MOST_EXCERPTS = 3
_MOST_SUSPECTS = 4
_CLEAR_YES = 0.9
# The chance that a thing hides in the part of a long answer that the model did not read.
_LONG_ANSWER, _UNREAD_RISK = 1000, 0.15
# How many passages are the opening, and the ending: a greeting or a signature may stand beyond the real one.
_EDGES = {None: slice(None), "start": slice(0, 2), "end": slice(-3, None)}


def _weigh(kind: str, features: Features) -> float:
    return weigh("merit.judges.local.policy", kind, features)


@dataclass(frozen=True, slots=True)
class Probe:
    """`place` limits the search to the "start" or the "end". What is `unwanted` is traced to a sentence."""

    passages: Passages
    place: str | None = None
    unwanted: bool = False

    def concept(self, concept: Concept) -> Finding:
        for passage in self.passages.all[_EDGES[self.place]]:
            if cue := concept.cue_in(passage.bare):
                return Finding(CUE_CHANCE, f'{concept.name}: "{cue}"', (passage.start, passage.end))
        absent = f"no {concept.name} was found" + (f" at the {self.place}" if self.place else "")
        if not concept.says:
            return Finding(1 - CUE_CHANCE, absent)
        likeness = self.passages.likeness(concept.examples)
        margins = [a - b for a, b in zip(likeness, self.passages.likeness(concept.unlike), strict=True)]
        if max(margins) < _FAR_MARGIN:
            return Finding(1 - CUE_CHANCE, absent)
        features, excerpt = self._measure(concept.says, likeness)
        # The model is readier to see some concepts than others, so each has a weight of its own.
        features |= {"margin": 10 * max(margins[index] for index in excerpt.chosen), f"is {concept.name}": 1}
        chance = _weigh("concept", features)
        if chance < 0.5:
            return self._absent(chance, absent)
        return Finding(chance, f"this reads as {concept.name}", self._culprit(concept.says, excerpt))

    def statement(self, kind: str, hypothesis: str) -> Finding:
        said = f"{hypothesis[0].lower()}{hypothesis[1:-1]}".replace("the speaker", "it", 1)
        features, excerpt = self._measure(hypothesis, self.passages.likeness([hypothesis]))
        chance = _weigh(kind, features)
        if chance < 0.5:
            return self._absent(chance, f"nothing shows that {said}")
        return Finding(chance, said, self._culprit(hypothesis, excerpt))

    def mention(self, topic: str) -> Finding:
        features, span = measure(topic, self.passages)
        chance = _weigh("mention", features)
        if chance < 0.5:
            return Finding(chance, f"it does not mention {topic}")
        return Finding(chance, f"it mentions {topic}", span)

    def claim(self, hypothesis: str) -> Finding:
        """For a rule about something other than the answer, such as "prices must be in euros"."""
        (entailed, _, contradicted), excerpt = self._ask(hypothesis, self.passages.likeness([hypothesis]))
        if entailed > _CLEAR_YES:
            return Finding(0.8, "the answer bears it out", excerpt.span)
        if contradicted > _CLEAR_YES:
            return Finding(0.3, "the answer seems to go against it", excerpt.span)
        return Finding(None, "the answer neither bears it out nor goes against it")

    def task(self, task: str, beside_rules: bool) -> Finding:
        features = {
            "likeness": 10 * min(max(self.passages.likeness([task])), _ON_SUBJECT),
            "named": share_named(task, forms_in(self.passages.document.text)),
            "beside_rules": beside_rules,
        }
        chance = _weigh("task", features)
        side = "on" if chance >= 0.5 else "off"
        return Finding(
            chance, f"the answer seems {side} the subject; whether it does the task is not checked"
        )

    def _absent(self, chance: float, note: str) -> Finding:
        if self.place or len(self.passages.document.text) <= _LONG_ANSWER:
            return Finding(chance, note)
        return Finding(max(chance, _UNREAD_RISK), f"{note} in the likeliest passages")

    def _measure(self, hypothesis: str, likeness: Sequence[float]) -> tuple[dict[str, float], Excerpt]:
        (entailed, _, contradicted), excerpt = self._ask(hypothesis, likeness)
        features = {"entailed": log_odds(entailed), "contradicted": log_odds(contradicted)}
        return features | {"likeness": 10 * max(likeness)}, excerpt

    def _ask(self, hypothesis: str, likeness: Sequence[float]) -> tuple[list[float], Excerpt]:
        first, *others = islice(self.passages.excerpts(likeness), _MOST_EXCERPTS)
        excerpts = [first, *(other for other in others if likeness[other.chosen[0]] > _FAR_LIKENESS)]
        if self.place:
            edge = range(len(likeness))[_EDGES[self.place]]
            excerpts = [self.passages.excerpt(sorted(edge, key=lambda index: -likeness[index]))]
        return self._best(hypothesis, excerpts)

    def _best(self, hypothesis: str, excerpts: Sequence[Excerpt]) -> tuple[list[float], Excerpt]:
        asked = []
        for excerpt in excerpts:
            asked.append((self.passages.models.entail([(excerpt.text, hypothesis)])[0].tolist(), excerpt))
            if asked[-1][0][0] > _CLEAR_YES:
                break
        return max(asked, key=lambda pair: pair[0])

    def _culprit(self, hypothesis: str, excerpt: Excerpt) -> Offsets:
        if not self.unwanted or len(excerpt.chosen) == 1:
            return excerpt.span
        suspects = [self.passages.excerpt([index]) for index in excerpt.chosen[:_MOST_SUSPECTS]]
        return self._best(hypothesis, suspects)[1].span
