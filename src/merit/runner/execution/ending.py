"""Decides a test's status from what happened in it."""

import inspect
from dataclasses import dataclass

from merit.core.errors import MeritError
from merit.core.records.marks import Marks
from merit.core.records.runs import Failure, Status
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime.running import RunningTest
from merit.runner.assertions.checks import failed_assert
from merit.runner.outcomes.early_exits import ExpectedFailure, Failed, Skipped, outcome_of
from merit.runner.outcomes.failures import error_of, text_of


@dataclass(slots=True)
class Ending:
    """How a test's own code ended."""

    test: RunningTest
    declared: tuple[Status, str] | None = None
    # An exception of the system under test. `xfail` covers it, and after a failed assert it is a consequence.
    ordinary: Failure | None = None

    def returned(self, value: object, instance: object) -> None:
        if inspect.isgenerator(value) or inspect.isasyncgen(value):
            raise MeritError("the test has a `yield`, so its body did not run; a test cannot yield")
        if value is False or (isinstance(value, PredicateResult) and not value):
            raise MeritError("the test returned False, but only an `assert` checks anything")
        if hasattr(instance, "addCleanup") and getattr(instance, "_cleanups", None):
            raise MeritError("only unittest runs what `addCleanup` is given; use a @resource with a `yield`")
        self.test.returned = True

    def raised(self, error: BaseException, in_body: bool) -> None:
        while isinstance(error, BaseExceptionGroup) and len(error.exceptions) == 1:
            error = error.exceptions[0]
        kind = outcome_of(error)
        if kind in (Skipped, ExpectedFailure):
            self.declared = Status.SKIPPED if kind is Skipped else Status.XFAILED, text_of(error)
        elif kind is Failed and in_body:
            self.test.failures.append(failed_assert(error, self.test))
        else:
            failure = error_of(error, "" if in_body else "in set-up: ")
            if not any(
                known.message in failure.message for known in self.test.failures if known.kind == "error"
            ):
                self.test.failures.append(failure)
            if in_body and isinstance(error, Exception) and not comes_from_merit(error):
                self.ordinary = failure

    def status(self, marks: Marks) -> tuple[Status, str | None]:
        kinds = {failure.kind for failure in self.test.failures if failure is not self.ordinary}
        if "timeout" in kinds:
            return Status.TIMEOUT, None
        if "error" in kinds:
            return Status.ERROR, None
        if "assert" in kinds or self.ordinary:
            if marks.xfail is not None:
                return Status.XFAILED, marks.xfail
            return Status.FAILED if "assert" in kinds else Status.ERROR, None
        if self.declared:
            return self.declared
        if marks.xfail is None:
            return Status.PASSED, None
        if marks.strict_xfail:
            spec = self.test.spec
            message = "the test passed, but it is marked as a strict expected failure"
            self.test.failures.append(Failure("assert", message, spec.path, spec.line))
        return Status.FAILED if marks.strict_xfail else Status.XPASSED, marks.xfail


def comes_from_merit(first: BaseException) -> bool:
    """A judge that is down must not pass for an expected failure, however the exception was wrapped."""
    errors = [first]
    for error in errors:
        if isinstance(error, MeritError):
            return True
        linked = (error.__cause__, error.__context__, *getattr(error, "exceptions", ()))
        errors += [other for other in linked if isinstance(other, BaseException) and other not in errors]
    return False
