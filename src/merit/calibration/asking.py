"""Puts questions to a judge, and keeps each verdict, or the error in its place."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.question import Question
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime.clock import clock
from merit.core.secrets.masking import mask
from merit.judges.cache.verdicts import cache_file
from merit.judges.selection import close_judges, resolve_judge

# A server that is down would otherwise be retried for every row.
_MAX_FAULTS_IN_A_ROW = 10


@dataclass(frozen=True, slots=True)
class Answer:
    """What a judge made of one question: a `result`, or else an `error`.

    `beyond` means that the judge works but cannot take this question, so asking again would not help.
    """

    result: PredicateResult | None = None
    error: str | None = None
    seconds: float = 0.0
    beyond: bool = False


async def ask_all(
    questions: Sequence[Question], concurrency: int, on_answer: Callable[[], object]
) -> list[Answer]:
    """One answer for each question, in order, from the judge that the settings choose."""
    judge = resolve_judge(None)
    answers = [Answer(error=f"not asked, after {_MAX_FAULTS_IN_A_ROW} errors in a row")] * len(questions)
    waiting = enumerate(questions)
    faults = 0

    async def work() -> None:
        nonlocal faults
        for index, question in waiting:
            if faults >= _MAX_FAULTS_IN_A_ROW:
                return
            started = clock.now()
            try:
                result = await judge.evaluate(question)
            except JudgeError as error:
                beyond = isinstance(error, BeyondJudgeError)
                faults += not beyond
                answers[index] = Answer(None, mask(str(error)), clock.now() - started, beyond)
            else:
                faults = 0
                answers[index] = Answer(mask(result), seconds=clock.now() - started)
            on_answer()

    try:
        await asyncio.gather(*(work() for _ in range(concurrency)))
    finally:
        await close_judges()
    return answers


def keep_pair_scores(wanted: bool) -> None:
    """Have the local judge keep its models' scores on disk, beside the cached verdicts, or keep none."""
    if not wanted:
        os.environ.pop("MERIT_PAIR_CACHE", None)
        return
    folder = cache_file().parent
    # The judge gives the warning if it cannot write there.
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("MERIT_PAIR_CACHE", str(folder / "pairs.db"))
