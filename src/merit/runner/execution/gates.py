"""Opens the metrics that tests ask for, and runs their gates over all the records of the run."""

import math
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from merit import stats
from merit.core.display import counted
from merit.core.errors import MeritError
from merit.core.records.runs import Estimate, Failure, Gate, MetricResult, Observation, Status, TestResult
from merit.core.runtime.events import Listener, notice
from merit.runner.assertions.checks import failed_assert, gate_log
from merit.runner.collection.items import Item, metric_key
from merit.runner.collection.selection import Plan
from merit.runner.execution.generators import Around
from merit.runner.outcomes.early_exits import Failed, Stopped, outcome_of
from merit.runner.outcomes.failures import error_of
from merit.runner.resources.declarations import Scope, has_gate
from merit.runner.resources.dependencies import Dependency, reachable
from merit.scoring.metric import Metric
from merit.scoring.recording import bind, load, made_outside_tests
from merit.scoring.summary import summarize


def metrics_of(item: Item) -> dict[str, Dependency]:
    """The metrics that a test opens, by their keys."""
    return item.metrics() if item.definition.marks.skip is None else {}


def _incomplete(plan: Plan) -> set[str]:
    """The metrics that lack a test of the project's usual run. One that it leaves out needs all its tests."""
    if len(plan.selected) == len(plan.collection.items):
        return set()
    selected, usual = set(plan.selected), set(plan.usual)
    usually_run = {key for item in usual for key in metrics_of(item)}
    left_out = (item for item in plan.collection.items if item not in selected)
    return {key for item in left_out for key in metrics_of(item) if item in usual or key not in usually_run}


class Gates:
    """`earlier` results come from workers or a resumed run. A worker judges no shared metric."""

    def __init__(
        self, plan: Plan, earlier: Sequence[TestResult], emit: Listener, judges_shared: bool
    ) -> None:
        self._emit, self._judges_shared = emit, judges_shared
        self._selected = Counter(key for item in plan.selected for key in metrics_of(item))
        self._positions = {item.spec.id: index for index, item in enumerate(plan.selected)}
        self._incomplete = _incomplete(plan)
        self._by_id = plan.by_id
        self._results: defaultdict[str, list[TestResult]] = defaultdict(list)
        self._opened: set[str] = set()
        self._metrics: dict[str, Metric] = {}
        for result in earlier:
            self.add(result)
        self._earlier = {key: list(results) for key, results in self._results.items()}

    def add(self, result: TestResult) -> None:
        for key in {*result.metrics, *(observation.metric for observation in result.observations)}:
            self._results[key].append(replace(result, spans=()) if result.spans else result)

    def unopened(self, item: Item) -> dict[str, Dependency]:
        """The test's shared metrics that have a gate to run, though no test in this process opened them."""
        return {
            key: need
            for key, need in metrics_of(item).items()
            if self._judges_shared and need.scope is not Scope.CASE and key not in self._opened
            if any(key in result.metrics for result in self._results[key])
        }

    def announce_unopened(self, selected: Sequence[Item]) -> None:
        """A gate whose tests were all passed over was not judged, and the summary has to say so."""
        for item in selected if self._judges_shared else ():
            for key, need in item.metrics().items():
                if need.scope is not Scope.CASE and key not in self._opened and has_gate(need.resource):
                    self._opened.add(key)
                    self._emit(
                        MetricResult(
                            key, need.name, Estimate(0), partial=True, gated=True, variant=need.variant
                        )
                    )

    def abandon(self, key: str) -> None:
        self._opened.add(key)

    def open(self, metric: object, need: Dependency, item: Item) -> None:
        if not isinstance(metric, Metric):
            raise MeritError(
                f"@metric `{need.resource.name}` must yield a Metric, not {type(metric).__name__}"
            )
        key = metric_key(need, item.spec)
        self._opened.add(key)
        self._metrics[key] = metric
        metric.name = metric.name or need.name
        earlier = (seen for result in self._earlier.get(key, ()) for seen in result.observations)
        load(metric, (seen for seen in earlier if seen.metric == key))
        bind(metric, key, has_gate(need.resource), partial=self._is_partial(need, item, self._selected[key]))

    def _is_partial(self, need: Dependency, item: Item, tests: int) -> bool:
        """Ids name their files, so others that use a shared metric have not been collected."""
        key = metric_key(need, item.spec)
        shared = need.scope is Scope.SESSION and not key.startswith(f"{item.spec.path}::")
        return key in self._incomplete or tests < self._selected[key] or (self._by_id and shared)

    def _position(self, result: TestResult) -> int:
        return self._positions.get(result.spec.id, -1)

    def _count_hidden_tests(self, key: str) -> list[Gate]:
        """Expected failures that left no record count as misses. Where that has no number, the gate fails."""
        results, metric = self._results[key], self._metrics.get(key)
        hidden = [
            index
            for index, result in enumerate(results)
            if result.status is Status.XFAILED and all(seen.metric != key for seen in result.observations)
        ]
        if not (hidden and metric and metric.len):
            return []
        lost = f"{counted(len(hidden), 'expected failure')} left no record in `{metric.name}`"
        if not stats.all_pass_fail(metric.raw_values):
            advice = "record a value before the test can fail, or skip it"
            return [_failed(Failure("error", f"{lost}, so its gate cannot be judged; {advice}"))]
        miss = Observation(key, not metric.higher_is_better)
        for index in hidden:
            results[index] = replace(results[index], observations=(*results[index].observations, miss))
        load(metric, [miss] * len(hidden))
        notice(f"{lost}; each counts as a miss")
        return []

    async def close(
        self,
        metric: Metric,
        need: Dependency,
        item: Item,
        rest: Callable[[Around], Awaitable[list[Any]]],
        own: TestResult | None,
    ) -> None:
        if not (self._judges_shared or own):
            await rest(None)
            if count := made_outside_tests(metric):
                raise MeritError(
                    f"{counted(count, 'record')} came from outside any test, and a worker sends only those "
                    "of tests; record in a test or in a resource of case scope"
                )
            return
        key = metric_key(need, item.spec)
        gates: list[Gate] = []
        if has_gate(need.resource) and not own:
            # A metric may take its records from those that it names, which close after it.
            for source in reachable([need]):
                if source.resource.kind == "metric":
                    gates += self._count_hidden_tests(metric_key(source, item.spec))
        # In collection order, so that the summary does not depend on which test ended first.
        results = [own] if own else sorted(self._results[key], key=self._position)
        partial = self._is_partial(need, item, len(results))
        self._metrics.pop(key, None)
        value = None
        try:
            value = _final_value(await rest(_logging(gates)))
        except Stopped:
            raise
        except BaseException as error:
            gates.append(
                _failed(failed_assert(error, None) if outcome_of(error) is Failed else error_of(error))
            )
        # Only now, since a metric may take its records from other metrics after its `yield`.
        if not metric.len and has_gate(need.resource):
            gates = [_failed(Failure("error", "the metric has no records, so its gate cannot be judged"))]
        summary = summarize(key, metric, results, () if partial else gates, value, partial)
        self._emit(replace(summary, gated=has_gate(need.resource), variant=need.variant))


@contextmanager
def _logging(gates: list[Gate]) -> Iterator[None]:
    token = gate_log.set(gates)
    try:
        yield
    finally:
        gate_log.reset(token)


def _failed(failure: Failure) -> Gate:
    return Gate(failure.source or failure.message, False, failure=failure)


def _final_value(yielded: Sequence[Any]) -> float | None:
    if len(yielded) > 1:
        raise MeritError("a @metric function yields its Metric and at most one final value")
    value: Any = yielded[0] if yielded else None
    return float(value) if hasattr(value, "__float__") and math.isfinite(value) else None
