import pickle
from dataclasses import replace

from merit.core.records.tool_calls import ToolCall
from merit.core.records.usage import NO_USAGE, Usage

REFUND = ToolCall("refund", {"order": 7}, "call_1", result="done")


def test_equality_looks_at_the_name_and_arguments_alone():
    assert ToolCall("refund", {"order": 7}, error="declined") == REFUND
    assert ToolCall("refund", {"order": 8}) != REFUND


def test_a_name_alone_equals_any_call_of_that_name():
    bare = ToolCall("refund")
    assert bare == REFUND == pickle.loads(pickle.dumps(replace(bare, id="2")))
    assert bare.arguments == {}
    assert REFUND not in (ToolCall("refund", {}), ToolCall("cancel"))


def test_calls_go_in_a_set_whatever_their_arguments():
    calls = {REFUND, replace(REFUND, id="call_2"), ToolCall("search", ["a"])}
    assert len(calls) == 2
    assert ToolCall("refund") in calls


def test_seconds_add_up_unless_one_is_unknown():
    timed = Usage(calls=1, seconds=2.0)
    assert (NO_USAGE + timed + timed + NO_USAGE).seconds == 4
    assert (timed + Usage(calls=1)).seconds is None
    assert timed == Usage(calls=1)


def test_the_time_to_the_first_token_is_the_first_streamed_calls():
    calls = [Usage(calls=1, first_token_seconds=seconds) for seconds in (None, 0.5, 0.25)]
    assert sum(calls, NO_USAGE).first_token_seconds == 0.5
