import random
from dataclasses import replace

import click
import numpy as np
import pytest
from scipy import stats as scipy

from merit import stats
from merit.core.records.runs import Estimate, Gate, MetricResult
from merit.core.records.usage import Usage
from merit.reports.variant_lines import variant_conclusions, variant_lines
from merit.scoring.comparison import compare
from merit.scoring.variants import variant_tables
from tests.scoring.runs import repeats, result, run, variant


def cases(letters, function="a.py::merit_it"):
    statuses = {"p": "passed", "f": "failed", "s": "skipped"}
    return [result(f"{function}[{n}]", statuses[letter]) for n, letter in enumerate(letters)]


def scored(**columns):
    rows = zip(*columns.values(), strict=True)
    return [
        result(f"a.py::merit_it[{n}]", **dict(zip(columns, row, strict=True))) for n, row in enumerate(rows)
    ]


def side_by_side(lower=(), **variants):
    return run([each for name, results in variants.items() for each in variant(name, results)], lower=lower)


def table_of(**variants):
    (table,) = variant_tables(side_by_side(**variants))
    return table


def printed(record):
    return [click.unstyle(line) for line in variant_lines(record)]


def test_each_variant_is_paired_against_the_first_and_corrected_for_the_comparisons():
    table = table_of(old=cases("f" * 8 + "p" * 12), new=cases("p" * 20), same=cases("f" * 8 + "p" * 12))
    first, better, same = table.rows[0].cells
    assert [column.name for column in table.columns] == ["old", "new", "same"]
    assert (first.estimate, first.change) == (
        Estimate(20, 0.6, pytest.approx(stats.wilson_interval(12, 20))),
        None,
    )
    assert (better.change.finding, better.change.p_value) == ("better", pytest.approx(2 * 2 / 2**8))
    assert same.change.finding == "no clear change"
    assert variant_conclusions(table) == [
        "`new` is significantly better than `old` in `pass rate`.",
        "No clear difference between `same` and `old`. "
        "It would take about 190 cases to tell a difference of 5.0 pts in `pass rate`.",
    ]


def test_a_trade_off_is_told_both_ways():
    quick, slow = (
        scored(right=[False] * 12, seconds=[1.0] * 12),
        scored(right=[True] * 12, seconds=[2.0] * 12),
    )
    table = table_of(quick=quick, slow=slow, lower=("seconds",))
    assert [(row.name, row.pass_fail) for row in table.rows[1:]] == [("right", True), ("seconds", False)]
    assert variant_conclusions(table) == [
        "`slow` is significantly better than `quick` in `right`, and worse than `quick` in `seconds`."
    ]


def test_repeats_count_as_one_case():
    table = table_of(a=repeats("a.py::merit_it", [True] * 30), b=repeats("a.py::merit_it", [False] * 30))
    assert [cell.estimate.count for cell in table.rows[0].cells] == [1, 1]
    assert variant_conclusions(table)[0].startswith("Too few cases to tell `b` from `a`.")


def test_cases_that_one_variant_lacks_are_named():
    table = table_of(a=cases("pppp"), b=cases("ppss"), c=cases("ssss"))
    assert table.notes == (
        "`pass rate [b]` is compared with `a` on 2 cases, "
        "leaving out 2 tests that only one of them measured.",
        "`pass rate [c]` was not tested: it has no case in common with `a`.",
    )
    assert table.rows[0].cells[2].estimate == Estimate(0)


def test_unrelated_variants_get_tables_of_their_own():
    models, prompts = cases("pf"), cases("pf", "a.py::merit_other")
    record = side_by_side(small=models, terse=prompts, large=models, polite=prompts)
    names = [[column.name for column in table.columns] for table in variant_tables(record)]
    assert names == [["small", "large"], ["terse", "polite"]]


@pytest.mark.parametrize("record", [run(cases("pf")), side_by_side(alone=cases("pf")), run([])])
def test_with_nothing_to_set_side_by_side_there_is_no_table(record):
    assert (variant_tables(record), variant_lines(record)) == ((), [])


def test_gates_bounds_and_metrics_with_no_test_records_reach_the_table():
    record = side_by_side(a=scored(recall=[1.0, 1.0, 0.5]), b=scored(recall=[1.0, 0.0, 0.5]))
    held, failed = (
        replace(metric, bounds=(0, 1), gates=(Gate("", metric.variant == "a"),)) for metric in record.metrics
    )
    derived = MetricResult("a.py::f1@b", "f1", Estimate(1, 0.4), variant="b", gated=True, partial=True)
    (table,) = variant_tables(replace(record, metrics=(held, failed, derived)))
    _, recall, f1 = table.rows
    assert [(cell.gate, cell.estimate.interval[1]) for cell in recall.cells] == [("held", 1), ("failed", 1)]
    assert (f1.pass_fail, f1.cells[1].estimate.mean, f1.cells[1].gate) == (False, 0.4, "not judged")


def test_the_terminal_has_a_column_for_each_variant_with_cost_and_time():
    paid = [replace(each, seconds=0.5, usage=Usage(10, 5, 0, 1, 0.001)) for each in cases("p" * 10)]
    lines = [" ".join(line.split()) for line in printed(side_by_side(a=cases("f" * 7 + "ppp"), b=paid))]
    assert lines[1:] == [
        "a b",
        "pass rate 30.0% 100.0%",
        "95% interval 10.8% to 60.3% 72.2% to 100.0%",
        "difference +70.0 pts, p 0.016",
        "finding better",
        "tests 10 10",
        "time per test 0.00s 0.50s",
        "cost not measured $0.0100 (150 tokens)",
        "`b` is significantly better than `a` in `pass rate`.",
    ]


def test_a_wide_table_continues_below_and_names_stay_text():
    lines = printed(side_by_side(**{f"model\x1b[2J{n}": cases("pf" * 6) for n in range(9)}))
    table = [line for line in lines if "`" not in line]
    assert max(map(len, table)) <= 120
    assert "".join(table).count("model\\x1b[2J") == 9


@pytest.mark.parametrize(("gained", "lost"), [(3, 0), (6, 2), (12, 8)])
def test_the_cases_needed_find_the_difference_about_four_times_in_five(gained, lost):
    same = "p" * (40 - gained - lost)
    table = table_of(a=cases("f" * gained + "p" * lost + same), b=cases("p" * gained + "f" * lost + same))
    needed = table.rows[0].cells[1].change.needed
    shares = np.array([gained, lost, len(same)]) / 40
    ups, downs, _ = np.random.default_rng(5).multinomial(needed.cases, shares, 5000).T
    assert needed.difference == pytest.approx((gained - lost) / 40)
    assert 0.72 <= np.mean(2 * scipy.binom.cdf(downs, ups + downs, 0.5) <= 0.05) <= 0.9


@pytest.mark.parametrize("size", [12, 40])
def test_four_equal_variants_are_told_apart_at_most_one_time_in_twenty(size):
    draw, trials, alarms = random.Random(4), 400, 0
    for _ in range(trials):
        difficulty = [draw.uniform(0.1, 0.7) for _ in range(size)]
        variants = {
            name: [
                result(
                    f"a.py::merit_it[{n}]",
                    "passed" if draw.random() > hard else "failed",
                    right=draw.random() > hard,
                    seconds=draw.lognormvariate(hard, 1),
                )
                for n, hard in enumerate(difficulty)
            ]
            for name in "abcd"
        }
        alarms += any("significantly" in each for each in variant_conclusions(table_of(**variants)))
    print(f"{size} cases: {alarms} alarms in {trials} runs")
    assert alarms <= 0.05 * trials


def test_between_runs_a_gain_in_one_variant_hides_no_loss_in_another():
    good, bad = scored(right=[True] * 10), scored(right=[False] * 10)
    found = compare(side_by_side(a=good, b=bad, gone=good), side_by_side(a=bad, b=good))
    assert {change.title: change.finding for change in found.changes} == {
        "pass rate [a]": "no clear change",
        "pass rate [b]": "no clear change",
        "right [a]": "worse",
        "right [b]": "better",
    }
    assert found.regressed_tests[0].new.spec.id == "a.py::merit_it[0][a]"
    assert "`gone` is only in the base run." in found.notes
