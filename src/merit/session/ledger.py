"""Gathers a run's events into its record, and gives the exit code."""

from collections.abc import Sequence
from dataclasses import replace

from merit.core.records.runs import ExitCode, MetricResult, Problem, RunInfo, RunRecord, TestResult, TestSpec
from merit.core.runtime.events import Event, Notice
from merit.scoring.groups import judge_groups, shortfalls


class Ledger:
    """Spans are most of a traced run's size, so they are kept only if a report needs them."""

    def __init__(self, keep_spans: bool = True) -> None:
        self._keep_spans = keep_spans
        self.results: dict[str, TestResult] = {}
        self._problems: dict[Problem, None] = {}
        self._metrics: dict[str, MetricResult] = {}
        self._notices: dict[str, None] = {}

    def __call__(self, event: Event) -> None:
        if isinstance(event, TestResult):
            drops = event.spans and not self._keep_spans
            self.results[event.spec.id] = replace(event, spans=()) if drops else event
        elif isinstance(event, Problem):
            self._problems[event] = None
        elif isinstance(event, MetricResult):
            self._metrics[event.key] = event
        elif isinstance(event, Notice):
            self._notices[event.text] = None

    def record(
        self,
        info: RunInfo,
        selected: Sequence[TestSpec],
        seconds: float,
        stopped: str | None = None,
        stop_code: int = ExitCode.OK,
    ) -> RunRecord:
        """Exit 0 means that every selected test ran and none failed."""
        rest = dict(self.results)
        not_run = tuple(spec.id for spec in selected if spec.id not in rest)
        ordered = [*(rest.pop(spec.id) for spec in selected if spec.id in rest), *rest.values()]
        results, groups = judge_groups(ordered, selected)
        metrics = tuple(self._metrics.values())
        problems = tuple(dict.fromkeys([*self._problems, *shortfalls(groups, selected)]))
        failed = (
            not_run
            or problems
            or any(result.status.fails_run for result in results)
            or not all(gate.held for metric in metrics for gate in metric.gates)
        )
        code = stop_code or (ExitCode.FAILED if failed else ExitCode.OK if results else ExitCode.NO_TESTS)
        notices = tuple(self._notices)
        return RunRecord(
            info, results, problems, groups, metrics, not_run, stopped, seconds, int(code), notices
        )
