"""`has_conflicting_facts`: does the answer contradict its source?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.question import Question
from merit.core.records.verdicts import Judge, PredicateResult, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import false_if_actual_is_empty, settled
from merit.predicates.recorded import AsyncPredicate


def _if_empty(question: Question) -> PredicateResult | None:
    if question.actual.strip() and not question.reference.strip():
        return settled(False, "`reference` is empty, so nothing conflicts with it")
    return false_if_actual_is_empty(question)


define(
    Definition(
        name="has_conflicting_facts",
        asks="Does the answer contradict the source?",
        assertion_type="facts_not_contradict",
        negated=True,
        if_empty=_if_empty,
        items=lazy_function("merit.text.claims:claims_made"),
        local=lazy_function("merit.judges.local.facts.scoring:score_conflict"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def has_conflicting_facts(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when a fact in `actual` cannot hold together with `reference`. Silence is no conflict.

    Args:
        actual: The text under test.
        reference: The source: a text, a list of chunks, or a mapping from ids to chunks.
        strict: The conflict must be stated, and not merely follow.
        question: The user's message, or the messages up to it. `actual` is read as its answer.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        JudgeError: The judge gave no verdict.

    Example: `assert not await has_conflicting_facts(answer, price_list, question=question)`.
    """
    return await ask(question_from("has_conflicting_facts", actual, reference, strict, question), judge)
