"""`answers_question`: does the reply, or a retrieved chunk, give an answer to what was asked?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, question_from
from merit.core.records.findings import Item
from merit.core.records.question import Question, user_message
from merit.core.records.verdicts import Judge, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import false_if_actual_is_empty
from merit.predicates.recorded import AsyncPredicate


def _the_question(question: Question) -> list[Item]:
    return [Item(user_message(question).strip(), "reference")]


define(
    Definition(
        name="answers_question",
        asks="Does the text give an answer to what was asked, right or wrong?",
        second_argument=None,
        requires="question",
        if_empty=false_if_actual_is_empty,
        noun="question",
        items=_the_question,
        local=lazy_function("merit.judges.local.replies.answering:score_answer"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def answers_question(
    actual: str, question: Conversation, *, judge: Judge | str | None = None
) -> Verdict:
    """True when `actual` gives an answer to what was asked, right or wrong.

    A refusal, filler, or another fact on the same subject is no answer. On retrieved text, it tells
    whether retrieval found the answer.

    Args:
        actual: A reply, or a retrieved chunk.
        question: The user's message, or the messages up to it.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        ValueError: `question` is empty.
        JudgeError: The judge gave no verdict.

    Example: `assert await answers_question(answer, "How long does a refund take?")`.
    """
    return await ask(question_from("answers_question", actual, question=question), judge)
