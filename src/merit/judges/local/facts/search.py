"""Finds the passages that bear on a claim, anywhere in a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray

from merit.judges.local.facts.terms import Term, terms
from merit.judges.local.models.protocols import Vocabulary
from merit.text.structure import Statement

Floats = NDArray[np.float32]

_SYNONYM_WORTH = 0.8
_PHRASE_WORTH = 0.4
# A passage that adds no new word may still be the one that contradicts the claim.
_REPEAT_WORTH = 0.2
_NEIGHBOUR_WORTH = 0.035
_WORTHWHILE_GAIN = 0.07
# In tokens: a text that is read whole, then the budgets of the narrow and the wide evidence.
_SHORT, _NARROW, _WIDE = 50, 100, 190
# Further words are matched by stem alone, which bounds memory. A long novel has fewer.
_MOST_VECTORS = 30_000


@dataclass(frozen=True, slots=True)
class Found:
    """The evidence on one claim.

    `narrow` holds the few passages that cover the claim's words, and `wide` adds context; both are in the
    order of the text. For each of `terms`, `anywhere` says how well the whole text matches it, from 0 to 1,
    and `in_closest` how well `closest` does.
    """

    closest: Statement | None
    narrow: tuple[Statement, ...]
    wide: tuple[Statement, ...]
    terms: tuple[Term, ...]
    idf: Floats
    anywhere: Floats
    in_closest: Floats


class Index:
    """Matches words by stem or, less surely, by meaning. Time and memory grow in step with the text."""

    def __init__(self, passages: Sequence[Statement], vocabulary: Vocabulary) -> None:
        self._passages = passages
        self._vocabulary = vocabulary
        # Place 0 is a blank that starts each passage, so that none is empty and no phrase spans two.
        places = {Term("", " "): 0}
        stream: list[int] = []
        starts = []
        for passage in passages:
            starts.append(len(stream))
            stream += [0, *(places.setdefault(term, len(places)) for term in terms(passage.text))]
        self._stream, self._starts = np.array(stream, np.int32), np.array(starts, np.int32)
        self._vectors = vocabulary.vectors([_as_word(term) for term in islice(places, _MOST_VECTORS)])
        self._size = len(places)
        self._stems: dict[str, list[int]] = {}
        for term, place in places.items():
            self._stems.setdefault(term.stem, []).append(place)
        sizes = np.diff(self._starts, append=len(stream))
        self._brevity = 1 / (1 + sizes / 80)

    def find(self, claim: str) -> Found:
        sequence = terms(claim)
        unique = tuple({term.stem: term for term in sequence}.values())
        idf = self._vocabulary.idf([term.word for term in unique])
        if not self._passages:
            none = np.zeros(len(unique), np.float32)
            return Found(None, (), (), unique, idf, none, none)
        by_term, by_phrase = self._matches(sequence, unique)
        spread = (by_term == 1).sum(axis=1)
        weights = idf * (0.5 + 0.5 / np.sqrt(spread.clip(min=1)))
        weights /= weights.sum() or 1
        phrase_weights = np.full(len(by_phrase), _PHRASE_WORTH / max(len(by_phrase), 1))
        narrow, wide = self._choose(np.vstack([by_term, by_phrase]), np.append(weights, phrase_weights))
        return Found(
            self._passages[wide[0]],
            tuple(self._passages[at] for at in sorted(narrow)),
            tuple(self._passages[at] for at in sorted(wide)),
            unique,
            idf,
            by_term.max(axis=1),
            by_term[:, wide[0]],
        )

    def _matches(self, sequence: Sequence[Term], unique: Sequence[Term]) -> tuple[Floats, Floats]:
        """How well each passage (a column) matches each term, and each two terms that follow one another."""
        cosines = self._vocabulary.vectors([_as_word(term) for term in unique]) @ self._vectors.T
        likeness = _SYNONYM_WORTH * (1.5 * cosines / self._vocabulary.synonym_cosine - 0.5).clip(0, 1)
        likeness = np.pad(likeness, ((0, 0), (0, self._size - len(self._vectors))))
        for row, term in zip(likeness, unique, strict=True):
            row[self._stems.get(term.stem, [])] = 1
        along = dict(zip((term.stem for term in unique), likeness[:, self._stream], strict=True))
        pairs = [
            (along[first.stem] == 1) & np.append(along[second.stem][1:] == 1, False)
            for first, second in pairwise(sequence)
        ]
        return self._by_passage(list(along.values())), self._by_passage(pairs)

    def _by_passage(self, rows: Sequence[Floats]) -> Floats:
        best = [np.maximum.reduceat(row, self._starts) for row in rows]
        return np.array(best, np.float32).reshape(len(rows), len(self._starts))

    def _choose(self, matches: Floats, weights: Floats) -> tuple[list[int], list[int]]:
        """Takes the passage that adds most, again and again, until the budget is spent."""
        relevance = weights @ matches
        covered = np.zeros((len(weights), 1), np.float32)
        standing = _REPEAT_WORTH * relevance
        narrow: list[int] = []
        wide: list[int] = []
        spent = misses = 0
        while len(wide) + misses < len(self._passages) and misses < 3:
            gains = weights @ (matches - covered).clip(min=0)
            at = int(((gains + standing) * self._brevity).argmax())
            standing[at] = -np.inf
            size = self._vocabulary.count(self._passages[at].text)
            if wide and spent + size > _WIDE:
                misses += 1
                continue
            spent += size
            if not wide or (gains[at] >= _WORTHWHILE_GAIN and spent <= _NARROW):
                narrow.append(at)
            wide.append(at)
            covered = np.maximum(covered, matches[:, at : at + 1])
            standing[max(at - 1, 0) : at + 2] += _NEIGHBOUR_WORTH / len(wide) ** 0.5
        is_short = len(wide) == len(self._passages) and spent <= _SHORT
        return wide if is_short else narrow, wide


def _as_word(term: Term) -> str:
    """Numbers have like vectors, but one is no match for another."""
    return "" if term.is_number else term.word.lower()


def premise(passages: Sequence[Statement]) -> str:
    """The passages as one text, without saying a heading or a speaker's name twice running."""
    parts, last_label = [], ""
    for passage in passages:
        label, colon, rest = passage.text.partition(": ")
        text = rest if colon and label == last_label else passage.text
        last_label = label if colon else passage.text
        parts.append(text if text.rstrip("\"'”’)").endswith((".", "!", "?", ":", ",", ";")) else f"{text}.")
    return " ".join(parts)
