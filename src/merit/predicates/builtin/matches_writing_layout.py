"""`matches_writing_layout`: are two texts built alike?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, Judge, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import ask_anyway
from merit.predicates.recorded import AsyncPredicate

_TRAITS = (
    "kind of document: prose, a list, a table, a letter, a record, code and so on",
    "skeleton: the headings, paragraphs, lists, tables or fields, and their order",
)
_differences = lazy_function("merit.judges.local.layout.verdict:strict_differences")


def _items(question: Question) -> list[Item | Evidence]:
    # A strict match is one of blocks, counts and order, and code counts better than a model.
    if question.strict and (differences := _differences(question)):
        return list(differences)
    return [Item(trait) for trait in _TRAITS]


define(
    Definition(
        name="matches_writing_layout",
        asks="Does the answer have the same layout as the reference?",
        assertion_type="structure_match",
        if_empty=ask_anyway,
        noun="trait",
        items=_items,
        local=lazy_function("merit.judges.local.layout.verdict:score_layout"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def matches_writing_layout(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when the texts are the same kind of document with the same skeleton, whatever their words.

    Args:
        actual: The text under test.
        reference: A sample of the layout, or a list of its parts in order.
        strict: They need the same blocks, counts and order.
        question: The user's message, or the messages up to it. It does not change the verdict.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        JudgeError: The judge gave no verdict.

    Example: `assert await matches_writing_layout(report, template)`.
    """
    return await ask(question_from("matches_writing_layout", actual, reference, strict, question), judge)
