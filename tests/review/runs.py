"""Builds a run with verdicts, and labels it as the review page would."""

import json
from dataclasses import replace

from merit.core.records.arguments import row_fields
from merit.core.records.codec import to_data
from merit.core.records.verdicts import PredicateResult, Verdict
from merit.review.sampling import Draw, first_of_each_input, judged_verdicts, shuffled
from tests.scoring.runs import result, run


def verdict(actual, passed=True, predicate="has_facts", judge="scripted", reference="the facts", **fields):
    return Verdict(
        predicate, PredicateResult(passed, message="its reason", judge=judge), actual, reference, **fields
    )


def results_of(verdicts):
    return [replace(result(f"a.py::merit_it[{n}]"), verdicts=(each,)) for n, each in enumerate(verdicts)]


def run_of(verdicts, name="run"):
    return run(results_of(verdicts), name)


def sampled_rows(record, size, truth, seed=0):
    """`truth` gives the right label from an answer."""
    verdicts = judged_verdicts(record)
    draw = Draw(record.info.id, seed, len(verdicts))
    return [
        {**row_fields(each.question), "sample": to_data(draw), "expected": truth(each.question.actual)}
        for each in first_of_each_input(shuffled(verdicts, draw))[:size]
    ]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path
