"""Finds the passages that bear on a claim, anywhere in a text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray

from merit.judges.local.facts.sources import Sections
from merit.judges.local.facts.terms import Term, terms
from merit.judges.local.models.protocols import Vocabulary
from merit.text.structure import Statement

Floats = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Floats]

_SYNONYM_WORTH = 0.8
_PHRASE_WORTH = 0.4
# In the wide evidence: shared words beside meaning, standing next to a chosen passage, and the share of the
# best passage's relevance that another needs.
_WORDS_WORTH, _WIDE_NEIGHBOUR_WORTH, _LEAST_RELEVANCE = 0.5, 0.12, 0.5
_MOST_EMBEDDED = 30
# A passage that adds no new word may still be the one that contradicts the claim.
_REPEAT_WORTH = 0.2
_NEIGHBOUR_WORTH = 0.035
# What the words of the question count for, beside those of a claim that answers it.
_QUESTION_WORTH = 0.7
_WORTHWHILE_GAIN = 0.07
# In tokens. A short text is read whole. A claim with many words may need as many fields of a record.
_SHORT = 60
_NARROW, _NARROW_FOR_A_TERM, _MOST_NARROW = 60, 4, 160
_WIDER_BY = 30
_MOST_ADDED_FOR_NUMBERS = 2
# Further words are matched by stem alone, which bounds memory. A long novel has fewer.
_MOST_VECTORS = 30_000


@dataclass(frozen=True, slots=True)
class Found:
    """The evidence on one claim.

    `narrow` holds the few passages that cover the claim's words, and `wide` adds context; both are in the
    order of the text. For each of `terms`, `anywhere` says how well the whole text matches it, from 0 to 1,
    and `in_closest` how well `closest` does. `on_topic` says how well each passage of `wide` matches the
    words of the claim and its question, numbers aside.
    """

    closest: Statement | None
    narrow: tuple[Statement, ...]
    wide: tuple[Statement, ...]
    terms: tuple[Term, ...]
    idf: Floats
    anywhere: Floats
    in_closest: Floats
    on_topic: Mapping[Statement, float]


class Index:
    """Matches words by stem or, less surely, by meaning. Time and memory grow in step with the text."""

    def __init__(self, sections: Sections, vocabulary: Vocabulary, language: str, translated: bool) -> None:
        """`translated` says that a claim may be in another language, so that few of its words will match."""
        self._translated = translated
        self._passages = passages = [passage for section in sections for passage in section]
        self._section = np.repeat(np.arange(len(sections)), [len(section) for section in sections])
        self._vocabulary = vocabulary
        # Place 0 is a blank that starts each passage, so that none is empty and no phrase spans two.
        places = {Term("", " "): 0}
        stream: list[int] = []
        starts = []
        for passage in passages:
            starts.append(len(stream))
            stream += [0, *(places.setdefault(term, len(places)) for term in terms(passage.text, language))]
        self._stream, self._starts = np.array(stream, np.int32), np.array(starts, np.int32)
        self._vectors = vocabulary.vectors([_as_word(term) for term in islice(places, _MOST_VECTORS)])
        self._size = len(places)
        self._stems: dict[str, list[int]] = {}
        for term, place in places.items():
            self._stems.setdefault(term.stem, []).append(place)
        sizes = np.diff(self._starts, append=len(stream))
        self._brevity = 1 / (1 + sizes / 80)

    def find(self, claim: str, asked: str, answers: bool, language: str, embed: Embed) -> Found:
        """`asked` is the question. A claim that `answers` it may leave out the subject, which is there."""
        sequence = terms(claim, language)
        own = {term.stem: term for term in sequence}
        of_question = {term.stem: term for term in terms(asked, language) if term.stem not in own}
        unique = tuple((own | of_question).values())
        idf = self._vocabulary.idf([term.word for term in unique])
        count = len(own)
        if not self._passages:
            none = np.zeros(count, np.float32)
            return Found(None, (), (), unique[:count], idf[:count], none, none, {})
        by_term, by_phrase = self._matches(sequence, unique)
        spread = (by_term == 1).sum(axis=1)
        all_weights = idf * (0.5 + 0.5 / np.sqrt(spread.clip(min=1)))
        weights = all_weights.copy()
        weights[count:] *= _QUESTION_WORTH * answers
        weights /= weights.sum() or 1
        phrase_weights = np.full(len(by_phrase), _PHRASE_WORTH / max(len(by_phrase), 1))
        matches, match_weights = np.vstack([by_term, by_phrase]), np.append(weights, phrase_weights)
        budget = min(_NARROW + _NARROW_FOR_A_TERM * int(np.count_nonzero(weights)), _MOST_NARROW)
        narrow = self._covering(matches, match_weights, budget, int(np.count_nonzero(weights)))
        by_words = match_weights @ matches
        by_question = all_weights[count:] @ by_term[count:] / (all_weights.sum() or 1)
        candidates = by_words + _QUESTION_WORTH * by_question
        by_meaning = self._meanings(claim, asked, candidates, embed)
        kept = [] if self._translated else narrow
        wide = self._widened(kept, by_meaning + _WORDS_WORTH * candidates, budget + _WIDER_BY)
        is_number = [term.is_number for term in unique[:count]]
        wide += _holding(by_term[:count][is_number], wide, candidates)
        word_weights = weights * [not term.is_number for term in unique]
        topical = by_meaning if self._translated else word_weights @ by_term / (word_weights.sum() or 1)
        is_short = len(wide) == len(self._passages) and sum(map(self._size_of, wide)) <= _SHORT
        return Found(
            closest=self._passages[wide[0]],
            narrow=tuple(self._passages[at] for at in sorted(wide if is_short else narrow)),
            wide=tuple(self._passages[at] for at in sorted(wide)),
            terms=unique[:count],
            idf=idf[:count],
            anywhere=by_term[:count].max(axis=1),
            in_closest=by_term[:count, wide[0]],
            on_topic={self._passages[at]: float(topical[at]) for at in wide},
        )

    def _matches(self, sequence: Sequence[Term], unique: Sequence[Term]) -> tuple[Floats, Floats]:
        """How well each passage (a column) matches each term, and each two terms that follow one another."""
        cosines = self._vocabulary.vectors([_as_word(term) for term in unique]) @ self._vectors.T
        likeness = _SYNONYM_WORTH * (1.5 * cosines / self._vocabulary.synonym_cosine - 0.5).clip(0, 1)
        if self._translated:
            likeness[:] = 0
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

    def _covering(self, matches: Floats, weights: Floats, budget: int, term_count: int) -> list[int]:
        """Takes the passage that adds most of the claim's words, again and again, while one adds enough."""
        worthwhile = min(_WORTHWHILE_GAIN, 1 / max(term_count, 1))
        covered = np.zeros((len(weights), 1), np.float32)
        standing = _REPEAT_WORTH * (weights @ matches)
        chosen: list[int] = []
        spent = 0
        for turn in range(1, len(self._passages) + 1):
            gains = weights @ (matches - covered).clip(min=0)
            at = int(((gains + standing) * self._brevity).argmax())
            standing[at] = -np.inf
            spent += self._size_of(at)
            if chosen and spent > budget:
                break
            if not chosen or gains[at] >= worthwhile:
                chosen.append(at)
            covered = np.maximum(covered, matches[:, at : at + 1])
            standing[self._neighbours(at)] += _NEIGHBOUR_WORTH / turn**0.5
        return chosen

    def _meanings(self, claim: str, asked: str, by_words: Floats, embed: Embed) -> Floats:
        """How near each passage is in meaning. In a long text, only the likeliest are compared."""
        limit = len(by_words) if self._translated else _MOST_EMBEDDED
        compared = np.argsort(-by_words, kind="stable")[:limit]
        vectors = embed([self._passages[at].text for at in compared])
        query = embed([claim])[0]
        if asked:
            query = (query + _QUESTION_WORTH * embed([asked])[0]) / (1 + _QUESTION_WORTH / 2)
        meanings = np.zeros(len(by_words), np.float32)
        meanings[compared] = (vectors @ query).clip(min=0)
        return meanings

    def _widened(self, kept: Sequence[int], relevance: Floats, budget: int) -> list[int]:
        """Adds the most relevant passages, and their neighbours, which may hold a subject or a condition."""
        chosen = list(kept) or [int(relevance.argmax())]
        least = _LEAST_RELEVANCE * float(relevance.max())
        standing = relevance.astype(np.float32)
        spent = misses = 0
        for at in chosen:
            standing[self._neighbours(at)] += _WIDE_NEIGHBOUR_WORTH
            standing[at] = -np.inf
            spent += self._size_of(at)
        while misses < 2:
            at = int(standing.argmax())
            if standing[at] == -np.inf or (standing[at] < least and spent + self._size_of(at) > _SHORT):
                break
            standing[at] = -np.inf
            if spent + self._size_of(at) > budget:
                misses += 1
                continue
            spent += self._size_of(at)
            chosen.append(at)
            standing[self._neighbours(at)] += _WIDE_NEIGHBOUR_WORTH / 2
        return chosen

    def _neighbours(self, at: int) -> list[int]:
        near = (place for place in (at - 1, at + 1) if 0 <= place < len(self._passages))
        return [place for place in near if self._section[place] == self._section[at]]

    def _size_of(self, at: int) -> int:
        return self._vocabulary.count(self._passages[at].text)


def _holding(numbers: Floats, chosen: Sequence[int], relevance: Floats) -> list[int]:
    """The best passage with each number that no chosen passage has. `numbers` has a row for each."""
    added: list[int] = []
    for matches in numbers:
        if matches.any() and not matches[[*chosen, *added]].any():
            added.append(int((matches * relevance).argmax()))
    return added[:_MOST_ADDED_FOR_NUMBERS]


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
