"""The part of the page above the tests: the outcome, metrics and rates."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from merit.core.records.runs import Estimate, Failure, Gate, MetricResult, Problem, Status
from merit.core.records.verdicts import PredicateResult
from merit.reports.json_file import read_json
from merit.store.rows import RunSummary
from tests.browser import chromium_only
from tests.reports.html.reading import labelled, listed, text_of
from tests.reports.samples import caught, unsupported, with_unchecked
from tests.scoring import runs
from tests.store.sample import result, run_of

GREEN = "rgb(19, 108, 62)"


def style(locator, name):
    return locator.evaluate("(each, name) => getComputedStyle(each)[name]", name)


def test_the_heading_of_a_run_that_passed_says_that_it_got_worse(show):
    base, new = (
        runs.run([runs.result(f"t{n}", accuracy=n >= wrong) for n in range(30)]) for wrong in (0, 10)
    )
    heading = show(replace(new, exit_code=0), base=base).locator("h1")
    assert heading.inner_text() == "Passed, but significantly worse"
    assert style(heading, "color") != GREEN


def test_the_heading_says_that_a_gate_was_not_judged(show):
    metric = MetricResult("k", "accuracy", Estimate(1, 1.0), partial=True, gated=True)
    page = show(run_of(result("a"), metrics=(metric,)))
    assert page.locator("h1").inner_text() == "Passed, but 1 gate not judged"
    assert style(page.locator("h1"), "color") != GREEN
    assert "the gate of accuracy" in text_of(page.locator("header"))


def test_the_counts_add_up_and_a_run_that_only_a_gate_failed_looks_failed(show):
    missed = [result(f"m{n}", failures=(caught(kind="measured"),)) for n in range(2)]
    record = run_of(*missed, *(result(f"p{n}") for n in range(4)), exit_code=1)
    earlier = RunSummary(record.info, "finished", {Status.PASSED: 6}, 0, 0, (), 1.0, 0)
    page = show(record, [earlier])
    assert text_of(page.locator("#totals")) == "6 tests 4 passed 2 passed but missed a check"
    before, now = (style(bar, "fill") for bar in page.locator(".recent rect").all())
    assert (before, now) == (GREEN, style(page.locator("h1"), "color"))
    page.get_by_role("link", name="4 passed").click()
    expect(page.locator("#list .test")).to_have_count(4)


def test_a_failed_gate_shows_the_value_that_failed_and_every_figure_has_a_label(show, project):
    source = """
        from merit import Metric, metric

        @metric
        def latency():
            s = Metric(higher_is_better=False)
            yield s
            assert s.p95 < 2, "too slow"

        def merit_answers(latency):
            for seconds in [0.5] * 18 + [5.5] * 2:
                latency.add_record(seconds)
    """
    project.test(source, "--json", "run.json")
    card = show(read_json(project.root / "run.json")).locator(".metric")
    assert labelled(card.locator(".facts")) == [
        ("s.p95", "5.5"),
        ("Mean", "1"),
        ("95% interval", "0.2797 to 1.72"),
        ("Records", "20"),
    ]
    assert card.locator(".figure").all_text_contents() == ["5.5"]
    assert "too slow" in card.inner_text()


def test_a_metric_of_each_test_is_one_card_with_its_failures_first(show):
    def own_metric(number, test):
        value = 9.0 if number == 2500 else 1.0
        failure = Failure("assert", "assert 9.0 < 2", details="  where m.mean = 9.0") if value > 2 else None
        gate = Gate("m.mean < 2", value < 2, 2, failure)
        return MetricResult(f"merit_shop.py::cost@{test.spec.id}", "cost", Estimate(1, value), gates=(gate,))

    tests = [result(f"t[{number}]") for number in range(3000)]
    metrics = (MetricResult("merit_shop.py::calm", "calm", Estimate(0)), *map(own_metric, range(3000), tests))
    page = show(run_of(*tests, metrics=metrics, exit_code=1))
    pooled, _ = page.locator(".metric").all()
    assert "gate failed in 1 of 3,000 tests m.mean < 2 merit_shop.py::t[2500] m.mean = 9" in text_of(pooled)
    assert labelled(pooled.locator(".facts")) == [("Mean", "1.003"), ("Records", "3,000")]
    assert listed(page) == ["t[2500]"]
    assert "the gate of cost failed" in text_of(page.locator(".cause"))


def test_plain_asserts_have_a_pass_rate_by_tag_with_the_worst_first(show):
    outcomes = {"hours": "ppp", "billing": "pffs", "parts": "ppf"}
    tests = [
        replace(test, spec=replace(test.spec, id=f"a.py::{tag}{number}", case_tags=(tag,)))
        for tag, letters in outcomes.items()
        for number, test in enumerate(runs.outcomes(letters))
    ]
    page = show(run_of(*tests))
    rows = [text_of(row) for row in page.locator("#tags tr").all()]
    assert rows == ["billing (3 cases) 33.3%", "parts (3 cases) 66.7%", "hours (3 cases) 100.0%"]
    page.get_by_role("link", name="hours").click()
    expect(page.locator("#list .id")).to_have_text([re.compile("hours")] * 3)


@chromium_only
def test_unchecked_rules_labels_notices_and_warnings_are_each_given_once(show):
    by_label = replace(unsupported("Yes.", ""), result=PredicateResult(False, judge="label"))
    tests = (
        with_unchecked("a", "Be wise."),
        with_unchecked("b", "Log it.", "Be wise."),
        *(result(name, verdicts=(by_label,), warnings=("bot.py:3: UserWarning: old",)) for name in "cd"),
    )
    record = run_of(*tests, notices=("calls to db.example were not replayed",))
    page = show(replace(record, info=replace(record.info, labels={"prompt": "v2"})))
    assert [text_of(rule) for rule in page.locator("#unchecked li").all()] == [
        "2 tests Be wise.",
        "1 test Log it.",
    ]
    header = text_of(page.locator("header"))
    for fact in ("2 rules not checked", "2 of 6 verdicts came from a label", "db.example", "prompt v2"):
        assert fact in header
    assert (
        text_of(page.locator("#warnings .card"))
        == "bot.py:3: UserWarning: old in merit_shop.py::c and 1 more test"
    )
    page.get_by_role("link", name="1 test", exact=True).click()
    expect(page.locator("#list .id")).to_have_text("merit_shop.py::b")


@chromium_only
def test_repeated_tests_have_their_pass_rates_over_k_tries(show):
    page = show(runs.run(runs.repeats("a.py::merit_books", [True, True, True, False])))
    assert [text_of(row) for row in page.locator("#reliability tr").all()] == [
        *("pass^1 75.0%", "pass^2 50.0%", "pass^3 25.0%", "pass^4 0.0%"),
        *("pass@1 75.0%", "pass@2 100.0%", "pass@3 100.0%", "pass@4 100.0%"),
    ]


def test_backticks_in_a_message_become_code_but_stay_in_a_users_values(show):
    error = Failure("error", "no resource `modle`; did you mean `<b>`? A ` alone stays")
    values = Failure("assert", "assert '`a`' == 'b'", source="assert x == 'b'")
    record = run_of(
        result("a", Status.ERROR, failures=(error, values)),
        problems=(Problem("f.py", error),),
        stopped="`--maxfail`",
    )
    page = show(record)
    for part in ("#problems .message", "#list .cause", "#list .failure.error .message"):
        assert page.locator(part).locator("code").all_text_contents() == ["modle", "<b>"]
        assert text_of(page.locator(part)).endswith("<b>? A ` alone stays")
    assert "`" not in page.locator("header").inner_text()
    assert page.locator(".failure.assert .message").inner_text() == values.message
