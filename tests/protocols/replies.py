"""Reads a made-up exchange as tracing does. Nothing is sent anywhere."""

import json

from merit.capture.exchange import Ending, Exchange, Request
from merit.core.records.tool_calls import ToolCall
from merit.protocols import endpoints
from merit.tracing.outcomes import outcome_of
from tests.refund_vendor import sse

ASKED = {"model": "gpt-4o-mini", "messages": [], "input": "", "prompt": "", "contents": []}


def request_to(path, host="localhost", method="POST", **body):
    return Request(method, "https", host, None, path, {}, json.dumps(ASKED | body).encode())


def outcome(path, reply, *, host="localhost", headers=None, ending=Ending.WHOLE, prices=None, **body):
    """`reply` is a JSON object, a list of events, or bytes."""
    request = request_to(path, host, **body)
    if isinstance(reply, list):
        reply = b"".join(sse(reply))
    exchange = Exchange(request)
    exchange.begin_response(200, headers or {}, None)
    exchange.add(reply if isinstance(reply, bytes) else json.dumps(reply).encode())
    exchange.end(ending)
    return outcome_of(exchange, *endpoints.recognise(request), prices or {})


def asked_for(outcome):
    assert outcome.unreadable is None
    parts = [part for message in outcome.completion.messages for part in message.parts]
    return [(part.name, part.arguments) for part in parts if isinstance(part, ToolCall)]
