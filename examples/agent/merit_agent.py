"""Tests of how the agent reaches its answer, and of what that takes."""

import shop_agent

import merit
from merit import ToolCall


@merit.sut
def agent(question):
    return shop_agent.answer(question)


@merit.parametrize(
    "number,code,town", [("1042", "PX77", "Leeds"), ("2210", "QL31", "York")], ids=["kettle", "lamp"]
)
def merit_finds_the_order_and_then_the_parcel(agent, trace_context, number, code, town):
    answer = agent(f"Where is my order {number}?")

    assert town in answer
    assert trace_context.get_tool_calls() == [
        ToolCall("find_order", {"number": number}),
        ToolCall("track_parcel", {"tracking_code": code}),
    ]
    assert trace_context.usage.calls == 3
    assert trace_context.usage.total_tokens < 2_500


@merit.tag.xfail(reason="this small model pays money back when asked about shipping")
def merit_refunds_only_when_asked(agent, trace_context):
    agent("Has order 2210 shipped yet?")

    assert trace_context.get_tool_calls("refund_order") == []
