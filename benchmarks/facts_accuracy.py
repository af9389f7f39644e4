"""Fits the weights of the predicates on facts, and reports their accuracy, cross-validated by `group`.

    MERIT_PAIR_CACHE=pairs.db python benchmarks/facts_accuracy.py LABELLED_FOLDER [--fast] [--write]

The first run scores about 4,000 pairs, which takes a quarter of an hour on 2 cores. Later runs use the cache.
`--write` replaces the weights in the package with those fitted on all the rows.
"""

import argparse
import dataclasses
import json
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from merit.judges.local.facts.judging import verdict
from merit.judges.matching import MATCH_PARTS, combine_match
from scipy.optimize import minimize
from scipy.special import expit

from merit.calibration.figures import balanced_accuracy, calibration_error, roc_auc
from merit.calibration.folds import group_folds
from merit.judges.labelled_rows import read_rows
from merit.judges.local.facts import weighing
from merit.judges.local.models.loading import Models

OWN_FILES = [Path(__file__).parent / "rows" / name for name in ("facts.jsonl", "facts_more.jsonl")]
OWN_SOURCES = ("business", "long_answers", "short")
# It counts opinions as unsupported, so it is reported but neither fitted on nor averaged.
REPORTED_ONLY = "begin_wow"
HAS, UNSUPPORTED, CONFLICTING = MATCH_PARTS
MATCHES = "matches_facts"
COMMON = ["bias", "entailed", "contradicted", "length", "claims"]
SUPPORT = [*COMMON, "new_share", "new_number", "new_name", "swapped"]
CONFLICT = [*COMMON, "new_negation"]
STRICT = ["bias", "new_share", "lost_qualifier"]
PENALTY = 0.3
# A false alarm on everyday text loses a user's trust, so it costs more than other errors.
FALSE_ALARM_COST = 2


def parts_of(row):
    names = MATCH_PARTS if row.question.predicate == MATCHES else [row.question.predicate]
    return [dataclasses.replace(row.question, predicate=name) for name in names]


def fit(rows, findings, names, base=None):
    """A logistic model of a claim's fault, from labels on whole answers. Each source and label weighs alike.

    With `base`, the weights are added to those, and are never negative.
    """
    claims = [
        (number, finding.features)
        for number, row in enumerate(rows)
        for part in parts_of(row)[:2]
        for finding in findings[part]
        if finding.features
    ]
    owners = np.array([number for number, _ in claims])
    table = np.array([[features[name] for name in names] for _, features in claims], float)
    offsets = np.array([weighing.weigh(base or {}, features) for _, features in claims])
    kinds = [(row.question.predicate, row.source, row.sound) for row in rows]
    sizes = Counter(kinds)
    worth = np.array([min(60 / sizes[kind], 1.5) for kind in kinds]) * np.isin(range(len(rows)), owners)
    worth *= [FALSE_ALARM_COST if row.sound and row.source == "business" else 1 for row in rows]
    faulty = np.array([not row.sound for row in rows])
    penalty = PENALTY * (np.array(names) != "bias")

    def loss(weights):
        risks = np.exp(weighing.SHARPNESS * (offsets + table @ weights))
        totals = np.bincount(owners, risks, len(rows)) + 1e-30
        odds = np.log(totals) / weighing.SHARPNESS
        slopes = (worth * (expit(odds) - faulty) / totals)[owners] * risks
        value = worth @ (np.logaddexp(0, odds) - faulty * odds) + penalty @ weights**2
        return value, table.T @ slopes + 2 * penalty * weights

    bounds = [(0 if base else None, None)] * len(names)
    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return dict(zip(names, best.round(3).tolist(), strict=True))


def fit_all(rows, findings):
    rows = [row for row in rows if row.source != REPORTED_ONLY]
    kinds = defaultdict(list)
    for row in rows:
        kinds[row.question.predicate == CONFLICTING, row.question.strict].append(row)
    unsupported = fit(kinds[False, False], findings, SUPPORT)
    return {
        "unsupported": unsupported,
        "conflict": fit(kinds[True, False], findings, CONFLICT),
        "strict": fit(kinds[False, True], findings, STRICT, base=unsupported),
    }


def judge(row, findings, weights):
    results = [verdict(part, findings[part], weights) for part in parts_of(row)]
    return combine_match(*results) if row.question.predicate == MATCHES else results[0]


def plain_verdict(row, findings, models):
    """The worst claim at a cut of 0.5, with Merit's reading and first evidence but nothing fitted."""
    pairs = [one.claim.first_pair for part in parts_of(row)[:2] for one in findings[part] if one.features]
    scores = models.entail([pair for pair in pairs if pair[0]])
    faults = scores[:, 2] if row.question.predicate == CONFLICTING else 1 - scores[:, 0]
    return bool((faults > 0.5).any()) == (row.question.predicate in (UNSUPPORTED, CONFLICTING))


def report_accuracy(rows, results, plain):
    print(f"{'predicate':<22}{'source':<18}rows  plain  fitted  AUC    ECE")
    for predicate in (*MATCH_PARTS, MATCHES):
        asked = [row for row in rows if row.question.predicate == predicate]
        public = [row for row in asked if row.source not in (*OWN_SOURCES, REPORTED_ONLY)]
        lines = {}
        for source in dict.fromkeys(row.source for row in asked):
            some = [row for row in asked if row.source == source]
            expected = [row.expected for row in some]
            lines[source] = [
                balanced_accuracy(expected, [plain[row.place] for row in some]),
                balanced_accuracy(expected, [results[row.place].passed for row in some]),
                roc_auc(expected, [results[row.place].score for row in some]),
            ]
            print_line(predicate, source, some, lines[source], results)
        mean = np.mean([lines[source] for source in {row.source for row in public}], axis=0)
        print_line(predicate, "PUBLIC MEAN", public, mean, results)


def print_line(predicate, source, rows, figures, results):
    right = [results[row.place].passed == row.expected for row in rows]
    error = calibration_error(right, [results[row.place].confidence for row in rows])
    shown = "".join(f"{100 * figure:7.1f}" for figure in figures)
    print(f"{predicate:<22}{source:<18}{len(rows):4}{shown}{error:7.3f}")


def report_false_alarms(rows, results):
    for source in OWN_SOURCES:
        faithful = [row for row in rows if row.source == source and row.sound]
        alarms = sum(results[row.place].passed != row.expected for row in faithful)
        print(f"{source}: {alarms} false alarms in {len(faithful)} sound rows")


def report_strictness(rows, findings, weights, results):
    right = [results[row.place].passed == row.expected for row in rows if row.question.strict]
    print(f"strict rows: {sum(right)} right of {len(right)}")
    for predicate in (*MATCH_PARTS, MATCHES):
        parts = [(row, parts_of(row)) for row in rows if row.question.predicate == predicate]
        shares = []
        for strict in (False, True):
            verdicts = [
                [verdict(dataclasses.replace(part, strict=strict), findings[part], weights) for part in some]
                for _, some in parts
            ]
            shares.append(np.mean([(combine_match(*r) if len(r) > 1 else r[0]).passed for r in verdicts]))
        print(f"{predicate} is True on {shares[0]:.0%} of rows, and with strict on {shares[1]:.0%}")


def report_escalation(rows, results):
    print("confidence under   go on   right among those that stay (public rows, then ours)")
    public = [row for row in rows if row.source not in (*OWN_SOURCES, REPORTED_ONLY)]
    for cut in (0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95):
        cells = []
        for some in (public, [row for row in rows if row.source in OWN_SOURCES]):
            stay = [row for row in some if results[row.place].confidence >= cut]
            right = np.mean([results[row.place].passed == row.expected for row in stay])
            cells.append(f"{1 - len(stay) / len(some):8.0%}{right:8.1%}")
        print(f"{cut:<16}", *cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--fast", action="store_true", help="the small model, which takes no second look")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    rows = read_rows([*sorted(options.labelled.glob("*_facts.jsonl")), *OWN_FILES])
    models = Models("fast" if options.fast else None)
    questions = dict.fromkeys(part for row in rows for part in parts_of(row))

    findings = {question: weighing.examine(question, models, {}) for question in questions}
    doubt = {}
    if not options.fast:
        doubt = {"doubt": fit_all(rows, findings)["unsupported"]}
        findings = {question: weighing.examine(question, models, doubt) for question in questions}

    folds = group_folds([row.group for row in rows])
    results = {}
    for held in set(folds):
        weights = fit_all([row for row, fold in zip(rows, folds, strict=True) if fold != held], findings)
        tested = [row for row, fold in zip(rows, folds, strict=True) if fold == held]
        results |= {row.place: judge(row, findings, weights) for row in tested}
    weights = doubt | fit_all(rows, findings)

    report_accuracy(rows, results, {row.place: plain_verdict(row, findings, models) for row in rows})
    report_false_alarms(rows, results)
    report_strictness(rows, findings, weights, results)
    report_escalation(rows, results)
    if options.write:
        file = Path(weighing.__file__).with_name("weights.json")
        fitted = json.loads(file.read_bytes()) | {"fast" if options.fast else "default": weights}
        file.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
