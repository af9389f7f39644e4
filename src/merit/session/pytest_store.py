"""Keeps a pytest run in the store. Under pytest-xdist it runs in the controller alone."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pytest

from merit.config import Config
from merit.core.records.codec import from_json
from merit.core.records.runs import ExitCode, Failure, Problem, Selection, TestResult, TestSpec
from merit.core.runtime.events import Event, RunFinished, RunStarted
from merit.core.runtime.paths import relative
from merit.core.secrets.masking import mask
from merit.session.history import History
from merit.session.ledger import Ledger

# Where a test's report carries its result. pytest-xdist sends a report's attributes to its controller.
RESULT = "merit_result"


def spec_of(nodeid: str, pytest_config: pytest.Config, settings: Config) -> TestSpec:
    """Ids start at Merit's root, which may not be pytest's."""
    file, _, inner = nodeid.partition("::")
    path = relative(pytest_config.rootpath / file, settings.root)
    return TestSpec(f"{path}::{inner}", path, 1, inner.partition("[")[0].rpartition("::")[2])


class PytestStore:
    def __init__(self, pytest_config: pytest.Config, settings: Config) -> None:
        self._config, self._settings = pytest_config, settings
        history = History(replace(settings, no_db=False, resume=None, last_failed=False, collect_only=False))
        assert history.store
        pytest_config.add_cleanup(history.store.close)
        self._writer, self._ledger = history.store.writer(), Ledger()
        self._info = history.info(Selection())
        self._selected: list[TestSpec] | None = None
        self._early: list[Problem] = []
        self._started = time.monotonic()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._begin([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._begin(ids)

    def _begin(self, nodeids: Sequence[str]) -> None:
        if self._selected is None and not self._config.getoption("collectonly"):
            self._selected = [mask(spec_of(nodeid, self._config, self._settings)) for nodeid in nodeids]
            self._emit(RunStarted(self._info, tuple(spec.id for spec in self._selected)))
            for problem in self._early:
                self._emit(problem)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            failure = Failure("error", "pytest could not collect it", details=report.longreprtext)
            problem = mask(Problem(report.nodeid, failure))
            (self._early.append if self._selected is None else self._emit)(problem)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if data := getattr(report, RESULT, None):
            self._emit(from_json(TestResult, data))

    def _emit(self, event: Event) -> None:
        self._ledger(event)
        self._writer(event)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._selected is None:
            return
        failed = session.exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        seconds, code = time.monotonic() - self._started, ExitCode.FAILED if failed else ExitCode.OK
        self._writer(RunFinished(self._ledger.record(self._info, self._selected, seconds, None, code)))
        if self._writer.failed and not failed:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._selected is not None:
            terminalreporter.write_line(f"run_id: {self._info.id}")
