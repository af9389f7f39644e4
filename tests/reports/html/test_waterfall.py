import json
from dataclasses import replace

from merit.reports.html.waterfall import SystemCalls, waterfall
from tests.reports.samples import unsupported
from tests.store.sample import REFUND, span

TRACE_START = 1_800_000_000.0


def only_step(**attributes):
    (step,) = waterfall([span("step", 1, None, 0, 1, **attributes)])
    return step


def test_spans_follow_their_parents_in_order_of_start():
    assert [(step.name, step.depth, step.kind, step.failed) for step in waterfall(REFUND.spans)] == [
        ("merit_answer", 0, "other", False),
        ("sut.bot", 1, "sut", False),
        ("search", 2, "other", True),
        ("openai.chat.completions.create", 2, "llm", False),
    ]


def test_a_lost_parent_or_a_bad_line_hides_no_other_span():
    lines = ["{", "[]", '{"name": "x"}', span("orphan", 5, 99, 1, 2)]
    assert [(step.name, step.depth, step.seconds) for step in waterfall(lines)] == [("orphan", 0, 1)]


def test_spans_may_nest_to_any_depth():
    lines = [span("step", number, number - 1, 0, 1) for number in range(1, 3001)]
    assert waterfall(lines)[-1].depth == 2999


def test_a_systems_arguments_are_shown_one_by_one():
    step = only_step(**{"sut.input.args": "('two\\nlines', [1])", "sut.input.kwargs": "{'user': 'Ada'}"})
    assert step.inputs == [("input", "two\nlines"), ("input", "[1]"), ("user", "Ada")]


def test_what_cannot_be_parsed_is_shown_as_it_is():
    attributes = {"sut.input.args": "(<Order 7>,)", "gen_ai.input.messages": '[{"role": "user", "pa... [cut]'}
    assert only_step(**attributes).inputs == list(attributes.items())


def test_a_chat_has_its_tool_calls_and_their_results():
    messages = [
        {"role": "assistant", "parts": [{"type": "tool_call", "name": "book", "arguments": {"day": 5}}]},
        {"role": "tool", "parts": [{"type": "tool_call_response", "response": "slot 14"}]},
    ]
    instructions = [{"type": "text", "content": "Be brief."}]
    step = only_step(
        **{
            "gen_ai.input.messages": json.dumps(messages),
            "gen_ai.system_instructions": json.dumps(instructions),
        }
    )
    assert step.inputs == [
        ("system", "Be brief."),
        ("assistant", 'calls book({"day": 5})'),
        ("tool", "slot 14"),
    ]
    assert step.facts == []


def test_a_verdict_belongs_to_the_last_call_before_it_that_gave_its_text():
    outputs = ["Yes.", "Yes. No.", "Yes.", repr({"text": "One\nmore"})]
    calls = [
        span("sut.bot", n, None, n, n + 0.5, **{"merit.sut": True, "sut.output": text})
        for n, text in enumerate(outputs)
    ]
    judged_call, yes = SystemCalls(waterfall(calls)).judged_by, unsupported("Yes.")
    assert judged_call(yes) == 2
    assert judged_call(replace(yes, started=TRACE_START + 1.8)) == 0
    assert judged_call(unsupported("One\nmore")) == 3
    assert judged_call(unsupported("Never said.")) is None
