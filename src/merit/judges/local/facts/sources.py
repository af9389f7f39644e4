"""Gathers the passages in which the evidence on a claim is looked for."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from merit.core.records.question import Question, reference_parts
from merit.text.assertions import claim_probability, polarity
from merit.text.claims import LEAST_CLAIM, document_of, moved
from merit.text.limits import check_size
from merit.text.structure import Statement

# Each is a run of passages that stand next to each other: a text, a chunk, or what the user said.
Sections = tuple[tuple[Statement, ...], ...]


def reference_sections(question: Question, about_user: Sequence[str]) -> Sections:
    """The same for chunks in any order, however often they repeat or overlap."""
    check_size(question.reference)
    sections = _chunk_sections(tuple(reference_parts(question)))
    # These stand in neither input, so they have no span.
    told = tuple(Statement(text, 0, 0, text) for text in about_user)
    return (told, *sections) if told else sections


def answer_sections(question: Question, keep_asides: bool) -> Sections:
    """A refusal or a question back may repeat the words of a fact without stating it, so it is left out."""

    def states_something(passage: Statement) -> bool:
        is_prose = passage.kind in ("paragraph", "item", "quote", "turn")
        says_yes_or_no = polarity(passage.bare.partition(",")[0]) is not None
        return not is_prose or says_yes_or_no or claim_probability(passage.bare) >= LEAST_CLAIM

    passages = document_of(question.actual).passages
    kept = [passage for passage in passages if keep_asides or states_something(passage)]
    return (_unseen(kept or passages, set()),)


@functools.lru_cache(maxsize=4)
def _chunk_sections(parts: tuple[tuple[int, str], ...]) -> Sections:
    in_order = sorted(parts, key=lambda part: part[1])
    chunks = [
        [moved(passage, offset) for passage in _with_answers(document_of(text).passages)]
        for offset, text in in_order
    ]
    seen = _cut_sentences(chunks) if len(chunks) > 1 else set()
    return tuple(filter(None, (_unseen(passages, seen) for passages in chunks)))


def _with_answers(passages: Sequence[Statement]) -> list[Statement]:
    """A question in a source, as in an FAQ, makes one passage with the sentence that answers it."""
    joined: list[Statement] = []
    for passage in passages:
        if joined and joined[-1].text.endswith("?") and not passage.text.endswith("?"):
            asked = joined.pop()
            text, bare = f"{asked.text} {passage.bare}", f"{asked.bare} {passage.bare}"
            passage = replace(passage, text=text, bare=bare, start=asked.start)
        joined.append(passage)
    return joined


def _unseen(passages: Sequence[Statement], seen: set[str]) -> tuple[Statement, ...]:
    kept = []
    for passage in passages:
        if passage.text not in seen:
            seen.add(passage.text)
            kept.append(passage)
    return tuple(kept)


def _cut_sentences(chunks: Sequence[Sequence[Statement]]) -> set[str]:
    """The halves of sentences at the edges of chunks, where another chunk has the sentence whole."""
    sentences = {passage.bare for passages in chunks for passage in passages}
    beginnings = {first for first, second in pairwise(sorted(sentences)) if second.startswith(first)}
    backwards = sorted(sentence[::-1] for sentence in sentences)
    endings = {first[::-1] for first, second in pairwise(backwards) if second.startswith(first)}
    cut = set()
    for passages in filter(None, chunks):
        first, last = passages[0], passages[-1]
        if first.bare in endings and not first.bare[0].isupper():
            cut.add(first.text)
        if last.bare in beginnings and last.bare[-1].isalnum():
            cut.add(last.text)
    return cut
