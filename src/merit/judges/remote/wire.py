"""The predicate API's request and reply, for the client and the server."""

import dataclasses
import json
import uuid
from typing import Annotated, Any

from pydantic import BaseModel, Field, OnErrorOmit, StrictBool, ValidationError, WrapValidator

from merit.core.definitions import all_definitions
from merit.core.records.codec import from_data
from merit.core.records.question import Chunk, Message, Question, definition_for, question_data
from merit.core.records.verdicts import Evidence, Offsets, PredicateResult
from merit.judges.chunk_spans import reference_text
from merit.judges.remote.faults import Fault
from merit.judges.remote.replies import read_object, validated
from merit.judges.remote.server import sendable

ROUTE = "/assertions/evaluate"
# Every server reads these. It names each further field that it has read, or the client refuses the verdict.
_FIRST_FIELDS = ("predicate", "actual", "reference", "strict")


def assertion_types() -> dict[str, str]:
    """The predicate that each `assertion_type` stands for."""
    return {one.assertion_type or one.name: one.name for one in all_definitions()}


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

    assertion_type: str = Field(json_schema_extra=lambda schema: schema.update(enum=list(assertion_types())))
    actual: str
    reference: str
    strict: bool = False
    conversation: list[Message] = []
    chunks: list[Chunk] = []
    rubric: str = ""
    enable_reasoning: bool | None = None
    request_id: str | None = None

    def question(self) -> Question:
        """Raises `ValueError` for an unknown assertion, or if there is nothing to check."""
        known = assertion_types()
        if self.assertion_type not in known:
            raise ValueError(f"body.assertion_type: must be one of {', '.join(known)}")
        return from_data(Question, {**self.model_dump(), "predicate": known[self.assertion_type]})


def request_body(question: Question, reasoning: bool) -> str:
    definition = definition_for(question)
    fields = question_data(question)
    del fields["predicate"]
    assertion = {"assertion_type": definition.assertion_type or definition.name, **fields}
    options = {"enable_reasoning": reasoning, "request_id": str(uuid.uuid4())}
    return sendable(json.dumps({**assertion, **options}, ensure_ascii=False))


def _later_fields(question: Question) -> list[str]:
    return [name for name in question_data(question) if name not in _FIRST_FIELDS]


class Reply(BaseModel):
    """`passed` says whether the assertion holds, and `score` rises with it.

    For a negated predicate that is the opposite of its verdict: here `passed` always means that all is well.
    `fields_read` names the request's `conversation`, `chunks` and `rubric`, where it had them.
    """

    passed: StrictBool
    confidence: Share
    reasoning: str | None = None
    score: Annotated[Share | None, _IF_VALID] = None
    message: Annotated[str | None, _IF_VALID] = None
    evidence: Annotated[list[OnErrorOmit[Evidence]] | None, _IF_VALID] = None
    fields_read: Annotated[list[str] | None, _IF_VALID] = None


def reply_to(question: Question, result: PredicateResult) -> Reply:
    negated = definition_for(question).negated
    return Reply(
        passed=result.passed != negated,
        confidence=result.confidence,
        reasoning=result.reasoning,
        score=1 - result.score if negated else result.score,
        message=result.message,
        evidence=list(result.evidence),
        fields_read=_later_fields(question),
    )


def read_reply(text: str, question: Question, judge: str) -> PredicateResult:
    reply = validated(Reply, read_object(text), text)
    if unread := [name for name in _later_fields(question) if name not in (reply.fields_read or ())]:
        fields = " and ".join(f"`{name}`" for name in unread)
        raise Fault(f"did not read the request's {fields}, so its verdict is void; upgrade it", retry=False)
    score = reply.score
    if score is None:
        score = max(reply.confidence, 0.5) if reply.passed else min(1 - reply.confidence, 0.5)
    negated = definition_for(question).negated
    chunk_ids = {chunk.id for chunk in question.chunks}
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
                reference_span=_inside(item.reference_span, reference_text(item, question)),
                chunk=item.chunk if item.chunk in chunk_ids else None,
            )
            for item in reply.evidence or ()
        ),
        judge=judge,
    )


def _inside(span: Offsets | None, text: str) -> Offsets | None:
    return span if span and 0 <= span[0] <= span[1] <= len(text) else None
