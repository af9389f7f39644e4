"""Puts a built-in predicate's question to the judge, unless a label or a recording stands in for it."""

from merit import config
from merit.core.display import one_line
from merit.core.errors import BeyondJudgeError
from merit.core.records.question import Question
from merit.core.records.runs import Failure
from merit.core.records.verdicts import UNCHECKED, Judge, PredicateResult, Verdict
from merit.core.runtime.running import Outside, current_test
from merit.judges.labels import labelled_result
from merit.judges.selection import resolve_judge


async def ask(question: Question, judge: Judge | str | None) -> Verdict:
    async def ask_judge() -> PredicateResult:
        return await resolve_judge(judge).evaluate(question)

    test = current_test.get()
    intercept = (test and test.intercept) or Outside.intercept
    result = labelled_result(question)
    if result is None:
        result = await (intercept(question, ask_judge) if intercept else ask_judge())
    _refuse_unchecked(question, result)
    return Verdict(
        question.predicate,
        result,
        question.actual,
        question.reference,
        question.strict,
        conversation=question.conversation,
        chunks=question.chunks,
        rubric=question.rubric,
    )


def _refuse_unchecked(question: Question, result: PredicateResult) -> None:
    unchecked = [f'"{one_line(item.text)}"' for item in result.evidence if item.verdict == UNCHECKED]
    if not unchecked or config.current().unchecked != "error":
        return
    message = (
        f"{question.predicate}: no judge could check {', '.join(unchecked)}, and the setting `unchecked` is "
        '"error". Reword it, or add an LLM judge, as in --judge local+openai:MODEL.'
    )
    if (test := current_test.get()) is None:
        raise BeyondJudgeError(message)
    test.failures.append(Failure("error", message))


def either(name: str, named: object, reference: object) -> object:
    """The second argument of a predicate that takes it under its own name, or as `reference`."""
    if named is not None and reference is not None:
        raise TypeError(f"give `{name}` or `reference`, not both")
    return reference if named is None else named
