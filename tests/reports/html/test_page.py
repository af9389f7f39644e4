import json
import math
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from merit.core.records.codec import from_json, to_json
from merit.core.records.runs import Estimate, RunRecord, Status
from merit.store.database import Store
from tests.browser import chromium_only
from tests.reports.html.reading import PHONE, fits_its_screen, labelled, listed, open_everything
from tests.reports.samples import CHAT, FROM_CHUNKS, RUBRIC, failed_on, with_unchecked
from tests.scoring.runs import variant
from tests.store.sample import ANSWER, CAUGHT, CONFLICT, HOSTILE, REFUND, RUN, SOURCE, result, run_of, write

pytestmark = chromium_only


def with_verdict(verdict):
    return run_of(replace(REFUND, verdicts=(verdict,)))


def test_the_summary_has_the_outcome_problems_and_gates(show):
    page = show(RUN)
    assert page.locator("h1").inner_text() == "Failed"
    header = page.locator("header").inner_text()
    for fact in (
        "2 passed",
        "1 timeout",
        "1 not run",
        "1 gate failed",
        "--maxfail 3",
        "$0.0020",
        "cost unknown",
    ):
        assert fact in header
    assert "SyntaxError" in page.locator("#problems").inner_text()
    metric = page.locator(".metric").first.inner_text()
    for fact in ("50.0%", "9.5% to 90.5%", "gate failed", "Too few cases", "billing"):
        assert fact in metric


@pytest.mark.parametrize(("exit_code", "outcome"), [(0, "Passed"), (None, "Unfinished"), (5, "No tests")])
def test_only_exit_0_is_shown_as_passed(show, exit_code, outcome):
    assert show(run_of(exit_code=exit_code)).locator("h1").inner_text() == outcome


def test_a_claim_and_its_evidence_are_marked_side_by_side(show):
    page = show(RUN)
    actual, reference = page.locator(".text").all()
    assert (actual.text_content(), reference.text_content()) == (ANSWER, SOURCE)
    assert actual.locator("mark.fault").all_text_contents() == ["Refunds take 30 days."]
    assert reference.locator("mark.evidence").all_text_contents() == ["Refunds take 14 days."]
    left, right = actual.bounding_box(), reference.bounding_box()
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    actual.locator("mark.sound").click()
    assert page.locator("mark.chosen").all_text_contents() == ["Shipping is free."] * 2


def test_overlapping_and_impossible_offsets_leave_the_text_whole(show):
    fault, sound = CONFLICT.result.evidence
    evidence = (fault, replace(sound, actual_span=(0, 16)), replace(sound, actual_span=(-4, 900)))
    page = show(with_verdict(replace(CONFLICT, result=replace(CONFLICT.result, evidence=evidence))))
    assert page.locator(".text").first.text_content() == ANSWER
    assert page.locator("mark.fault").all_text_contents() == ["Refunds", " take 30 days."]


def test_a_long_reference_opens_at_the_evidence(show):
    filler = "Nothing of note.\n" * 3000
    fault = replace(CONFLICT.result.evidence[0], reference_span=(len(filler), len(filler) + 8))
    verdict = replace(
        CONFLICT, reference=filler + "14 days.", result=replace(CONFLICT.result, evidence=(fault,))
    )
    page = show(with_verdict(verdict), viewport={"width": 1200, "height": 1400})
    expect(page.locator("mark.evidence")).to_be_in_viewport()


def test_a_check_that_only_fed_a_metric_is_listed_with_its_sentence(show):
    missed = replace(REFUND, status=Status.PASSED, failures=(replace(CAUGHT, kind="measured"),))
    page = show(run_of(result("a"), missed))
    assert page.locator("#list .status").all_text_contents() == ["missed"]
    assert page.locator(".cause q").inner_text() == "Refunds take 30 days."


def test_the_waterfall_places_each_span_in_time(show):
    page = show(RUN)
    assert page.locator(".step .name").all_text_contents()[:3] == ["merit_answer", "sut.bot", "search"]
    assert labelled(page.locator(".test[open] > .body > .messages")) == [("input", "Refund?")]
    timeline, bar = page.locator(".timeline").last.bounding_box(), page.locator(".bar.llm").bounding_box()
    assert (bar["x"] - timeline["x"], bar["width"]) == pytest.approx(
        (timeline["width"] / 4, timeline["width"] / 2), abs=1
    )
    page.locator(".step").last.click()
    expect(page.locator(".step dd").last).to_have_text("small")


def test_search_and_filters_narrow_the_list(show):
    page = show(RUN)
    assert listed(page) == ["merit_answer[refund]", "MeritCart::merit_add", "merit_slow"]
    page.get_by_role("radio", name="all").check()
    assert len(listed(page)) == 10
    for words, found in (("14 DAYS", "merit_answer[refund]"), ("sku", "MeritCart::merit_add")):
        page.get_by_label("Search").fill(words)
        assert listed(page) == [found]
    page.get_by_label("Search").fill(".*")
    assert listed(page) == []
    page.get_by_role("button", name="Show all tests").click()
    page.get_by_label("Order").select_option("Slowest first")
    assert listed(page)[:2] == ["merit_slow", "merit_answer[refund]"]
    page.get_by_label("Tag", exact=True).select_option("shop")
    assert listed(page) == ["merit_answer[hours]"]
    page.get_by_role("link", name="1 not run").click()
    expect(page.locator("#list .id")).to_have_text(["merit_shop.py::merit_last"])


def test_it_works_by_keyboard_alone(show):
    page = show(RUN)
    for key in ("j", "j", "j", "k", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".test").nth(1).locator(".message")).to_have_text("KeyError: 'sku'")
    assert page.url.endswith("test=merit_shop.py%3A%3AMeritCart%3A%3Amerit_add")
    page.keyboard.press("/")
    page.keyboard.type("jk")
    assert page.get_by_label("Search").input_value() == "jk"
    page.keyboard.press("Escape")
    page.keyboard.type("refund")
    for key in ("Enter", "Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.locator("mark.chosen").all_text_contents() == [
        "Refunds take 30 days.",
        "Refunds take 14 days.",
    ]


def test_a_large_run_is_drawn_in_parts(show):
    record = run_of(*(result(f"t[{number}]", reason=f"why {number}") for number in range(450)))
    page = show(record)
    assert len(listed(page)) == 100
    page.get_by_role("button", name="Show more").click()
    assert listed(page) == [f"t[{number}]" for number in range(200)]


def test_a_metric_has_its_trend_over_earlier_runs(show, tmp_path):
    with Store.open(tmp_path / "merit.db") as store:
        for run_id, mean, partial in (("a", 1.0, False), ("b", 0.25, True)):
            metric = replace(RUN.metrics[0], estimate=Estimate(4, mean), partial=partial)
            write(store, run_of(run_id=run_id, metrics=(metric,)))
        write(store, RUN)
        page = show(RUN, store.history(RUN.info.id))
    dots = page.locator(".trend circle").all()
    assert [(dot.get_attribute("cx"), dot.get_attribute("cy")) for dot in dots] == [
        ("0%", "0%"),
        ("50.0%", "75.0%"),
        ("100%", "50.0%"),
    ]
    assert page.locator(".trend .unlike").count() == 1


def test_a_comparison_lists_what_regressed_with_the_answer_before(show):
    before = replace(
        REFUND, status=Status.PASSED, failures=(), verdicts=(replace(CONFLICT, actual="14 days."),)
    )
    page = show(RUN, base=run_of(before, result("merit_old"), run_id="base"))
    assert listed(page) == ["merit_answer[refund] regressed"]
    assert "1 regressed" in page.locator("#changes").inner_text()
    assert "merit_old" in page.locator("#changes").text_content()
    page.get_by_text("In the base run: passed").click()
    expect(page.locator(".before .text").first).to_have_text("14 days.")


def hostile_run():
    """The sample with markup and control characters in each kind of text."""
    more = (CHAT, failed_on("c", FROM_CHUNKS), failed_on("r", RUBRIC), with_unchecked("u", "Be wise."))
    noted = replace(CHAT, inputs={"Friday": "Friday"}, warnings=("Friday",))
    variants = (*variant("Friday", [noted]), *variant("Monday", [noted]))
    info = replace(RUN.info, labels={"Friday": "Friday"})
    data = to_json(replace(RUN, info=info, results=RUN.results + more + variants, notices=("Friday",)))
    words = (
        "billing",
        "grounded",
        "local",
        "Hello",
        "wrong days",
        "merit_shop",
        "contradicted",
        "SyntaxError",
        *("Friday", "brakes", "prices", "service", "Rate from", "Be wise", "slot 14", "email"),
    )
    for word in (*words, "asked the bot", "was reached", "0a1b2c3d", "m.mean", "has_conflicting_facts"):
        data = data.replace(word, json.dumps(HOSTILE)[1:-1])
    return from_json(RunRecord, data)


def test_markup_and_control_characters_are_shown_as_text(show):
    record = hostile_run()
    base = replace(record, results=tuple(replace(each, status=Status.PASSED) for each in record.results))
    page = show(record, base=base, bypass_csp=True, viewport=PHONE)
    open_everything(page)
    assert page.evaluate("() => [window.hit, document.images.length, document.scripts.length]") == [
        None,
        0,
        2,
    ]
    for part in (
        "#list .text",
        "header",
        ".metric h3",
        "#list .id",
        "#problems",
        "#changes",
        "#variants",
        "#grid",
        ".chat",
    ):
        text = page.locator(part).first.text_content()
        assert "<script>window.hit=1</script>" in text
        assert r"\x00\x1b[2J\ud83d\u202e" in text
    assert fits_its_screen(page)


def test_numbers_at_the_edge_draw_without_an_error(show):
    estimates = (Estimate(0), Estimate(2, 0, (0, 0)), Estimate(2, 1e308, (-math.inf, math.nan)))
    metrics = tuple(replace(RUN.metrics[1], key=str(each), estimate=each) for each in estimates)
    page = show(run_of(result("a", seconds=math.inf), metrics=metrics))
    assert page.locator(".figure").all_text_contents() == ["0", "1e+308"]


def test_a_narrow_screen_stacks_the_texts(show):
    upper, lower = (pane.bounding_box() for pane in show(RUN, viewport=PHONE).locator(".text").all())
    assert upper["x"] == lower["x"] and upper["y"] + upper["height"] < lower["y"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_follows_the_systems_colours_until_told_otherwise(show, scheme):
    page = show(RUN, color_scheme=scheme)
    is_dark = "() => getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128"
    assert page.evaluate(is_dark) == (scheme == "dark")
    page.get_by_role("button", name="Light / dark").click()
    assert page.evaluate(is_dark) == (scheme == "light")


def test_failures_can_be_read_where_scripts_are_blocked(show):
    assert "wrong days" in show(RUN, java_script_enabled=False).locator("#tests").inner_text()
