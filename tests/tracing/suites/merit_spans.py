"""Steps, systems and threads. No SDK is involved."""

import asyncio
import atexit
import threading
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.pool import ThreadPool

import pytest

import merit
from merit import trace_step

executor, pool = ThreadPoolExecutor(2), ThreadPool(2)
atexit.register(pool.close)
both_running = threading.Barrier(2, timeout=60)
kept = []


@merit.sut
def echo(value=None, **options):
    if isinstance(value, Exception):
        raise value
    return value


@merit.sut
def words(text):
    for word in text.split():
        with trace_step("word"):
            yield word
    return "done"


@merit.sut
async def async_words(text):
    for word in text.split():
        with trace_step("word"):
            yield word


@merit.sut(method="ask")
class Helper:
    def ask(self, question):
        return question.upper()


def names(trace_context):
    return [span.name for span in trace_context.get_child_spans()]


def merit_ids_and_the_switch(trace_context):
    with trace_step("step", {"given": 1}) as span:
        span.set_attribute("set", 2)
    (step,) = trace_context.get_child_spans()
    assert f"{step.context.trace_id:032x}" == trace_context.trace_id
    assert f"{step.parent.span_id:016x}" == trace_context.span_id
    assert dict(step.attributes) == {"given": 1, "set": 2}
    assert trace_context.is_enabled == bool(merit.get_span_collector())
    trace_context.set_attribute("answer.length", 7)


def merit_a_systems_span_has_its_inputs_and_output(echo, trace_context):
    assert echo([1], style="short") == [1]
    assert dict(trace_context.get_sut_spans()[0].attributes) == {
        "merit.sut": True,
        "merit.sut.name": "echo",
        "sut.input.count": 2,
        "sut.input.args": "([1],)",
        "sut.input.kwargs": "{'style': 'short'}",
        "sut.output.type": "list",
        "sut.output": "[1]",
    }


def merit_systems_are_found_by_name_or_as_themselves(echo, helper, trace_context):
    echo(), helper.ask("a"), helper.ask("b")
    for system, count in (("echo", 1), (echo, 1), ("helper", 2), (helper, 2), (Helper, 2), ("none", 0)):
        assert len(trace_context.get_sut_spans(system)) == count
    assert trace_context.get_sut_spans(name="helper")[0].attributes["sut.input.args"] == "('a',)"
    with pytest.raises(TypeError, match="@sut"):
        trace_context.get_sut_spans(print)


def merit_a_generator_is_one_span_that_adopts_only_its_own_steps(words, trace_context):
    for _ in words("a b"):
        with trace_step("reader"):
            pass
    system, *steps = trace_context.get_child_spans()
    assert system.attributes["sut.output"] == "ab"
    assert [(step.name, step.parent == system.context) for step in steps] == [
        ("word", True),
        ("reader", False),
    ] * 2


async def merit_an_async_generator_may_be_read_from_several_tasks(async_words, trace_context):
    stream = async_words("a b")
    assert [await asyncio.ensure_future(anext(stream, None)) for _ in range(3)] == ["a", "b", None]
    assert names(trace_context) == ["sut.async_words", "word", "word"]


def merit_a_generator_left_open(words):
    kept.append(words("a b"))
    assert next(kept[-1]) == "a"


@merit.parametrize("mine", ["first", "second"])
def merit_shared_pools_keep_tests_apart(echo, trace_context, mine):
    both_running.wait()
    list(executor.map(echo, [mine] * 3))
    pool.map(echo, [mine] * 2), pool.apply(echo, [mine]), list(pool.imap_unordered(echo, [mine]))
    both_running.wait()
    assert [span.attributes["sut.output"] for span in trace_context.get_sut_spans()] == [mine] * 7


async def merit_spans_follow_into_tasks_and_threads(echo, trace_context):
    async def in_task():
        echo("task")

    with trace_step("outer") as outer:
        thread = threading.Timer(0, echo, ["thread"])
        thread.start()
        await asyncio.gather(in_task(), asyncio.get_running_loop().run_in_executor(executor, echo, "pool"))
        thread.join()
    assert [span.parent for span in trace_context.get_sut_spans()] == [outer.get_span_context()] * 3


def merit_values_that_cannot_be_shown_do_no_harm(echo, trace_context):
    class Unprintable(Exception):
        def __repr__(self):
            raise RuntimeError

        __str__ = __repr__

    value, huge = [Unprintable()], "x" * 10_000_000
    assert echo(value, fine=1) is value
    assert echo(huge) is huge
    with pytest.raises(Unprintable):
        echo(Unprintable())
    broken, long, raised = (span.attributes for span in trace_context.get_sut_spans())
    assert broken["sut.input.args"] == "(<list whose repr raised RuntimeError>,)"
    assert long["sut.output"].endswith("x... [cut from 10,000,000 characters]")
    assert max(len(long["sut.output"]), len(long["sut.input.args"])) <= 32_768
    assert raised["error.type"] == "Unprintable"


def merit_odd_attributes_are_kept_as_text(trace_context):
    with trace_step("odd \ud800", {"bytes": b"\xff", "nested": {"list": [b"a"]}}):
        pass
    (step,) = trace_context.get_child_spans()
    assert step.name == "odd \\ud800"
    # Older versions of OpenTelemetry drop such a value themselves.
    assert step.attributes.get("bytes") in ("b'\\xff'", None)


def merit_a_key_among_the_arguments_is_masked(echo, trace_context):
    echo(api_key="private-4711-key")
    assert "4711" not in trace_context.get_sut_spans()[0].to_json()
