"""`has_topics`: does the answer say something on each topic?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.verdicts import Judge, Verdict
from merit.predicates.asking import ask, either
from merit.predicates.empty import false_if_actual_is_empty
from merit.predicates.recorded import AsyncPredicate

define(
    Definition(
        name="has_topics",
        asks="Does the answer say something on every one of the topics?",
        second_argument="topics",
        requires="reference",
        if_empty=false_if_actual_is_empty,
        noun="topic",
        version=2,
        items=lazy_function("merit.text.topics:topics_to_find"),
        local=lazy_function("merit.judges.local.topics.scoring:score_topics"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def has_topics(
    actual: str,
    topics: Reference | None = None,
    strict: bool = False,
    *,
    reference: Reference | None = None,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` says something on each of the `topics`, in any wording.

    Args:
        actual: The text under test.
        topics: A text with commas between the topics, or a list with one topic to an item.
        strict: Each topic must be named.
        reference: Another name for `topics`.
        question: The user's message, or the messages up to it. `actual` is read as its answer.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        ValueError: `topics` is empty.
        JudgeError: The judge gave no verdict.

    Example: `assert await has_topics(answer, ["price", "delivery time"])`.
    """
    given = either("topics", topics, reference)
    return await ask(question_from("has_topics", actual, given, strict, question), judge)
