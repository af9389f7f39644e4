"""Gives the verdict on has_facts, has_unsupported_facts or has_conflicting_facts, with its evidence."""

from collections.abc import Sequence

from merit.core.display import counted, one_line
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.judges.local.facts.claims import refuse_other_languages
from merit.judges.local.facts.clues import loose_quantities
from merit.judges.local.facts.weighing import (
    Finding,
    Weights,
    any_fault_odds,
    examine,
    fault_odds,
    fitted_weights,
)
from merit.judges.local.models.checkpoints import BASE
from merit.judges.local.models.loading import Models
from merit.judges.local.thresholds import sigmoid

# The words for a claim that is in order, and for one at fault.
_VERDICTS = {
    "has_facts": ("present", "missing"),
    "has_unsupported_facts": ("supported", "unsupported"),
    "has_conflicting_facts": ("compatible", "contradicted"),
}
_ALL_IS_WELL = {
    "has_facts": "`actual` has every fact in `reference`",
    "has_unsupported_facts": "`reference` supports every claim in `actual`",
    "has_conflicting_facts": "`reference` contradicts no claim in `actual`",
}
# Log-odds past this say more than the labelled rows can show.
_SUREST = 5.0
_MOST_QUOTED = 3


def judge_facts(question: Question, models: Models) -> PredicateResult:
    refuse_other_languages(question)
    weights = fitted_weights("fast" if models.main == BASE else "default")
    return verdict(question, examine(question, models, weights), weights)


def verdict(question: Question, findings: Sequence[Finding], weights: Weights) -> PredicateResult:
    conflict = question.predicate == "has_conflicting_facts"
    odds = [fault_odds(finding, weights, conflict, question.strict) for finding in findings]
    fault = _chance(any_fault_odds(odds))
    score = 1 - fault if question.predicate == "has_facts" else fault
    passed = score >= 0.5
    is_faulty = passed != (question.predicate == "has_facts")
    # Several doubtful claims may add up to a fault, and the worst of them then answers for it.
    blamed_from = min(0.0, max(odds)) if is_faulty else float("inf")
    evidence = tuple(
        _evidence(question, finding, one, weights, at_fault=one >= blamed_from)
        for finding, one in zip(findings, odds, strict=True)
    )
    return PredicateResult(passed, score, max(score, 1 - score), *_explanation(question, evidence), evidence)


def _chance(odds: float) -> float:
    return sigmoid(min(max(odds, -_SUREST), _SUREST))


def _evidence(
    question: Question, finding: Finding, odds: float, weights: Weights, at_fault: bool
) -> Evidence:
    statement, closest = finding.claim.statement, finding.claim.found.closest
    word = _VERDICTS[question.predicate][at_fault]
    if at_fault and fault_odds(finding, weights, conflict=True, strict=question.strict) > 0:
        word = "contradicted"
    own = (statement.start, statement.end)
    other = (closest.start, closest.end) if closest and finding.claim.clues["close"] else None
    note = _note(finding) if at_fault else None
    if question.predicate == "has_facts":
        return Evidence(statement.text, word, 1 - _chance(odds), at_fault, "reference", other, own, note)
    return Evidence(statement.text, word, 1 - _chance(odds), at_fault, "actual", own, other, note)


def _note(finding: Finding) -> str | None:
    """The words of the claim for which the other text has nothing."""
    text, found = finding.claim.statement.text, finding.claim.found
    figures = [text[quantity.start : quantity.end] for quantity in loose_quantities(text, found)]
    words = [
        term.word
        for term, match in zip(found.terms, found.anywhere, strict=True)
        if match < 0.5 and not term.is_number and not any(term.word in figure for figure in figures)
    ]
    unmatched = ", ".join(f'"{item}"' for item in dict.fromkeys([*figures, *words][:8]))
    return f"no match for {unmatched}" if unmatched else None


def _explanation(question: Question, evidence: Sequence[Evidence]) -> tuple[str, str]:
    """The message and the reasoning."""
    if not evidence:
        return "`actual` asserts nothing", "`actual` asserts nothing, so no claim can be at fault."
    ranked = sorted(evidence, key=lambda item: item.score)
    faults = [item for item in ranked if item.at_fault]
    checked = counted(len(evidence), "claim")
    if not faults:
        message = _ALL_IS_WELL[question.predicate]
        return message, f"{message} ({checked}). The least certain is {_quoted(question, ranked[0])}"
    more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
    details = " ".join(f"{item.verdict.title()}: {_quoted(question, item)}" for item in faults[:_MOST_QUOTED])
    return (
        f'{faults[0].verdict}: "{one_line(faults[0].text)}"{more}',
        f"At fault: {len(faults)} of {checked}. {details}",
    )


def _quoted(question: Question, item: Evidence) -> str:
    name, span = (
        ("reference", item.reference_span) if item.source == "actual" else ("actual", item.actual_span)
    )
    if not span:
        return f'"{one_line(item.text)}", on which `{name}` says nothing.'
    closest = one_line(getattr(question, name)[slice(*span)])
    return f'"{one_line(item.text)}", where `{name}` has "{closest}".'
