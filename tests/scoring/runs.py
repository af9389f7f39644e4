"""Builds the records of a run, for the code that reads them."""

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


def run(results, name="run", judge="local", lower=(), **fields):
    keys = dict.fromkeys(key for each in results for key in each.metrics)
    metrics = tuple(MetricResult(key, key, Estimate(0), higher_is_better=key not in lower) for key in keys)
    return RunRecord(RunInfo(name, 0.0, "1", judge), tuple(results), **{"metrics": metrics, **fields})
