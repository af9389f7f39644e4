"""A loopback stand-in for a paid service, and a way to cause faults.

It speaks OpenAI's chat completions, Anthropic's messages and the predicate API. It finds nothing at fault,
unless `script` holds a reply, or a function from the request to one, to give instead.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """A reply as it goes on the wire. With no status, the connection is dropped."""

    body: str = ""
    status: int | None = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Said:
    """What the model said, and why it stopped. The predicate API sends `text` as its whole body."""

    text: str | None
    stop: str | None = None
    refusal: str | None = None
    tokens: tuple | None = (1000, 100)


@dataclass
class Seen:
    path: str
    headers: dict
    body: dict

    @property
    def schema(self):
        if "response_format" in self.body:
            return self.body["response_format"]["json_schema"]["schema"]
        return self.body["output_config"]["format"]["schema"]

    @property
    def system(self):
        return self.body.get("system") or self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][-1]["content"]

    def block(self, name):
        code = self.user.split("\n")[0].removeprefix("CODE: ")
        return self.user.partition(f"<{name}-{code}>\n")[2].partition(f"\n</{name}-{code}>")[0]

    @property
    def items(self):
        return [line.partition(". ")[2] for line in self.block("items").split("\n")]

    def answer(self, at_fault=lambda item: False, **fields):
        """A well-formed reply that finds fault with the items that `at_fault` picks."""
        if "assertion_type" in self.body:
            passed = not at_fault(self.body["actual"])
            return json.dumps({"passed": passed, "confidence": 0.9, "reasoning": "Because.", **fields})
        words = self.schema["$defs"]["finding"]["properties"]["verdict"]["enum"]
        finding = {"quote": "", "reason": "Because.", "sure": True}
        return json.dumps(
            {
                str(number): {**finding, "verdict": words[-1 if at_fault(item) else 0], **fields}
                for number, item in enumerate(self.items, 1)
            }
        )


def finding_fault(at_fault=lambda item: True, **fields):
    return lambda seen: Said(seen.answer(at_fault, **fields))


def _on_the_wire(said, path):
    sent, received = said.tokens or (0, 0)
    if path.endswith("/chat/completions"):
        message = {"role": "assistant", "content": said.text, "refusal": said.refusal}
        reply = {"choices": [{"index": 0, "message": message, "finish_reason": said.stop or "stop"}]}
        usage = {"prompt_tokens": sent, "completion_tokens": received}
    elif path.endswith("/messages"):
        content = [{"type": "text", "text": said.text}] if said.text else []
        reply = {
            "type": "message",
            "role": "assistant",
            "content": content,
            "stop_reason": said.stop or "end_turn",
        }
        usage = {"input_tokens": sent, "output_tokens": received}
    else:
        return Raw(said.text or "")
    return Raw(json.dumps({"id": "1", "model": "mock", **reply, "usage": usage if said.tokens else None}))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        seen = Seen(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        reply = self.server.reply_to(seen, self.client_address)
        if reply.status is None:
            self.close_connection = True
            return
        content = reply.body.encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", len(content))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *args):
        pass


class Vendor(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = deque()
        self.default = lambda seen: Said(seen.answer())
        self.seen = []
        self.connections = set()
        self._lock = threading.Lock()

    def reply_to(self, seen, address):
        with self._lock:
            self.seen.append(seen)
            self.connections.add(address)
            step = self.script.popleft() if self.script else self.default
        reply = step(seen) if callable(step) else step
        return _on_the_wire(reply, seen.path) if isinstance(reply, Said) else reply

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()
