"""Asks the models whether the answer has one thing. Each finding's chance is that it does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from merit.judges.local.odds import Features, log_odds, weigh
from merit.judges.local.policy.findings import Finding
from merit.judges.local.policy.meaning.concepts import Concept
from merit.judges.local.topics.coverage import measure
from merit.judges.local.topics.naming import forms_in, share_named
from merit.judges.local.topics.passages import Excerpt, Passages

_MOST_EXCERPTS = 3
_MOST_SUSPECTS = 4
_CLEAR_YES = 0.9
# The chance that a thing hides in the part of a long answer that the model did not read.
_UNREAD_RISK = 0.2
# How many passages are the opening, and the ending: a greeting or a signature may stand beyond the real one.
_EDGES = {None: slice(None), "start": slice(0, 2), "end": slice(-3, None)}


def chance_of(kind: str, features: Features) -> float:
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
                return Finding(chance_of("cue", {}), f'{concept.name}: "{cue}"', (passage.start, passage.end))
        absent = f"no {concept.name} was found" + (f" at the {self.place}" if self.place else "")
        if not concept.says:
            return Finding(1 - chance_of("cue", {}), absent)
        likeness = self.passages.likeness(concept.examples)
        margins = (a - b for a, b in zip(likeness, self.passages.likeness(concept.unlike), strict=True))
        # The model is readier to see some concepts than others, so each has a weight of its own.
        features = {"margin": 10 * max(margins), f"is {concept.name}": 1}
        return self._search(
            "concept", concept.says, likeness, features, f"this reads as {concept.name}", absent
        )

    def statement(self, kind: str, hypothesis: str) -> Finding:
        said = f"{hypothesis[0].lower()}{hypothesis[1:-1]}".replace("the speaker", "it", 1)
        likeness = self.passages.likeness([hypothesis])
        return self._search(kind, hypothesis, likeness, {}, said, f"nothing shows that {said}")

    def mention(self, topic: str) -> Finding:
        features, span = measure(topic, self.passages)
        chance = chance_of("mention", features)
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
            "likeness": 10 * max(self.passages.likeness([task])),
            "named": share_named(task, forms_in(self.passages.document.text)),
            "beside_rules": beside_rules,
        }
        chance = chance_of("task", features)
        side = "on" if chance >= 0.5 else "off"
        return Finding(
            chance, f"the answer seems {side} the subject; whether it does the task is not checked"
        )

    def _search(
        self, kind: str, hypothesis: str, likeness: Sequence[float], more: Features, present: str, absent: str
    ) -> Finding:
        (entailed, _, contradicted), excerpt = self._ask(hypothesis, likeness)
        features = {"entailed": log_odds(entailed), "contradicted": log_odds(contradicted)}
        chance = chance_of(kind, {**features, "likeness": 10 * max(likeness), **more})
        if chance >= 0.5:
            return Finding(chance, present, self._culprit(hypothesis, excerpt).span)
        found = Finding(chance, absent)
        if not self.place and next(islice(self.passages.excerpts(likeness), _MOST_EXCERPTS, None), None):
            return replace(
                found, chance=max(chance, _UNREAD_RISK), note=f"{absent} in the likeliest passages"
            )
        return found

    def _ask(self, hypothesis: str, likeness: Sequence[float]) -> tuple[list[float], Excerpt]:
        excerpts = list(islice(self.passages.excerpts(likeness), _MOST_EXCERPTS))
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

    def _culprit(self, hypothesis: str, excerpt: Excerpt) -> Excerpt:
        if not self.unwanted or len(excerpt.chosen) == 1:
            return excerpt
        suspects = [self.passages.excerpt([index]) for index in excerpt.chosen[:_MOST_SUSPECTS]]
        return self._best(hypothesis, suspects)[1]
