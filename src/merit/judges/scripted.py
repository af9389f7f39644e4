"""A judge for unit tests."""

import threading
from collections.abc import Callable

from merit.core.errors import JudgeError
from merit.core.records.question import Question
from merit.core.records.verdicts import PredicateResult

Answer = bool | PredicateResult | Exception
Step = Answer | Callable[[Question], Answer]


class ScriptedJudge:
    """Gives the answers in order, then `default`. It is never cached, and lists its `questions`.

    An answer is a bool, a `PredicateResult`, an exception to raise, or a function from the question to one
    of those. Example: `ScriptedJudge(True, False, JudgeError("down"))`.
    """

    fingerprint = None

    def __init__(self, *answers: Step, default: Step | None = None, name: str = "scripted") -> None:
        for answer in answers if default is None else (*answers, default):
            if not (isinstance(answer, Answer) or callable(answer)):
                raise TypeError(
                    "ScriptedJudge: each argument must be a bool, a PredicateResult, an exception or a "
                    f"function, not {type(answer).__name__}"
                )
        self.name = name
        self.questions: list[Question] = []
        self._answers = answers
        self._default = default
        self._lock = threading.Lock()

    async def evaluate(self, question: Question) -> PredicateResult:
        with self._lock:
            turn = len(self.questions)
            self.questions.append(question)
        step = self._answers[turn] if turn < len(self._answers) else self._default
        if step is None:
            raise JudgeError(
                f"the judge {self.name} has no answer for call {turn + 1} ({question.predicate}); "
                "add one, or give `default=`"
            )
        answer = step(question) if callable(step) else step
        if isinstance(answer, Exception):
            raise answer
        return PredicateResult(answer, judge=self.name) if isinstance(answer, bool) else answer
