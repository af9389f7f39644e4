"""The state of the test that is running, reachable from any task or thread that it starts."""

from collections.abc import Awaitable, Callable, Coroutine
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, ClassVar

from merit.core.records.question import Question
from merit.core.records.runs import Failure, Observation, TestSpec
from merit.core.records.usage import NO_USAGE, Usage
from merit.core.records.verdicts import PredicateResult, Verdict

Ask = Callable[[], Awaitable[PredicateResult]]
Intercept = Callable[[Question, Ask], Awaitable[PredicateResult]]


@dataclass(slots=True, eq=False)
class RunningTest:
    """What a test gathers on its way to a result. Each layer adds its own part."""

    spec: TestSpec
    # Its body came to its end, with no exception or early exit.
    returned: bool = False
    finished: bool = False
    inputs: dict[str, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    # An error put here stands even if the application catches the exception that came with it.
    failures: list[Failure] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    # The file and line that asked for each verdict, under the verdict's `id`.
    asked_at: dict[int, tuple[str, int]] = field(default_factory=dict)
    # Predicate calls that have given no verdict yet, each with the error that it will become.
    unawaited: dict[Coroutine[Any, Any, Any], Failure] = field(default_factory=dict)
    observations: list[Observation] = field(default_factory=list)
    spans: tuple[str, ...] = ()
    usage: Usage = NO_USAGE
    judge_usage: Usage = NO_USAGE
    escalated: int = 0
    # Stands between a predicate and its judge, for record and replay.
    intercept: Intercept | None = None
    # A layer's own object for this test, under that object's class.
    parts: dict[type, Any] = field(default_factory=dict)


class Outside:
    """What holds for code that runs in no test, such as a session resource."""

    intercept: ClassVar[Intercept | None] = None


current_test: ContextVar[RunningTest | None] = ContextVar("merit.current_test", default=None)

# True while a judge is at work, so that its model calls are not taken for the system's.
judging: ContextVar[bool] = ContextVar("merit.judging", default=False)
