import pytest
from opentelemetry.util.genai.types import OutputMessage, ServerToolCallPart, ToolCallRequestPart

from merit.tracing.tool_calls import ToolCall, merged, requested_in


def requested(part):
    (call,) = requested_in([OutputMessage(role="assistant", parts=[part], finish_reason="stop")])
    return call


@pytest.mark.parametrize(
    ("given", "parsed"),
    [('{"n": 1}', {"n": 1}), ({"n": 1}, {"n": 1}), (None, {}), ("", {}), ('{"n"', '{"n"')],
)
def test_arguments_are_parsed_or_else_kept_as_the_model_wrote_them(given, parsed):
    assert requested(ToolCallRequestPart(given, "tool", "1")).arguments == parsed


def test_the_applications_changes_to_the_arguments_do_not_show():
    arguments = {"ids": [1]}
    call = requested(ToolCallRequestPart(arguments, "tool", "1"))
    arguments["ids"].append(2)
    assert call.arguments == {"ids": [1]}


def test_a_tool_that_the_vendor_runs_has_the_same_shape():
    part = ServerToolCallPart("web_search", {"type": "web_search", "input": {"query": "kettles"}}, "1")
    assert requested(part) == ToolCall("web_search", {"query": "kettles"})


def test_a_tool_executed_twice_for_one_request_counts_twice():
    first, other = ToolCall("pay", id="1"), ToolCall("mail", id="2")
    timed = [(3, True, ToolCall("pay")), (1, False, first), (1, False, other), (2, True, first)]
    assert [call.name for call in merged(timed)] == ["pay", "mail", "pay"]
