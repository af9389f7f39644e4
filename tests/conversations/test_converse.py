import asyncio
import json
import threading

import pytest

from merit import PredicateResult, converse
from merit.core.records.codec import to_json
from merit.core.records.question import Message
from merit.core.records.verdicts import Verdict
from merit.core.runtime.transcripts import conversations_of
from tests.vendor import vendor_server


async def shout(text):
    return text.upper()


@pytest.mark.parametrize("system", [str.upper, shout, lambda text: shout(text)])
async def test_a_script_gives_a_turn_for_each_text(system):
    conversation = await converse(system, ["one", "two"])
    assert [message["content"] for message in conversation.messages] == ["one", "ONE", "two", "TWO"]
    assert [turn.question for turn in conversation.turns] == [
        conversation.messages[:1],
        conversation.messages[:3],
    ]
    assert ([turn.reply for turn in conversation.turns], conversation.ended_by) == (["ONE", "TWO"], "user")


async def test_a_system_that_changes_its_history_does_not_change_the_conversation():
    def system(messages):
        messages[0]["content"] = "changed"
        messages.insert(0, {"role": "system", "content": "Be brief."})
        return f"{len(messages)} {messages[-1]['role']}"

    conversation = await converse(system, ["one", "two"], history=True)
    assert [message["content"] for message in conversation.messages] == ["one", "2 user", "two", "4 user"]


@pytest.mark.parametrize(
    ("max_turns", "turns", "ended_by"), [(2, 2, "max_turns"), (3, 3, "user"), (4, 3, "user")]
)
@pytest.mark.parametrize("user", [["a", "b", "c"], lambda messages: "more" if len(messages) < 6 else None])
async def test_max_turns_ends_only_a_user_who_has_more_to_say(user, max_turns, turns, ended_by):
    conversation = await converse(shout, user, max_turns=max_turns)
    assert (len(conversation.turns), len(conversation.messages)) == (turns, 2 * turns)
    assert conversation.ended_by == ended_by


async def test_sync_conversations_all_run_at_once_and_each_keeps_its_thread():
    everyone = threading.Barrier(50, timeout=60)

    def system(text):
        everyone.wait()
        return str(threading.get_ident())

    conversations = await asyncio.gather(*(converse(system, ["a", "b"]) for _ in range(50)))
    assert {len({turn.reply for turn in each.turns}) for each in conversations} == {1}


@pytest.mark.parametrize(
    ("system", "user", "options", "error", "says"),
    [
        (shout, ["a"], {"max_turns": 0}, ValueError, "turn 1.*pass 1 or more"),
        (shout, ["a"], {"max_turns": 2.5}, TypeError, "whole number"),
        (shout, [], {}, ValueError, "script is empty.*turn 1"),
        (shout, lambda messages: None, {}, ValueError, "ended before turn 1"),
        (shout, "Hello", {}, TypeError, "pass a list"),
        (shout, ["a", {"role": "user"}], {}, TypeError, "in turn 2 the user gave dict"),
        (shout, lambda messages: 7, {}, TypeError, "in turn 1 the user gave int"),
        (
            {"a": "A"}.get,
            ["a", "b"],
            {},
            TypeError,
            "in turn 2 the system returned NoneType.*pass a function",
        ),
        (object(), ["a"], {}, TypeError, "pass the method"),
        (lambda text: next(iter(())), ["a"], {}, RuntimeError, "StopIteration"),
    ],
)
async def test_bad_input_names_the_turn_and_what_to_pass(system, user, options, error, says):
    with pytest.raises(error, match=says):
        await converse(system, user, **options)


async def test_the_stored_size_grows_in_step_with_the_turns(running):
    for turns in (20, 200):
        await converse(shout, [f"message {number:03}" for number in range(turns)], max_turns=turns)
    short, long = (len(to_json(record)) for record in conversations_of(running))
    assert long < 11 * short


async def test_a_verdict_finds_its_turn_by_its_question_or_its_text(running):
    replies = iter(["Yes.", "Yes.", "No.", "Yes.", "Later."])
    for script in (["a", "b", "c"], ["a", "b"]):
        await converse(lambda text: next(replies), script)

    asked = (Message("user", "a"), Message("assistant", "Yes."), Message("user", "b"))
    for actual, conversation in [
        ("Yes.", asked),
        ("Later.", asked),
        ("No.", ()),
        ("Yes.", ()),
        ("Else.", ()),
    ]:
        running.verdicts.append(Verdict("check", PredicateResult(True), actual, conversation=conversation))
    found = [[turn.verdicts for turn in record.turns] for record in conversations_of(running)]
    assert found == [[(), (0,), (2,)], [(), (1,)]]


def test_concurrent_turns_have_their_own_spans_tool_calls_and_usage(project):
    source = """
        import asyncio
        from openai import AsyncOpenAI, OpenAI
        from merit import ToolCall, called_tools, converse

        blocking, waiting = OpenAI(), AsyncOpenAI()

        def sync_agent(text):
            blocking.chat.completions.create(model="tools", messages=[{"role": "user", "content": text}])
            return text

        async def async_agent(text):
            await waiting.chat.completions.create(model="tools", messages=[{"role": "user", "content": text}])
            return text

        async def merit_many():
            agents = [sync_agent, async_agent] * 4
            talks = [converse(agent, [f"{n} a", f"{n} b"]) for n, agent in enumerate(agents)]
            for conversation in await asyncio.gather(*talks):
                assert conversation.usage.calls == 2
                for turn in conversation.turns:
                    assert called_tools(turn, [ToolCall("search", {"query": turn.reply}), "clock"], "exact")
                    assert turn.usage.input_tokens == 100
    """
    with vendor_server() as server:
        env = {"OPENAI_BASE_URL": f"{server.url}/v1", "OPENAI_API_KEY": "none"}
        for flags in ((), ("--trace",)):
            outcome = project.test(source, "--json", "run.json", *flags, env=env)
            assert outcome.totals == "1 passed", outcome.text
    (result,) = json.loads(project.read("run.json"))["results"]
    turns = [turn for conversation in result["conversations"] for turn in conversation["turns"]]
    assert [len(turn["tool_calls"]) for turn in turns] == [2] * 16
    assert len({turn["span_id"] for turn in turns}) == 16
    assert all(turn["span_id"] in str(result["spans"]) for turn in turns)


def test_each_turn_gets_its_own_results_though_the_server_repeats_its_ids(project):
    source = """
        from openai import OpenAI
        from merit import converse

        client, messages = OpenAI(), []

        def agent(text):
            messages.append({"role": "user", "content": text})
            asked = client.chat.completions.create(model="tools", messages=messages).choices[0].message
            messages.append(asked.to_dict())
            for call in asked.tool_calls:
                messages.append({"role": "tool", "tool_call_id": call.id, "content": f"for {text}"})
            return client.chat.completions.create(model="plain", messages=messages).choices[0].message.content

        async def merit_results():
            turns = (await converse(agent, ["a", "b"])).turns
            results = [call.result for turn in turns for call in turn.tool_calls]
            assert results == ["for a", "for a", "for b", "for b"]
    """
    with vendor_server() as server:
        outcome = project.test(source, env={"OPENAI_BASE_URL": f"{server.url}/v1", "OPENAI_API_KEY": "none"})
    assert outcome.totals == "1 passed", outcome.text


def test_a_conversation_loads_no_tracing_library_that_it_does_not_need(project):
    code = "import asyncio, sys, merit; asyncio.run(merit.converse(str.upper, ['a'])); print(*sys.modules)"
    loaded = project.python("-c", code).out.split()
    assert "merit.conversations.running" in loaded
    assert not {"opentelemetry", "pydantic", "openai"}.intersection(loaded)


def test_an_error_or_a_timeout_keeps_the_turns_so_far(project):
    source = """
        import threading
        from merit import converse

        def agent(text):
            if text == "hang":
                threading.Event().wait()
            return {"hello": "Hi."}[text]

        async def merit_raises():
            await converse(agent, ["hello", "boom"])

        async def merit_hangs():
            await converse(agent, ["hello", "hang"])
    """
    prelude = (
        "\n        import asyncio; from merit import converse; asyncio.run(converse(str.upper, ['load']))"
    )
    outcome = project.test(prelude + source, "--json", "run.json", "--test-timeout", "3")
    assert "in turn 2 of the conversation" in outcome.text
    results = json.loads(project.read("run.json"))["results"]
    assert [result["status"] for result in results] == ["error", "timeout"]
    for result, last in zip(results, ("boom", "hang"), strict=True):
        (conversation,) = result["conversations"]
        assert [(turn["user"], turn["reply"]) for turn in conversation["turns"]] == [
            ("hello", "Hi."),
            (last, None),
        ]
        assert conversation["ended_by"] is None
