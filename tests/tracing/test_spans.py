"""Tracing under `merit test`, without an SDK. The asserts from inside tests are in suites/merit_spans.py."""

import json
import signal

import pytest

from tests.llama import free_port
from tests.tracing.runs import names_in, project_with, spans_in, trees

ONE_STEP = """
    import merit

    def merit_one():
        with merit.trace_step("step"):
            pass
"""
APPLICATION = """
    from opentelemetry import trace
    from opentelemetry.sdk.trace import TracerProvider, sampling
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    exporter = InMemorySpanExporter()
    provider = TracerProvider(sampling.ParentBased(sampling.ALWAYS_OFF))
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    trace.set_tracer_provider(provider)
    tracer = trace.get_tracer("application")
"""


@pytest.fixture
def suite(tmp_path):
    return project_with(tmp_path, "merit_spans.py")


def test_a_test_sees_its_spans_without_the_flag_and_no_file_is_written(suite):
    outcome = suite.merit("test", "--concurrency", 2, env={"OTEL_SDK_DISABLED": "true"})
    assert (outcome.totals, outcome.err) == ("12 passed", ""), outcome.text
    assert not list(suite.root.rglob("*.jsonl"))


def test_the_file_is_replaced_by_one_whole_tree_for_each_test(suite):
    suite.write(".merit/traces.jsonl", "an earlier run")
    outcome = suite.merit("test", "--trace", "--concurrency", 2, env={"OTEL_TRACES_SAMPLER": "always_off"})
    assert (outcome.totals, outcome.err) == ("12 passed", ""), outcome.text
    spans = spans_in(suite)
    assert len(trees(spans)) == len({span["context"]["trace_id"] for span in spans}) == 12
    assert trees(spans)["merit_spans.py::merit_a_generator_left_open"] == (
        "merit_a_generator_left_open",
        False,
        [("sut.words", False, [("word", False, [])])],
    )
    assert [s["name"] for s in spans if s["attributes"].get("answer.length") == 7] == [
        "merit_ids_and_the_switch"
    ]


def test_a_failed_assert_marks_the_root_span(project):
    project.test("def merit_wrong():\n    assert 1 == 2", "--trace")
    assert trees(spans_in(project)) == {"merit_it.py::merit_wrong": ("merit_wrong", True, [])}


def test_the_flags_path_wins_and_a_second_init_applies_without_doubling(project):
    calls = """
    merit.init_tracing(output_path="own.jsonl", service_name="first")
    merit.init_tracing(output_path="own.jsonl", service_name="second")
    """
    project.test(ONE_STEP + calls, "--trace", "--trace-output", "deep/flag.jsonl")
    assert names_in(project, "deep/flag.jsonl") == ["step", "merit_one"]
    assert spans_in(project, "deep/flag.jsonl")[0]["resource"]["attributes"]["service.name"] == "second"
    assert not (project.root / "own.jsonl").exists()


@pytest.mark.parametrize("by_flag", [True, False])
def test_an_unwritable_path_stops_the_run_before_any_test(project, by_flag):
    project.write("taken", "a file, not a folder")
    source = "import merit\ndef merit_one(): open('ran', 'w').close()\n"
    if by_flag:
        outcome = project.test(source, "--trace", "--trace-output", "taken/traces.jsonl")
    else:
        outcome = project.test(source + "merit.init_tracing(output_path='taken/traces.jsonl')")
    assert outcome.code == 2
    assert "cannot write the trace file" in outcome.err
    assert not (project.root / "ran").exists()


def test_a_full_disk_costs_one_warning(project):
    outcome = project.test(ONE_STEP, "--trace", "--trace-output", "/dev/full")
    assert (outcome.code, outcome.err.count("no more spans go to")) == (0, 1)


def test_a_killed_run_leaves_whole_lines(project):
    outcome = project.test(
        """
        import os, signal, merit

        def merit_killed():
            for _ in range(50):
                with merit.trace_step("step"):
                    pass
            os.kill(os.getpid(), signal.SIGKILL)
        """,
        "--trace",
    )
    assert outcome.code == -signal.SIGKILL
    assert names_in(project) == ["step"] * 50


def test_the_applications_provider_and_merit_both_get_each_span_once(project):
    project.write("application.py", APPLICATION)
    outcome = project.test(
        """
        import merit

        merit.init_tracing(trace_content=False)
        from application import exporter, tracer

        @merit.sut
        def system(text):
            with tracer.start_as_current_span("theirs"):
                return text

        def merit_both(system, trace_context):
            system("private")
            assert [span.name for span in trace_context.get_child_spans()] == ["sut.system", "theirs"]
            assert [span.name for span in exporter.get_finished_spans()] == ["theirs", "sut.system"]
            assert "private" not in exporter.get_finished_spans()[1].to_json()
        """,
        env={"MERIT_TRACE_CONTENT": "true"},
    )
    assert (outcome.code, outcome.err) == (0, ""), outcome.text
    assert names_in(project) == ["theirs", "sut.system", "merit_both"]


def test_a_provider_that_is_set_too_late_is_told_why(project):
    project.write("application.py", APPLICATION)
    outcome = project.test("def merit_late(trace_context):\n    import application")
    assert outcome.code == 0
    assert "OpenTelemetry allows one global provider" in outcome.err


def test_a_collector_that_is_down_costs_one_warning(project):
    many = "import merit\n@merit.repeat(600)\ndef merit_many(): pass"
    down = {
        "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{free_port()}",
        "OTEL_EXPORTER_OTLP_TIMEOUT": "1",
    }
    outcome = project.test(many, "--trace", "--no-db", env=down)
    assert (outcome.code, len(names_in(project))) == (0, 600)
    (warning,) = outcome.err.splitlines()
    assert "no more spans go to the OTLP collector" in warning


def test_a_script_steers_its_file_and_its_children_add_to_it(project):
    project.write("child.py", "import merit\nmerit.init_tracing()\nwith merit.trace_step('child'): pass")
    project.write(
        "script.py",
        """
        import json, os, subprocess, sys
        from merit.tracing import *
        from merit import sut

        tracer = get_tracer("made-early")
        def step(name):
            tracer.start_span(name).end()

        with trace_step("while off"):
            assert get_span_collector() is None
        os.environ["MERIT_TRACE_CONTENT"] = "false"
        init_tracing()
        step("cleared")
        clear_traces()
        step("parent")
        subprocess.run([sys.executable, "child.py"], check=True)
        set_trace_output_path("more/second.jsonl")
        with trace_step("outer") as span:
            sut(lambda text: text, name="echo")("private")
        assert len(get_span_collector().get_spans(span.get_span_context().trace_id)) == 2
        assert not any(name.startswith("opentelemetry.exporter") for name in sys.modules)
        """,
    )
    outcome = project.python("script.py")
    assert (outcome.code, outcome.err) == (0, "")
    assert names_in(project) == ["parent", "child"]
    assert names_in(project, "more/second.jsonl") == ["sut.echo", "outer"]
    assert "private" not in json.dumps(spans_in(project, "more/second.jsonl"))
