from playwright.sync_api import expect

from merit.reports.json_file import read_json
from tests.browser import chromium_only
from tests.reports.html.reading import PHONE, fits_its_screen, labelled, text_of
from tests.reports.samples import failed_on, unsupported
from tests.scoring.runs import variant
from tests.store.sample import result, run_of


def answering(number, answer, claim=""):
    verdict, inputs = unsupported(answer, claim), {"question": f"Question {number}?"}
    if claim:
        return failed_on(f"t{number}", verdict, inputs=inputs)
    return result(f"t{number}", verdicts=(verdict,), inputs=inputs)


# Of 30 cases, the second prompt fails 12, rewords 3, and answers 15 as the first does.
TWO_PROMPTS = run_of(
    *variant("prompt=plain", [answering(number, "Yes.") for number in range(30)]),
    *variant(
        "prompt=eager",
        [
            *(answering(number, "Yes. It is free.", "It is free.") for number in range(12)),
            *(answering(number, "Certainly.") for number in range(12, 15)),
            *(answering(number, "Yes.") for number in range(15, 30)),
        ],
    ),
)


def test_variants_stand_side_by_side_in_a_table_and_in_a_grid_of_cases(show):
    page = show(TWO_PROMPTS)
    assert (
        text_of(page.locator(".conclusion"))
        == "prompt=eager is significantly worse than prompt=plain in pass rate."
    )
    first, second = map(text_of, page.locator(".variants tbody tr").first.locator("td").all())
    assert first.startswith("100.0% 95% interval")
    assert second.startswith("60.0% worse 95% interval")
    assert "-40.0 pts" in second

    views = page.locator("#cases label")
    assert views.all_text_contents() == ["all cases 30", "outcomes differ 12", "answers differ 15"]
    case = page.locator(".case").first
    assert labelled(case) == [("question", "Question 0?")]
    left, right = case.locator(".text").all()
    assert (left.inner_text(), right.locator("mark.fault").inner_text()) == ("Yes.", "It is free.")
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    page.get_by_role("button", name="Show more cases").click()
    assert page.locator(".case").count() == 12


@chromium_only
def test_the_grid_is_filtered_and_leads_to_a_test_and_back(show):
    page = show(TWO_PROMPTS, viewport=PHONE)
    page.get_by_role("radio", name="answers differ").check()
    page.get_by_label("Find a case").fill("certainly")
    page.reload()
    expect(page.locator(".case .id")).to_have_text([f"merit_shop.py::t{number}" for number in (12, 13, 14)])
    page.locator(".case").last.get_by_role("link", name="prompt=eager").click()
    expect(page.locator(".test[open] .id")).to_have_text("merit_shop.py::t14[prompt=eager]")
    assert fits_its_screen(page)
    assert page.locator(".scrolls").evaluate("table => table.scrollWidth <= table.clientWidth")
    page.go_back()
    expect(page.get_by_label("Find a case")).to_be_in_viewport()
    assert page.locator(".case").count() == 3


@chromium_only
def test_a_real_run_keeps_each_variants_metric_tags_and_answers_apart(show, project):
    source = """
        from merit import Case, Metric, iter_cases, metric, metrics, sut, variants

        @sut
        def bot(question, voice):
            return voice(question)

        @metric(scope="case")
        def quiet():
            yield Metric()

        @variants("voice", {"calm": str.lower, "loud": str.upper})
        @iter_cases(Case(id="hi", tags={"greeting"}, sut_input_values={"question": "Hello"}))
        def merit_speaks(case, bot, voice, quiet):
            with metrics(quiet):
                assert bot(**case.sut_input_values).islower()
    """
    outcome = project.test(source, "--trace", "--json", "run.json")
    assert outcome.totals == "1 passed, 1 failed"
    page = show(read_json(project.root / "run.json"))
    assert page.locator(".case .text").all_text_contents() == ["hello", "HELLO"]
    assert page.locator(".metric .badge").all_text_contents() == ["voice=calm", "voice=loud"]
    assert [text_of(row) for row in page.locator("#tags tr").all()] == [
        "greeting (1 case) 100.0%",
        "greeting (1 case) 0.0%",
    ]
    page.locator("#tags a").first.click()
    expect(page.locator("#list .status")).to_have_text("passed")
