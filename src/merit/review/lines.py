"""What `merit review --labels` prints."""

from collections.abc import Iterator

import click

from merit.core.display import counted, one_line
from merit.reports.figures import interval_text
from merit.review.audit import Agreement, Audit, Rate


def audit_lines(audit: Audit) -> Iterator[str]:
    for predicate in audit.predicates:
        yield f"{click.style(one_line(predicate.predicate), bold=True)}: {one_line(predicate.asks)}"
        yield from _agreement(predicate.agreement)
        for rate in predicate.rates:
            yield from _rate(rate)
        yield ""
    for note in audit.notes:
        yield click.style(one_line(note, 1000), fg="yellow")


def _agreement(agreement: Agreement) -> Iterator[str]:
    if not agreement.count:
        yield "  agreement: no verdict of the judge has a label"
        return
    kappa = "undefined, as every answer is the same" if agreement.kappa is None else f"{agreement.kappa:.2f}"
    yield f"  agreement: {_share(agreement.agreed, agreement.count)}, kappa {kappa}"
    labelled_true = agreement.true_positives + agreement.false_negatives
    labelled_false = agreement.count - labelled_true
    false_positives = _share(agreement.false_positives, labelled_false, "False")
    false_negatives = _share(agreement.false_negatives, labelled_true, "True")
    yield f"    false positives: the judge said True on {false_positives}"
    yield f"    false negatives: the judge said False on {false_negatives}"


def _share(part: int, whole: int, label: str = "") -> str:
    labels = f"{whole:,} labelled {label}" if label else counted(whole, "label")
    return f"{part:,} of {labels} ({part / whole:.1%})" if whole else f"0 of {labels}"


def _rate(rate: Rate) -> Iterator[str]:
    where = f"in {one_line(rate.variant)}" if rate.variant else "in the run"
    yield f"  True {where}: {rate.judged:.1%} of {counted(rate.verdicts, 'verdict')}"
    corrected = rate.corrected
    if corrected is None or corrected.interval is None:
        yield click.style(f"    not corrected: {rate.refusal}", fg="yellow")
        return
    figures = f"corrected: {corrected.mean:.1%}, 95% interval {interval_text(corrected.interval, True)}"
    line = f"    {click.style(figures, bold=True)}, from {counted(rate.labels, 'label')}"
    if rate.skipped:
        line += f"; the interval allows for either answer on the {rate.skipped:,} skipped"
    yield line
