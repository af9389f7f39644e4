"""`matches_writing_style`: do two texts sound alike?"""

from pathlib import Path

from merit.core.definitions import Definition, define
from merit.core.lazy_imports import lazy_function
from merit.core.records.arguments import Conversation, Reference, question_from
from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Judge, Verdict
from merit.predicates.asking import ask
from merit.predicates.empty import ask_anyway
from merit.predicates.recorded import AsyncPredicate

_TRAITS = (
    "register: how formal, technical or casual the words are",
    "voice: who speaks to whom, and in what mood",
    "sentence habits: length, build and punctuation",
)


def _traits(question: Question) -> list[Item]:
    return [Item(trait) for trait in _TRAITS]


define(
    Definition(
        name="matches_writing_style",
        asks="Is the answer written in the same style as the reference?",
        assertion_type="style_match",
        if_empty=ask_anyway,
        noun="trait",
        items=_traits,
        local=lazy_function("merit.judges.local.style.verdict:score_style"),
        prompt=Path(__file__).with_suffix(".toml"),
    )
)


@AsyncPredicate
async def matches_writing_style(
    actual: str,
    reference: Reference,
    strict: bool = False,
    *,
    question: Conversation | None = None,
    judge: Judge | str | None = None,
) -> Verdict:
    """True when the texts agree in register, voice and sentence habits, whatever their subjects.

    Args:
        actual: The text under test.
        reference: A sample of the style, or a list of samples.
        strict: The match must be closer.
        question: The user's message, or the messages up to it. The local judge does not need it.
        judge: A judge or its name, in place of the one that the settings choose.

    Raises:
        TypeError: An input is not text.
        JudgeError: The judge gave no verdict.

    Example: `assert await matches_writing_style(draft, house_style_sample)`.
    """
    return await ask(question_from("matches_writing_style", actual, reference, strict, question), judge)
