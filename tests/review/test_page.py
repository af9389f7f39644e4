import json

import pytest
from playwright.sync_api import expect

from merit.core.records.question import Chunk, Message
from merit.judges.labels import read_labels
from merit.review.audit import audit
from merit.review.page import write_page
from merit.review.sampling import Draw, judged_verdicts, shuffled
from tests.browser import chromium_only, opened
from tests.review.runs import run_of, verdict

RUN = run_of([verdict(f"Answer {n}", passed=False) for n in range(12)])
PHONE = {"viewport": {"width": 360, "height": 640}}


def page_of(folder, record=RUN, size=3):
    verdicts = judged_verdicts(record)
    draw = Draw(record.info.id, 0, len(verdicts))
    write_page(record.info, draw, shuffled(verdicts, draw)[:size], folder / "review.html", "the command")
    return folder / "review.html"


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def shown_answer(page):
    return page.locator(".answer .text").inner_text()


def saved(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename


def rows_in(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def test_the_judges_verdict_shows_only_once_the_person_has_answered(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        expect(page.locator("#asks")).to_have_text("Does the answer give every fact in the reference?")
        assert "its reason" not in page.inner_text("body")
        press(page, "y")
        expect(page.locator("#previous")).to_contain_text("you said yes, and the judge said no.its reason")
        press(page, "s")
        expect(page.locator("#previous")).to_be_empty()


def test_undo_a_note_and_progress_survive_a_reload(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        press(page, "n")
        second = shown_answer(page)
        page.locator("#note").press_sequentially("yes, unsure")
        page.reload()
        expect(page.locator("#count")).to_have_text("2 of 3")
        expect(page.locator("#note")).to_have_value("yes, unsure")
        press(page, "y")
        page.reload()
        press(page, "u")
        assert shown_answer(page) == second


@chromium_only
def test_a_change_of_question_stands_out_and_a_long_conversation_is_folded(browser, tmp_path):
    chat = tuple(Message(("user", "assistant")[n % 2], f"Message {n}") for n in range(9))
    record = run_of(
        [verdict("One", conversation=chat), verdict("Two", predicate="has_topics", conversation=chat)]
    )
    with opened(browser, page_of(tmp_path, record)) as page:
        assert [n for n in range(9) if f"Message {n}" in page.inner_text("#item")] == [6, 7, 8]
        page.click("text=6 earlier messages")
        expect(page.get_by_text("Message 0")).to_be_visible()
        expect(page.locator("#asks.changed")).to_have_count(0)
        press(page, "y")
        expect(page.locator("#asks.changed")).to_have_count(1)


def test_the_end_offers_the_skipped_ones_again(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        first = shown_answer(page)
        press(page, "snyy")
        expect(page.locator("#tally")).to_have_text(
            "You labelled 2 and skipped 1. The judge agreed with you on 1."
        )
        page.click("#revisit")
        assert shown_answer(page) == first


@chromium_only
def test_saved_labels_correct_the_run_and_a_larger_sample_keeps_the_progress(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        expect(page.locator("#save")).to_be_disabled()
        page.fill("#note", " the date is wrong ")
        press(page, ["Enter", "n", "y", "u", "n", "s"])
        page_of(tmp_path, size=12)
        page.reload()
        press(page, "y" * 9)
        file = saved(page, tmp_path)
    rows = rows_in(file)
    assert file.name == "labels-run.jsonl"
    assert [(row.get("note"), row.get("revised")) for row in rows[:2]] == [
        ("the date is wrong", None),
        (None, True),
    ]
    rate = audit(RUN, read_labels([file])).predicates[0].rates[0]
    assert (rate.labels, rate.skipped, rate.corrected.mean) == (11, 1, 9 / 11)


@chromium_only
def test_users_text_stays_text_and_comes_back_exactly(browser, tmp_path):
    text = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }} \u202e\x1b\ud83d \u2028\r\n🙂 "
    chunks = (Chunk(2**63 - 1, text, keyed=True), Chunk("<b>faq", "Second.", keyed=True))
    conversation = (Message("user", "Hi"), Message("assistant", "Hello"), Message("user", text))
    reference = f"{text}\n\nSecond."
    record = run_of(
        [verdict(text, reference=reference, chunks=chunks, conversation=conversation, strict=True)]
    )
    with opened(browser, page_of(tmp_path, record)) as page:
        shown = page.inner_text("#item")
        assert shown.count("</script><img src=x onerror=alert(1)> {{ 7 * 7 }} \\u202e\\x1b") == 3
        assert all(
            part in shown for part in ("Conversation", "Assistant", "[9223372036854775807]", "[<b>faq]")
        )
        expect(page.locator("#strictly")).to_contain_text("Be strict.")
        press(page, "y")
        file = saved(page, tmp_path)
    assert [row.question for row in read_labels([file])] == [judged_verdicts(record)[0].question]


@chromium_only
def test_a_held_key_or_a_shortcut_labels_nothing(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        press(page, ["Control+y"])
        for _ in range(3):
            page.keyboard.down("n")
        expect(page.locator("#count")).to_have_text("2 of 3")


@chromium_only
def test_a_second_tab_loses_no_answer_of_the_first(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        other = page.context.new_page()
        other.goto(page.url)
        press(page, "yy")
        expect(other.locator("#count")).to_have_text("3 of 3")


@chromium_only
def test_a_browser_that_keeps_nothing_says_so_and_still_labels(browser, tmp_path):
    with opened(browser, page_of(tmp_path)) as page:
        page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
        page.reload()
        press(page, "yn")
        expect(page.locator("#no-storage")).to_be_visible()
        assert [row["expected"] for row in rows_in(saved(page, tmp_path))] == [True, False]


@pytest.mark.parametrize("words", ["word " * 3000, "x" * 3000], ids=["long text", "long word"])
def test_on_a_phone_the_question_and_buttons_stay_in_view(browser, tmp_path, words):
    with opened(browser, page_of(tmp_path, run_of([verdict(words, reference=words)])), **PHONE) as page:
        for name in ("asks", "yes", "no", "skip", "undo", "note", "save"):
            box = page.locator(f"#{name}").bounding_box()
            assert 0 <= box["x"] <= box["x"] + box["width"] <= 360
            assert 0 <= box["y"] <= box["y"] + box["height"] <= 640
        assert page.evaluate("texts.scrollWidth <= texts.clientWidth")
        page.click("#yes")
        expect(page.locator("#finished")).to_be_visible()
