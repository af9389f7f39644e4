"""Lines up what two runs measured, test by test."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from merit import stats
from merit.core.records.runs import MetricResult, RunRecord, Status, TestResult, TestSpec

# A skipped test, or one that is expected to fail, says nothing either way.
_PASSED = {
    **dict.fromkeys((Status.PASSED, Status.XPASSED), True),
    **dict.fromkeys((Status.FAILED, Status.TOLERATED, Status.ERROR, Status.TIMEOUT), False),
}

Records = Mapping[str, Sequence[float]]


@dataclass(frozen=True)
class Measure:
    """The pass rate or one metric: its records in each run, by test id."""

    name: str
    higher_is_better: bool
    base: Records
    new: Records
    specs: Mapping[str, TestSpec]

    @cached_property
    def cases(self) -> list[list[str]]:
        """The tests with records in both runs. Repeats are not independent, so they make one case."""
        cases: defaultdict[str, list[str]] = defaultdict(list)
        for test in self.new:
            if test in self.base:
                repeats = (group.id for group in self.specs[test].groups if group.kind == "repeats")
                cases[next(repeats, test)].append(test)
        return list(cases.values())

    @cached_property
    def means(self) -> list[tuple[float, float]]:
        """Each case's mean in the base run and in the new one."""
        return [self._means(tests) for tests in self.cases]

    @cached_property
    def pass_fail(self) -> bool:
        return all(stats.all_pass_fail(values) for side in (self.base, self.new) for values in side.values())

    def moved(self, better: bool) -> Iterator[str]:
        """The tests that moved one way. Repeats that only traded places are left out."""
        up = better == self.higher_is_better
        for tests, means in zip(self.cases, self.means, strict=True):
            if _went(up, *means):
                yield from (test for test in tests if _went(up, *self._means([test])))

    def _means(self, tests: Sequence[str]) -> tuple[float, float]:
        base, new = ([value for test in tests for value in side[test]] for side in (self.base, self.new))
        return stats.mean(base), stats.mean(new)


def _went(up: bool, base: float, new: float) -> bool:
    return new > base if up else new < base


def pass_rate(base: RunRecord, new: RunRecord) -> Measure:
    return Measure("pass rate", True, _passes(base.results), _passes(new.results), _specs(new))


def _passes(results: Sequence[TestResult]) -> Records:
    return {result.spec.id: (_PASSED[result.status],) for result in results if result.status in _PASSED}


def _specs(run: RunRecord) -> dict[str, TestSpec]:
    return {result.spec.id: result.spec for result in run.results}


def metric_names(base: RunRecord, new: RunRecord) -> dict[str, str]:
    """The name under which each metric's key is compared.

    The instances that one `@metric` function gives to each file or test are pooled. Two functions whose
    metrics have one name are kept apart, since a gain in one could hide a loss in the other.
    """
    shared = set()
    for run in (base, new):
        functions = Counter(name for name, _ in {(each.name, _function(each)) for each in run.metrics})
        shared |= {name for name, count in functions.items() if count > 1}
    return {
        metric.key: _function(metric) if metric.name in shared else metric.name
        for metric in (*base.metrics, *new.metrics)
    }


def _function(metric: MetricResult) -> str:
    """A key is `path::function`, then `@` and the file or test if its scope is narrower than the run."""
    path, separator, rest = metric.key.partition("::")
    return path + separator + rest.partition("@")[0]


def metrics_of(base: RunRecord, new: RunRecord, names: Mapping[str, str]) -> list[Measure]:
    """A measure for each name. A run that was cut short has records, but may lack the list of metrics."""
    directions = {names[metric.key]: metric.higher_is_better for metric in (*base.metrics, *new.metrics)}
    base_records, new_records, specs = _records(base, names), _records(new, names), _specs(new)
    return [
        Measure(name, higher_is_better, base_records[name], new_records[name], specs)
        for name, higher_is_better in directions.items()
    ]


def _records(run: RunRecord, names: Mapping[str, str]) -> Mapping[str, Records]:
    records: defaultdict[str, dict[str, list[float]]] = defaultdict(dict)
    for result in run.results:
        for observation in result.observations:
            if name := names.get(observation.metric):
                records[name].setdefault(result.spec.id, []).append(observation.value)
    return records
