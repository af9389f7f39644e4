"""Picks what best explains a failed test: one failure, one sentence, or one turn of a conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from merit.core.records.conversation import ConversationRecord, TurnRecord
from merit.core.records.runs import Failure, TestResult
from merit.core.records.verdicts import Evidence, Verdict


@dataclass(frozen=True, slots=True)
class Cause:
    """The sentence at fault, with the predicate and its finding (such as "unsupported"), or a message."""

    text: str
    finding: str = ""
    predicate: str = ""


def says_nothing(failure: Failure) -> bool:
    """Whether the message only repeats the bool that was asserted."""
    return failure.message in ("", "assert False", "assert not True")


def cause(result: TestResult, base: TestResult | None = None) -> Cause | None:
    """Why the test went wrong, in one line. `base` is the same test in an earlier run.

    An assert that held in `base` comes first, then one that fails the test, then a sentence that is new.
    """
    old_asserts: set[tuple[str, str | None]] = set()
    old_causes: set[Cause] = set()
    if base:
        old_asserts = {(failure.kind, failure.source) for failure in base.failures}
        old_causes = {each for failure in base.failures for each in _causes(failure, base.verdicts)}

    def rank(pair: tuple[Failure, Cause]) -> tuple[bool, bool, bool]:
        failure, candidate = pair
        is_old = (failure.kind, failure.source) in old_asserts
        return is_old, failure.kind == "measured", candidate in old_causes

    pairs = [(failure, each) for failure in result.failures for each in _causes(failure, result.verdicts)]
    if not pairs:
        return None
    return min(pairs, key=rank)[1]


def _causes(failure: Failure, verdicts: Sequence[Verdict]) -> list[Cause]:
    linked = [verdicts[index] for index in failure.verdicts]
    sentences = [
        Cause(finding.text, finding.verdict, verdict.predicate)
        for verdict in linked
        for finding in faults(verdict)
    ]
    if sentences:
        return sentences
    if not says_nothing(failure):
        return [Cause(failure.message)]
    for verdict in linked:
        if reason := verdict.result.message or verdict.result.reasoning:
            return [Cause(f"{verdict.predicate}: {reason}")]
    return [Cause(failure.source or failure.message or failure.kind)]


def faults(verdict: Verdict) -> list[Evidence]:
    return [finding for finding in verdict.result.evidence if finding.at_fault]


def failed_verdicts(result: TestResult) -> set[int]:
    """The indexes of the verdicts behind the test's failures."""
    return {index for failure in result.failures for index in failure.verdicts}


def is_at_fault(turn: TurnRecord, failed: set[int]) -> bool:
    """Whether the system gave no reply in this turn, or one of its verdicts is among the `failed`."""
    return turn.reply is None or not failed.isdisjoint(turn.verdicts)


def conversations_to_show(result: TestResult) -> Iterator[tuple[int, ConversationRecord]]:
    """The conversations that may explain a failure, each with its number from 1.

    Those with a turn at fault come first, then those that hit `max_turns`. Without either, it is the last.
    """
    failed = failed_verdicts(result)
    numbered = dict(enumerate(result.conversations, 1))
    at_fault = [n for n, each in numbered.items() if any(is_at_fault(turn, failed) for turn in each.turns)]
    cut_off = [n for n, each in numbered.items() if each.ended_by == "max_turns"]
    for number in dict.fromkeys(at_fault + cut_off) or list(numbered)[-1:]:
        yield number, numbered[number]
