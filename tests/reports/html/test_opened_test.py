"""What a test's row says, and what it shows when it is opened."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from merit.core.records.conversation import ConversationRecord, TurnRecord
from merit.core.records.question import Message
from merit.core.records.runs import Estimate, MetricResult, Observation, Status
from merit.core.records.verdicts import Evidence, PredicateResult, Verdict
from merit.reports.json_file import read_json
from tests.browser import chromium_only
from tests.project import REPOSITORY
from tests.reports.html.reading import PHONE, fits_its_screen, labelled, listed, open_everything, text_of
from tests.reports.samples import BOOKING, CHAT, FROM_CHUNKS, RUBRIC, caught, failed_on, place, unsupported
from tests.store.sample import result, run_of, span

# When the sample's spans begin.
TRACE_START = 1_800_000_000.0
OLD, NEW = unsupported("An old slip."), unsupported("A new slip.")


def system_call(number, question, answer):
    attributes = {"merit.sut": True, "sut.input.args": repr((question,)), "sut.output": answer}
    return span("sut.bot", number, 1, number, number + 0.5, **attributes)


def test_a_verdict_has_its_question_and_marks_the_words_in_the_chunk_that_it_names(show):
    page = show(run_of(failed_on("a", FROM_CHUNKS)))
    assert labelled(page.locator(".verdict .messages")) == [("question", "What does a service cost?")]
    hours, prices = page.locator(".chunk").all()
    assert hours.locator("mark").count() == 0
    assert prices.locator("code").inner_text() == "reference['prices']"
    assert prices.locator("mark.evidence").inner_text() == "A service costs £55."
    assert "reference['prices']" in page.locator(".finding").inner_text()


@chromium_only
def test_a_later_verdict_has_the_messages_that_it_shares_with_an_earlier_one(show):
    later = (Message("assistant", "£40."), Message("user", "And a tube?"))
    follow_up = replace(NEW, conversation=later, earlier_messages=3)
    page = show(
        run_of(result("a", Status.FAILED, failures=(caught(2),), verdicts=(FROM_CHUNKS, OLD, follow_up)))
    )
    page.get_by_text("4 earlier messages").click()
    expect(page.locator(".failure dd")).to_have_text(
        ["Do you mend bikes?", "We do.", "What does a service cost?", "£40.", "And a tube?"]
    )


@chromium_only
def test_a_rubric_has_its_text_and_score_and_a_table_keeps_its_columns(show):
    table = "the calls differ\nexpected  called\nbook      email"
    tools = Verdict("called_tools", PredicateResult(False, message=table))
    page = show(run_of(result("a", Status.FAILED, failures=(caught(0, 1),), verdicts=(RUBRIC, tools))))
    rubric = page.locator(".verdict").first
    assert labelled(rubric) == [("rubric", RUBRIC.rubric)]
    assert "score 0.25" in rubric.inner_text()
    assert rubric.locator(".text").all_text_contents() == ["No."]
    assert page.locator("pre.table").inner_text() == table


def test_a_row_quotes_the_sentence_that_broke_the_test_and_not_an_old_miss(show):
    old_miss = caught(0, kind="measured", source="first")
    before = [result(name, failures=(old_miss,), verdicts=(OLD,)) for name in "ab"]
    fails = result("a", Status.FAILED, failures=(old_miss, caught(1)), verdicts=(OLD, NEW))
    page = show(run_of(fails), base=run_of(*before, run_id="base"))
    assert page.locator(".test > summary q").all_text_contents() == ["A new slip."]


def test_a_fixed_test_says_what_it_missed_before(show):
    misses = (caught(0, kind="measured"), caught(1, kind="measured"))
    scores = {mean: {"metrics": ("m",), "observations": (Observation("m", mean),)} for mean in (False, True)}
    metrics = (MetricResult("m", "m", Estimate(1)),)
    base = run_of(
        result("a", failures=misses, verdicts=(OLD, NEW), **scores[False]), run_id="base", metrics=metrics
    )
    page = show(run_of(result("a", **scores[True]), metrics=metrics), base=base)
    page.get_by_text("merit_shop.py::a fixed").click()
    before = page.locator(".before > summary")
    expect(before).to_contain_text("In the base run: missed 2 checks")
    assert "An old slip." in before.inner_text()
    before.click()
    expect(page.locator(".before mark.fault")).to_have_text(["An old slip.", "A new slip."])


def test_a_verdict_is_shown_with_the_call_whose_answer_it_judged(show):
    spans = (
        span("merit_a", 1, None, 0, 9),
        system_call(2, "Hello?", "Hi."),
        system_call(3, "Any news?", NEW.actual),
    )
    page = show(run_of(failed_on("a", NEW, spans=spans)))
    assert labelled(page.locator(".verdict .messages")) == [("input", "Any news?")]
    assert "Hello?" not in page.locator(".test").inner_text()


def test_inputs_and_questions_are_there_without_a_trace_and_can_be_searched(show):
    prompt = "You work in a bike shop. " * 400
    tests = (
        failed_on("a", NEW, inputs={"system_prompt": prompt, "question": "Is my tandem ready?"}),
        result("b", verdicts=(unsupported("Yes.", "", "Do you sell unicycles?"),)),
        result("c", inputs={"question": "Where is the pump?"}),
    )
    page = show(run_of(*tests))
    inputs = page.locator(".test[open] .messages")
    assert labelled(inputs) == [("system_prompt", prompt), ("question", "Is my tandem ready?")]
    page.locator(".test[open]").evaluate("each => each.scrollIntoView()")
    expect(inputs.get_by_text("Is my tandem ready?")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="all").check()
    for words, found in (("TANDEM", "a"), ("sell unicycles", "b"), ("pump", "c")):
        page.get_by_label("Search").fill(words)
        assert listed(page) == [found]


def test_a_trace_names_the_judges_time_and_shows_a_prompt_as_a_chat_on_a_phone(show):
    def messages(**texts):
        return json.dumps(
            [{"role": role, "parts": [{"type": "text", "content": texts[role]}]} for role in texts]
        )

    attributes = {
        "llm.model": "small",
        "gen_ai.output.messages": messages(assistant="Soon."),
        "gen_ai.input.messages": messages(system="Be brief.", user="When?"),
    }
    spans = (span("merit_a", 1, None, 0, 4), span("openai.chat.completions.create", 2, 1, 0, 1, **attributes))
    verdict = replace(NEW, started=TRACE_START + 1, seconds=3)
    page = show(run_of(failed_on("a", verdict, spans=spans)), viewport=PHONE)
    _, call, judge = page.locator(".step").all()
    assert text_of(judge) == "judge: has_unsupported_facts 3.00 s"
    for name in page.locator(".step .name").all():
        assert name.evaluate("each => each.scrollWidth <= each.clientWidth")
        assert "▸" in name.evaluate("each => getComputedStyle(each, '::before').content")
    call.click()
    expect(call.locator("dd").first).to_be_visible()
    assert labelled(call)[:3] == [("system", "Be brief."), ("user", "When?"), ("assistant", "Soon.")]
    assert fits_its_screen(page)


@chromium_only
def test_a_traced_run_of_the_first_release_has_its_chat_and_names_the_judges_time(show):
    page = show(read_json(REPOSITORY / "tests" / "released" / "version_1" / "run.json"))
    open_everything(page)
    assert ("user", "Refunds take five working days.") in labelled(page.locator(".step .messages"))
    assert "includes the judge's time for 1 verdict" in page.locator("#list").inner_text()


@chromium_only
def test_a_systems_input_is_shown_beside_parameters_that_do_not_have_it(show):
    spans = (span("merit_a", 1, None, 0, 9), system_call(2, "Any news?", NEW.actual))
    page = show(run_of(failed_on("a", NEW, spans=spans, inputs={"shop": "Leeds"})))
    assert labelled(page.locator(".messages")) == [("shop", "Leeds"), ("input", "Any news?")]


def test_choosing_the_last_of_seven_findings_on_a_phone_shows_both_ends(show):
    filler = " Some words of no account stand here." * 6
    claims, passages = (
        [f"{word} number {n} is about a part of a bike." for n in range(7)] for word in ("Claim", "Fact")
    )
    answer, source = filler.join(claims), filler.join(passages)
    evidence = [
        Evidence(claim, "contradicted", 0.1, True, "actual", place(answer, claim), place(source, passage))
        for claim, passage in zip(claims, passages, strict=True)
    ]
    verdict = Verdict("has_conflicting_facts", PredicateResult(True, evidence=evidence), answer, source)
    page = show(run_of(failed_on("a", verdict)), viewport=PHONE)
    page.locator(".finding").last.click()
    expect(page.locator("mark.chosen")).to_have_text([claims[-1], passages[-1]])
    for end in page.locator("mark.chosen").all():
        expect(end).to_be_in_viewport(ratio=0.99)


def test_rows_that_are_ordered_by_confidence_show_it(show):
    tests = [result(str(each), verdicts=(unsupported("Yes.", "", confidence=each),)) for each in (0.9, 0.55)]
    page = show(run_of(*tests))
    page.get_by_label("Order").select_option("Least confident first")
    shown = [text_of(row.locator(".confidence:visible")) for row in page.locator(".test").all()]
    assert shown == ["confidence 0.55,", "confidence 0.90,"]


def test_right_to_left_text_has_its_last_mark_at_the_left(show):
    hebrew = "האופניים מוכנים!"
    chat = ConversationRecord((TurnRecord(hebrew, hebrew),), "user")
    verdict = unsupported(f"In English first.\n{hebrew}", hebrew, hebrew)
    page = show(
        run_of(failed_on("a", verdict, inputs={"question": hebrew, "shop": "Haifa"}, conversations=(chat,)))
    )
    ends = """each => [0, each.firstChild.length - 1].map(at => {
        const range = new Range();
        range.setStart(each.firstChild, at);
        range.setEnd(each.firstChild, at + 1);
        return range.getBoundingClientRect().x;
    })"""
    places = page.get_by_text(hebrew, exact=True).all()
    assert len(places) == 7
    for each in places:
        first, last = each.evaluate(ends)
        assert last < first


@chromium_only
def test_without_scripts_a_failure_has_its_sentence(show):
    text = show(run_of(failed_on("a", FROM_CHUNKS)), java_script_enabled=False).locator("#tests").inner_text()
    assert 'contradicted: "A service costs £40."' in text
    assert "assert not True" not in text


def test_a_conversation_is_a_chat_with_its_tools_and_each_verdict_at_its_turn(show):
    page = show(run_of(CHAT), viewport=PHONE)
    assert "hit max_turns (3)" in page.locator(".chat > summary").inner_text()
    first, second, third = page.locator(".turn").all()
    assert first.locator(".bubble .message").all_text_contents() == [
        "My brakes squeak.",
        "Shall I book a repair?",
    ]
    assert [turn.locator(".verdict").count() for turn in (first, second, third)] == [1, 1, 0]
    assert page.locator(".at-fault .bubble mark.fault").all_text_contents() == ["You will get a free helmet."]
    assert page.locator(".verdict[open]").count() == second.locator(".verdict[open]").count() == 1
    assert "slot 14" not in second.inner_text()
    open_everything(page)
    assert labelled(second.locator(".tool").first) == [
        ("arguments", '{"day": "Friday"}'),
        ("result", "slot 14"),
    ]
    assert fits_its_screen(page)


@chromium_only
def test_a_failure_leads_to_its_turn_among_many_conversations(show):
    sound = ConversationRecord((TurnRecord("Hi.", "Hello."),), "user")
    long = replace(BOOKING, turns=sound.turns * 150 + BOOKING.turns)
    page = show(run_of(replace(CHAT, conversations=(*[sound] * 100, long, *[sound] * 99))))
    assert page.locator(".chat[open]").count() == 1
    page.get_by_role("button", name="Conversation 101, turn 152").click()
    expect(page.locator(".at-fault")).to_be_in_viewport()
    page.get_by_label("Search").fill("slot 14")
    assert listed(page) == ["merit_books"]
