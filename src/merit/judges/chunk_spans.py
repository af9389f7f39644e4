"""Moves evidence from the joined reference, which judges read, to the chunks that the user gave."""

import bisect
from dataclasses import replace

from merit.core.records.question import Question, reference_parts
from merit.core.records.verdicts import Evidence, PredicateResult


def name_chunks(result: PredicateResult, question: Question) -> PredicateResult:
    """Evidence that names its chunk already is left as it is."""
    if not question.chunks:
        return result
    offsets = [offset for offset, _ in reference_parts(question)]

    def in_chunk(item: Evidence) -> Evidence:
        if item.chunk is not None or item.reference_span is None:
            return item
        index = max(bisect.bisect_right(offsets, item.reference_span[0]) - 1, 0)
        chunk = question.chunks[index]
        start, end = (min(place - offsets[index], len(chunk.text)) for place in item.reference_span)
        return replace(item, chunk=chunk.id, reference_span=(start, end))

    return replace(result, evidence=tuple(map(in_chunk, result.evidence)))


def reference_text(item: Evidence, question: Question) -> str:
    """The text that the item's `reference_span` slices."""
    return next((chunk.text for chunk in question.chunks if chunk.id == item.chunk), question.reference)
