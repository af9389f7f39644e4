"""Finds the few passages of a text that are worth showing to the entailment model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from merit.core.records.verdicts import Offsets
from merit.judges.local.topics.naming import share_named, stems_in
from merit.text.reading import read
from merit.text.structure import Statement

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from merit.judges.local.models.loading import Models

# The model's time follows the length of what it reads.
_EXCERPT_CHARACTERS = 320
# The model reads 512 tokens, and a character of code or of another script can be one.
_LONGEST_EXCERPT = 700
_NAMING_BONUS = 0.25
# Base64 and the like say nothing, and would cost the models a token for every other character.
_ENCODED = re.compile(r"[A-Za-z0-9+/=]{60,}+")


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Passages in the text's order. `chosen` numbers them from the nearest, and `span` is the nearest."""

    text: str
    chosen: tuple[int, ...]
    span: Offsets


class Passages:
    """`language` is the text's. `lead_in` is put before an excerpt that the model could not read alone."""

    def __init__(self, text: str, models: "Models", language: str = "en", lead_in: str = "") -> None:
        self.models, self.language, self.lead_in = models, language, lead_in
        distinct: dict[str, Statement] = {}
        for passage in read(without_encoded_data(text)).passages:
            distinct.setdefault(passage.text, passage)
        self.all = [passage for passage in distinct.values() if passage.text.strip()]

    @cached_property
    def _vectors(self) -> "NDArray[np.float32]":
        return self.models.embed([passage.text for passage in self.all])

    @cached_property
    def _stems(self) -> list[frozenset[str]]:
        return [stems_in(passage.text, self.language) for passage in self.all]

    def likeness(self, queries: Sequence[str]) -> list[float]:
        """How near in meaning each passage is to the nearest of the queries."""
        return [float(value) for value in (self._vectors @ self.models.embed(queries).T).max(axis=1)]

    def naming(self, topic: str) -> list[float]:
        """The share of the topic's words that each passage has."""
        return [share_named(topic, stems, self.language) for stems in self._stems]

    def nearness(self, topic: str) -> list[float]:
        pairs = zip(self.likeness([topic]), self.naming(topic), strict=True)
        return [likeness + _NAMING_BONUS * named for likeness, named in pairs]

    def excerpts(self, nearness: Sequence[float], characters: int = _EXCERPT_CHARACTERS) -> Iterator[Excerpt]:
        """The text in short excerpts, those with the nearest passages first."""
        chosen: list[int] = []
        size = 0
        for index in sorted(range(len(self.all)), key=lambda index: -nearness[index]):
            size += len(self.all[index].text)
            if chosen and size > characters:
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


def without_encoded_data(text: str) -> str:
    """The text with spaces in place of base64 and the like."""
    return _ENCODED.sub(lambda run: " " * len(run[0]), text)
