"""Both real SDKs against the loopback stand-in. The asserts on each call are in suites/merit_mock.py."""

import json
import re
from collections import Counter
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.semconv._incubating.attributes import gen_ai_attributes

from tests.llama import vendor_variables
from tests.tracing.runs import NO_KEYS, project_with, spans_in, trees
from tests.vendor import serving, vendor_server

PRIVATE = "zebra-7-private"
KEY = "a-key-0123456789"


class Collector(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append((self.path, self.rfile.read(int(self.headers["content-length"]))))
        self.send_response(200)
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *args):
        pass


def run(project, *flags, **variables):
    with vendor_server() as vendor, serving(Collector) as collector:
        keys = {"OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": KEY, "OTEL_EXPORTER_OTLP_ENDPOINT": collector.url}
        env = NO_KEYS | vendor_variables(vendor.url) | keys | variables
        outcome = project.merit("test", "--trace", "--concurrency", 4, "--json", "run.json", *flags, env=env)
    assert outcome.code == 0, outcome.text
    return SimpleNamespace(
        project=project,
        outcome=outcome,
        spans=spans_in(project),
        results=json.loads(project.read("run.json"))["results"],
        requests=vendor.requests,
        exports=collector.requests,
    )


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    project = project_with(tmp_path_factory.mktemp("private"), "sdk_calls.py", "merit_mock.py")
    capture = {"OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT": "span_only"}
    return run(project, MERIT_TRACE_CONTENT="false", **capture)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    project = project_with(tmp_path_factory.mktemp("recorded"), "sdk_calls.py", "merit_mock.py")
    return run(project, "--record", "--skip-tag", "live")


@pytest.fixture(scope="module")
def replayed(recorded):
    return run(recorded.project, "--replay", "--skip-tag", "live", **NO_KEYS)


def model_calls(spans):
    return [span for span in spans if "llm.model" in span["attributes"]]


def shapes(spans):
    return Counter((span["name"], span["status"]["status_code"]) for span in spans)


def test_every_kind_of_call_is_traced(private):
    assert private.outcome.totals == "54 passed, 1 xfailed"


def test_streams_still_open_are_ended_with_their_test(private):
    name = "merit_open_streams_adopt_and_hide_nothing"
    assert trees(private.spans)[f"merit_mock.py::{name}"][2] == [
        ("anthropic.messages.create", True, []),
        ("openai.chat.completions.create", True, []),
        ("later", False, [("anthropic.messages.create", False, [])]),
    ]


def test_with_content_on_spans_hold_prompts_replies_and_errors(recorded):
    def held(key):
        return [span for span in recorded.spans if PRIVATE in str(span["attributes"].get(key))]

    for key in ("gen_ai.input.messages", "gen_ai.output.messages", "sut.input.args", "sut.output"):
        assert held(key), key
    assert any(PRIVATE in span["status"].get("description", "") for span in model_calls(recorded.spans))
    assert any(PRIVATE.encode() in body for _, body in recorded.exports)


def test_the_attributes_are_those_of_opentelemetrys_conventions(recorded):
    standard = {value for name, value in vars(gen_ai_attributes).items() if name.startswith("GEN_AI_")}
    used = {
        key for span in model_calls(recorded.spans) for key in span["attributes"] if key.startswith("gen_ai.")
    }
    assert len(used) > 10
    assert used <= standard


def test_with_content_off_no_file_stored_span_or_export_holds_the_marker(private):
    stored = [line for result in private.results for line in result["spans"]]
    assert len(stored) == len(private.spans)
    assert PRIVATE not in json.dumps([private.spans, stored])
    assert not any(PRIVATE.encode() in body for _, body in private.exports)


def test_content_off_keeps_the_spans_counts_types_and_the_users_attributes(private, recorded):
    assert shapes(recorded.spans) < shapes(private.spans)
    attributes = [span["attributes"] for span in private.spans]
    for key, value in (("sut.input.count", 3), ("sut.output.type", "str"), ("kept", "user-value")):
        assert any(found.get(key) == value for found in attributes)
    assert any(found.get("error.type") == "ValueError" for found in attributes)


def test_otlp_gets_each_span_of_the_file(private):
    exported = [
        (f"0x{span.span_id.hex()}", span.name)
        for _, body in private.exports
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    ]
    assert sorted(exported) == sorted((span["context"]["span_id"], span["name"]) for span in private.spans)
    assert {path for path, _ in private.exports} == {"/v1/traces"}


def test_the_summary_has_the_tokens_and_says_that_the_cost_is_unknown(private):
    tokens = sum(
        span["attributes"].get("gen_ai.usage.input_tokens", 0) for span in model_calls(private.spans)
    )
    assert re.search(rf"{tokens:,}.*unknown", private.outcome.out)


def test_a_key_that_a_server_quotes_is_in_no_span_or_recording(recorded):
    texts = [file.read_text() for file in (recorded.project.root / "recordings").rglob("*.json")]
    assert any("cannot do" in text for text in texts)
    assert KEY not in json.dumps([recorded.spans, texts])
    assert "cookie" not in "".join(texts)


def test_replay_gives_the_same_trees_with_no_key_and_no_request(recorded, replayed):
    assert replayed.outcome.totals == recorded.outcome.totals
    assert trees(replayed.spans) == trees(recorded.spans)
    assert replayed.requests == []


def test_replayed_calls_are_marked_and_spend_nothing(recorded, replayed):
    assert all(span["attributes"]["merit.replayed"] for span in model_calls(replayed.spans))
    assert not any("merit.replayed" in span["attributes"] for span in recorded.spans)
    assert {result["usage"]["cost"] for result in replayed.results} == {0}
    assert any(result["usage"]["cost"] for result in recorded.results)
