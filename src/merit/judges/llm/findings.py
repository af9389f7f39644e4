"""Turns a model's reply into evidence, and the evidence into a verdict."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from merit.core.display import counted, one_line
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, PredicateResult
from merit.core.secrets.masking import mask
from merit.judges.llm.prompt import Prompt, task_of
from merit.judges.llm.quotes import locate
from merit.judges.remote.faults import Fault
from merit.judges.remote.replies import read_object, validated

# A model's word on how sure it is has no measured meaning. These lie on either side of `escalate-below`.
_SURE, _UNSURE = 0.9, 0.6
_FAULT_FINDERS = ("has_unsupported_facts", "has_conflicting_facts")
_NOUNS = {"has_topics": "topic", "follows_policy": "rule"}


class Finding(BaseModel):
    verdict: str
    quote: str | None = None
    reason: str | None = None
    sure: bool | None = None


def read_findings(reply: str, prompt: Prompt) -> list[Finding]:
    """One finding for each item, or a `Fault`."""
    found = read_object(reply)
    numbers = [str(number) for number in range(1, prompt.count + 1)]
    given = sum(number in found for number in numbers)
    if not given:
        raise Fault("gave no verdict", reply)
    if given < prompt.count or any(key.isdecimal() and key not in numbers for key in found):
        answered = sum(key.isdecimal() for key in found)
        raise Fault(
            f"gave {counted(answered, 'verdict')} that do not match the {prompt.count} asked for", reply
        )
    findings = []
    for number in numbers:
        finding = validated(Finding, found[number], reply, f"gave no verdict on item {number}")
        finding.verdict = finding.verdict.strip().lower()
        if finding.verdict not in prompt.verdicts:
            raise Fault(
                f"gave a verdict on item {number} that is none of {', '.join(prompt.verdicts)}", reply
            )
        findings.append(finding)
    return findings


def evidence_from(item: Evidence, finding: Finding, question: Question) -> Evidence:
    task = task_of(question.predicate)
    at_fault = finding.verdict in task.at_fault
    certainty = _SURE if finding.sure else _UNSURE
    item = replace(
        item,
        verdict=finding.verdict,
        score=round(1 - certainty, 2) if at_fault else certainty,
        at_fault=at_fault,
        note=finding.reason or None,
    )
    if task.quoted == "actual":
        return replace(item, actual_span=locate(finding.quote or "", question.actual))
    return replace(item, reference_span=locate(finding.quote or "", question.reference))


def verdict_from(evidence: Sequence[Evidence], question: Question, reasoning: bool) -> PredicateResult:
    """All is well if no item is at fault. The weakest item gives the score."""
    faults = sorted((item for item in evidence if item.at_fault), key=lambda item: item.score)
    in_order = min((item.score for item in faults or evidence), default=_SURE)
    if faults:
        more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
        message = f'{faults[0].verdict}: "{one_line(mask(faults[0].text))}"{more}'
    elif evidence:
        noun = "trait" if task_of(question.predicate).traits else _NOUNS.get(question.predicate, "claim")
        message = f"{counted(len(evidence), noun)} checked, and none is at fault"
    else:
        message = "`actual` asserts nothing"
    reasons = dict.fromkeys(item.note.strip() for item in faults or evidence if item.note)
    finds_faults = question.predicate in _FAULT_FINDERS
    return PredicateResult(
        passed=bool(faults) == finds_faults,
        score=round(1 - in_order, 2) if finds_faults else in_order,
        confidence=max(in_order, 1 - in_order),
        message=message,
        reasoning=(" ".join(reasons) or message) if reasoning else None,
        evidence=tuple(evidence),
    )
