"""A text's voice, formality and habits, and the distances between two texts' profiles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from merit.judges.local.models.loading import Models
from merit.judges.local.style.habits import measure
from merit.judges.local.style.prose import spread

# In one sentence these voices differ in little but formality. The others are marked.
EVERYDAY = frozenset(("slang", "chatty", "warm", "plain", "news", "business", "academic"))
# A text is measured in excerpts of about this many characters, and the embedder reads this many of them.
_EXCERPT = 180
_EMBEDDED = 3
# A mean over excerpts is surer than one of them, by at most this factor on the log odds.
_SUREST = 1.6
# Past these ratings, more or less formality is hard to notice.
_CASUAL, _FORMAL = 1.6, 4.4
# A text of this many characters shows half as much of its voice as a long one.
_HALF_SHOWN = 80


@dataclass(frozen=True, slots=True)
class Profile:
    """`voices` holds each voice's probability. `formality` runs from 1 to 5. `shown` nears 1 with length."""

    voices: dict[str, float]
    formality: float
    habits: dict[str, float]
    shown: float
    is_one_sentence: bool

    @property
    def voice(self) -> str:
        return max(self.voices, key=self.voices.__getitem__)


@dataclass(frozen=True, slots=True)
class Reading:
    """What is measured of a text, before any fitted weight is applied."""

    habits: dict[str, float]
    embedding: NDArray[np.float32]
    characters: int
    sentences: int

    @classmethod
    def of(cls, sentences: Sequence[str], models: Models) -> "Reading":
        """The mean over excerpts as long as the samples that the weights were fitted on."""
        excerpts = _excerpts(sentences)
        measured, sizes = [measure(part) for part in excerpts], [sum(map(len, part)) for part in excerpts]
        means = np.average([list(habits.values()) for habits in measured], axis=0, weights=sizes)
        embedded = [" ".join(part)[: 2 * _EXCERPT] for part in spread(excerpts, _EMBEDDED)]
        embedding = np.average(models.embed(embedded), axis=0, weights=[len(text) for text in embedded])
        return cls(dict(zip(measured[0], means.tolist(), strict=True)), embedding, sum(sizes), len(sentences))

    def profile(self, weights: Mapping[str, Any]) -> Profile:
        log_odds = np.array([self._apply(probe) for probe in weights["voices"].values()])
        sureness = min(max(self.characters / _EXCERPT, 1) ** 0.25, _SUREST)
        odds = np.exp((log_odds - log_odds.max()) * sureness)
        return Profile(
            dict(zip(weights["voices"], (odds / odds.sum()).tolist(), strict=True)),
            min(max(self._apply(weights["formality"]), 1), 5),
            self.habits,
            self.characters / (self.characters + _HALF_SHOWN),
            self.sentences == 1,
        )

    def _apply(self, probe: Mapping[str, Any]) -> float:
        by_habits = sum(weight * self.habits[name] for name, weight in probe["habits"].items())
        by_embedding = self.embedding @ probe["embedding"] if "embedding" in probe else 0
        return float(probe["bias"] + by_habits + by_embedding)


def _excerpts(sentences: Sequence[str]) -> list[list[str]]:
    total = sum(map(len, sentences))
    count = max(round(total / _EXCERPT), 1)
    excerpts: dict[int, list[str]] = {}
    position = 0
    for sentence in sentences:
        excerpts.setdefault((position + len(sentence) // 2) * count // total, []).append(sentence)
        position += len(sentence)
    return list(excerpts.values())


def scale_of(first: Profile, second: Profile) -> str:
    """Which weights apply. One sentence shows its formality, but its voice only if that is a marked one."""
    return "sentences" if first.is_one_sentence and second.is_one_sentence else "passages"


def distances(first: Profile, second: Profile) -> dict[str, float]:
    """How far apart two profiles are in each respect. All are 0 for the same text."""
    shown = min(first.shown, second.shown)
    voices = {name: (probability, second.voices[name]) for name, probability in first.voices.items()}
    habits = sum(abs(strength - second.habits[name]) for name, strength in first.habits.items())
    low, high = sorted(min(max(profile.formality, _CASUAL), _FORMAL) for profile in (first, second))
    return {
        "formality": high - low,
        "voice": sum((mine**0.5 - theirs**0.5) ** 2 for mine, theirs in voices.values()),
        "marked_voice": sum((a - b) ** 2 for name, (a, b) in voices.items() if name not in EVERYDAY) ** 0.5,
        "habits": habits / 5 * shown,
    }
