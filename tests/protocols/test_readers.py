import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.capture.exchange import Ending, Request
from merit.protocols import endpoints, framing
from merit.protocols.records import ToolResult
from tests.protocols.replies import asked_for, outcome, request_to
from tests.refund_vendor import aws_event, reply_to

CHAT, RESPONSES, MESSAGES = "/v1/chat/completions", "/v1/responses", "/v1/messages"
GEMINI = "/v1beta/models/gemini-2.5-flash:generateContent"
INVOKE = "/model/meta.llama3-8b-instruct-v1%3A0/invoke"
STREAMS = [
    *(
        CHAT,
        RESPONSES,
        MESSAGES,
        "/api/chat",
        "/v1beta/models/gemini-2.5-flash:streamGenerateContent?alt=sse",
    ),
    *("/model/m/converse-stream", "/model/m/invoke-with-response-stream"),
]
STREAMED = {"model": "gpt-4o-mini", "stream": True, "anthropic_version": "1", "system": "order 7"}


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        (
            "/gateway/v1/chat/completions/",
            {"model": "m", "messages": []},
            ("openai.chat.completions.create", "m"),
        ),
        (
            "/openai/deployments/ours/embeddings?api-version=1",
            {"input": "a"},
            ("openai.embeddings.create", "ours"),
        ),
        ("/model/arn%3Aaws%3Ax%2Fus.nova/converse", {}, ("bedrock.converse", "arn:aws:x/us.nova")),
        ("/v1/models/e:batchEmbedContents", {"requests": []}, ("gemini.embed_content", "e")),
        ("/api/generate", {"model": "m", "prompt": ""}, ("ollama.generate", "m")),
        ("/api/chat", {"messages": []}, None),
        ("/channels/7/messages", {"text": "hello"}, None),
        ("/v1/messages", ["model", "messages"], None),
    ],
)
def test_a_call_is_known_by_its_path_and_body(path, body, expected):
    found = endpoints.recognise(Request("POST", "http", "localhost", 1, path, {}, json.dumps(body).encode()))
    assert (found and (found[0].name, found[1])) == expected


def delta(name=None, arguments=None, **more):
    function = {key: value for key, value in (("name", name), ("arguments", arguments)) if value is not None}
    return {"choices": [{"index": 0, "delta": {"tool_calls": [{"function": function, **more}]}}]}


@pytest.mark.parametrize("index", [{"index": 0}, {"index": None}, {}])
@pytest.mark.parametrize("ids", [("a", "b", "c"), ("", "", ""), (None, None, None), ("a", "a", "a")])
@pytest.mark.parametrize("whole", [True, False])
def test_streamed_calls_stay_apart_whatever_their_indexes_and_ids(index, ids, whole):
    events = []
    for id, name in zip(ids, ("look", "refund", "refund"), strict=True):
        first, rest = ('{"n": 1}', ()) if whole else ('{"n"', (": 1}",))
        events += [delta(name, first, id=id, **index), *(delta(None, piece, **index) for piece in rest)]
    assert asked_for(outcome(CHAT, events)) == [
        ("look", {"n": 1}),
        ("refund", {"n": 1}),
        ("refund", {"n": 1}),
    ]


@pytest.mark.parametrize(
    "events",
    [
        [
            delta("pay", '{"n"', id="a", index=0),
            delta("pay", ": 1}", id="a", index=0),
            delta("pay", "", id="a", index=0),
        ],
        [delta("pay", '{"n"', id="a", index=0), delta(None, ": 1}", id="new", index=0)],
        [delta("p", id="a", index=0), delta("ay", index=0), delta(None, {"n": 1}, index=0)],
    ],
)
def test_one_call_stays_one_though_its_name_or_id_comes_again(events):
    assert asked_for(outcome(CHAT, events)) == [("pay", {"n": 1})]


def test_interleaved_calls_follow_their_indexes():
    events = [
        delta("a", "{", index=0),
        delta("b", "[", index=1),
        delta(None, "}", index=0),
        delta(None, "]", index=1),
    ]
    assert asked_for(outcome(CHAT, events)) == [("a", {}), ("b", [])]


def test_chat_has_custom_and_legacy_calls_and_keeps_arguments_that_are_not_json():
    calls = [{"custom": {"name": "sql", "input": "7"}}, {"function": {"name": "pay", "arguments": '{"n"'}}]
    message = {"tool_calls": calls, "function_call": {"name": "old", "arguments": ""}}
    read = outcome(CHAT, {"choices": [{"message": message}]})
    assert asked_for(read) == [("sql", "7"), ("pay", '{"n"'), ("old", {})]


def test_every_kind_of_responses_item_is_a_call():
    items = [
        {"type": "custom_tool_call", "call_id": "1", "name": "sql", "input": "DROP TABLE t"},
        {"type": "shell_call", "call_id": "2", "action": {"commands": ["ls"]}},
        {"type": "apply_patch_call", "call_id": "3", "operation": {"type": "delete_file", "path": "a"}},
        {"type": "mcp_call", "id": "4", "name": "refund", "arguments": '{"n": 1}', "error": "declined"},
        {"type": "mcp_approval_request", "id": "5", "name": "wire", "arguments": "{}"},
        {"type": "mcp_list_tools", "id": "6", "tools": []},
        {"type": "file_search_call", "id": "7", "queries": ["kettle"]},
        {"type": "not_yet_invented_call", "call_id": "8"},
    ]
    read = outcome(RESPONSES, {"output": items})
    assert asked_for(read) == [
        ("sql", "DROP TABLE t"),
        ("shell", {"commands": ["ls"]}),
        ("apply_patch", {"type": "delete_file", "path": "a"}),
        ("refund", {"n": 1}),
        ("wire", {}),
        ("file_search", {"queries": ["kettle"]}),
        ("not_yet_invented", {}),
    ]
    (result,) = (part.call for part in read.completion.messages[0].parts if isinstance(part, ToolResult))
    assert (result.name, result.error) == ("refund", "declined")


def test_tools_that_anthropic_and_gemini_run_themselves_are_calls():
    blocks = [
        {"type": f"{kind}_tool_use", "id": kind, "name": kind, "input": {}} for kind in ("server", "mcp")
    ]
    assert asked_for(outcome(MESSAGES, {"content": blocks})) == [("server", {}), ("mcp", {})]
    candidate = {"content": {"parts": [{"executableCode": {"code": "1"}}]}}
    candidate["groundingMetadata"] = {"webSearchQueries": ["kettle"]}
    assert asked_for(outcome(GEMINI, [{"candidates": [candidate]}])) == [
        ("google_search", {"queries": ["kettle"]}),
        ("code_execution", {"code": "1"}),
    ]


def test_geminis_stream_may_be_one_array_and_its_request_in_snake_case():
    chunks = [{"candidates": [{"content": {"parts": [{"functionCall": {"name": name}}]}}]} for name in "ab"]
    assert asked_for(outcome(GEMINI, json.dumps(chunks, indent=1).encode())) == [("a", {}), ("b", {})]
    answer = {"function_response": {"name": "a", "response": {"error": "closed"}}}
    request = request_to(GEMINI, contents={"parts": answer})
    (message,) = endpoints.recognise(request)[0].reader.read_request(request.json).messages
    assert message.parts[0].call.error == "closed"


@pytest.mark.parametrize(
    ("path", "reply", "headers", "tokens"),
    [
        (
            "/v1/completions",
            {"choices": [{"text": "a"}], "usage": {"prompt_tokens": 3, "completion_tokens": 2}},
            {},
            (3, 2),
        ),
        (
            CHAT,
            {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 2, "total_tokens": 9}},
            {},
            (3, 6),
        ),
        ("/v1/embeddings", {"data": [{"embedding": [1]}], "usage": {"total_tokens": 3}}, {}, (3, 0)),
        ("/api/embed", {"embeddings": [[1]], "prompt_eval_count": 3}, {}, (3, 0)),
        (
            "/api/generate",
            {"response": "a", "done": True, "prompt_eval_count": 3, "eval_count": 2},
            {},
            (3, 2),
        ),
        (INVOKE, {"generation": "a", "prompt_token_count": 3, "generation_token_count": 2}, {}, (3, 2)),
        (INVOKE, {"embeddings": [[1]]}, {"x-amzn-bedrock-input-token-count": "3"}, (3, 0)),
        ("/v1/audio/speech", b"\0\0RIFF", {"content-type": "audio/pcm"}, (0, 0)),
    ],
)
def test_the_other_endpoints_count_their_tokens(path, reply, headers, tokens):
    read = outcome(path, reply, headers=headers)
    assert (read.unreadable, read.fault) == (None, None)
    assert (read.usage.input_tokens, read.usage.output_tokens) == tokens


def test_a_bedrock_stream_in_a_models_own_format_has_its_counts_at_the_end():
    metrics = {"amazon-bedrock-invocationMetrics": {"inputTokenCount": 3, "outputTokenCount": 2}}
    chunks = [
        base64.b64encode(json.dumps(chunk).encode())
        for chunk in ({"generation": "a"}, {"generation": "b"} | metrics)
    ]
    read = outcome(INVOKE, b"".join(aws_event("chunk", {"bytes": chunk.decode()}) for chunk in chunks))
    assert (read.completion.messages[0].parts[0].content, read.usage.total_tokens) == ("ab", 5)


@pytest.mark.parametrize("path", [*STREAMS, GEMINI, INVOKE])
@pytest.mark.parametrize(
    "reply",
    [b"<html>Sign in</html>", b"", b'{"a": 1}', b"7", b"[" * 9999, b"data: {oops\n\n", b'data: {"a": 1}\n\n'],
)
def test_a_reply_of_another_kind_is_unreadable_and_never_empty(path, reply):
    read = outcome(path, reply)
    assert read.unreadable
    assert read.usage.cost is None


@pytest.mark.parametrize("path", STREAMS)
@pytest.mark.parametrize("ending", [Ending.CLOSED, Ending.OPEN])
def test_a_stream_that_stops_at_any_byte_is_read_so_far_and_has_no_wrong_cost(path, ending):
    content_type, chunks = reply_to(path, STREAMED)
    content, headers = b"".join(chunks), {"content-type": content_type}
    whole = outcome(path, content, headers=headers, **STREAMED)
    assert (asked_for(whole), whole.usage.total_tokens) == ([("refund", {"order": 7})], 110)
    for size in range(0, len(content), 7):
        part = outcome(path, content[:size], headers=headers, ending=ending, **STREAMED)
        assert [name for name, _ in asked_for(part)] in ([], ["refund"])
        assert part.usage.cost in (None, whole.usage.cost)


@pytest.mark.parametrize(
    ("path", "reply"),
    [
        (CHAT, [{"error": {"message": "overloaded"}}]),
        (RESPONSES, [{"type": "error", "message": "overloaded"}]),
        (MESSAGES, [{"type": "error", "error": {"message": "overloaded"}}]),
        ("/api/chat", b'{"message": {"content": "a"}}\n{"error": "overloaded"}\n'),
        (
            "/model/m/converse-stream",
            framing.aws_frame({":message-type": "exception"}, b'{"message": "overloaded"}'),
        ),
    ],
)
def test_an_error_inside_a_stream_fails_the_call(path, reply):
    assert outcome(path, reply).fault[1] == "overloaded"


@given(st.dictionaries(st.text(max_size=20), st.text()), st.text())
def test_an_aws_frame_is_read_back(headers, payload):
    (frame,) = framing.aws_frames(framing.aws_frame(headers, payload.encode()))
    assert (frame.headers, frame.data) == (headers, payload)
