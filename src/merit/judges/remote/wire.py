"""The predicate API's request and reply, for the client and the server."""

import dataclasses
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, OnErrorOmit, StrictBool, ValidationError, WrapValidator

from merit.core.records.question import PredicateName, Question
from merit.core.records.verdicts import Evidence, Offsets, PredicateResult
from merit.judges.remote.replies import read_object, validated

ROUTE = "/assertions/evaluate"

AssertionType = Literal[
    "facts_not_missing",
    "facts_supported",
    "facts_not_contradict",
    "facts_full_match",
    "has_topics",
    "conditions_met",
    "style_match",
    "structure_match",
]
ASSERTION_TYPES: dict[PredicateName, AssertionType] = {
    "has_facts": "facts_not_missing",
    "has_unsupported_facts": "facts_supported",
    "has_conflicting_facts": "facts_not_contradict",
    "matches_facts": "facts_full_match",
    "has_topics": "has_topics",
    "follows_policy": "conditions_met",
    "matches_writing_style": "style_match",
    "matches_writing_layout": "structure_match",
}
_PREDICATES = {assertion: predicate for predicate, assertion in ASSERTION_TYPES.items()}
# On the wire `passed` always means that all is well; these two predicates are True when it is not.
_NEGATED = ("has_unsupported_facts", "has_conflicting_facts")


def _or_none(value: object, validate: Any) -> object:
    try:
        return validate(value)
    except ValidationError:
        return None


Share = Annotated[float, Field(ge=0, le=1)]
# Another server may use the name of one of our additions for something else.
_IF_VALID = WrapValidator(_or_none)


class Request(BaseModel):
    """One question. `reference` holds the topics or the policy, where the assertion takes those."""

    assertion_type: AssertionType
    actual: str
    reference: str
    strict: bool = False
    enable_reasoning: bool | None = None
    request_id: str | None = None

    def question(self) -> Question:
        return Question(_PREDICATES[self.assertion_type], self.actual, self.reference, self.strict)


class Reply(BaseModel):
    """`passed` says whether the assertion holds, and `score` rises with it."""

    passed: StrictBool
    confidence: Share
    reasoning: str | None = None
    score: Annotated[Share | None, _IF_VALID] = None
    message: Annotated[str | None, _IF_VALID] = None
    evidence: Annotated[list[OnErrorOmit[Evidence]] | None, _IF_VALID] = None


def reply_to(question: Question, result: PredicateResult) -> Reply:
    negated = question.predicate in _NEGATED
    return Reply(
        passed=result.passed != negated,
        confidence=result.confidence,
        reasoning=result.reasoning,
        score=1 - result.score if negated else result.score,
        message=result.message,
        evidence=list(result.evidence),
    )


def read_reply(text: str, question: Question, judge: str) -> PredicateResult:
    reply = validated(Reply, read_object(text), text)
    score = reply.score
    if score is None:
        score = max(reply.confidence, 0.5) if reply.passed else min(1 - reply.confidence, 0.5)
    negated = question.predicate in _NEGATED
    return PredicateResult(
        passed=reply.passed != negated,
        score=1 - score if negated else score,
        confidence=reply.confidence,
        message=reply.message,
        reasoning=reply.reasoning,
        evidence=tuple(
            dataclasses.replace(
                item,
                actual_span=_inside(item.actual_span, question.actual),
                reference_span=_inside(item.reference_span, question.reference),
            )
            for item in reply.evidence or ()
        ),
        judge=judge,
    )


def _inside(span: Offsets | None, text: str) -> Offsets | None:
    return span if span and 0 <= span[0] <= span[1] <= len(text) else None
