"""`matches_facts`: built from the three other predicates on facts, so that the four never disagree."""

from merit.core.definitions import Definition, define
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.verdicts import Judge, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import false_if_actual_is_empty
from merit.predicates.recorded import AsyncPredicate

define(
    Definition(
        name="matches_facts",
        asks="Do the answer and the reference state the same facts, no more and no less?",
        assertion_type="facts_full_match",
        requires="reference",
        if_empty=false_if_actual_is_empty,
        parts=("has_conflicting_facts", "has_unsupported_facts", "has_facts"),
    )
)


@AsyncPredicate
async def matches_facts(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` has all the facts of `reference`, and none that is unsupported or conflicting.

    Args:
        actual: The text under test.
        reference: The facts: a text, a list of texts, or a mapping from ids to texts.
        strict: Each fact must be stated in both, and not merely follow.
        question: The user's message, or the messages up to it. `actual` is read as its answer.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        ValueError: `reference` is empty.
        JudgeError: The judge gave no verdict.

    Example: `assert await matches_facts(rewritten, original)`.
    """
    return await ask(question_from("matches_facts", actual, reference, strict, question), judge)
