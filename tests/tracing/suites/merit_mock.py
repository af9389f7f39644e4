"""Runs against tests/vendor.py, with content on and off, live and replayed."""

import gc
import json

import anthropic
import openai
import pytest
from sdk_calls import CALLS, CHAT, EMBEDDINGS, MESSAGES, chat, claude, gpt, streamed

import merit
from merit import ToolCall, Usage
from merit.core.runtime.running import judging

PRIVATE = "zebra-7-private"
ERRORS = (openai.APIError, anthropic.APIError)
STREAMS = [name for name in CALLS if "stream" in name]
kept = []


@merit.sut
async def system(way, model, prompt):
    return await CALLS[way][1](model, prompt)


def only_call(trace_context, name):
    """The test's one model call, which must stand directly under its one system call."""
    parent, call = trace_context.get_child_spans()
    assert (parent.name, call.name) == ("sut.system", name)
    assert call.parent.span_id == parent.context.span_id
    assert trace_context.get_llm_calls() == [call]
    return call


@merit.parametrize("way", list(CALLS))
async def merit_a_call_gives_one_span_with_tools_and_usage(system, trace_context, way):
    await system(way, "tools", PRIVATE)
    call = only_call(trace_context, CALLS[way][0])
    assert call.attributes["llm.model"] == call.attributes["gen_ai.request.model"] == "tools"
    assert call.status.is_ok
    assert trace_context.get_tool_calls() == [ToolCall("search", {"query": PRIVATE}), ToolCall("clock", {})]
    assert [call.id for call in trace_context.get_tool_calls("clock")] == ["call_2"]
    # 60 fresh tokens at $2 a million, 40 cached at $1, and 10 written at $10.
    assert trace_context.usage == Usage(100, 10, 40, 1, pytest.approx(0.00026))


@merit.parametrize("way", list(CALLS))
async def merit_a_refused_call_gives_one_failed_span(system, trace_context, way):
    with pytest.raises(ERRORS, match=PRIVATE):
        await system(way, "refuse", PRIVATE)
    assert not only_call(trace_context, CALLS[way][0]).status.is_ok
    assert trace_context.usage == Usage(calls=1)


@merit.parametrize("way", STREAMS)
async def merit_a_stream_that_fails_midway_gives_one_failed_span(system, trace_context, way):
    with pytest.raises(ERRORS):
        await system(way, "drop", PRIVATE)
    assert not only_call(trace_context, CALLS[way][0]).status.is_ok


@merit.parametrize("way", ["openai_sync", "anthropic_async"])
async def merit_retries_are_one_call(system, trace_context, way):
    assert await system(way, "busy", "again") == "echo: again"
    assert only_call(trace_context, CALLS[way][0]).status.is_ok
    with pytest.raises(ERRORS, match="down"):
        await system(way, "down", "again")
    assert trace_context.usage.calls == 2


def merit_open_streams_adopt_and_hide_nothing(trace_context):
    kept.append(claude.messages.create(**chat("unread", PRIVATE, stream=True)))
    kept.append(gpt.chat.completions.create(**streamed("broken-off", PRIVATE)))
    next(kept[-1])
    with merit.trace_step("later"):
        claude.messages.create(**chat("whole", PRIVATE))
    step, call = trace_context.get_child_spans()
    assert f"{step.parent.span_id:016x}" == trace_context.span_id
    assert (call.name, call.parent.span_id) == (MESSAGES, step.context.span_id)


def merit_a_dropped_stream_has_an_unknown_cost(trace_context):
    gpt.chat.completions.create(**streamed("gpt-4o", PRIVATE))
    gc.collect()
    assert [call.name for call in trace_context.get_llm_calls()] == [CHAT]
    assert trace_context.usage.cost is None


def merit_embeddings_are_priced(trace_context):
    assert gpt.embeddings.create(model="text-embedding-3-small", input=PRIVATE).data[0].embedding == [
        0.25,
        0.5,
    ]
    assert [call.name for call in trace_context.get_llm_calls()] == [EMBEDDINGS]
    assert trace_context.usage == Usage(100, 0, 0, 1, pytest.approx(100 * 0.02 / 1e6))


def merit_a_model_with_no_price_makes_the_cost_unknown(trace_context):
    gpt.chat.completions.create(**chat("gpt-4o", PRIVATE))
    assert trace_context.usage.cost > 0
    gpt.chat.completions.create(**chat("home-made", PRIVATE))
    assert trace_context.usage == Usage(200, 20, 80, 2, None)


def merit_a_reply_that_cannot_be_read_reaches_the_caller(trace_context):
    assert gpt.chat.completions.create(**chat("odd", "hi")).choices == [None]
    assert len(list(gpt.chat.completions.create(**streamed("odd", "hi")))) == 4
    assert len(trace_context.get_llm_calls()) == 2
    with pytest.raises(merit.MeritError, match="a call to odd"):
        trace_context.get_tool_calls()


def merit_messages_may_be_an_iterator():
    messages = iter([{"role": "user", "content": "once"}])
    assert (
        gpt.chat.completions.create(model="m", messages=messages).choices[0].message.content == "echo: once"
    )


def merit_a_tool_that_is_requested_and_executed_counts_once(trace_context):
    claude.messages.create(**chat("tools", PRIVATE))
    for name, given in (("search", {"gen_ai.tool.call.id": "call_1"}), ("clock", {}), ("mail", {})):
        standard = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name, **given}
        standard["gen_ai.tool.call.arguments"] = json.dumps({"to": PRIVATE})
        standard["gen_ai.tool.call.result"] = PRIVATE
        merit.get_tracer().start_span(f"execute_tool {name}", attributes=standard).end()
    assert [call.name for call in trace_context.get_tool_calls()] == ["search", "clock", "mail"]
    assert trace_context.get_tool_calls("mail") == [ToolCall("mail", {"to": PRIVATE})]


def merit_the_anthropic_sdks_own_content_is_traced_once(trace_context):
    client = anthropic.Anthropic(open_telemetry={"traces": {"content_mode": "content"}})
    client.messages.create(**chat("m", PRIVATE, system=PRIVATE, stop_sequences=[PRIVATE]))
    assert [span.name for span in trace_context.get_child_spans()] == [MESSAGES]


@merit.tag("live")
def merit_a_judges_call_is_not_the_systems(trace_context):
    token = judging.set(True)
    gpt.chat.completions.create(**chat("tools", PRIVATE))
    claude.messages.create(**chat("tools", PRIVATE))
    judging.reset(token)
    assert trace_context.get_child_spans() == trace_context.get_tool_calls() == []
    assert trace_context.usage == Usage()


@merit.tag.xfail(reason="its root span gets the exception's text", strict=True)
@merit.parametrize("prompt", [PRIVATE])
def merit_an_exception_passes_through_every_kind_of_span(prompt):
    with merit.trace_step("step", {"kept": "user-value"}), merit.get_tracer().start_as_current_span("own"):
        int(prompt)
