"""Gives each pytest test the run environment that it has under `merit test`."""

import asyncio
import functools
import inspect
import sys
import time
import warnings
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click
import pytest

from merit import config
from merit.core.display import notify
from merit.core.errors import MeritError
from merit.core.records.codec import to_json
from merit.core.records.marks import Marks, marks_of
from merit.core.records.runs import Failure, Status, TestSpec
from merit.core.runtime import patches
from merit.core.runtime.running import RunningTest, current_test
from merit.core.secrets.masking import mask, watch_environment
from merit.reports.caveats import rules_left_unchecked
from merit.reports.failures import failure_lines, verdict_lines
from merit.reports.transcript import transcript_lines
from merit.runner.assertions.checks import failed_assert
from merit.runner.execution.ending import comes_from_merit
from merit.runner.execution.environment import RunEnvironment, result_of, settle_unawaited
from merit.runner.execution.inputs import inputs_of
from merit.runner.outcomes.early_exits import ExpectedFailure, Failed, Skipped, outcome_of
from merit.runner.outcomes.failures import error_of
from merit.session.history import checked_judge
from merit.session.pytest_asserts import guard_asserts
from merit.session.pytest_store import RESULT, PytestStore, spec_of
from merit.tracing import hooks

if TYPE_CHECKING:
    from merit.tracing import TraceContext

Variables = Mapping[ContextVar[Any], Any]
_Wrapper = Generator[None, Any, Any]


def start(pytest_config: pytest.Config, flags: dict[str, Any], name: str) -> None:
    store = flags.pop("store", False)
    is_worker = hasattr(pytest_config, "workerinput")
    run = ExitStack()
    run.enter_context(patches.owned())
    pytest_config.add_cleanup(run.close)
    try:
        settings = config.load(config.find_root(pytest_config.rootpath) or pytest_config.rootpath, flags)
        if flags or store:
            config.activate(settings)
            checked_judge(settings)
        watch_environment()
        pytest_config.pluginmanager.register(PytestTests(settings, store, is_worker), name)
        if store and not is_worker:
            pytest_config.pluginmanager.register(PytestStore(pytest_config, settings), f"{name}-store")
    except MeritError as error:
        raise pytest.UsageError(f"merit: {error}") from None


@contextmanager
def _setting(variables: Variables) -> Iterator[None]:
    tokens = [variable.set(value) for variable, value in variables.items()]
    try:
        yield
    finally:
        for token in tokens:
            token.var.reset(token)


@contextmanager
def _pytests_outcomes() -> Iterator[None]:
    try:
        yield
    except Skipped as outcome:
        pytest.skip(str(outcome))
    except ExpectedFailure as outcome:
        pytest.xfail(str(outcome))
    except Failed as outcome:
        raise AssertionError(str(outcome)).with_traceback(outcome.__traceback__) from None


class PytestTests:
    def __init__(self, settings: config.Config, store: bool, is_worker: bool) -> None:
        self._settings, self._store, self._is_worker = settings, store, is_worker
        self._environment = RunEnvironment(settings, is_worker)
        self._started = False
        self._guarded: set[object] = set()
        self._test: RunningTest | None = None
        self._exit = ExitStack()
        self._variables: Variables = {}
        self._status, self._reason, self._began, self._reported = Status.PASSED, "", 0.0, 0

    def trace_context(self) -> "TraceContext":
        assert self._test
        return hooks.trace_context_of(self._test)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        hooks.start(wanted=False)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> _Wrapper:
        if not self._started:
            self._started = True
            fixtures = (getattr(other, "fixturenames", ()) for other in item.session.items)
            hooks.start(wanted=any("trace_context" in names for names in fixtures))
        module = getattr(item, "module", None)
        if module and module not in self._guarded:
            self._guarded.add(module)
            guard_asserts(module, item.config)
        before = copy_context()
        self._test = RunningTest(self._spec(item), inputs=inputs_of([_parameters(item)]))
        self._status, self._reason, self._began, self._reported = Status.PASSED, "", time.perf_counter(), 0
        self._exit.enter_context(self._environment.running(self._test))
        self._variables = {
            var: value for var, value in copy_context().items() if before.get(var) is not value
        }
        with _pytests_outcomes():
            yield

    @pytest.hookimpl(specname="pytest_runtest_setup")
    def pytest_refuse_merits_decorators(self, item: pytest.Item) -> None:
        """Before the fixtures, or a parameter that one of them fills would be called a missing fixture."""
        for node in item.listchain():
            is_decorated = isinstance(node, pytest.Class | pytest.Function)
            if (
                is_decorated
                and replace(marks_of(getattr(node, "obj", None)), tags=(), inline=False) != Marks()
            ):
                pytest.fail(
                    "only `merit test` reads Merit's decorators, such as @variants and @repeat; "
                    "use pytest's marks here, such as @pytest.mark.parametrize",
                    pytrace=False,
                )

    def _spec(self, item: pytest.Item) -> TestSpec:
        spec = replace(spec_of(item.nodeid, item.config, self._settings), line=(item.location[1] or 0) + 1)
        cases = sys.modules.get("merit.core.records.case")
        for value in _parameters(item).values():
            if cases and isinstance(value, cases.Case):
                tags = tuple(sorted(value.tags))
                return replace(spec, tags=tags, case_id=str(value.id), case_tags=tags)
        return spec

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: "pytest.FixtureDef[Any]") -> _Wrapper:
        """A shared fixture belongs to no test, whichever asks for it first."""
        if fixturedef.scope == "function":
            return (yield)
        with _setting({current_test: None}), hooks.outside_tests():
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> _Wrapper:
        assert self._test
        completed = False
        try:
            with self._carried_into(item), _pytests_outcomes():
                yield
            completed = True
        except AssertionError:
            completed = True
            raise
        finally:
            settle_unawaited(self._test, completed)
        self._raise_new_failures()

    @contextmanager
    def _carried_into(self, item: Any) -> Iterator[None]:
        """An async plugin may run many tests in one task, whose context is that of the first."""
        function = getattr(item, "obj", None)
        # unittest's async cases run in a context that was copied when they were made.
        if (own := getattr(getattr(item, "instance", None), "_asyncioTestContext", None)) is not None:
            for variable, value in self._variables.items():
                own.run(variable.set, value)
        if own is not None or not inspect.iscoroutinefunction(function):
            yield
            return

        @functools.wraps(function)
        async def carried(*args: Any, **kwargs: Any) -> Any:
            # anyio's shared task does not survive an exception that it does not know.
            with _setting(self._variables), _pytests_outcomes():
                return await function(*args, **kwargs)

        item.obj = carried
        try:
            yield
        finally:
            item.obj = function

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self) -> _Wrapper:
        with self._exit:
            yield
            if self._test:
                settle_unawaited(self._test, self._status is Status.PASSED)
        if self._test and self._test.verdicts:
            for rule in rules_left_unchecked(mask(result_of(self._test, self._status, 0))):
                warnings.warn(f'no judge could check the rule "{rule}"', stacklevel=1)
        self._raise_new_failures()

    def _new_failures(self) -> list[Failure]:
        failures = self._test.failures if self._test else []
        new, self._reported = failures[self._reported :], len(failures)
        return new

    def _raise_new_failures(self) -> None:
        """These stand although the test caught the exception, or none was raised."""
        if failures := self._new_failures():
            self._status = Status.ERROR
            pytest.fail(
                _plain(line for failure in failures for line in failure_lines(failure)), pytrace=False
            )

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> _Wrapper:
        report: pytest.TestReport = yield
        if (test := self._test) is None:
            return report
        if call.excinfo and (report.failed or hasattr(report, "wasxfail")):
            self._explain(report, call.excinfo.value, test)
            if self._status is Status.ERROR or comes_from_merit(call.excinfo.value):
                # A judge that is down, or a missing recording, is no expected failure.
                report.outcome = "failed"
                vars(report).pop("wasxfail", None)
        self._note_status(report, test)
        if self._store and call.when == "teardown":
            result = result_of(test, self._status, time.perf_counter() - self._began, self._reason)
            vars(report)[RESULT] = to_json(mask(result))
        return report

    def _explain(self, report: pytest.TestReport, error: BaseException, test: RunningTest) -> None:
        lines = [line for failure in self._new_failures() for line in failure_lines(failure)]
        if lines:
            self._status = Status.ERROR
        if self._status is not Status.ERROR or lines:
            failure = failed_assert(error, test) if outcome_of(error) is Failed else error_of(error)
            test.failures.append(failure)
            self._reported += 1
            lines += [
                line for index in failure.verdicts for line in verdict_lines(mask(test.verdicts[index]))
            ]
        lines += transcript_lines(mask(result_of(test, self._status, 0)))
        if lines and (add_section := getattr(report.longrepr, "addsection", None)):
            add_section("Merit", _plain(lines))

    def _note_status(self, report: pytest.TestReport, test: RunningTest) -> None:
        if self._status is Status.ERROR:
            return
        if hasattr(report, "wasxfail"):
            self._status, self._reason = Status.XFAILED if report.skipped else Status.XPASSED, report.wasxfail
        elif report.skipped:
            self._status = Status.SKIPPED
            self._reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
        elif report.failed:
            asserted = report.when == "call" and all(failure.kind == "assert" for failure in test.failures)
            self._status = Status.FAILED if asserted else Status.ERROR

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        hooks.finish()
        for problem in asyncio.run(self._environment.close()):
            notify(f"error: {problem.where}: {problem.failure.message}")
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def _parameters(item: pytest.Item) -> Mapping[str, object]:
    return getattr(getattr(item, "callspec", None), "params", {})


def _plain(lines: Iterable[str]) -> str:
    return mask(click.unstyle("\n".join(lines)))
