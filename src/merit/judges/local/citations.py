"""Scores each claim against the chunks that it cites, and looks for the right chunk where that fails."""

from collections.abc import Sequence
from dataclasses import replace

from merit.core.records.findings import Findings
from merit.core.records.question import CHUNK_BREAK, Chunk, Question
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.chunk_spans import name_chunks
from merit.judges.local.facts.scoring import score_support
from merit.judges.local.models.loading import Models
from merit.text.citations import CitedClaim, as_marks, chunks_of


def score_citations(question: Question, items: Sequence[CitedClaim], models: Models) -> Findings:
    models = models.for_question(question)
    chunks = chunks_of(question)
    groups: dict[tuple[Chunk, ...], list[CitedClaim]] = {}
    for item in items:
        groups.setdefault(tuple(chunk for chunk in chunks if chunk.label in item.cited), []).append(item)
    found: dict[CitedClaim, Evidence] = {}
    for cited, group in groups.items():
        found |= _support(question, cited, group, models)
    if failed := [item for item in items if found[item].score < 0.5]:
        for item, anywhere in _support(question, chunks, failed, models).items():
            found[item] = _explained(item, found[item], anywhere, chunks)
    return Findings([replace(found[item], text=item.text) for item in items], model=models.substitute)


def _support(
    question: Question, chunks: tuple[Chunk, ...], items: Sequence[CitedClaim], models: Models
) -> dict[CitedClaim, Evidence]:
    """What `has_unsupported_facts` would find on the claims, if it were given only these chunks."""
    if not chunks:
        return {item: item.finding("unsupported", 1 - item.claim.asserts) for item in items}
    if question.chunks:
        question = replace(question, reference=CHUNK_BREAK.join(one.text for one in chunks), chunks=chunks)
    findings = score_support(question, [item.claim for item in items], models)
    named = name_chunks(PredicateResult(True, evidence=tuple(findings.evidence)), question)
    return dict(zip(items, named.evidence, strict=True))


def _explained(item: CitedClaim, cited: Evidence, anywhere: Evidence, chunks: Sequence[Chunk]) -> Evidence:
    """The finding on a claim that its citations do not support, given that on all the chunks."""
    marks = as_marks(item.cited)
    right = next((chunk for chunk in chunks if chunk.id == anywhere.chunk), None)
    if anywhere.score < 0.5 and not item.cited:
        return replace(cited, verdict="uncited", note="no chunk supports it either")
    if anywhere.score < 0.5:
        note = f"{marks} does not support it, and no other chunk does"
        return replace(cited, note=f"{note}; {cited.note}" if cited.note else note)
    verdict = "miscited" if item.cited else "uncited"
    if right is None or right.label in item.cited:
        return replace(cited, verdict=verdict, note=f"it needs more than {marks}" if marks else None)
    note = f"[{right.label}] supports it"
    if item.cited:
        note += f", and {marks} does not"
    return replace(cited, verdict=verdict, note=note, chunk=right.id, reference_span=anywhere.reference_span)
