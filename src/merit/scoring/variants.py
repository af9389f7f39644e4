"""Sets the variants of a run side by side, each paired against the first."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from merit import stats
from merit.core.display import counted
from merit.core.records.comparison import (
    Change,
    GateState,
    VariantCell,
    VariantColumn,
    VariantRow,
    VariantTable,
)
from merit.core.records.runs import Estimate, MetricResult, RunRecord, Status
from merit.core.records.usage import NO_USAGE
from merit.scoring import pairing
from merit.scoring.pairing import Measure, Measurements
from merit.scoring.significance import paired_changes
from merit.scoring.summary import estimate_of


@dataclass(frozen=True)
class _Pair:
    """One variant's side of a row, lined up with the first variant's. `metrics` are its own instances."""

    measure: Measure
    metrics: Sequence[MetricResult] = ()


def variant_tables(run: RunRecord) -> tuple[VariantTable, ...]:
    """A table for each set of variants that ran the same tests.

    The p-values are corrected for all the comparisons in the run, so more tables bring no more false alarms.
    """
    variant_sets = _variant_sets(run)
    if not variant_sets:
        return ()
    measured = pairing.by_variant(run, pairing.metric_names(run))
    tables = [[measured[name] for name in names] for names in variant_sets]
    rows = [list(_rows(variants)) for variants in tables]
    paired = [pair.measure for table in rows for row in table for pair in row[1:] if pair.measure.cases]
    changes = dict(zip(paired, paired_changes(paired), strict=True))
    return tuple(_table(variants, table, changes) for variants, table in zip(tables, rows, strict=True))


def _variant_sets(run: RunRecord) -> list[list[str]]:
    """Variants belong together if a test function has both. Each set is in the order of collection."""
    by_function: defaultdict[str, set[str]] = defaultdict(set)
    position: dict[str, int] = {}
    for result in run.results:
        if variant := result.spec.variant:
            by_function[pairing.function_id(result.spec)].add(variant)
            position.setdefault(variant, len(position))
    sets: list[set[str]] = []
    for names in by_function.values():
        joined = names.union(*(other for other in sets if other & names))
        sets = [*(other for other in sets if not other & names), joined]
    ordered = [sorted(names, key=position.__getitem__) for names in sets if len(names) > 1]
    return sorted(ordered, key=lambda names: position[names[0]])


def _rows(variants: Sequence[Measurements]) -> Iterator[list[_Pair]]:
    first = variants[0]
    yield [_Pair(pairing.pass_rate(first, variant)) for variant in variants]
    directions = {
        name: instances[0].higher_is_better
        for variant in variants
        for name, instances in variant.metrics.items()
    }
    for name, higher_is_better in directions.items():
        yield [
            _Pair(
                pairing.metric_measure(name, first, variant, higher_is_better), variant.metrics.get(name, ())
            )
            for variant in variants
        ]


def _table(
    variants: Sequence[Measurements], rows: Sequence[Sequence[_Pair]], changes: Mapping[Measure, Change]
) -> VariantTable:
    return VariantTable(
        columns=tuple(map(_column, variants)),
        rows=tuple(_row(pairs, changes) for pairs in rows),
        notes=tuple(note for pairs in rows for note in _notes(pairs)),
    )


def _column(variant: Measurements) -> VariantColumn:
    ran = [result for result in variant.results if result.status is not Status.SKIPPED]
    return VariantColumn(
        name=str(variant.variant),
        tests=len(ran),
        seconds=sum(result.seconds for result in ran),
        usage=sum((result.usage for result in variant.results), NO_USAGE),
        judge_usage=sum((result.judge_usage for result in variant.results), NO_USAGE),
    )


def _row(pairs: Sequence[_Pair], changes: Mapping[Measure, Change]) -> VariantRow:
    pass_fail = all(_is_pass_fail(pair) for pair in pairs)
    cells = (
        VariantCell(_estimate(pair, pass_fail), changes.get(pair.measure), _gate(pair.metrics))
        for pair in pairs
    )
    return VariantRow(pairs[0].measure.name, pass_fail, pairs[0].measure.higher_is_better, tuple(cells))


def _is_pass_fail(pair: _Pair) -> bool:
    if pair.measure.new:
        return pairing.all_pass_fail(pair.measure.new)
    return all(metric.pass_fail for metric in pair.metrics if metric.estimate.count)


def _estimate(pair: _Pair, pass_fail: bool) -> Estimate:
    """The mean over cases, each counted once. A metric that no test recorded in has only its own figure."""
    records = pair.measure.new
    if not records:
        return pair.metrics[0].estimate if len(pair.metrics) == 1 else Estimate(0)
    means = [pairing.case_mean(records, tests) for tests in pairing.by_case(records, pair.measure.specs)]
    if pass_fail:
        return Estimate(len(means), stats.mean(means), stats.clustered_rate_interval(means))
    return estimate_of(means, pair.metrics[0].bounds if pair.metrics else None)


def _gate(metrics: Sequence[MetricResult]) -> GateState | None:
    gates = [gate for metric in metrics for gate in metric.gates]
    if not all(gate.held for gate in gates):
        return "failed"
    if any(metric.gated and metric.partial for metric in metrics):
        return "not judged"
    return "held" if gates else None


def _notes(pairs: Sequence[_Pair]) -> Iterator[str]:
    """A variant that has no record for its hardest cases looks better than it is, so the gap is named."""
    first = pairs[0].measure
    for measure in (pair.measure for pair in pairs[1:]):
        if not measure.cases:
            yield f"`{measure.title}` was not tested: it has no case in common with `{first.variant}`."
        elif unpaired := len(measure.base.keys() ^ measure.new.keys()):
            cases = counted(len(measure.cases), "case")
            yield (
                f"`{measure.title}` is compared with `{first.variant}` on {cases}, "
                f"leaving out {counted(unpaired, 'test')} that only one of them measured."
            )
