"""Measures what tracing adds to a model call, and to other HTTP traffic, on loopback.

Usage: python benchmarks/capture.py

The server is another process, and answers at once. Each round times a batch with and without tracing, and
the ratio is the median of the rounds'. Without a trace file, replies are read when the test asks or ends,
so the ratio is given for the calls alone and with the test's end.
"""

import json
import multiprocessing
import socket
import statistics
import tempfile
import time
from contextlib import contextmanager, nullcontext
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import openai
import requests

from merit.core.records.runs import TestSpec
from merit.core.runtime import patches
from merit.core.runtime.running import RunningTest
from merit.tracing import hooks

ROUNDS, CALLS = 15, 60
MESSAGES = [{"role": "system", "content": "Answer from the policy. " * 40}, {"role": "user", "content": "Hi"}]
HEAD = {"id": "1", "created": 1, "model": "gpt-4o-mini"}
USAGE = {"prompt_tokens": 200, "completion_tokens": 50, "total_tokens": 250}


def replies():
    message = {"role": "assistant", "content": "word " * 50}
    whole = HEAD | {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}], "usage": USAGE}
    events = [HEAD | {"choices": [{"index": 0, "delta": {"content": "word "}}]}] * 50
    events.append(HEAD | {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": USAGE})
    stream = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"
    return {False: ("application/json", json.dumps(whole)), True: ("text/event-stream", stream)}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    replies = replies()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        content_type, text = self.replies["stream" in body]
        self.send_response(200)
        self.send_header("content-type", content_type)
        self.send_header("content-length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *args):
        pass


def serve(listening):
    server = ThreadingHTTPServer(listening.getsockname(), Handler, bind_and_activate=False)
    server.socket = listening
    server.serve_forever()


@contextmanager
def traced(file):
    """As in a test that names `trace_context`, or with `file` as under `--trace`."""
    with patches.owned():
        hooks.configure(enabled=bool(file), output=file, default_output=Path(), content=None, prices={})
        hooks.start(wanted=True)
        with hooks.traced_test(RunningTest(TestSpec("a.py::a", "a.py", 1, "a"))):
            yield


def seconds_each(call, setting):
    """For the calls alone, and with the end of their test."""
    with setting:
        call()
        start = time.perf_counter()
        for _ in range(CALLS):
            call()
        alone = time.perf_counter() - start
    return alone / CALLS, (time.perf_counter() - start) / CALLS


def compare(name, call, file=None):
    rounds = [
        (seconds_each(call, nullcontext())[0], *seconds_each(call, traced(file))) for _ in range(ROUNDS)
    ]
    untraced = statistics.median(without for without, _, _ in rounds) * 1e6
    alone, in_all = (statistics.median(times[column] / times[0] for times in rounds) for column in (1, 2))
    print(f"{name}: {untraced:,.0f} µs untraced; ratio {alone:.2f}, and {in_all:.2f} with the test's end")


def main():
    listening = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listening.getsockname()[1]}"
    multiprocessing.Process(target=serve, args=(listening,), daemon=True).start()
    create = openai.OpenAI(base_url=f"{url}/v1", api_key="dummy").chat.completions.create
    asked = {"model": "gpt-4o-mini", "messages": MESSAGES}
    with tempfile.TemporaryDirectory() as folder, httpx.Client() as client, requests.Session() as session:
        for file, how in ((None, "trace_context"), (Path(folder, "traces.jsonl"), "--trace")):
            compare(f"OpenAI SDK call, {how} (target 1.1)", lambda: create(**asked), file)
            compare(
                f"OpenAI SDK stream, {how} (target 1.1)", lambda: list(create(**asked, stream=True)), file
            )
        compare("other httpx request (target 1.03)", lambda: client.post(f"{url}/search", json=asked))
        compare("other requests request (target 1.03)", lambda: session.post(f"{url}/search", json=asked))


if __name__ == "__main__":
    main()
