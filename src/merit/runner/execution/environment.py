"""A test's beginning and end, the same under `merit test` and under pytest."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from merit.config import Config
from merit.core.errors import UsageError
from merit.core.records.runs import Failure, Problem, Status, TestResult
from merit.core.runtime.running import RunningTest, current_test
from merit.core.runtime.transcripts import conversations_of
from merit.runner.outcomes.failures import in_project
from merit.runner.resources.capture import unread_output
from merit.tracing import hooks

if TYPE_CHECKING:
    from merit.replay.recorder import Recorder


def recordings_folder(settings: Config) -> Path:
    return settings.recordings or settings.root / "recordings"


class RunEnvironment:
    """Tracing and recording, set up once for a process before the user's files are imported."""

    def __init__(self, settings: Config, worker: bool = False) -> None:
        if settings.record and settings.replay:
            raise UsageError("choose recording or replay, not both")
        hooks.configure(
            enabled=(settings.trace or settings.trace_output is not None) and not settings.collect_only,
            output=settings.trace_output,
            default_output=settings.root / ".merit" / "traces.jsonl",
            content=settings.trace_content,
            prices=settings.prices,
            # A resumed run adds to its trace file, as a worker does.
            worker=worker or settings.resume is not None,
        )
        self._recorder: Recorder | None = None
        if settings.record or settings.replay:
            from merit.replay import recorder

            folder = recordings_folder(settings)
            mode = "record" if settings.record else "replay"
            self._recorder = recorder.Recorder(mode, folder, settings.replay_ignore)  # type: ignore[arg-type]
            self._recorder.install()

    @contextmanager
    def running(self, test: RunningTest) -> Iterator[None]:
        token = current_test.set(test)
        recorded: AbstractContextManager[object] = (
            self._recorder.around(test) if self._recorder else nullcontext()
        )
        try:
            with recorded, hooks.traced_test(test):
                yield
        finally:
            test.finished = True
            current_test.reset(token)

    async def close(self) -> list[Problem]:
        """Call it after the last teardown. Returns what went wrong outside any test."""
        problems = self._recorder.problems() if self._recorder else []
        # Imported only by a run that used a judge.
        if judges := sys.modules.get("merit.judges.selection"):
            if reason := judges.budget_exceeded():
                problems.append(Problem("--max-cost", Failure("error", reason)))
            await judges.close_judges()
        return problems


def settle_unawaited(test: RunningTest, ran_to_its_end: bool) -> None:
    """A predicate call with no verdict is an error, unless the test ended before it could be awaited."""
    calls = dict(test.unawaited)
    test.unawaited.clear()
    for call in calls:
        if inspect.getcoroutinestate(call) == inspect.CORO_CREATED:
            call.close()
    if ran_to_its_end:
        distinct = dict.fromkeys(calls.values())
        test.failures += [replace(failure, path=in_project(failure.path or "")) for failure in distinct]


def result_of(
    test: RunningTest,
    status: Status,
    seconds: float,
    reason: str | None = None,
    metrics: tuple[str, ...] = (),
) -> TestResult:
    return TestResult(
        test.spec,
        status,
        seconds,
        reason or None,
        tuple(test.failures),
        tuple(test.verdicts),
        unread_output(test),
        metrics,
        tuple(test.observations),
        test.spans,
        test.usage,
        test.judge_usage,
        test.escalated,
        test.inputs,
        test.warnings,
        conversations_of(test),
    )
