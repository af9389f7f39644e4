"""`has_facts`: is anything missing from the answer?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.verdicts import Judge, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import false_if_actual_is_empty
from merit.predicates.recorded import AsyncPredicate

define(
    Definition(
        name="has_facts",
        asks="Does the answer give every fact in the reference?",
        assertion_type="facts_not_missing",
        requires="reference",
        if_empty=false_if_actual_is_empty,
        items=lazy_function("merit.text.claims:facts_to_find"),
        local=lazy_function("merit.judges.local.facts.scoring:score_presence"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def has_facts(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` supports every fact in `reference`. Extra facts do not matter.

    Args:
        actual: The text under test.
        reference: The facts or the gold answer: a text, a list of texts, or a mapping from ids to texts.
        strict: Each fact must be stated, with its qualifiers, and not merely follow.
        question: The user's message, or the messages up to it. `actual` is read as its answer.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        ValueError: `reference` is empty.
        JudgeError: The judge gave no verdict.

    Example: `assert await has_facts(answer, "Five days", question="How long does a refund take?")`.
    """
    return await ask(question_from("has_facts", actual, reference, strict, question), judge)
