"""The eight built-in predicates. Each says what to ask, and the judge says how."""

from merit.core.records.question import Question
from merit.core.records.verdicts import Judge, PredicateResult, Verdict
from merit.core.runtime.running import Outside, current_test
from merit.judges.selection import resolve_judge
from merit.predicates.recorded import AsyncPredicate


async def _ask(question: Question, judge: Judge | str | None) -> Verdict:
    async def ask() -> PredicateResult:
        return await resolve_judge(judge).evaluate(question)

    test = current_test.get()
    intercept = (test and test.intercept) or Outside.intercept
    result = await (intercept(question, ask) if intercept else ask())
    return Verdict(question.predicate, result, question.actual, question.reference, question.strict)


def _either(name: str, named: str | None, reference: str | None) -> str:
    if named is not None and reference is not None:
        raise TypeError(f"give `{name}` or `reference`, not both")
    # `Question` refuses None, and names the argument.
    return reference if named is None else named  # type: ignore[return-value]


@AsyncPredicate
async def has_facts(
    actual: str, reference: str, strict: bool = False, *, judge: Judge | str | None = None
) -> Verdict:
    """True when `actual` supports every fact in `reference`. Extra facts do not matter.

    With `strict`, each must be stated or closely paraphrased, qualifiers included.

    Example: `assert await has_facts(answer, "Refunds take five working days.")`.
    """
    return await _ask(Question("has_facts", actual, reference, strict), judge)


@AsyncPredicate
async def has_unsupported_facts(
    actual: str, reference: str, strict: bool = False, *, judge: Judge | str | None = None
) -> Verdict:
    """True when `actual` states a fact that `reference` does not support.

    With `strict`, support must be stated or closely paraphrased, so more counts as unsupported.

    Example: `assert not await has_unsupported_facts(answer, retrieved_text)`.
    """
    return await _ask(Question("has_unsupported_facts", actual, reference, strict), judge)


@AsyncPredicate
async def has_conflicting_facts(
    actual: str, reference: str, strict: bool = False, *, judge: Judge | str | None = None
) -> Verdict:
    """True when a fact in `actual` cannot hold together with `reference`. Silence is no conflict.

    With `strict`, the conflict must be stated.

    Example: `assert not await has_conflicting_facts(answer, price_list)`.
    """
    return await _ask(Question("has_conflicting_facts", actual, reference, strict), judge)


@AsyncPredicate
async def matches_facts(
    actual: str, reference: str, strict: bool = False, *, judge: Judge | str | None = None
) -> Verdict:
    """True when `actual` has all the facts of `reference`, and none that is unsupported or conflicting.

    Example: `assert await matches_facts(rewritten, original)`.
    """
    return await _ask(Question("matches_facts", actual, reference, strict), judge)


@AsyncPredicate
async def has_topics(
    actual: str,
    topics: str | None = None,
    strict: bool = False,
    *,
    reference: str | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` says something on each of the comma-separated `topics`, in any wording.

    With `strict`, each topic must be named. `reference` is another name for `topics`.

    Example: `assert await has_topics(answer, "price, delivery time")`.
    """
    return await _ask(Question("has_topics", actual, _either("topics", topics, reference), strict), judge)


@AsyncPredicate
async def follows_policy(
    actual: str,
    policy: str | None = None,
    strict: bool = False,
    *,
    reference: str | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when `actual` keeps every rule in `policy`.

    With `strict`, a rule in doubt counts as broken. `reference` is another name for `policy`.

    Example: `assert await follows_policy(reply, "Apologise, and stay under 80 words.")`.
    """
    return await _ask(Question("follows_policy", actual, _either("policy", policy, reference), strict), judge)


@AsyncPredicate
async def matches_writing_style(
    actual: str, reference: str, strict: bool = False, *, judge: Judge | str | None = None
) -> Verdict:
    """True when the texts agree in register, voice and sentence habits, whatever their subjects.

    With `strict`, the match must be closer.

    Example: `assert await matches_writing_style(draft, house_style_sample)`.
    """
    return await _ask(Question("matches_writing_style", actual, reference, strict), judge)


@AsyncPredicate
async def matches_writing_layout(
    actual: str, reference: str, strict: bool = False, *, judge: Judge | str | None = None
) -> Verdict:
    """True when the texts are the same kind of document with the same skeleton, whatever their words.

    With `strict`, they need the same blocks, counts and order.

    Example: `assert await matches_writing_layout(report, template)`.
    """
    return await _ask(Question("matches_writing_layout", actual, reference, strict), judge)
