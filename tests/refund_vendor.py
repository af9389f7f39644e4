"""A loopback stand-in that speaks every protocol, with one script.

Asked about `order N`, the model calls `refund` with that number. Once it has been told `refunded`, it
answers `All done.` Each call takes 100 tokens, 40 of them cached, and gives 10. Every tool call has the
same id, as on some real servers.
"""

import base64
import json
import re
import struct
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import unquote

from tests.vendor import serving

WORDS = ("All ", "done.")


def halves(arguments):
    text = json.dumps(arguments)
    return text[:5], text[5:]


def sse(events):
    names = [f"event: {event['type']}\n" if "type" in event else "" for event in events]
    return [
        f"{name}data: {json.dumps(event)}\n\n".encode() for name, event in zip(names, events, strict=True)
    ]


def aws_event(name, data):
    headers = {":event-type": name, ":content-type": "application/json", ":message-type": "event"}
    block = b"".join(
        struct.pack(f">B{len(key)}sBH{len(text)}s", len(key), key.encode(), 7, len(text), text.encode())
        for key, text in headers.items()
    )
    payload = json.dumps(data).encode()
    start = struct.pack(">II", 16 + len(block) + len(payload), len(block))
    frame = start + struct.pack(">I", zlib.crc32(start)) + block + payload
    return frame + struct.pack(">I", zlib.crc32(frame))


def chat(model, arguments, stream):
    head = {"id": "chatcmpl-1", "created": 1, "model": model}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    usage["prompt_tokens_details"] = {"cached_tokens": 40}
    reason = "tool_calls" if arguments else "stop"
    call = {"id": "call_1", "type": "function", "function": {"name": "refund", "arguments": ""}}
    if not stream:
        call["function"]["arguments"] = json.dumps(arguments)
        said = {"content": None, "tool_calls": [call]} if arguments else {"content": "".join(WORDS)}
        choice = {"index": 0, "message": {"role": "assistant", **said}, "finish_reason": reason}
        return {**head, "object": "chat.completion", "choices": [choice], "usage": usage}
    deltas = [{"content": word} for word in WORDS]
    if arguments:
        pieces = [call, *({"function": {"arguments": half}} for half in halves(arguments))]
        deltas = [{"tool_calls": [{"index": 0, **piece}]} for piece in pieces]
    choices = [{"index": 0, "delta": delta} for delta in [{"role": "assistant"}, *deltas]]
    choices.append({"index": 0, "delta": {}, "finish_reason": reason})
    head["object"] = "chat.completion.chunk"
    events = [*({**head, "choices": [choice]} for choice in choices), {**head, "choices": [], "usage": usage}]
    return [*sse(events), b"data: [DONE]\n\n"]


def responses(model, arguments, stream):
    place = {"item_id": "item_1", "output_index": 0}
    if arguments:
        begun = {"type": "function_call", "call_id": "call_1", "name": "refund", "arguments": ""}
        item = begun | {"arguments": json.dumps(arguments)}
        deltas = [
            {"type": "response.function_call_arguments.delta", "delta": half} for half in halves(arguments)
        ]
    else:
        text = {"type": "output_text", "text": "", "annotations": []}
        begun = {"type": "message", "role": "assistant", "content": []}
        item = begun | {"content": [text | {"text": "".join(WORDS)}]}
        place["content_index"] = 0
        deltas = [{"type": "response.content_part.added", "part": text}]
        deltas += [{"type": "response.output_text.delta", "delta": word, "logprobs": []} for word in WORDS]
    item |= {"id": "item_1", "status": "completed"}
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    usage |= {"input_tokens_details": {"cached_tokens": 40}, "output_tokens_details": {"reasoning_tokens": 0}}
    reply_id = "resp_1" if arguments else "resp_2"
    whole = {"id": reply_id, "object": "response", "created_at": 1, "model": model, "status": "completed"}
    whole |= {
        "output": [item],
        "usage": usage,
        "tools": [],
        "tool_choice": "auto",
        "parallel_tool_calls": True,
    }
    if not stream:
        return whole
    events = [
        {
            "type": "response.created",
            "response": whole | {"status": "in_progress", "output": [], "usage": None},
        },
        {"type": "response.output_item.added", "output_index": 0, "item": begun | {"id": "item_1"}},
        *(delta | place for delta in deltas),
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": whole},
    ]
    return sse([event | {"sequence_number": number} for number, event in enumerate(events)])


def message_events(model, arguments, stream):
    usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 10}
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": model}
    stop = {"stop_reason": "tool_use" if arguments else "end_turn", "stop_sequence": None}
    if arguments:
        begun = {"type": "tool_use", "id": "call_1", "name": "refund", "input": {}}
        block = begun | {"input": arguments}
        deltas = [{"type": "input_json_delta", "partial_json": half} for half in halves(arguments)]
    else:
        begun, block = ({"type": "text", "text": text} for text in ("", "".join(WORDS)))
        deltas = [{"type": "text_delta", "text": word} for word in WORDS]
    if not stream:
        return head | stop | {"content": [block], "usage": usage}
    return [
        {"type": "message_start", "message": head | {"content": [], "usage": usage | {"output_tokens": 1}}},
        {"type": "content_block_start", "index": 0, "content_block": begun},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": {"output_tokens": 10}},
        {"type": "message_stop"},
    ]


def messages(model, arguments, stream):
    reply = message_events(model, arguments, stream)
    return sse(reply) if stream else reply


def invoke(model, arguments, stream):
    reply = message_events("claude-sonnet-4-5-20250929", arguments, stream)
    if not stream:
        return reply
    return [aws_event("chunk", {"bytes": base64.b64encode(json.dumps(e).encode()).decode()}) for e in reply]


def converse(model, arguments, stream):
    usage = {"inputTokens": 60, "cacheReadInputTokens": 40, "outputTokens": 10, "totalTokens": 110}
    counted = {"usage": usage, "metrics": {"latencyMs": 1}}
    stop = {"stopReason": "tool_use" if arguments else "end_turn"}
    use = {"toolUseId": "call_1", "name": "refund"}
    if not stream:
        block = {"toolUse": use | {"input": arguments}} if arguments else {"text": "".join(WORDS)}
        return {"output": {"message": {"role": "assistant", "content": [block]}}, **stop, **counted}
    events, place = [("messageStart", {"role": "assistant"})], {"contentBlockIndex": 0}
    deltas = [{"text": word} for word in WORDS]
    if arguments:
        events.append(("contentBlockStart", place | {"start": {"toolUse": use}}))
        deltas = [{"toolUse": {"input": half}} for half in halves(arguments)]
    events += [("contentBlockDelta", place | {"delta": delta}) for delta in deltas]
    events += [("contentBlockStop", place), ("messageStop", stop), ("metadata", counted)]
    return [aws_event(*event) for event in events]


def gemini(model, arguments, stream):
    def reply(part, **ending):
        candidate = {"index": 0, "content": {"role": "model", "parts": [part]}, **ending}
        return {"candidates": [candidate], "modelVersion": model, "responseId": "r1", "usageMetadata": usage}

    usage = {"promptTokenCount": 100, "cachedContentTokenCount": 40, "totalTokenCount": 110}
    usage |= {"candidatesTokenCount": 6, "thoughtsTokenCount": 4}
    if arguments:
        replies = [reply({"functionCall": {"name": "refund", "args": arguments}}, finishReason="STOP")]
    elif stream:
        replies = [reply({"text": WORDS[0]}), reply({"text": WORDS[1]}, finishReason="STOP")]
    else:
        replies = [reply({"text": "".join(WORDS)}, finishReason="STOP")]
    return [f"data: {json.dumps(each)}\r\n\r\n".encode() for each in replies] if stream else replies[0]


def ollama(model, arguments, stream):
    def line(said, **more):
        message = {"role": "assistant", "content": "", **said}
        return {
            "model": model,
            "created_at": "2030-01-01T00:00:00Z",
            "message": message,
            "done": False,
            **more,
        }

    done = {"done": True, "done_reason": "stop", "prompt_eval_count": 100, "eval_count": 10}
    call = {"tool_calls": [{"function": {"name": "refund", "arguments": arguments}}]}
    if not stream:
        return line(call if arguments else {"content": "".join(WORDS)}, **done)
    lines = [line(call)] if arguments else [line({"content": word}) for word in WORDS]
    return [json.dumps(each).encode() + b"\n" for each in [*lines, line({}, **done)]]


_EVENTS, _FRAMES = "text/event-stream", "application/vnd.amazon.eventstream"
_ROUTES = {
    r"/chat/completions": (chat, _EVENTS),
    r"/responses": (responses, _EVENTS),
    r"/messages|/models/(?P<model>[^/]+):\w*[rR]awPredict": (messages, _EVENTS),
    r"/models/(?P<model>[^/]+):\w*[gG]enerateContent": (gemini, _EVENTS),
    r"/converse(-stream)?": (converse, _FRAMES),
    r"/invoke(-with-response-stream)?": (invoke, _FRAMES),
    r"/api/chat": (ollama, "application/x-ndjson"),
}


def reply_to(target, body):
    """The content type and the chunks of the reply to a request."""
    path, text = unquote(target).partition("?")[0], json.dumps(body)
    for pattern, (speak, stream_type) in _ROUTES.items():
        if match := re.search(f"(?:{pattern})$", path):
            arguments = None if "refunded" in text else {"order": int(re.search(r"order (\d+)", text)[1])}
            stream = body.get("stream") or "stream" in path.rpartition("/")[2].lower()
            reply = speak(body.get("model") or match.groupdict().get("model"), arguments, stream)
            return (stream_type, reply) if stream else ("application/json", [json.dumps(reply).encode()])
    return "application/json", [b'{"template": "tools", "model_info": {}}']


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(self.path)
        content_type, chunks = reply_to(self.path, body)
        with suppress(ConnectionError):
            self.send_chunks(200, {"content-type": content_type, "x-request-id": "request-7"}, chunks)

    def send_chunks(self, status, headers, chunks):
        self.send_response(status)
        for name, value in {**headers, "transfer-encoding": "chunked"}.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in chunks:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")


def refund_server():
    return serving(Handler)
