"""Finds the few passages of a text that are worth showing to the entailment model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from merit.core.errors import BeyondJudgeError
from merit.core.records.verdicts import Offsets
from merit.judges.local.topics.naming import forms_in, share_named
from merit.text.language import foreign_language
from merit.text.limits import check_size
from merit.text.reading import read

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from merit.judges.local.models.loading import Models

MAX_CHARACTERS = 1_000_000
# The model's time follows the length of what it reads.
_EXCERPT_CHARACTERS = 320
# The model reads 512 tokens, and a character of code or of another script can be one.
_LONGEST_EXCERPT = 700
_NAMING_BONUS = 0.25


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Passages in the text's order. `chosen` numbers them from the nearest, and `span` is the nearest."""

    text: str
    chosen: tuple[int, ...]
    span: Offsets


class Passages:
    def __init__(self, text: str, models: "Models") -> None:
        check_size(text, MAX_CHARACTERS)
        self.document = read(text)
        self.models = models
        self.all = list({p.text: p for p in reversed(self.document.passages) if p.text.strip()}.values())[
            ::-1
        ]

    @cached_property
    def language(self) -> str | None:
        """The text's language, unless it is English."""
        return foreign_language(self.document)

    @cached_property
    def _vectors(self) -> "NDArray[np.float32]":
        return self.models.embed([passage.text for passage in self.all])

    @cached_property
    def _forms(self) -> list[frozenset[str]]:
        return [forms_in(passage.text) for passage in self.all]

    def likeness(self, queries: Sequence[str]) -> list[float]:
        """How near in meaning each passage is to the nearest of the queries."""
        return [float(value) for value in (self._vectors @ self.models.embed(queries).T).max(axis=1)]

    def naming(self, topic: str) -> list[float]:
        """The share of the topic's words that each passage has."""
        return [share_named(topic, forms) for forms in self._forms]

    def nearness(self, topic: str) -> list[float]:
        pairs = zip(self.likeness([topic]), self.naming(topic), strict=True)
        return [likeness + _NAMING_BONUS * named for likeness, named in pairs]

    def excerpts(self, nearness: Sequence[float]) -> Iterator[Excerpt]:
        """The text in short excerpts, those with the nearest passages first."""
        chosen: list[int] = []
        size = 0
        for index in sorted(range(len(self.all)), key=lambda index: -nearness[index]):
            size += len(self.all[index].text)
            if chosen and size > _EXCERPT_CHARACTERS:
                yield self.excerpt(chosen)
                chosen, size = [], len(self.all[index].text)
            chosen.append(index)
        if chosen:
            yield self.excerpt(chosen)

    def excerpt(self, chosen: Sequence[int]) -> Excerpt:
        lines, heading = [], ""
        for passage in (self.all[index] for index in sorted(chosen)):
            lines.append(passage.text.removeprefix(f"{heading}: ") if heading else passage.text)
            heading = passage.heading
        nearest = self.all[chosen[0]]
        return Excerpt(" ".join(lines)[-_LONGEST_EXCERPT:], tuple(chosen), (nearest.start, nearest.end))


def refuse_language(what: str, language: str | None) -> None:
    if language:
        raise BeyondJudgeError(
            f"{what} is in {language}, and the local judge understands only English. "
            "Use an LLM judge, such as --judge local+openai:MODEL."
        )
