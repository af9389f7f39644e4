"""How requests, results and `execute_tool` spans come together, over a scripted transport."""

import httpx
import pytest

from merit.core.errors import MeritError
from merit.core.records.tool_calls import ToolCall
from merit.core.runtime import patches
from merit.tracing import get_tracer, hooks


@pytest.fixture
def log():
    with patches.owned(), hooks.watch_calls() as log:
        yield log


def send(path, body, reply, method="POST"):
    with httpx.Client(
        transport=httpx.MockTransport(lambda request: httpx.Response(200, json=reply))
    ) as client:
        client.request(method, f"http://localhost{path}", json={"model": "gpt-4o", **body})


def call(name, arguments="{}", id=None):
    return {"id": id, "function": {"name": name, "arguments": arguments}}


def chat(history, *calls):
    message = {"role": "assistant", "tool_calls": list(calls)}
    send("/v1/chat/completions", {"messages": history}, {"choices": [{"message": message}]})
    return message


def told(content, id=None):
    return {"role": "tool", "tool_call_id": id, "content": content}


def tool_span(name, **attributes):
    standard = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
    return get_tracer().start_as_current_span(name, attributes=standard | attributes)


def outcomes(log):
    return [(found.name, found.result, found.error) for found in log.get_tool_calls()]


def test_results_find_their_calls_in_any_order_and_an_unanswered_call_has_none(log):
    asked = chat([], call("look", id="a"), call("pay", id="b"), call("mail", id="c"))
    chat([asked, told([{"type": "text", "text": "paid"}], "b"), told("found", "a")])
    assert outcomes(log) == [("look", "found", None), ("pay", "paid", None), ("mail", None, None)]


@pytest.mark.parametrize("id", ["always-the-same", None])
def test_a_repeated_call_gets_each_turns_own_result(log, id):
    history = []
    for number in range(3):
        history += [chat(history, call("roll", id=id)), told(str(number), id)]
    chat(history)
    assert [found.result for found in log.get_tool_calls()] == ["0", "1", "2"]


def test_conversations_whose_calls_share_an_id_keep_their_own_results(log):
    first, second = (chat([], call("look", f'{{"n": {n}}}', "same")) for n in (1, 2))
    chat([second, told("two", "same")])
    chat([first, told("one", "same")])
    assert [found.result for found in log.get_tool_calls()] == ["one", "two"]


def test_an_error_that_is_sent_back_is_the_calls_error(log):
    use = {"type": "tool_use", "id": "a", "name": "pay", "input": {}}
    send("/v1/messages", {"messages": []}, {"content": [use]})
    result = {"type": "tool_result", "tool_use_id": "a", "content": "declined", "is_error": True}
    send("/v1/messages", {"messages": [{"role": "user", "content": [result]}]}, {"content": []})
    assert outcomes(log) == [("pay", None, "declined")]


def test_a_span_that_failed_gives_the_error_though_the_model_is_told_in_plain_text(log):
    asked = chat([], call("pay", id="a"))
    with pytest.raises(ValueError, match="declined"), tool_span("pay"):
        raise ValueError("declined")
    chat([asked, told("Something went wrong.", "a")])
    assert outcomes(log) == [("pay", None, "ValueError: declined")]


def test_nested_spans_of_one_call_count_once_and_a_second_run_counts_again(log):
    chat([], call("shop_pay", id="a"))
    with (
        tool_span("shop_pay", **{"gen_ai.tool.call.result": "paid"}),
        tool_span("pay", **{"mcp.method.name": "x"}),
    ):
        pass
    with tool_span("shop_pay"), tool_span("audit"):
        pass
    assert outcomes(log) == [("shop_pay", "paid", None), ("shop_pay", None, None), ("audit", None, None)]


def test_an_approved_mcp_call_counts_once(log):
    item = {"name": "pay", "arguments": "{}"}
    send("/v1/responses", {}, {"output": [item | {"type": "mcp_approval_request", "id": "a"}]})
    ran = item | {"type": "mcp_call", "id": "b", "approval_request_id": "a", "output": "paid"}
    send("/v1/responses", {}, {"output": [ran]})
    assert outcomes(log) == [("pay", "paid", None)]


def test_a_background_response_counts_once_however_often_it_is_fetched(log):
    queued = {"id": "resp_1", "background": True, "status": "queued", "output": []}
    output = [{"type": "function_call", "call_id": "a", "name": "pay"}]
    done = queued | {
        "status": "completed",
        "output": output,
        "usage": {"input_tokens": 100_000},
        "model": "gpt-4o",
    }
    send("/v1/responses", {}, queued)
    assert log.usage.cost is None
    for reply in (queued, done, done):
        send("/v1/responses/resp_1", {}, reply, "GET")
    assert log.get_tool_calls() == [ToolCall("pay", {})]
    assert (log.usage.calls, log.usage.input_tokens, log.usage.cost) == (4, 100_000, 0.25)


@pytest.mark.parametrize(
    ("path", "reply"), [("/v1/chat/completions", {"answer": 1}), ("/v2/chat", {"message": {}})]
)
def test_a_call_that_cannot_be_read_is_named_and_never_taken_for_none(log, path, reply):
    send(path, {"messages": []}, reply)
    for read in (log.get_tool_calls, lambda: log.usage):
        with pytest.raises(MeritError, match=f"gpt-4o .POST {path}"):
            read()
