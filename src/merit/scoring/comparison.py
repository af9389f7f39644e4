"""Tells a real change between two runs from noise."""

import math
from collections.abc import Iterator, Mapping, Sequence

from merit import stats
from merit.core.display import counted
from merit.core.errors import UsageError
from merit.core.records.comparison import Change, Comparison, Finding, Side, TestChange
from merit.core.records.runs import MetricResult, RunRecord
from merit.core.records.usage import NO_USAGE
from merit.scoring.pairing import Measure, metric_names, metrics_of, pass_rate

_SIGNIFICANCE = 0.05


def compare(base: RunRecord, new: RunRecord) -> Comparison:
    """Pair the two runs' tests by id. Runs with nothing to pair are a `UsageError`."""
    base_ids, new_ids = _selected(base), _selected(new)
    common = len({result.spec.id for result in base.results} & {result.spec.id for result in new.results})
    if not common:
        raise UsageError(
            "the two runs have no finished test in common, so there is nothing to compare; tests are paired "
            f"by id (the base run has {_sample(base)}, and the new one {_sample(new)})"
        )
    names = metric_names(base, new)
    passes, metrics = pass_rate(base, new), metrics_of(base, new, names)
    paired = [measure for measure in (passes, *metrics) if measure.cases]
    if not paired:
        raise UsageError(
            "each test that the two runs have in common was skipped or expected to fail in one of them, "
            "so there is nothing to compare"
        )
    differences = [[after - before for before, after in measure.means] for measure in paired]
    p_values = stats.holm([stats.paired_p_value(each) for each in differences])
    # If n cases all move one way, p is 2 / 2**n before it is corrected.
    fewest = math.ceil(math.log2(2 * len(paired) / _SIGNIFICANCE))
    changes = tuple(_change(*each, fewest) for each in zip(paired, differences, p_values, strict=True))
    by_name = [{names[metric.key]: metric for metric in run.metrics} for run in (base, new)]
    return Comparison(
        base=_side(base),
        new=_side(new),
        common=common,
        changes=changes,
        broke=_moved(base, new, passes, metrics, better=False),
        mended=_moved(base, new, passes, metrics, better=True),
        added=tuple(test for test in new_ids if test not in base_ids),
        removed=tuple(test for test in base_ids if test not in new_ids),
        notes=(
            *_run_notes(base, new),
            *(note for change in changes for note in _size_notes(change, fewest)),
            *_lost_notes(passes, "ran in the base run and is now skipped or expected to fail"),
            *(note for measure in metrics for note in _metric_notes(measure, *by_name)),
        ),
    )


def _selected(run: RunRecord) -> dict[str, None]:
    return dict.fromkeys([*(result.spec.id for result in run.results), *run.not_run])


def _sample(run: RunRecord) -> str:
    return f"{len(run.results):,}, such as `{run.results[0].spec.id}`" if run.results else "none"


def _side(run: RunRecord) -> Side:
    usage = sum((result.usage for result in run.results), NO_USAGE)
    judge_usage = sum((result.judge_usage for result in run.results), NO_USAGE)
    return Side(run.info, run.seconds, usage, judge_usage, len(run.not_run))


def _change(measure: Measure, differences: Sequence[float], p_value: float, fewest: int) -> Change:
    gains = [difference if measure.higher_is_better else -difference for difference in differences]
    finding: Finding = "too few" if len(gains) < fewest else "no clear change"
    if p_value <= _SIGNIFICANCE:
        finding = "better" if math.fsum(gains) > 0 else "worse"
    interval = None
    if measure.pass_fail:
        interval = stats.paired_rate_interval(differences)
    elif len(differences) > 1:
        interval = stats.t_interval(differences)
    return Change(
        name=measure.name,
        pairs=len(gains),
        base=stats.mean([before for before, _ in measure.means]),
        new=stats.mean([after for _, after in measure.means]),
        interval=interval,
        p_value=p_value,
        finding=finding,
        worse=sum(gain < 0 for gain in gains),
        better=sum(gain > 0 for gain in gains),
        pass_fail=measure.pass_fail,
        higher_is_better=measure.higher_is_better,
    )


def _moved(
    base: RunRecord, new: RunRecord, passes: Measure, metrics: Sequence[Measure], better: bool
) -> tuple[TestChange, ...]:
    """Under `required=False` a test passes whatever its asserts find, so a rate that moved counts too."""
    names: dict[str, tuple[str, ...]] = {}
    for measure in metrics:
        for test in measure.moved(better) if measure.pass_fail else ():
            names[test] = (*names.get(test, ()), measure.name)
    names.update(dict.fromkeys(passes.moved(better), ()))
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
        yield f"Too few cases to tell for `{change.name}`: it has {change.pairs}, and needs {fewest}."
    elif change.finding == "no clear change" and change.better < change.worse < fewest:
        yield (
            f"`{change.name}` got worse in {counted(change.worse, 'case')}: too few to tell from noise, "
            f"which takes at least {fewest}."
        )


def _lost_notes(measure: Measure, cause: str) -> Iterator[str]:
    lost = [test for test in measure.base if test in measure.specs and test not in measure.new]
    if lost:
        yield f"`{measure.name}` leaves out {counted(len(lost), 'test')}, such as `{lost[0]}`, which {cause}."


def _metric_notes(
    measure: Measure, base: Mapping[str, MetricResult], new: Mapping[str, MetricResult]
) -> Iterator[str]:
    before, after = base.get(measure.name), new.get(measure.name)
    if before and after and before.higher_is_better != after.higher_is_better:
        yield f"`{measure.name}` changed its `higher_is_better`; the new run's is used."
    if measure.cases:
        yield from _lost_notes(measure, "had a record in the base run and now has none")
    elif before and after:
        first, second = (each.estimate.mean if each.value is None else each.value for each in (before, after))
        moved = "" if first is None or second is None else f" It went from {first:.4g} to {second:.4g}."
        yield f"`{measure.name}` was not tested: no test has a record of it in both runs.{moved}"
    else:
        yield f"`{measure.name}` is only in the {'base' if before else 'new'} run."
