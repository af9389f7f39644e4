"""A cheap judge first, and a stronger one where the first is in doubt."""

import functools

from merit import config
from merit.core.display import warn
from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.records.question import Question, definition_for
from merit.core.records.verdicts import Evidence, Judge, PredicateResult
from merit.core.runtime.running import current_test
from merit.judges.checked import CheckedJudge, checked
from merit.judges.doubts import merged, sure_findings, without
from merit.judges.parts import ask_parts


class EscalatingJudge:
    """Asks `second` only when `first` gives no verdict, or one with a confidence under `below`.

    Of a policy, `second` gets only the rules that are in doubt or unchecked.

    Args:
        first: The judge that is always asked.
        second: The judge that is asked in case of doubt. It may be an `EscalatingJudge` too.
        below: From 0 to 1. By default the `escalate-below` setting.

    Raises:
        ValueError: `below` is not from 0 to 1.

    Example: `EscalatingJudge(LocalJudge(), MyJudge())`.
    """

    # Each stage has its own place in the cache, so a new threshold or a new stage repeats no work.
    fingerprint = None

    def __init__(self, first: Judge, second: Judge, *, below: float | None = None) -> None:
        if below is not None and not 0 <= below <= 1:
            raise ValueError(f"EscalatingJudge: `below` must be from 0 to 1, not {below!r}")
        self._first, self._below = checked(first), below
        self._second: EscalatingJudge | CheckedJudge = (
            second if isinstance(second, EscalatingJudge) else checked(second)
        )

    @property
    def name(self) -> str:
        return f"{self._first.name}+{self._second.name}"

    async def evaluate(self, question: Question) -> PredicateResult:
        sent_on: list[Question] = []
        ask = functools.partial(self._route, sent_on=sent_on)
        try:
            if definition_for(question).parts:
                return await ask_parts(question, ask)
            return await ask(question)
        finally:
            if sent_on and (test := current_test.get()):
                test.escalated += 1

    async def _route(self, question: Question, sent_on: list[Question]) -> PredicateResult:
        threshold = config.current().escalate_below if self._below is None else self._below
        sure: list[Evidence] = []
        try:
            result = await self._first.evaluate(question)
        except BeyondJudgeError:
            pass
        except JudgeError as error:
            # The cause may quote the text under test, which has no place in a server's log.
            cause = error if current_test.get() else f"the judge {self._first.name} failed"
            _warn_once(f"{cause}; such verdicts go on to {self._second.name}")
        else:
            if result.confidence >= threshold:
                return result
            sure = sure_findings(question, result, threshold)
        sent_on.append(question)
        return merged(question, await self._ask_second(without(question, sure), sent_on), sure)

    async def _ask_second(self, question: Question, sent_on: list[Question]) -> PredicateResult:
        if isinstance(self._second, EscalatingJudge):
            return await self._second._route(question, sent_on)
        return await self._second.evaluate(question)


_warn_once = functools.lru_cache(maxsize=64)(warn)
