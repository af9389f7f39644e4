"""What a rewritten assert does when it runs."""

import ast
import asyncio
import sys
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import replace
from typing import TypeVar

from merit import config
from merit.core.errors import MeritError
from merit.core.records.runs import Failure, Gate
from merit.core.runtime.running import RunningTest, current_test
from merit.runner.assertions.always_true import asserted, each_asserted, evaluated, judgeable
from merit.runner.assertions.explain import Explanation
from merit.runner.assertions.rewrite import Position, position_of
from merit.runner.assertions.sources import source_of
from merit.runner.assertions.verdict_links import verdicts_behind
from merit.runner.outcomes.early_exits import Failed
from merit.runner.outcomes.failures import failure_at, in_project, stack_of, text_of
from merit.scoring.recording import record_assert

T = TypeVar("T")
# `assert task and ...` asks whether there is a task.
_MAY_STAND_FOR_THEMSELVES = (asyncio.Future, Future, BaseException)

# Set while the code after a metric's `yield` runs: its asserts are gates.
gate_log: ContextVar[list[Gate] | None] = ContextVar("merit.gates", default=None)


class Check:
    """One run of one assert. A failure is on record before its message is built, since that may raise."""

    def __init__(self, own: bool, caught: bool, line: int, column: int) -> None:
        self._own, self._caught, self._place = own, caught, (line, column)
        self._values: dict[Position, object] = {}
        self._message: tuple[object, ...] = ()
        test = current_test.get()
        self._test = test if test and not test.finished else None
        self._since = len(test.verdicts) if test else 0

    def __call__(self, position: Position, value: T) -> T:
        self._values[position] = value
        return value

    evaluated = staticmethod(evaluated)
    judged = staticmethod(judgeable)
    each_judged = staticmethod(each_asserted)

    @staticmethod
    def dropped(results: object) -> None:
        """Raises the first failed check among results that the test does not look at."""
        for result in results if isinstance(results, list) else ():
            if isinstance(result, AssertionError | Failed | MeritError):
                raise result

    def conjunct(self, value: T) -> T:
        return value if isinstance(value, _MAY_STAND_FOR_THEMSELVES) else asserted(value)

    def holds(self, condition: object) -> bool:
        held = condition is True or bool(asserted(condition))
        gates = None if self._caught else gate_log.get()
        required = gates is not None or not self._own or record_assert(held)
        if held and gates is None:
            return True
        self._file = sys._getframe(1).f_code.co_filename
        statement = source_of(self._file).statement(*self._place)
        assert isinstance(statement, ast.Assert)
        self._failure = self._describe(statement, required)
        self._soft = gates is not None or self._goes_on(required)
        if gates is not None:
            failure = None if held else self._failure
            gates.append(Gate(ast.unparse(statement.test), held, self._threshold(statement), failure))
        elif self._soft and self._test:
            self._test.failures.append(self._failure)
        return held

    def explain(self, message: object) -> None:
        self._message = (message,)
        plain, self._failure = self._failure, replace(self._failure, message=text_of(message))
        if self._soft and (gates := gate_log.get()) is not None:
            gates[-1] = replace(gates[-1], failure=self._failure)
        elif self._soft and self._test:
            failures = self._test.failures
            index = next(index for index in reversed(range(len(failures))) if failures[index] is plain)
            failures[index] = self._failure

    def conclude(self) -> None:
        if not self._soft:
            error = AssertionError(*self._message)
            vars(error)["_merit_failure"] = replace(self._failure, kind="assert")
            raise error

    def _goes_on(self, required: bool) -> bool:
        if self._test is None or self._caught:
            return False
        return not required or (self._own and not config.current().fail_fast)

    def _describe(self, statement: ast.Assert, required: bool) -> Failure:
        linked = verdicts_behind(self._test, self._file, statement, self._since) if self._test else ()
        # A verdict shows its own texts, and better.
        asked_here = bool(linked) and linked[-1] >= self._since
        headline, *origins = Explanation(statement.test, self._values).lines(with_arguments=not asked_here)
        return Failure(
            kind="assert" if required else "measured",
            message=headline,
            path=in_project(self._file),
            line=statement.lineno,
            source=source_of(self._file).text(statement),
            details="\n".join([headline, *origins] if statement.msg else origins),
            verdicts=linked,
        )

    def _threshold(self, statement: ast.Assert) -> float | None:
        match statement.test:
            case ast.Compare(ast.Attribute(attr="mean"), _, [other]) | ast.Compare(
                other, _, [ast.Attribute(attr="mean")]
            ):
                value = self._values[position_of(other)]
                return float(value) if isinstance(value, int | float) else None
        return None


def failed_assert(error: BaseException, test: RunningTest | None) -> Failure:
    """The failure for an `AssertionError` or a `fail()` that ended a test."""
    stack = stack_of(error)
    callers = "".join(stack.format()[:-1])
    known: Failure | None = vars(error).get("_merit_failure")
    if known:
        called_from = failure_at("assert", "", stack, callers).details
        return replace(known, details="\n".join(filter(None, (known.details, called_from))))
    failure = failure_at("assert", text_of(error) or type(error).__name__, stack, callers)
    for frame in reversed(stack if test and test.verdicts else ()):
        statement = source_of(frame.filename).statement(frame.lineno or 0)
        if test and (linked := verdicts_behind(test, frame.filename, statement)):
            return replace(failure, verdicts=linked)
    return failure
