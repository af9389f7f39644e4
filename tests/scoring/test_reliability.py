from dataclasses import replace

import click
import pytest

from merit import stats
from merit.core.records.runs import Status
from merit.reports.metric_lines import group_lines, shown_tries
from merit.scoring.reliability import reliability
from tests.scoring.runs import outcomes, repeats, run, variant


def tried(*cases, function="a[b].py::merit_it"):
    """Each case is a text with a letter for each try: passed or failed."""
    return [
        each
        for number, letters in enumerate(cases)
        for each in repeats(f"{function}[case{number}]", [letter == "p" for letter in letters])
    ]


def means(found):
    return [(tries.k, tries.all_pass.mean, tries.any_pass.mean) for tries in found.tries]


def test_three_passes_of_four_give_the_unbiased_figures():
    (found,) = reliability(run(tried("ppfp")))
    assert means(found) == [(1, 0.75, 0.75), (2, 0.5, 1), (3, 0.25, 1), (4, 0, 1)]
    assert found.tries[0].all_pass.interval is None


def test_a_function_is_the_mean_over_its_cases():
    first, second = reliability(run([*tried("pp", "pf", "ff", "pp"), *tried("pf", function="b.py::other")]))
    assert (first.function, first.cases, second.function) == ("a[b].py::merit_it", 4, "b.py::other")
    assert means(first) == [(1, 0.625, 0.625), (2, 0.5, 0.75)]


@pytest.mark.parametrize("tries", [2, 50])
def test_more_tries_of_the_same_cases_do_not_narrow_the_interval_as_more_cases_would(tries):
    (found,) = reliability(run(tried(*["p" * tries] * 7, *["f" * tries] * 3)))
    assert found.tries[0].all_pass.interval == pytest.approx(stats.wilson_interval(7, 10))


def test_an_error_is_a_failed_try_and_a_skip_is_none():
    results = tried("ppp", "ppp")
    results[0] = replace(results[0], status=Status.ERROR)
    results[3] = replace(results[3], status=Status.SKIPPED)
    (found,) = reliability(run(results))
    assert [(tries.all_pass.count, tries.all_pass.mean) for tries in found.tries] == [
        (2, pytest.approx(5 / 6)),
        (2, pytest.approx(2 / 3)),
        (1, 0),
    ]
    assert "only 1 case had 3 tries" in group_lines(run(results))[-1]


def test_variants_are_kept_apart():
    found = reliability(run([*variant("m=a", tried("pp")), *variant("m=b", tried("ff"))]))
    assert [(each.variant, each.tries[1].all_pass.mean) for each in found] == [("m=a", 1), ("m=b", 0)]


def test_tests_that_ran_once_have_no_entry():
    assert reliability(run([*outcomes("pf"), *tried("p", "f")])) == ()


def test_a_long_list_of_tries_is_thinned_for_show():
    (found,) = reliability(run(tried("pf" * 60)))
    assert [tries.k for tries in shown_tries(found)] == [*range(1, 11), 20, 50, 100, 120]


def test_the_summary_gives_each_k_with_its_interval():
    lines = [
        " ".join(click.unstyle(line).split()) for line in group_lines(run(tried("pp", "pf", "ff", "pp")))
    ]
    assert "a[b].py::merit_it: 4 cases, with 95% intervals" in lines
    assert "pass^2 50.0% (15.0% to 85.0%) pass@2 75.0% (30.1% to 95.4%)" in lines
