"""Empty text holds no facts, whichever judge is asked."""

from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, PredicateResult


def judge_empty(question: Question) -> PredicateResult | None:
    """The verdict, if an empty text settles it."""
    if question.predicate in ("follows_policy", "matches_writing_style", "matches_writing_layout"):
        return None
    if not question.actual.strip():
        return _verdict(False, "`actual` is empty")
    if question.reference.strip():
        return None
    if question.predicate == "has_conflicting_facts":
        return _verdict(False, "`reference` is empty, so nothing conflicts with it")
    # Reading loads a Markdown parser, which a cached run has no other need of.
    from merit.text.reading import read

    evidence = tuple(
        Evidence(claim.text, "unsupported", 0.0, at_fault=True, actual_span=(claim.start, claim.end))
        for claim in read(question.actual).claims
    )
    if not evidence:
        return _verdict(False, "`actual` asserts nothing")
    return _verdict(True, "`reference` is empty, so it supports nothing", evidence)


def _verdict(passed: bool, why: str, evidence: tuple[Evidence, ...] = ()) -> PredicateResult:
    return PredicateResult(passed, message=why, reasoning=why, evidence=evidence)
