"""`has_unsupported_facts`: did the answer make something up?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.question import Question
from merit.core.records.verdicts import Judge, PredicateResult, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import settled
from merit.predicates.recorded import AsyncPredicate

# With no judge to ask, a sentence that may well assert something counts as a claim.
_DOUBTFUL_CLAIM = 0.3
_claims_made = lazy_function("merit.text.claims:claims_made")


def _if_empty(question: Question) -> PredicateResult | None:
    if not question.actual.strip():
        return settled(False, "`actual` is empty")
    # With a question, the answer may repeat what the user said, which takes a judge to tell.
    if question.reference.strip() or question.conversation:
        return None
    claims = [claim for claim in _claims_made(question) if claim.asserts >= _DOUBTFUL_CLAIM]
    evidence = [claim.finding("unsupported", 0.0) for claim in claims]
    if not evidence:
        return settled(False, "`actual` asserts nothing")
    return settled(True, "`reference` is empty, so it supports nothing", evidence)


define(
    Definition(
        name="has_unsupported_facts",
        asks="Does the answer state something that the source does not support?",
        assertion_type="facts_supported",
        negated=True,
        if_empty=_if_empty,
        items=_claims_made,
        local=lazy_function("merit.judges.local.facts.scoring:score_support"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def has_unsupported_facts(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` states a fact that `reference` does not support. An empty source supports nothing.

    Args:
        actual: The text under test.
        reference: The source: a text, a list of chunks, or a mapping from ids to chunks.
        strict: Support must be stated, so what merely follows counts as unsupported.
        question: The user's message, or the messages up to it. `actual` is read as its answer.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        JudgeError: The judge gave no verdict.

    Example: `assert not await has_unsupported_facts(answer, chunks, question=question)`.
    """
    return await ask(question_from("has_unsupported_facts", actual, reference, strict, question), judge)
