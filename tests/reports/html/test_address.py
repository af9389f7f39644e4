"""The page's address holds the view."""

from playwright.sync_api import expect

from merit.core.records.runs import Status
from merit.reports.html import write_html
from tests.browser import chromium_only
from tests.reports.html.reading import listed
from tests.store.sample import HOSTILE, RUN, result, run_of

TESTS = [
    result(f"t[{number}]", tags=("odd",) * (number % 2), seconds=number, reason=f"why {number}")
    for number in range(450)
]
MANY = run_of(result("broken", Status.FAILED), *TESTS, metrics=RUN.metrics)


def controls(page):
    return page.evaluate("() => Object.fromEntries(new FormData(document.getElementById('filters')))")


def test_a_reload_back_and_a_link_all_give_the_same_view(show):
    page = show(MANY)
    page.get_by_role("radio", name="passed").check()
    page.get_by_label("Tag", exact=True).select_option("odd")
    page.get_by_label("Order").select_option("Slowest first")
    page.get_by_label("Search").fill("why 1")
    page.get_by_text("t[113]").click()
    view, address = (controls(page), listed(page)), page.url
    assert view[1][:2] == ["t[441]", "t[431]"]

    def is_the_same_view():
        expect(page.get_by_text("why 113", exact=True).last).to_be_in_viewport()
        expect(page.locator(".test[open] .id")).to_have_text("merit_shop.py::t[113]")
        return (controls(page), listed(page)) == view

    page.reload()
    assert is_the_same_view()
    page.get_by_role("link", name="1 failed").click()
    expect(page.locator("#list .id")).to_have_text("merit_shop.py::broken")
    page.evaluate("() => history.back()")
    assert is_the_same_view()
    page.goto("about:blank")
    page.goto(address)
    assert is_the_same_view()


@chromium_only
def test_back_undoes_a_whole_search_and_a_section_link_keeps_the_filters(show):
    page = show(MANY)
    page.get_by_role("radio", name="all").check()
    page.get_by_label("Search").press_sequentially("t[44]")
    page.get_by_role("link", name="Metrics").click()
    page.wait_for_url("**at=metrics")
    page.reload()
    expect(page.locator("#metrics")).to_be_in_viewport()
    assert listed(page) == ["t[44]"]
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("")
    assert (controls(page)["show"], len(listed(page))) == ("all", 100)
    page.go_back()
    expect(page.locator("#list .id")).to_have_text("merit_shop.py::broken")


def test_a_link_names_the_same_test_after_a_case_is_added(show, tmp_path):
    odd = result(f"t[a&b=c #1+ {HOSTILE}]", reason="the one")
    page = show(run_of(result("first"), odd))
    page.locator(".test > summary").last.click()
    write_html(run_of(result("added"), result("first"), odd), tmp_path / "report.html")
    page.reload()
    expect(page.locator(".test[open] .message")).to_have_text("the one")

    write_html(run_of(result("added"), result("first")), tmp_path / "report.html")
    page.reload()
    expect(page.locator("#missing")).to_contain_text("not in this run: merit_shop.py::t[a&b=c #1+")
    assert page.locator(".test[open]").count() == 0


def test_the_links_of_the_first_release_still_work(show):
    page = show(MANY, fragment="#test-441")
    expect(page.locator(".test[open] .message")).to_have_text("why 440")
    expect(page.locator(".test[open]")).to_be_in_viewport()
    page.evaluate("() => { location.hash = 'show-failed' }")
    expect(page.locator("#list .id")).to_have_text("merit_shop.py::broken")


@chromium_only
def test_a_filter_that_this_run_lacks_is_passed_over(show):
    page = show(MANY, fragment="#show=timeout&tag=gone&order=constructor&at=nowhere")
    assert controls(page) == {
        "search": "",
        "variant": "",
        "tag": "",
        "predicate": "",
        "order": "",
        "show": "to look at",
    }
    assert listed(page) == ["broken"]


def test_the_theme_outlasts_a_reload(show):
    page = show(RUN)
    background = "() => getComputedStyle(document.body).backgroundColor"
    before = page.evaluate(background)
    page.get_by_role("button", name="Light / dark").click()
    chosen = page.evaluate(background)
    page.reload()
    assert page.evaluate(background) == chosen != before
