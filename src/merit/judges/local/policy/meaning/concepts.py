"""The catalogue of things that policies often ask for or forbid."""

import re
from dataclasses import dataclass

from merit.judges.local.policy.rules.grammar import one_of, pattern, read_toml

_DENIED = pattern(r"(?:\b(?:not|never|no|cannot|nothing|unable to)|n't)\b(?: [\w']+){0,3} $")


@dataclass(frozen=True, slots=True)
class Concept:
    """concepts.toml explains the fields."""

    name: str
    names: re.Pattern[str]
    opposites: re.Pattern[str]
    cues: re.Pattern[str]
    says: str
    examples: tuple[str, ...]
    unlike: tuple[str, ...]

    def cue_in(self, sentence: str) -> str | None:
        sentence = sentence.replace("’", "'")
        for cue in self.cues.finditer(sentence):
            if not _DENIED.search(sentence[max(0, cue.start() - 40) : cue.start()]):
                return cue[0]
        return None


CONCEPTS = tuple(
    Concept(
        name,
        pattern(one_of(entry["names"])),
        pattern(one_of(entry.get("opposites", ""))),
        pattern(one_of(entry.get("cues", ""))),
        entry.get("says", ""),
        tuple(entry.get("examples", ())),
        tuple(entry.get("unlike", ())),
    )
    for name, entry in read_toml("meaning/concepts.toml").items()
)
