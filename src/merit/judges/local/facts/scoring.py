"""Gives each claim its probability of being in order, and its evidence."""

from collections.abc import Sequence

from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.weights import sigmoid
from merit.judges.local.facts.claims import refuse_other_languages
from merit.judges.local.facts.clues import loose_quantities
from merit.judges.local.facts.weighing import (
    Finding,
    any_fault_odds,
    examine,
    fault_odds,
    fitted_weights,
)
from merit.judges.local.models.checkpoints import BASE
from merit.judges.local.models.loading import Models

# Log-odds past this say more than the labelled rows can show.
_SUREST = 5.0


def score_presence(question: Question, items: Sequence[Item], models: Models) -> Findings:
    return _score(question, items, models, ("present", "missing"))


def score_support(question: Question, items: Sequence[Item], models: Models) -> Findings:
    return _score(question, items, models, ("supported", "unsupported"))


def score_conflict(question: Question, items: Sequence[Item], models: Models) -> Findings:
    return _score(question, items, models, ("compatible", "contradicted"))


def _score(question: Question, items: Sequence[Item], models: Models, words: tuple[str, str]) -> Findings:
    refuse_other_languages(question)
    weights = fitted_weights("fast" if models.main == BASE else "default")
    findings = examine(question, items, models, weights)
    odds = [fault_odds(finding, weights, words[1] == "contradicted", question.strict) for finding in findings]
    # Several doubtful claims may add up to a fault, and the worst of them then answers for it.
    odds[odds.index(max(odds))] = any_fault_odds(odds)
    evidence = []
    for finding, one in zip(findings, odds, strict=True):
        score = 1 - sigmoid(min(max(one, -_SUREST), _SUREST))
        word, note = words[0], None
        if score < 0.5:
            conflicts = fault_odds(finding, weights, conflict=True, strict=question.strict) > 0
            word, note = "contradicted" if conflicts else words[1], _note(finding)
        closest = finding.claim.found.closest
        span = (closest.start, closest.end) if closest and finding.claim.clues["close"] else None
        evidence.append(finding.claim.statement.finding(word, score, span, note))
    return Findings(evidence)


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
