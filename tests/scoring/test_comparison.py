import random
from dataclasses import replace

import pytest

from merit.core.errors import UsageError
from merit.core.records.runs import Estimate, Failure, MetricResult, Problem
from merit.core.records.verdicts import PredicateResult, Verdict
from merit.scoring.comparison import compare
from tests.scoring.runs import outcomes, repeats, result, run


def compared(base, new, **options):
    return compare(run(base, "base", lower=options.get("lower", ())), run(new, "new", **options))


def ids(changes):
    return [change.new.spec.id for change in changes]


def test_tests_are_paired_by_id_whatever_their_order():
    base = [*outcomes("ppff"), result("old")]
    new = [result("fresh", "failed"), *reversed(outcomes("pepf"))]
    found = compared(base, new)
    assert (ids(found.regressed_tests), ids(found.fixed_tests)) == (["t1"], ["t2"])
    assert (found.added, found.removed, found.common) == (("fresh",), ("old",), 4)
    assert (found.changes[0].base, found.changes[0].new) == (0.5, 0.5)


@pytest.mark.parametrize(
    ("base", "new", "finding", "p_value"),
    [
        ("p" * 20, "f" * 6 + "p" * 14, "worse", 2 / 64),
        ("f" * 6 + "p" * 14, "p" * 20, "better", 2 / 64),
        ("p" * 20, "f" * 5 + "p" * 15, "no clear change", 2 / 32),
        ("p" * 20, "p" * 20, "no clear change", 1),
        ("p" * 5, "f" * 5, "too few", 2 / 32),
    ],
)
def test_only_a_significant_drop_is_a_regression(base, new, finding, p_value):
    found = compared(outcomes(base), outcomes(new))
    assert (found.changes[0].finding, found.changes[0].p_value) == (finding, pytest.approx(p_value))
    assert found.regressed == (finding == "worse")
    assert any("too few" in note.lower() for note in found.notes) == (new.count("f") == 5)


def test_repeats_of_one_case_count_as_one():
    found = compared(repeats("a", [True] * 50), repeats("a", [False] * 50))
    assert (found.changes[0].pairs, found.changes[0].finding) == (1, "too few")


def test_repeats_that_trade_places_neither_regressed_nor_were_fixed():
    found = compared(repeats("a", [True, False]), repeats("a", [False, True]))
    assert found.regressed_tests == found.fixed_tests == ()


@pytest.mark.parametrize(("lower", "finding"), [((), "better"), (("seconds",), "worse")])
def test_a_metric_is_judged_in_its_own_direction(lower, finding):
    base, new = ([result(f"t{n}", seconds=n * factor) for n in range(1, 13)] for factor in (1.0, 1.5))
    change = compared(base, new, lower=lower).changes[1]
    assert (change.name, change.finding, change.difference) == ("seconds", finding, 3.25)
    assert change.interval == pytest.approx((2.1046, 4.3954), abs=1e-4)


def test_more_metrics_need_more_evidence():
    base, new = ([result(f"t{n}", right=n >= wrong, a=1.0, b=1.0) for n in range(20)] for wrong in (0, 7))
    assert compared(base, new).changes[1].p_value == pytest.approx(4 * 2 / 128)


def test_a_case_that_only_a_metric_saw_go_wrong_is_named():
    base, new = ([result(f"t{n}", right=n >= wrong) for n in range(20)] for wrong in (0, 8))
    found = compared(base, new)
    assert found.regressed
    assert [(each.new.spec.id, each.metrics) for each in found.regressed_tests] == [
        (f"t{n}", ("right",)) for n in range(8)
    ]


def test_one_functions_metrics_are_pooled_but_namesakes_are_not():
    def scored(first, second):
        keys = [(f"a.py::score@t{n}", "b.py::score") for n in range(10)]
        results = [result(f"t{n}", **{own: first, shared: second}) for n, (own, shared) in enumerate(keys)]
        record = run(results)
        return replace(record, metrics=tuple(replace(metric, name="score") for metric in record.metrics))

    changes = compare(scored(True, False), scored(False, True)).changes[1:]
    assert [(each.name, each.finding) for each in changes] == [
        ("a.py::score", "worse"),
        ("b.py::score", "better"),
    ]


def test_a_run_that_was_killed_is_compared_as_far_as_it_got():
    base, new = (
        [result(f"t{n}", right=right) for n in range(count)] for right, count in ((True, 11), (False, 10))
    )
    found = compared(base, new, metrics=(), not_run=("t10",))
    assert (found.changes[1].finding, found.removed) == ("worse", ())
    assert "The new run is unfinished: 1 test did not run." in found.notes


@pytest.mark.parametrize(
    ("new", "options", "note"),
    [
        ([result("t", right=True)], {"judge": "openai:gpt"}, "judges differed (`local`, then `openai:gpt`)"),
        ([result("t", "error", right=None)], {}, "`right` was not tested"),
        ([result("t", "skipped"), result("u", right=True)], {}, "leaves out 1 test, such as `t`"),
        ([result("t", right=True, fast=True)], {}, "`fast` is only in the new run"),
        (
            [result("t", right=True)],
            {"problems": (Problem("a.py", Failure("error", "")),)},
            "first in `a.py`",
        ),
        (
            [result("t", right=True)],
            {"metrics": (MetricResult("right", "right", Estimate(1), False),)},
            "higher_is",
        ),
    ],
)
def test_what_weakens_a_comparison_is_said(new, options, note):
    found = compared([result("t", right=True), result("u", right=True)], new, **options)
    assert note in " ".join(found.notes)


def test_a_judge_that_one_call_chose_is_noticed():
    base, new = (
        [replace(result("t"), verdicts=(Verdict("has_facts", PredicateResult(True, judge=judge)),))]
        for judge in ("first", "second")
    )
    assert "judges differed (`first`, then `second`)" in compared(base, new).notes[0]


@pytest.mark.parametrize("new", [[result("other")], [], outcomes("s")])
def test_runs_with_nothing_to_pair_are_an_error(new):
    with pytest.raises(UsageError, match="nothing to compare"):
        compared(outcomes("p"), new)


def noisy_metrics(draw, difficulty):
    return [
        result(
            f"t{n}",
            "passed" if draw.random() > hard else "failed",
            right=draw.random() > hard,
            grade=draw.randint(1, 5),
            seconds=draw.lognormvariate(hard, 1),
        )
        for n, hard in enumerate(difficulty)
    ]


def repeats_that_move_together(draw, difficulty):
    """Each version of the system happens to suit some cases, so all repeats of a case share its luck."""
    chances = [0.05 if draw.random() < hard else 0.95 for hard in difficulty]
    return [
        each
        for n, p in enumerate(chances)
        for each in repeats(f"t{n}", [draw.random() < p for _ in range(5)])
    ]


@pytest.mark.parametrize(
    ("suite", "cases"), [(noisy_metrics, 10), (noisy_metrics, 40), (repeats_that_move_together, 20)]
)
def test_with_no_real_change_an_alarm_is_raised_at_most_one_time_in_twenty(suite, cases):
    draw, trials = random.Random(8), 500
    alarms = 0
    for _ in range(trials):
        difficulty = [draw.uniform(0.1, 0.7) for _ in range(cases)]
        alarms += compared(suite(draw, difficulty), suite(draw, difficulty)).regressed
    print(f"{suite.__name__}, {cases} cases: {alarms} alarms in {trials} trials")
    assert alarms <= 0.05 * trials


def test_a_real_drop_is_found():
    draw = random.Random(8)
    found = [compared(noisy_metrics(draw, [0.1] * 100), noisy_metrics(draw, [0.35] * 100)) for _ in range(20)]
    assert sum(each.regressed for each in found) >= 19
