"""`has_valid_citations`: do the chunks that the answer cites say what it says?"""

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
        name="has_valid_citations",
        asks="Does the answer cite its sources, and does each cited chunk support its sentence?",
        if_empty=false_if_actual_is_empty,
        noun="cited claim",
        items=lazy_function("merit.text.citations:citations_to_check"),
        local=lazy_function("merit.judges.local.citations:score_citations"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def has_valid_citations(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` has a citation, each names a chunk, and the chunks that a sentence cites support it.

    Args:
        actual: The text under test, with marks such as `[1]`, `[1][3]`, `[1, 3]`, `(2)` or `[doc 2]`.
        reference: The chunks. Marks count a list from 1, or give a mapping's key.
        strict: Every claim needs a citation.
        question: The user's message, or the messages up to it. `actual` is read as its answer.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        JudgeError: The judge gave no verdict.

    Example: `assert await has_valid_citations("Returns are free [2].", chunks)`.
    """
    return await ask(question_from("has_valid_citations", actual, reference, strict, question), judge)
