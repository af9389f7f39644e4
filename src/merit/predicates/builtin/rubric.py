"""`rubric`: makes a predicate of a criterion in free words, which an LLM judge grades."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from merit.core.definitions import Definition, define, find_definition
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Judge, Verdict
from merit.judges.grades import PASSES, check_passes, graded
from merit.predicates.asking import ask
from merit.predicates.empty import ask_anyway
from merit.predicates.recorded import AsyncPredicate

MAX_CHARACTERS = 50_000


def _criterion(question: Question) -> list[Item]:
    if not question.rubric:
        raise ValueError("a question for `rubric` needs the rubric's text")
    return [Item(question.rubric, "reference")]


define(
    Definition(
        name="rubric",
        asks="Does the answer meet the criterion?",
        if_empty=ask_anyway,
        noun="criterion",
        items=_criterion,
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


def rubric(text: str, *, name: str | None = None, passes: float = PASSES) -> AsyncPredicate[...]:
    """Make a predicate of a criterion in free words. It needs an LLM judge.

    Call it as `await helpful(actual, reference=None, question=None)`, and add `judge=` to choose a judge.
    Its `.evaluate()` gives a `score` from 0 to 1, and the judge's reasons.

    Args:
        text: The criterion. It may describe a scale, whose lowest grade scores 0 and whose highest 1.
        name: What reports and labelled rows call it. By default "rubric".
        passes: The lowest score for which the predicate is True.

    Raises:
        TypeError: `text` or `name` is not text, or `passes` is not a number.
        ValueError: `text` is empty or too long, `name` is a built-in predicate's, or `passes` is not from
            0 to 1.

    Example: `helpful = rubric("The answer solves the user's problem.", name="helpful")`.
    """
    title = "rubric" if name is None else name
    _check_text(text, title)
    check_passes(passes)

    async def predicate(
        actual: str,
        reference: Reference | None = None,
        question: Conversation | None = None,
        *,
        judge: Judge | str | None = None,
    ) -> Verdict:
        asked = question_from(title, actual, "" if reference is None else reference, False, question, text)
        verdict = await ask(asked, judge)
        return replace(verdict, result=graded(verdict.result, passes))

    predicate.__name__ = predicate.__qualname__ = title
    predicate.__doc__ = text
    return AsyncPredicate(predicate)


def _check_text(text: Any, name: Any) -> None:
    for argument, value in (("text", text), ("name", name)):
        if not isinstance(value, str):
            raise TypeError(f"rubric: `{argument}` must be text, not {type(value).__name__}")
        if not any(map(str.isalnum, value)):
            raise ValueError(f"rubric: `{argument}` is empty, or has no letter or digit")
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"rubric: `text` has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}")
    if name != "rubric" and find_definition(name):
        raise ValueError(f"rubric: {name} is the name of a built-in predicate; choose another")
