import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit import Conversation, ToolCall
from merit.core.runtime.transcripts import conversations_of


def user(content):
    return {"role": "user", "content": content}


def assistant(content, *calls):
    asked = [
        {"id": id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for id, name, arguments in calls
    ]
    return {"role": "assistant", "content": content, "tool_calls": asked or None}


def result(id, content):
    return {"role": "tool", "tool_call_id": id, "content": content}


def text(words):
    return {"type": "text", "text": words}


OPENAI = [
    {"role": "system", "content": "Be brief."},
    user("Where is my lamp?"),
    assistant("Which order?"),
    user([text("2210")]),
    assistant("One moment.", ("a", "find", {"number": 2210}), ("b", "clock", {})),
    result("b", "noon"),
    result("a", "in York"),
    assistant("It is in York."),
    user("Thanks, bye."),
]
ANTHROPIC = [
    user("Where is my lamp?"),
    assistant([{"type": "thinking", "thinking": "Hm."}, text("Which order?")]),
    user("2210"),
    assistant(
        [
            text("One moment."),
            {"type": "tool_use", "id": "a", "name": "find", "input": {"number": 2210}},
            {"type": "tool_use", "id": "b", "name": "clock", "input": {}},
        ]
    ),
    user(
        [
            {"type": "tool_result", "tool_use_id": "b", "content": "noon"},
            {"type": "tool_result", "tool_use_id": "a", "content": [text("in York")]},
        ]
    ),
    assistant([text("It is "), text("in York"), text(".")]),
]
RESPONSES = [
    user([{"type": "input_text", "text": "Where is my lamp?"}]),
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Which order?"}]},
    user("2210"),
    {"type": "reasoning", "summary": []},
    {"type": "function_call", "call_id": "a", "name": "find", "arguments": '{"number": 2210}'},
    {"type": "function_call", "call_id": "b", "name": "clock", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "b", "output": "noon"},
    {"type": "function_call_output", "call_id": "a", "output": "in York"},
    assistant("It is in York."),
]


@pytest.mark.parametrize("log", [OPENAI, ANTHROPIC, RESPONSES], ids=["openai", "anthropic", "responses"])
def test_every_form_gives_the_same_turns(log, running):
    conversation = Conversation.from_messages(log)
    first, second = conversation.turns
    assert (first.reply, first.tool_calls, second.reply) == ("Which order?", [], "It is in York.")
    assert second.question == [
        user("Where is my lamp?"),
        {"role": "assistant", "content": "Which order?"},
        user("2210"),
    ]
    assert second.tool_calls == [ToolCall("find", {"number": 2210}), ToolCall("clock", {})]
    assert [call.result for call in second.tool_calls] == ["in York", "noon"]
    assert (conversation.messages, conversation.ended_by) == (log, "user")
    assert conversations_of(running)[0].turns[1].tool_calls[0].arguments == '{"number": 2210}'


def test_the_sdks_own_message_objects_are_read():
    from openai.types.chat import ChatCompletionMessage

    said = ChatCompletionMessage(**assistant(None, ("a", "find", {"number": 7})))
    (turn,) = Conversation.from_messages([user("Find 7"), said]).turns
    assert (turn.reply, turn.tool_calls, turn.tool_calls[0].result) == (
        "",
        [ToolCall("find", {"number": 7})],
        None,
    )


def test_a_failed_tool_has_an_error_and_no_result():
    use = {"type": "tool_use", "id": "a", "name": "find", "input": {}}
    failure = {"type": "tool_result", "tool_use_id": "a", "content": "no such order", "is_error": True}
    (call,) = Conversation.from_messages([user("Hi"), assistant([use]), user([failure])]).tool_calls
    assert (call.result, call.error) == (None, "no such order")


def test_an_id_that_is_used_again_belongs_to_the_latest_turn():
    ask = assistant(None, ("call_0", "find", {}))
    log = [user("One"), ask, user("Two"), ask, ask, result("call_0", "a"), result("call_0", {"b": 1})]
    assert [call.result for call in Conversation.from_messages(log).tool_calls] == [None, "a", {"b": 1}]


def test_the_older_function_call_is_read():
    said = {"role": "assistant", "content": None, "function_call": {"name": "find", "arguments": "{broken"}}
    log = [user("Hi"), said, {"role": "function", "name": "find", "content": "none"}]
    (call,) = Conversation.from_messages(log).tool_calls
    assert (call.arguments, call.result) == ("{broken", "none")


def test_a_greeting_a_picture_and_two_messages_in_a_row_are_part_of_the_question():
    picture = {"type": "image_url", "image_url": {"url": "data:"}}
    log = [assistant("Hello!"), user("Hi"), user([text("Is it broken?"), picture]), assistant("Yes.")]
    (turn,) = Conversation.from_messages(log).turns
    assert [message["content"] for message in turn.question] == ["Hello!", "Hi\n\nIs it broken?\n[image_url]"]


@pytest.mark.parametrize(
    ("log", "error", "says"),
    [
        (
            [*OPENAI[:4], {"role": "human", "content": "Hi"}],
            ValueError,
            "message 5, in turn 2.*'human'; pass one of",
        ),
        ([*OPENAI[:4], result("z", "?")], ValueError, "in turn 2, is a tool result with no call.*'z'; pass"),
        ([*OPENAI[:7], result("a", "again")], ValueError, "tool result with no call"),
        ([user("Hi"), assistant(7)], TypeError, "turn 1, has content of type int; pass text"),
        ([user("Hi"), "Hello"], TypeError, "must be a dict, not str"),
        ([user("Hi"), {"role": "assistant", "tool_calls": [{"id": "a"}]}], ValueError, "no name"),
        ({"messages": OPENAI}, TypeError, "list of messages"),
        ([], ValueError, "no turn"),
        (OPENAI[:2], ValueError, "no turn"),
    ],
)
def test_a_bad_log_names_the_turn_and_what_to_pass(log, error, says):
    with pytest.raises(error, match=says):
        Conversation.from_messages(log)


KEYS = st.sampled_from(["type", "text", "id", "name", "function", "input", "content", "tool_use_id"])
WORDS = st.sampled_from(["text", "tool_use", "tool_result", "a", None, 1])
VALUES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner), max_leaves=8
)
FIELDS = dict.fromkeys(("content", "tool_calls", "function_call", "tool_call_id"), VALUES)
MESSAGES = st.fixed_dictionaries({"role": st.sampled_from(["user", "assistant", "tool"])}, optional=FIELDS)


@given(st.lists(MESSAGES, max_size=3))
def test_any_log_gives_text_or_an_error_of_ours(rest):
    try:
        turns = Conversation.from_messages([user("Hi"), *rest]).turns
    except (TypeError, ValueError) as error:
        message = str(error)
    else:
        message = "from_messages"
        assert {type(turn.reply) for turn in turns} == {str}
    assert message.startswith("from_messages")
