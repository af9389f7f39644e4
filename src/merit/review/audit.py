"""Checks a run's verdicts against labels: how far the judge agrees, and what the rates really are."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from merit import stats
from merit.core.display import counted
from merit.core.errors import UsageError
from merit.core.records.codec import DataError, from_data
from merit.core.records.question import Question, definition_for
from merit.core.records.runs import Estimate, RunRecord
from merit.judges.labelled_rows import Row
from merit.judges.labels import LABEL
from merit.review.ppi import Labelled, corrected_rate
from merit.review.sampling import Draw, Judged, first_of_each_input, judged_verdicts, shuffled

FEWEST_LABELS = 10
# With a larger share of the sample left unlabelled, the labels are a choice and no longer a sample.
_MOST_SKIPPED = 0.25

Labels = Mapping[Question, bool]


@dataclass(frozen=True, slots=True)
class Agreement:
    """The labelled inputs, counted by what the judge said and whether the label agrees."""

    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int

    @property
    def agreed(self) -> int:
        return self.true_positives + self.true_negatives

    @property
    def count(self) -> int:
        return self.agreed + self.false_positives + self.false_negatives

    @property
    def kappa(self) -> float | None:
        """Cohen's kappa. It is undefined if the judge and the labels all give one answer."""
        judged_true = self.true_positives + self.false_positives
        labelled_true = self.true_positives + self.false_negatives
        by_luck = judged_true * labelled_true + (self.count - judged_true) * (self.count - labelled_true)
        if by_luck == self.count**2:
            return None
        return (self.agreed * self.count - by_luck) / (self.count**2 - by_luck)


@dataclass(frozen=True, slots=True)
class Rate:
    """How often a predicate is True, in the whole run or in one variant.

    `labels` and `skipped` count the inputs in the random sample. `refusal` says why `corrected` is None.
    """

    variant: str | None
    verdicts: int
    judged: float
    labels: int
    skipped: int
    corrected: Estimate | None
    refusal: str | None


@dataclass(frozen=True, slots=True)
class PredicateAudit:
    """`asks` is the question that True answers with yes. `rates` has the whole run, then each variant."""

    predicate: str
    asks: str
    agreement: Agreement
    rates: tuple[Rate, ...]


@dataclass(frozen=True, slots=True)
class Audit:
    """`notes` are sentences on the labels that were set aside."""

    predicates: tuple[PredicateAudit, ...]
    notes: tuple[str, ...]


def audit(run: RunRecord, rows: Sequence[Row]) -> Audit:
    """Raises `UsageError` if the run has no verdicts, or if the labels have nothing to do with it."""
    verdicts = judged_verdicts(run)
    samples, notes = _samples(run.info.id, verdicts, rows)
    labels = {row.question: row.expected for row in rows}
    by_predicate: defaultdict[tuple[str, str], list[Judged]] = defaultdict(list)
    for judged in verdicts:
        by_predicate[judged.question.predicate, judged.question.rubric].append(judged)
    predicates = tuple(_predicate_audit(each, labels, samples) for each in by_predicate.values())
    return Audit(predicates, tuple(notes))


def _samples(
    run_id: str, verdicts: Sequence[Judged], rows: Sequence[Row]
) -> tuple[Mapping[Draw, Labels], list[str]]:
    """The labels of each random sample of this run, and notes on the others."""
    asked = {judged.question for judged in verdicts}
    draws = [_draw_of(row) for row in rows]
    runs = {draw.run for draw in draws if draw}
    if runs and run_id not in runs:
        raise UsageError(
            f"these labels were sampled from another run, {min(runs)}, so they cannot correct run {run_id}. "
            f"Name that run, as in `merit review {min(runs)} --labels FILE`, or label a sample of this one"
        )
    if asked.isdisjoint(row.question for row in rows):
        raise UsageError(
            f"no label has the same input as a verdict of run {run_id}; they may be from another run. "
            "To measure a judge on any labelled rows, use `merit judge eval`"
        )
    samples: defaultdict[Draw, dict[Question, bool]] = defaultdict(dict)
    set_aside: defaultdict[str, list[Row]] = defaultdict(list)
    only_agreement = "used for the agreement, but set aside from the corrected rates"
    for row, draw in zip(rows, draws, strict=True):
        if draw and draw.run != run_id:
            use = only_agreement if row.question in asked else "set aside"
            set_aside[f"sampled from another run, {draw.run}, so {use}"].append(row)
        elif row.question not in asked:
            set_aside["no verdict of this run has the same input, so set aside"].append(row)
        elif draw is None:
            set_aside[f"not from a random sample of `merit review`, so {only_agreement}"].append(row)
        elif draw.verdicts != len(verdicts):
            set_aside[f"sampled when the run had {draw.verdicts:,} verdicts, so {only_agreement}"].append(row)
        else:
            samples[draw][row.question] = row.expected
    notes = [
        f"{counted(len(some), 'label')} (the first at {some[0].place}): {cause}."
        for cause, some in set_aside.items()
    ]
    if revised := sum(row.extra.get("revised") is True for row in rows):
        notes.append(f"{counted(revised, 'label')} changed after the judge's verdict was shown.")
    return samples, notes


def _draw_of(row: Row) -> Draw | None:
    if "sample" not in row.extra:
        return None
    try:
        return from_data(Draw, row.extra["sample"])
    except DataError as error:
        raise UsageError(f"{row.place}: `sample` is not as `merit review` wrote it: {error}") from None


def _predicate_audit(
    verdicts: Sequence[Judged], labels: Labels, samples: Mapping[Draw, Labels]
) -> PredicateAudit:
    drawn: set[Judged] = set()
    sampled: dict[Question, bool] = {}
    for draw, sample in samples.items():
        drawn.update(_reached(shuffled(verdicts, draw), sample))
        sampled.update(sample)
    rates = [_rate(None, verdicts, drawn, sampled)]
    for variant in dict.fromkeys(judged.test.variant for judged in verdicts if judged.test.variant):
        own = [judged for judged in verdicts if judged.test.variant == variant]
        rates.append(_rate(variant, own, drawn, sampled))
    question = verdicts[0].question
    asks = question.rubric or definition_for(question).asks
    return PredicateAudit(question.predicate, asks, _agreement(verdicts, labels), tuple(rates))


def _reached(order: Sequence[Judged], labelled: Collection[Question]) -> Sequence[Judged]:
    """The start of the order, up to the last input that got a label."""
    seen = [judged for judged in first_of_each_input(order) if judged.question in labelled]
    return order[: order.index(seen[-1]) + 1] if seen else ()


def _agreement(verdicts: Sequence[Judged], labels: Labels) -> Agreement:
    """A verdict that a label gave is not the judge's, and would always agree."""
    own = first_of_each_input([judged for judged in verdicts if judged.result.judge != LABEL])
    counts = Counter(
        (judged.result.passed, labels[judged.question]) for judged in own if judged.question in labels
    )
    return Agreement(counts[True, True], counts[True, False], counts[False, True], counts[False, False])


def _rate(
    variant: str | None,
    verdicts: Sequence[Judged],
    drawn: Collection[Judged],
    labels: Labels,
) -> Rate:
    sample = [judged for judged in verdicts if judged in drawn]
    rest = [judged.result.passed for judged in verdicts if judged not in drawn]
    inputs = {judged.question for judged in sample}
    labelled, skipped = len(inputs & labels.keys()), len(inputs - labels.keys())
    corrected, refusal = None, None
    if labelled < FEWEST_LABELS:
        refusal = f"too few labels from a random sample: {labelled}, and it takes at least {FEWEST_LABELS}"
    elif skipped > _MOST_SKIPPED * len(inputs):
        refusal = (
            f"{skipped:,} of the first {len(inputs):,} inputs in the sample were skipped or deleted, "
            "so the labels are no random sample; label those too"
        )
    else:
        corrected = _corrected(sample, rest, labels)
    judged_rate = stats.mean([judged.result.passed for judged in verdicts])
    return Rate(variant, len(verdicts), judged_rate, labelled, skipped, corrected, refusal)


def _corrected(sample: Sequence[Judged], rest: Sequence[bool], labels: Labels) -> Estimate:
    """People skip the hard inputs, not random ones. So the interval allows for either answer on those."""
    labelled = [
        Labelled(each.result.passed, labels[each.question]) for each in sample if each.question in labels
    ]
    skipped = [each.result.passed for each in sample if each.question not in labels]
    estimate = corrected_rate(labelled, [*rest, *skipped])
    if not skipped:
        return estimate
    extremes = [
        corrected_rate([*labelled, *(Labelled(judge, label) for judge in skipped)], rest)
        for label in (False, True)
    ]
    ends = [end for each in (estimate, *extremes) for end in each.interval or ()]
    return Estimate(estimate.count, estimate.mean, (min(ends), max(ends)))
