"""Tells a real change between two runs from noise."""

from collections.abc import Iterator, Sequence

from merit.core.display import counted
from merit.core.errors import UsageError
from merit.core.records.comparison import Change, Comparison, Side, TestChange
from merit.core.records.runs import MetricResult, RunRecord
from merit.core.records.usage import NO_USAGE
from merit.scoring.pairing import Measure, Measurements, by_variant, metric_measure, metric_names, pass_rate
from merit.scoring.significance import fewest_cases, paired_changes


def compare(base: RunRecord, new: RunRecord) -> Comparison:
    """Pair the two runs' tests by id, each variant with itself. With nothing to pair, a `UsageError`."""
    base_ids, new_ids = _selected(base), _selected(new)
    common = len({result.spec.id for result in base.results} & {result.spec.id for result in new.results})
    if not common:
        raise UsageError(
            "the two runs have no finished test in common, so there is nothing to compare; tests are paired "
            f"by id (the base run has {_sample(base)}, and the new one {_sample(new)})"
        )
    pass_rates, metrics, measure_notes = _measures(base, new)
    paired = [measure for measure in (*pass_rates, *metrics) if measure.cases]
    if not paired:
        raise UsageError(
            "each test that the two runs have in common was skipped or expected to fail in one of them, "
            "so there is nothing to compare"
        )
    changes = tuple(paired_changes(paired))
    size_notes = [note for change in changes for note in _size_notes(change, fewest_cases(len(changes)))]
    return Comparison(
        base=_side(base),
        new=_side(new),
        common=common,
        changes=changes,
        regressed_tests=_moved(base, new, pass_rates, metrics, better=False),
        fixed_tests=_moved(base, new, pass_rates, metrics, better=True),
        added=tuple(test for test in new_ids if test not in base_ids),
        removed=tuple(test for test in base_ids if test not in new_ids),
        notes=(*_run_notes(base, new), *size_notes, *measure_notes),
    )


def _measures(base: RunRecord, new: RunRecord) -> tuple[list[Measure], list[Measure], list[str]]:
    """The pass rate of each variant, its metrics, and notes on what they leave out."""
    names = metric_names(base, new)
    base_variants, new_variants = by_variant(base, names), by_variant(new, names)
    pass_rates, metrics, notes = [], [], []
    for variant in {**base_variants, **new_variants}:
        if variant and (variant in base_variants) != (variant in new_variants):
            notes.append(_only_in_one(variant, variant in base_variants))
            continue
        before = base_variants.get(variant, Measurements(variant))
        after = new_variants.get(variant, Measurements(variant))
        pass_rates.append(pass_rate(before, after))
        notes += _lost_notes(pass_rates[-1], "ran in the base run and is now skipped or expected to fail")
        # A run that was cut short has records, but may lack the list of metrics.
        for name, instances in {**before.metrics, **after.metrics}.items():
            metrics.append(metric_measure(name, before, after, instances[-1].higher_is_better))
            notes += _metric_notes(metrics[-1], before, after)
    return pass_rates, metrics, notes


def _selected(run: RunRecord) -> dict[str, None]:
    return dict.fromkeys([*(result.spec.id for result in run.results), *run.not_run])


def _sample(run: RunRecord) -> str:
    return f"{len(run.results):,}, such as `{run.results[0].spec.id}`" if run.results else "none"


def _side(run: RunRecord) -> Side:
    usage = sum((result.usage for result in run.results), NO_USAGE)
    judge_usage = sum((result.judge_usage for result in run.results), NO_USAGE)
    return Side(run.info, run.seconds, usage, judge_usage, len(run.not_run))


def _moved(
    base: RunRecord, new: RunRecord, pass_rates: Sequence[Measure], metrics: Sequence[Measure], better: bool
) -> tuple[TestChange, ...]:
    """Under `required=False` a test passes whatever its asserts find, so a rate that moved counts too."""
    names: dict[str, tuple[str, ...]] = {}
    for measure in metrics:
        for test in measure.moved(better) if measure.pass_fail else ():
            names[test] = (*names.get(test, ()), measure.name)
    for measure in pass_rates:
        names.update(dict.fromkeys(measure.moved(better), ()))
    before = {result.spec.id: result for result in base.results}
    return tuple(
        TestChange(before[result.spec.id], result, names[result.spec.id])
        for result in new.results
        if result.spec.id in names
    )


def _run_notes(base: RunRecord, new: RunRecord) -> Iterator[str]:
    if base.info.id == new.info.id and base.info.started == new.info.started:
        yield "Both sides are the same run."
    if judges := _differing_judges(base, new):
        yield (
            f"The judges differed (`{judges[0]}`, then `{judges[1]}`), "
            "so a change may be the judge's and not the system's."
        )
    listed = {metric.key for run in (base, new) for metric in run.metrics}
    for side, run in (("base", base), ("new", new)):
        if any(seen.metric not in listed for result in run.results for seen in result.observations):
            yield f"The {side} run ended before it summed up its metrics, so some records are left out."
        if run.not_run:
            yield f"The {side} run is unfinished: {counted(len(run.not_run), 'test')} did not run."
        if run.problems:
            yield (
                f"The {side} run had {counted(len(run.problems), 'error')} outside its tests, the first in "
                f"`{run.problems[0].where}`, so tests may be missing from it."
            )


def _differing_judges(base: RunRecord, new: RunRecord) -> tuple[str, str] | None:
    """The runs' own judges or, since a call may choose another with `judge=`, those of one test."""
    if base.info.judge != new.info.judge:
        return base.info.judge, new.info.judge
    before, after = _judges_by_test(base), _judges_by_test(new)
    for test, judges in after.items():
        if judges.isdisjoint(before.get(test, judges)):
            return min(before[test]), min(judges)
    return None


def _judges_by_test(run: RunRecord) -> dict[str, set[str]]:
    return {
        result.spec.id: judges
        for result in run.results
        if (judges := {verdict.result.judge for verdict in result.verdicts if verdict.result.judge})
    }


def _size_notes(change: Change, fewest: int) -> Iterator[str]:
    if change.finding == "too few":
        yield f"Too few cases to tell for `{change.title}`: it has {change.pairs}, and needs {fewest}."
    elif change.finding == "no clear change" and change.better < change.worse < fewest:
        yield (
            f"`{change.title}` got worse in {counted(change.worse, 'case')}: too few to tell from noise, "
            f"which takes at least {fewest}."
        )


def _lost_notes(measure: Measure, cause: str) -> Iterator[str]:
    lost = [test for test in measure.base if test in measure.specs and test not in measure.new]
    if lost:
        count, example = counted(len(lost), "test"), measure.specs[lost[0]].id
        yield f"`{measure.title}` leaves out {count}, such as `{example}`, which {cause}."


def _metric_notes(measure: Measure, base: Measurements, new: Measurements) -> Iterator[str]:
    before, after = base.metrics.get(measure.name), new.metrics.get(measure.name)
    if before and after and before[-1].higher_is_better != after[-1].higher_is_better:
        yield f"`{measure.title}` changed its `higher_is_better`; the new run's is used."
    if measure.cases:
        yield from _lost_notes(measure, "had a record in the base run and now has none")
    elif before and after:
        note = f"`{measure.title}` was not tested: no test has a record of it in both runs."
        first, second = _final_figure(before[-1]), _final_figure(after[-1])
        if first is not None and second is not None:
            note += f" It went from {first:.4g} to {second:.4g}."
        yield note
    else:
        yield _only_in_one(measure.title, bool(before))


def _final_figure(metric: MetricResult) -> float | None:
    return metric.estimate.mean if metric.value is None else metric.value


def _only_in_one(title: str, in_base: bool) -> str:
    return f"`{title}` is only in the {'base' if in_base else 'new'} run."
