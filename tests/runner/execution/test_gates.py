"""Metrics and their gates, through the real command."""

import json

import pytest

RATE = """
import asyncio
from merit import Case, Metric, iter_cases, metric, metrics

@metric
def accuracy():
    rate = Metric()
    yield rate
    assert rate.mean >= THRESHOLD

@iter_cases(Case(id=f"c{n}", tags={"hard" if n < 4 else "easy"}, metadata={"n": n}) for n in range(10))
async def merit_it(case, accuracy):
    n = case.metadata["n"]
    BEFORE
    with metrics(accuracy, required=False):
        assert n >= 2
"""


def rate(threshold, before="pass"):
    return RATE.replace("THRESHOLD", str(threshold)).replace("BEFORE", before)


def stored(project):
    return json.loads(project.read("run.json"))


def test_a_gate_that_holds_lets_failed_asserts_pass_and_says_how_sure_it_is(project):
    outcome = project.test(rate(0.8))
    assert (outcome.code, outcome.totals) == (0, "10 passed")
    for line in (
        "accuracy: 80.0% (8 of 10), 95% interval 49.0% to 94.3%",
        "gate held",
        "too few cases to be sure",
        "hard  50.0% (2 of 4)",
        "0.0%  merit_it.py::merit_it[c1]",
    ):
        assert line in outcome.out


def test_a_gate_that_fails_fails_the_run(project):
    outcome = project.test(rate(0.99))
    assert outcome.code == 1
    assert "gate FAILED" in outcome.out
    assert "too few cases" not in outcome.out


def test_an_error_is_counted_beside_the_rate_that_it_flatters(project):
    outcome = project.test(rate(0.9, before="1 / (n // 2)"))
    assert outcome.code == 1
    assert "100.0% (8 of 8)" in outcome.out
    assert (
        "2 tests ended in an error, 2 with no record here; counted against it, the rate would be 80.0%"
        in outcome.out
    )


def test_cases_that_skip_before_they_record_are_counted_beside_the_rate(project):
    outcome = project.test("from merit import skip" + rate(0.9, before="n >= 2 or skip('too hard')"))
    assert outcome.code == 0
    assert "left out: 2 tests that failed or skipped with no record here" in outcome.out


@pytest.mark.parametrize(
    ("selection", "code"), [(["-t", "hard"], 1), (["-k", "c1"], 1), (["merit_it.py::merit_it[c5]"], 0)]
)
def test_a_partly_selected_gate_is_not_judged_and_each_test_stands_for_itself(project, selection, code):
    outcome = project.test(rate(2), *selection)
    assert outcome.code == code
    assert "partial" in outcome.out
    assert "gate FAILED" not in outcome.out


def test_a_gate_on_no_records_is_an_error(project):
    outcome = project.test(rate(0, before="return").replace("rate.mean", "rate.sum"))
    assert outcome.code == 1
    assert "no records" in outcome.out


def test_a_failed_assert_is_left_only_to_a_metric_with_a_gate(project):
    outcome = project.test(
        """
        from merit import Metric, metric, metrics

        @metric
        def ungated():
            yield Metric()

        def merit_required(ungated):
            with metrics([ungated]):
                assert True
                assert False
            assert True

        def merit_left(ungated):
            with metrics(ungated, required=False):
                assert False
        """
    )
    assert outcome.totals == "1 failed, 1 error"
    assert "has no gate" in outcome.out
    assert "50.0% (1 of 2)" in outcome.out


def test_under_concurrency_a_record_goes_only_to_the_metrics_of_its_own_test(project):
    outcome = project.test(
        """
        import asyncio
        from merit import Metric, metric, metrics, parametrize

        everyone = asyncio.Barrier(6)

        @metric
        def even():
            yield Metric()

        @metric
        def odd():
            yield Metric()

        @parametrize("n", range(6))
        async def merit_it(n, even, odd):
            with metrics(odd if n % 2 else even):
                await everyone.wait()
                assert n != 3
        """,
        *("--concurrency", "6", "--json", "run.json"),
    )
    assert "even: 100.0% (3 of 3)" in outcome.out
    assert "odd: 66.7% (2 of 3)" in outcome.out
    values = [[each["value"] for each in result["observations"]] for result in stored(project)["results"]]
    assert values == [[True], [True], [True], [False], [True], [True]]


def test_a_metric_may_depend_on_metrics_and_yield_a_final_value(project):
    outcome = project.test(
        """
        from merit import Metric, metric, parametrize

        @metric
        def overall():
            total = Metric()
            yield total
            assert total.raw_values == [2]

        @metric
        def words(overall):
            count = Metric(higher_is_better=False)
            yield count
            overall.add_record(count.mean)
            yield count.max

        @metric
        def doubled(words):
            yield Metric()
            yield words.sum * 2

        @parametrize("n", [1, 3])
        def merit_it(n, words, doubled):
            words.add_record(n)
        """,
        *("--json", "run.json"),
    )
    assert outcome.code == 0, outcome.text
    found = {each["name"]: (each["estimate"]["count"], each["value"]) for each in stored(project)["metrics"]}
    assert found == {"overall": (1, None), "words": (2, 3), "doubled": (0, 8)}


@pytest.mark.parametrize(("scope", "counts"), [("session", [4]), ("suite", [2, 2]), ("case", [1, 1, 1, 1])])
def test_a_metric_lasts_for_its_scope(project, scope, counts):
    project.write(
        "merit_conf.py",
        f"""
        from merit import Metric, metric

        @metric(scope="{scope}")
        def size():
            sizes = Metric()
            yield sizes
            assert sizes.len == {counts[0]}
        """,
    )
    source = "from merit import repeat\n@repeat(2)\ndef merit_it(size):\n    size.add_record(1)\n"
    project.write("merit_other.py", source)
    outcome = project.test(source, "--json", "run.json")
    assert outcome.code == 0, outcome.text
    assert [each["estimate"]["count"] for each in stored(project)["metrics"]] == counts
