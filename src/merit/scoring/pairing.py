"""Lines up what two runs or two variants measured, test by test."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from merit import stats
from merit.core.display import measure_title
from merit.core.records.runs import MetricResult, RunRecord, Status, TestResult, TestSpec

# A skipped test, or one that is expected to fail, says nothing either way.
PASSED = {
    **dict.fromkeys((Status.PASSED, Status.XPASSED), True),
    **dict.fromkeys((Status.FAILED, Status.TOLERATED, Status.ERROR, Status.TIMEOUT), False),
}

# The records of each test, by the id that it has without its variant.
Records = Mapping[str, Sequence[float]]


def function_id(spec: TestSpec) -> str:
    """A test's id without the part in brackets. A path may have brackets of its own."""
    path, separator, rest = spec.id.partition("::")
    return path + separator + rest.partition("[")[0]


def repeats_id(spec: TestSpec) -> str | None:
    """The id that a test shares with the other tries of its case, if it is repeated."""
    return next((group.id for group in spec.groups if group.kind == "repeats"), None)


def by_case(tests: Iterable[str], specs: Mapping[str, TestSpec]) -> list[list[str]]:
    """The tests of each case. Repeats are not independent, so they make one case."""
    cases: defaultdict[str, list[str]] = defaultdict(list)
    for test in tests:
        cases[repeats_id(specs[test]) or test].append(test)
    return list(cases.values())


def case_mean(records: Records, tests: Iterable[str]) -> float:
    return stats.mean([value for test in tests for value in records[test]])


def all_pass_fail(*sides: Records) -> bool:
    return all(stats.all_pass_fail(values) for records in sides for values in records.values())


@dataclass
class Measurements:
    """What the tests of one variant measured in one run, by the ids that they have without the variant.

    `metrics` and `records` are by the metric's name.
    """

    variant: str | None
    results: list[TestResult] = field(default_factory=list)
    specs: dict[str, TestSpec] = field(default_factory=dict)
    passes: dict[str, Sequence[float]] = field(default_factory=dict)
    metrics: dict[str, list[MetricResult]] = field(default_factory=dict)
    records: dict[str, dict[str, list[float]]] = field(default_factory=dict)

    def add(self, result: TestResult, names: Mapping[str, str]) -> None:
        test = result.spec.shared_id or result.spec.id
        self.results.append(result)
        self.specs[test] = result.spec
        if result.status in PASSED:
            self.passes[test] = (PASSED[result.status],)
        for observation in result.observations:
            if name := names.get(observation.metric):
                self.records.setdefault(name, {}).setdefault(test, []).append(observation.value)


def by_variant(run: RunRecord, names: Mapping[str, str]) -> dict[str | None, Measurements]:
    """The measurements of each variant, and under None those of the tests that have no variants."""
    variants = dict.fromkeys(result.spec.variant for result in run.results)
    variants.update(dict.fromkeys(metric.variant for metric in run.metrics))
    measured = {variant: Measurements(variant) for variant in variants}
    for result in run.results:
        measured[result.spec.variant].add(result, names)
    for metric in run.metrics:
        measured[metric.variant].metrics.setdefault(names[metric.key], []).append(metric)
    return measured


@dataclass(frozen=True, eq=False)
class Measure:
    """The pass rate or one metric, with its records on each side. `specs` are those of the new side."""

    name: str
    higher_is_better: bool
    base: Records
    new: Records
    specs: Mapping[str, TestSpec]
    variant: str | None

    @property
    def title(self) -> str:
        return measure_title(self.name, self.variant)

    @cached_property
    def cases(self) -> list[list[str]]:
        """The tests with records on both sides, case by case."""
        return by_case((test for test in self.new if test in self.base), self.specs)

    @cached_property
    def means(self) -> list[tuple[float, float]]:
        """Each case's mean on the base side and on the new one."""
        return [self._means(tests) for tests in self.cases]

    @cached_property
    def differences(self) -> list[float]:
        return [after - before for before, after in self.means]

    @cached_property
    def pass_fail(self) -> bool:
        return all_pass_fail(self.base, self.new)

    def moved(self, better: bool) -> Iterator[str]:
        """The ids of the tests that moved one way. Repeats that only traded places are left out."""
        up = better == self.higher_is_better
        for tests, means in zip(self.cases, self.means, strict=True):
            if _went(up, *means):
                yield from (self.specs[test].id for test in tests if _went(up, *self._means([test])))

    def _means(self, tests: Sequence[str]) -> tuple[float, float]:
        return case_mean(self.base, tests), case_mean(self.new, tests)


def _went(up: bool, base: float, new: float) -> bool:
    return new > base if up else new < base


def pass_rate(base: Measurements, new: Measurements) -> Measure:
    return Measure("pass rate", True, base.passes, new.passes, new.specs, new.variant)


def metric_measure(name: str, base: Measurements, new: Measurements, higher_is_better: bool) -> Measure:
    before, after = base.records.get(name, {}), new.records.get(name, {})
    return Measure(name, higher_is_better, before, after, new.specs, new.variant)


def metric_names(*runs: RunRecord) -> dict[str, str]:
    """The name under which each metric's key is compared.

    The instances that one `@metric` function gives to each file or test are pooled. Two functions whose
    metrics have one name are kept apart, since a gain in one could hide a loss in the other.
    """
    shared = set()
    for run in runs:
        functions = Counter(name for name, _ in {(each.name, _function(each)) for each in run.metrics})
        shared |= {name for name, count in functions.items() if count > 1}
    return {
        metric.key: _function(metric) if metric.name in shared else metric.name
        for run in runs
        for metric in run.metrics
    }


def _function(metric: MetricResult) -> str:
    """A key is `path::function`, then `@` and the file, test or variant that the instance is for."""
    path, separator, rest = metric.key.partition("::")
    return path + separator + rest.partition("@")[0]
