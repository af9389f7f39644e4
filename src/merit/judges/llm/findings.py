"""Turns a model's reply into evidence."""

from dataclasses import replace

from pydantic import BaseModel

from merit.core.display import counted
from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence
from merit.judges.llm.prompt import Prompt, task_of
from merit.judges.llm.quotes import locate
from merit.judges.remote.faults import Fault
from merit.judges.remote.replies import read_object, validated

# A model's word on how sure it is has no measured meaning. These lie on either side of `escalate-below`.
_SURE, _UNSURE = 0.9, 0.6


class Finding(BaseModel):
    verdict: str = ""
    score: float | None = None
    quote: str | None = None
    reason: str | None = None
    sure: bool | None = None

    @property
    def certainty(self) -> float:
        return _SURE if self.sure else _UNSURE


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
        if not prompt.verdicts:
            if finding.score is None or not 0 <= finding.score <= 1:
                raise Fault("gave no score from 0 to 1", reply)
        elif not finding.verdict:
            raise Fault(f"gave no verdict on item {number}", reply)
        elif finding.verdict not in prompt.verdicts:
            raise Fault(
                f"gave a verdict on item {number} that is none of {', '.join(prompt.verdicts)}", reply
            )
        findings.append(finding)
    return findings


def evidence_from(item: Item, finding: Finding, question: Question) -> Evidence:
    task = task_of(question)
    verdict, score = finding.verdict, finding.certainty
    if task.graded:
        score = finding.score or 0.0
        verdict = "met" if score >= 0.5 else "unmet"
    elif verdict in task.at_fault:
        score = round(1 - score, 2)
    evidence = item.finding(verdict, score, note=finding.reason or None)
    quote = finding.quote or ""
    if task.quoted == "actual":
        return replace(evidence, actual_span=locate(quote, question.actual) or evidence.actual_span)
    return replace(evidence, reference_span=locate(quote, question.reference))
