"""Tracing, record and replay through each real HTTP client, in this process."""

import gzip
import json
import sys
import threading
import tracemalloc
from contextlib import aclosing, contextmanager

import aiohttp
import httpx
import pytest
import urllib3

from merit import config
from merit.capture import exchange
from merit.core.errors import MeritError, UsageError
from merit.core.records.runs import TestSpec as Spec
from merit.core.records.tool_calls import ToolCall
from merit.core.runtime import patches
from merit.core.runtime.running import RunningTest, current_test
from merit.replay.recorder import Recorder
from merit.tracing import hooks
from tests.capture.clients import CLIENTS
from tests.refund_vendor import Handler, reply_to
from tests.vendor import serving

CHAT = "/v1/chat/completions"
REFUND = [ToolCall("refund", {"order": 7})]
each_client = pytest.mark.parametrize("client", CLIENTS)
each_streaming_client = pytest.mark.parametrize("client", [name for name in CLIENTS if name != "urllib3"])


class Faulty(Handler):
    """The request's `fault` says what goes wrong."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(self.path)
        content_type, chunks = reply_to(self.path, body)
        status, headers, fault = 200, {"content-type": content_type}, body.get("fault")
        if fault == "gzip":
            headers["content-encoding"], chunks = "gzip", [gzip.compress(b"".join(chunks))]
        elif fault == "html":
            chunks = [b"<html>Sign in</html>"]
        elif fault == "busy" and len(self.server.requests) == 1:
            status, chunks = 503, [b'{"error": "busy"}']
        elif fault == "pause":
            chunks = self.pausing(chunks)
        elif fault in ("drop", "cut"):
            self.close_connection = True
            if fault == "cut":
                self.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-length: 9999\r\n\r\n" + b"".join(chunks[:2]))
            return
        self.send_chunks(status, headers, chunks)

    def pausing(self, chunks):
        yield chunks[0]
        self.server.went_on_in_time = self.server.go_on.wait(60)
        yield from chunks[1:]


@pytest.fixture
def server():
    with serving(Faulty) as server:
        server.go_on = threading.Event()
        yield server
        server.go_on.set()


@pytest.fixture
def running(tmp_path, monkeypatch):
    """`with running(mode) as (log, test)` is a run of one test."""

    @contextmanager
    def run(mode, hosts=()):
        monkeypatch.setattr(config, "_active", config.Config(tmp_path, replay_hosts=hosts))
        test = RunningTest(Spec("a.py::merit_a", "a.py", 1, "merit_a"))
        token = current_test.set(test)
        try:
            with patches.owned(), Recorder(mode, tmp_path).install().around(test), hooks.watch_calls() as log:
                yield log, test
        finally:
            current_test.reset(token)

    return run


def asking(**more):
    return json.dumps({"model": "gpt-4o-mini", "messages": [{"content": "order 7"}], **more}).encode()


async def post(client, url, **more):
    status, *pieces = [piece async for piece in CLIENTS[client](url, asking(**more))]
    return status, b"".join(pieces)


@each_client
@pytest.mark.parametrize("more", [{}, {"stream": True}, {"stream": True, "fault": "gzip"}], ids=str)
async def test_a_call_reaches_the_application_unchanged_is_read_and_replays(client, more, server, running):
    untouched = await post(client, server.url + CHAT, **more)
    with running("record") as (live, _):
        assert await post(client, server.url + CHAT, **more) == untouched
    with running("replay") as (replayed, test):
        status, content = await post(client, server.url + CHAT, **more)
    assert (status, content) == (200, b"".join(reply_to(CHAT, json.loads(asking(**more)))[1]))
    assert (len(server.requests), test.failures) == (2, [])
    assert live.get_tool_calls() == replayed.get_tool_calls() == REFUND
    assert live.usage == replayed.usage
    assert (live.usage.calls, live.usage.total_tokens) == (1, 110)
    assert replayed.usage.seconds == round(live.usage.seconds, 4)


@each_client
async def test_a_call_with_no_recording_never_goes_out(client, server, running):
    with running("replay") as (_, test):
        status, content = await post(client, server.url + CHAT)
    assert (status, server.requests) == (400, [])
    assert test.failures[0].message.encode() in content


@each_streaming_client
async def test_a_stream_reaches_the_application_as_it_arrives_while_it_is_recorded(client, server, running):
    with running("record") as (log, _):
        async for piece in CLIENTS[client](server.url + CHAT, asking(stream=True, fault="pause")):
            if isinstance(piece, bytes):
                server.go_on.set()
    assert server.went_on_in_time
    assert 0 < log.usage.first_token_seconds <= log.usage.seconds


@each_streaming_client
async def test_a_stream_that_was_left_replays_as_far_as_it_was_read_and_no_further(client, server, running):
    async def read_a_little():
        async with aclosing(CLIENTS[client](server.url + CHAT, asking(stream=True, fault="pause"))) as pieces:
            return await anext(pieces), await anext(pieces)

    with running("record") as (log, _):
        beginning = await read_a_little()
    assert log.usage.cost is None
    with running("replay") as (_, test):
        assert await read_a_little() == beginning
    assert test.failures == []
    with running("replay") as (_, test), pytest.raises(Exception, match="not read when it was recorded"):
        await post(client, server.url + CHAT, stream=True, fault="pause")
    assert "is read further" in test.failures[0].message


@each_client
@pytest.mark.parametrize("fault", ["drop", "cut"])
async def test_a_broken_connection_raises_as_it_would_and_again_on_replay(client, fault, server, running):
    async def outcome():
        try:
            return await post(client, server.url + CHAT, stream=True, fault=fault)
        except Exception as error:
            return type(error)

    untouched = await outcome()
    with running("record") as (log, _):
        assert await outcome() == untouched
    assert (log.usage.calls, log.usage.cost) == (1, None)
    with running("replay") as (_, test):
        replayed = await outcome()
    assert (len(server.requests), test.failures) == (2, [])
    assert replayed == untouched or (client == "urllib" and issubclass(replayed, OSError))


@each_client
async def test_a_reply_that_is_not_json_reaches_the_application_and_makes_usage_raise(
    client, server, running
):
    with running("record") as (log, _):
        assert await post(client, server.url + CHAT, fault="html") == (200, b"<html>Sign in</html>")
    with pytest.raises(MeritError, match="it is not JSON"):
        log.get_tool_calls()


async def test_a_reply_over_the_limit_reaches_the_application_and_is_not_kept(server, running, monkeypatch):
    monkeypatch.setattr(exchange, "LARGEST_BODY", 100)
    with running("record") as (log, test):
        assert b"refund" in (await post("httpx", server.url + CHAT))[1]
    assert "over the limit" in test.failures[0].message
    with pytest.raises(MeritError, match="over the limit"):
        log.get_tool_calls()


async def test_the_same_request_after_a_failure_is_a_retry(server, running):
    for mode in ("record", "replay"):
        with running(mode) as (log, _):
            assert [(await post("requests", server.url + CHAT, fault="busy"))[0] for _ in range(2)] == [
                503,
                200,
            ]
        assert (log.usage.calls, log.get_tool_calls()) == (1, REFUND)


async def test_aiohttp_still_raises_for_a_status_when_told_to(server, running):
    for mode in ("record", "replay"):
        with running(mode), pytest.raises(aiohttp.ClientResponseError, match="503"):
            async with aiohttp.ClientSession(server.url, raise_for_status=True) as session:
                await session.post(CHAT, json=json.loads(asking(fault="busy")))
    assert len(server.requests) == 1


@each_client
async def test_a_key_in_the_query_is_not_stored_and_does_not_affect_matching(
    client, server, running, tmp_path
):
    with running("record"):
        await post(client, f"{server.url}{CHAT}?key=short&alt=sse&X-Amz-Signature=abc")
    (file,) = tmp_path.rglob("*.json")
    assert json.loads(file.read_text())["calls"][0]["request"]["path"] == f"{CHAT}?alt=sse"
    with running("replay") as (_, test):
        await post(client, f"{server.url}{CHAT}?alt=sse&key=another")
    assert (len(server.requests), test.failures) == (1, [])


@each_client
async def test_another_host_is_replayed_if_listed_and_is_otherwise_named(client, server, running, capfd):
    listed = ("127.0.*", "example.com")
    with running("record", listed) as (log, _):
        live = await post(client, f"{server.url}/search")
    with running("replay", listed):
        assert await post(client, f"{server.url}/search") == live
    assert (len(server.requests), log.usage.calls, capfd.readouterr().err) == (1, 0, "")
    with running("replay", ("127.0.0.1:1",)):
        await post(client, f"{server.url}/search")
    assert len(server.requests) == 2
    assert "requests to 127.0.0.1 were sent" in capfd.readouterr().err


def test_the_applications_own_route_runs_and_only_its_model_call_counts(server, running):
    def application(environ, start_response):
        httpx.post(server.url + CHAT, content=asking(), verify=False)
        start_response("200 OK", [])
        return [b"Our own reply."]

    for mode in ("record", "replay"):
        with running(mode) as (log, _), httpx.Client(transport=httpx.WSGITransport(application)) as client:
            assert client.post("http://localhost/api/chat", content=asking()).text == "Our own reply."
        assert (log.usage.calls, log.get_tool_calls(), len(server.requests)) == (1, REFUND, 1)


def test_a_listed_host_with_a_path_is_refused(running):
    with pytest.raises(UsageError, match="replay-hosts"), running("replay", ("https://example.com/v1",)):
        pass


class Bulk(Handler):
    def do_POST(self):
        for _ in range(int(self.headers["content-length"]) >> 16):
            self.rfile.read(1 << 16)
        self.send_chunks(200, {}, (bytes(1 << 16) for _ in range(512)))


def test_a_large_upload_and_download_on_a_models_path_are_not_held_in_memory(running):
    upload, headers = (bytes(1 << 16) for _ in range(512)), {"content-length": str(512 << 16)}
    with serving(Bulk) as server, httpx.Client(verify=False) as client, running("record"):
        tracemalloc.start()
        with client.stream("POST", f"{server.url}/v1/messages", content=upload, headers=headers) as reply:
            size = sum(map(len, reply.iter_bytes()))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < size / 4


def test_a_run_leaves_the_clients_and_the_import_system_as_they_were(running):
    def state():
        methods = (
            httpx.Client._transport_for_url,
            urllib3.HTTPConnectionPool.urlopen,
            aiohttp.ClientSession._request,
        )
        return methods, list(sys.meta_path)

    before = state()
    with running("replay"):
        assert state() != before
    assert state() == before
