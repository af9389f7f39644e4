"""Gives each claim its probability of being in order, and its evidence."""

from collections.abc import Sequence

from merit.core.records.findings import Findings
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, Offsets
from merit.core.weights import sigmoid
from merit.judges.local.facts.classifier import any_fault_odds, classify
from merit.judges.local.facts.pairs import Check, checks_of
from merit.judges.local.models.loading import Models
from merit.text.claims import Claim

# Log-odds past this say more than the labelled rows can show.
_SUREST = 5.0
_MOST_UNMATCHED = 8


def score_presence(question: Question, facts: Sequence[Claim], models: Models) -> Findings:
    return _score(question, facts, models, "present", "missing")


def score_support(question: Question, claims: Sequence[Claim], models: Models) -> Findings:
    return _score(question, claims, models, "supported", "unsupported")


def score_conflict(question: Question, claims: Sequence[Claim], models: Models) -> Findings:
    return _score(question, claims, models, "compatible", "contradicted")


def _score(
    question: Question, claims: Sequence[Claim], models: Models, in_order: str, at_fault: str
) -> Findings:
    models = models.for_question(question)
    checks = checks_of(question, claims, models)
    classified = [classify(check, models, question.strict) for check in checks]
    fault_odds = [
        odds.contradicted if at_fault == "contradicted" else odds.unsupported for odds in classified
    ]
    # Several doubtful claims may add up to a fault, and the worst of them then answers for it.
    fault_odds[fault_odds.index(max(fault_odds))] = any_fault_odds(fault_odds)
    evidence: list[Evidence] = []
    for check, odds, fault in zip(checks, classified, fault_odds, strict=True):
        score = 1 - sigmoid(min(max(fault, -_SUREST), _SUREST))
        if score >= 0.5:
            verdict, note = in_order, check.numbers.workings or None
        else:
            verdict, note = "contradicted" if odds.contradicted > 0 else at_fault, _unmatched(check, models)
        evidence.append(check.claim.finding(verdict, score, _closest_span(check), note))
    return Findings(evidence, model=models.substitute)


def _closest_span(check: Check) -> Offsets | None:
    """None if the other text has nothing on the subject. What the user said has no span."""
    for passage, on_topic in check.found.on_topic.items():
        if passage.end and (on_topic or check.features.get("close")):
            return passage.start, passage.end
    return None


def _unmatched(check: Check, models: Models) -> str | None:
    """The links, numbers and words of the claim for which the other text has nothing."""
    details = [*check.claim.new_links, *check.numbers.loose]
    if not models.multilingual:
        for term, match in zip(check.found.terms, check.found.anywhere, strict=True):
            if match < 0.5 and not term.is_number and not any(term.word in detail for detail in details):
                details.append(term.word)
    listed = ", ".join(f'"{detail}"' for detail in list(dict.fromkeys(details))[:_MOST_UNMATCHED])
    return f"no match for {listed}" if listed else None
