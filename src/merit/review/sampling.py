"""Draws a random sample of a run's verdicts, in a way that can be checked when the labels come back.

A seed puts all the verdicts in one random order, and a sample is the start of that order. So a larger sample
continues a smaller one, and a person who stops halfway has still labelled a random sample.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from merit.core.errors import UsageError
from merit.core.records.question import Question
from merit.core.records.runs import RunRecord, TestSpec
from merit.core.records.verdicts import PredicateResult, question_of, whole_conversations


@dataclass(frozen=True, slots=True, eq=False)
class Judged:
    """A verdict of a built-in predicate. `index` is its place among the verdicts of its test."""

    test: TestSpec
    index: int
    question: Question
    result: PredicateResult


@dataclass(frozen=True, slots=True)
class Draw:
    """How a row was sampled, kept in its field `sample`. `verdicts` is how many the run had."""

    run: str
    seed: int
    verdicts: int


def judged_verdicts(run: RunRecord) -> list[Judged]:
    """The verdicts that a person can label. A run with none is a `UsageError`."""
    found = []
    for result in run.results:
        conversations = whole_conversations(result.verdicts)
        for index, (verdict, conversation) in enumerate(zip(result.verdicts, conversations, strict=True)):
            # A user's own predicate has no judge, though it may have the name of a built-in one.
            if verdict.result.judge and (question := question_of(verdict, conversation)):
                found.append(Judged(result.spec, index, question, verdict.result))
    if found:
        return found
    if any(result.verdicts for result in run.results):
        cause = "its verdicts all come from your own predicates, and only a judge's can be labelled"
    else:
        cause = "none of its tests called a predicate, such as `has_facts`"
    raise UsageError(f"run {run.info.id} has no verdicts to review: {cause}")


def shuffled(verdicts: Iterable[Judged], draw: Draw) -> list[Judged]:
    """Ordered by a hash, which unlike `random` is the same on every version of Python.

    Saved labels are checked against this order, so it must never change.
    """

    def rank(judged: Judged) -> bytes:
        name = "\0".join([draw.run, str(draw.seed), judged.test.id, str(judged.index)])
        return hashlib.sha256(name.encode("utf-8", "surrogatepass")).digest()

    return sorted(verdicts, key=rank)


def first_of_each_input(verdicts: Sequence[Judged]) -> list[Judged]:
    """One label answers for every verdict on the same input, so a person sees each input once."""
    first: dict[Question, Judged] = {}
    for judged in verdicts:
        first.setdefault(judged.question, judged)
    return list(first.values())
