"""Builds the records of a run, for the code that reads them."""

from dataclasses import replace

from merit.core.records import runs as records
from merit.core.records.runs import Estimate, Group, MetricResult, Observation, RunInfo, RunRecord, Status


def result(name, status="passed", groups=(), tags=(), failures=(), **recorded):
    """A test's result. Each other keyword is a metric's key, with the record that the test made."""
    spec = records.TestSpec(name, "merit_it.py", 1, "merit_it", case_tags=tags, groups=groups)
    observations = tuple(Observation(key, value) for key, value in recorded.items() if value is not None)
    return records.TestResult(
        spec, Status(status), failures=failures, metrics=tuple(recorded), observations=observations
    )


def repeats(name, outcomes, min_passes=1):
    group = Group(name, "repeats", len(outcomes), min_passes)
    return [result(f"{name}[{n}]", "passed" if ok else "failed", (group,)) for n, ok in enumerate(outcomes)]


def outcomes(text):
    """Tests `t0`, `t1` and so on, from a letter for each: passed, failed, error or skipped."""
    statuses = {"p": "passed", "f": "failed", "e": "error", "s": "skipped"}
    return [result(f"t{number}", statuses[letter]) for number, letter in enumerate(text)]


def variant(name, results):
    """The same results as those of one variant, with ids and metric keys of their own."""
    return [_of_variant(name, each) for each in results]


def _of_variant(name, each):
    groups = tuple(replace(group, id=f"{group.id}[{name}]") for group in each.spec.groups)
    spec = replace(
        each.spec, id=f"{each.spec.id}[{name}]", groups=groups, variant=name, shared_id=each.spec.id
    )
    observations = tuple(Observation(f"a.py::{seen.metric}@{name}", seen.value) for seen in each.observations)
    keys = tuple(f"a.py::{key}@{name}" for key in each.metrics)
    return replace(each, spec=spec, metrics=keys, observations=observations)


def _metric(key, lower, variant):
    name = key.removeprefix("a.py::").partition("@")[0] if variant else key
    return MetricResult(key, name, Estimate(0), higher_is_better=name not in lower, variant=variant)


def run(results, name="run", judge="local", lower=(), **fields):
    keys = {key: each.spec.variant for each in results for key in each.metrics}
    metrics = tuple(_metric(key, lower, variant) for key, variant in keys.items())
    return RunRecord(RunInfo(name, 0.0, "1", judge), tuple(results), **{"metrics": metrics, **fields})
