"""A cheap judge first, and a stronger one where the first is in doubt."""

import functools

from merit import config
from merit.core.display import warn
from merit.core.errors import BeyondJudgeError, JudgeError
from merit.core.running import current_test
from merit.core.verdicts import Judge, PredicateResult, Question
from merit.judges.checked import checked


class EscalatingJudge:
    """Asks `second` only when `first` gives no verdict, or one with a confidence under `below`.

    `below` defaults to the `escalate-below` setting. Example: `EscalatingJudge(LocalJudge(), MyJudge())`.
    """

    # Each stage has its own place in the cache, so a new cut or a new stage repeats no work.
    fingerprint = None

    def __init__(self, first: Judge, second: Judge, *, below: float | None = None) -> None:
        if below is not None and not 0 <= below <= 1:
            raise ValueError(f"EscalatingJudge: `below` must be from 0 to 1, not {below!r}")
        self._first, self._second, self._below = checked(first), checked(second), below

    @property
    def name(self) -> str:
        return f"{self._first.name}+{self._second.name}"

    async def evaluate(self, question: Question) -> PredicateResult:
        cut = config.current().escalate_below if self._below is None else self._below
        try:
            result = await self._first.evaluate(question)
        except BeyondJudgeError:
            pass
        except JudgeError as error:
            _warn_once(f"{error}; such verdicts go on to {self._second.name}")
        else:
            if result.confidence >= cut:
                return result
        if test := current_test.get():
            test.escalated += 1
        return await self._second.evaluate(question)


_warn_once = functools.lru_cache(maxsize=64)(warn)
