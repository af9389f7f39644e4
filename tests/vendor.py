"""A loopback stand-in for OpenAI and Anthropic, for what llama.cpp cannot do: faults and tool calls.

The request's model says what happens:

- `tools`: asks for two tools, the first with the prompt as its argument
- `refuse`: a 400 that quotes the prompt and the key
- `busy`: a 429 for every first attempt
- `down`: a 500 always
- `drop`: closes the connection, in a stream after the first word
- `odd`: a reply that the SDK takes, though it is not what the protocol says
- `count`: answers with the number of such requests so far
- `slow`: answers only once the client has gone
- any other: answers `echo: PROMPT`
"""

import gzip
import itertools
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


def _tools(prompt):
    return [("call_1", "search", {"query": prompt}), ("call_2", "clock", {})]


def _chat(model, words, tools, stream):
    head = {"id": "chatcmpl-1", "created": 1, "model": model}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 40}}
    calls = [
        {"index": n, "id": id, "type": "function", "function": {"name": name, "arguments": json.dumps(given)}}
        for n, (id, name, given) in enumerate(tools)
    ]
    reason = "tool_calls" if tools else "stop"
    if not stream:
        message = {"role": "assistant", "content": "".join(words), "tool_calls": calls or None}
        choices = [None] if model == "odd" else [{"index": 0, "message": message, "finish_reason": reason}]
        return {**head, "object": "chat.completion", "choices": choices, "usage": usage}
    deltas = [{"content": word} for word in words] + [{"tool_calls": [call]} for call in calls]
    deltas[0]["role"] = "assistant"
    index = None if model == "odd" else 0
    choices = [{"index": index, "delta": delta} for delta in deltas]
    choices.append({"index": index, "delta": {}, "finish_reason": reason})
    head["object"] = "chat.completion.chunk"
    return [*({**head, "choices": [choice]} for choice in choices), {**head, "choices": [], "usage": usage}]


def _response(model, words, tools, stream):
    text = {"type": "output_text", "text": "".join(words), "annotations": []}
    output = [{"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": [text]}]
    output += [
        {"type": "function_call", "call_id": id, "name": name, "arguments": json.dumps(given)}
        for id, name, given in tools
    ]
    usage = {"input_tokens": 100, "output_tokens": 10, "input_tokens_details": {"cached_tokens": 40}}
    whole = {"id": "resp_1", "object": "response", "model": model, "status": "completed", "output": output}
    whole["usage"] = usage
    if not stream:
        return whole
    begun = {**whole, "status": "in_progress", "output": [], "usage": None}
    return [
        {"type": "response.created", "response": begun},
        {"type": "response.completed", "response": whole},
    ]


def _message(model, words, tools, stream):
    usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 10}
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "usage": usage}
    uses = [{"type": "tool_use", "id": id, "name": name, "input": given} for id, name, given in tools]
    stop = {"stop_reason": "tool_use" if tools else "end_turn"}
    if not stream:
        return {**head, **stop, "content": [{"type": "text", "text": "".join(words)}, *uses]}
    blocks = [({"type": "text", "text": ""}, [{"type": "text_delta", "text": word} for word in words])]
    for use in uses:
        delta = {"type": "input_json_delta", "partial_json": json.dumps(use["input"])}
        blocks.append(({**use, "input": {}}, [delta]))
    events = [{"type": "message_start", "message": {**head, "content": []}}]
    for index, (block, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    return [*events, {"type": "message_delta", "delta": stop, "usage": usage}, {"type": "message_stop"}]


def _embedding(model, words, tools, stream):
    data = [{"object": "embedding", "index": 0, "embedding": [0.25, 0.5]}]
    return {"object": "list", "model": model, "data": data, "usage": {"prompt_tokens": 100}}


_REPLIES = {"completions": _chat, "responses": _response, "messages": _message, "embeddings": _embedding}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        with suppress(ConnectionError):
            self.answer(body, body["model"], body.get("stream"))

    def answer(self, body, model, stream):
        prompt = body["messages"][-1]["content"] if "messages" in body else body["input"]
        if model == "refuse":
            key = self.headers["x-api-key"] or self.headers["authorization"].split()[-1]
            return self.send(400, {"error": {"message": f"cannot do {prompt} for {key}"}})
        if model == "down" or (model == "busy" and self.headers["x-stainless-retry-count"] == "0"):
            return self.send(500 if model == "down" else 429, {"error": {"message": model}})
        if model == "slow":
            return self.rfile.read()
        if model == "drop" and not stream:
            return None
        words = [str(next(self.server.counter))] if model == "count" else ["echo: ", prompt]
        make = _REPLIES[self.path.partition("?")[0].rpartition("/")[2]]
        reply = make(model, words, _tools(prompt) if model == "tools" else [], stream)
        return self.stream(reply, model == "drop") if stream else self.send(200, reply)

    def send(self, status, reply):
        headers = {"content-encoding": "gzip", "retry-after-ms": "1", "set-cookie": "visit=cookie-value"}
        content = gzip.compress(json.dumps(reply).encode())
        self.begin(status, "application/json", len(content), headers)
        self.wfile.write(content)

    def stream(self, events, drop):
        blocks = [f"event: {event['type']}\n" if "type" in event else "" for event in events]
        blocks = [f"{name}data: {json.dumps(event)}\n\n" for name, event in zip(blocks, events, strict=True)]
        self.begin(200, "text/event-stream", len("".join(blocks)), {})
        sent = blocks[: 3 if "messages" in self.path else 1] if drop else blocks
        self.wfile.write("".join(sent).encode())

    def begin(self, status, kind, length, headers):
        self.send_response(status)
        for name, value in {"content-type": kind, "content-length": length, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving(handler):
    """Yields a loopback server, with its address in `url` and an empty list in `requests`."""
    with _Server(("127.0.0.1", 0), handler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def vendor_server():
    with serving(_Handler) as server:
        server.counter = itertools.count(1)
        yield server


@pytest.fixture(scope="module")
def vendor():
    with vendor_server() as server:
        yield server
