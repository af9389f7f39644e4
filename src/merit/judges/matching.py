"""Builds `matches_facts` from the three other predicates on facts, so that the four never disagree."""

from collections.abc import Iterable

from merit.core.records.question import PredicateName
from merit.core.records.verdicts import Evidence, PredicateResult

MATCH_PARTS: tuple[PredicateName, ...] = ("has_facts", "has_unsupported_facts", "has_conflicting_facts")


def combine_match(
    has: PredicateResult, unsupported: PredicateResult, conflicting: PredicateResult
) -> PredicateResult:
    """The texts match when `actual` has every fact, and none that is unsupported or in conflict."""
    checks = ((conflicting, False), (unsupported, False), (has, True))
    failed = [result for result, wanted in checks if result.passed != wanted]
    if failed:
        # One right objection is enough, and objections mostly share a cause.
        confidence = max(result.confidence for result in failed)
    else:
        # The three rest on the same claims, so their doubts do not multiply.
        confidence = min(result.confidence for result, _ in checks)
    explaining = failed or [has, unsupported]
    reasons = dict.fromkeys(result.reasoning for result in explaining if result.reasoning)
    return PredicateResult(
        passed=not failed,
        score=min(result.score if wanted else 1 - result.score for result, wanted in checks),
        confidence=confidence,
        message=failed[0].message if failed else "both texts state the same facts",
        reasoning=" ".join(reasons) or None,
        evidence=_one_for_each_claim((*unsupported.evidence, *conflicting.evidence, *has.evidence)),
        judge=has.judge,
    )


def _one_for_each_claim(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    """Of two findings on a claim, the first stands unless the second finds fault."""
    kept: dict[object, Evidence] = {}
    for item in evidence:
        claim = (item.source, item.text, item.actual_span if item.source == "actual" else item.reference_span)
        if claim not in kept or item.at_fault:
            kept[claim] = item
    return tuple(kept.values())
