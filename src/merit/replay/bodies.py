"""HTTP bodies as readable data, and back."""

import base64
import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from merit.core.secrets.masking import mask
from merit.protocols import framing
from merit.protocols.records import UnreadableError
from merit.replay.files import Reply

# What a server makes anew for each reply, however alike the replies are.
_VOLATILE = frozenset(
    {
        *("id", "created", "created_at", "completed_at", "request_id", "obfuscation", "system_fingerprint"),
        *("seconds", "first_token_seconds", "timings", "metrics", "responseId", "createTime", "p"),
        *("total_duration", "load_duration", "prompt_eval_duration", "eval_duration"),
        *("server", "x-request-id", "request-id", "apim-request-id", "x-amzn-requestid"),
    }
)
_BINARY = ("base64", "b64_json", "embedding", "bytes")
_ENVELOPES = ("json", "events", "lines", "frames", "headers", "data", "message", "response")


def sent_body(content: bytes | Iterable[bytes], content_type: str) -> dict[str, Any]:
    """JSON is kept. Anything else is known by its digest, and an upload is read a piece at a time."""
    if isinstance(content, bytes):
        if not content:
            return {}
        with suppress(ValueError, RecursionError):
            return {"body": json.loads(content)}
        content = [content]
    # An upload's parts are divided by a random word.
    boundary = content_type.partition("boundary=")[2].encode()
    digest = hashlib.sha256()
    for piece in content:
        digest.update(piece.replace(boundary, b""))
    return {"body_sha256": digest.hexdigest()}


def stored_body(content: bytes, content_type: str) -> Reply:
    if content_type.startswith(framing.SERVER_SENT_EVENTS) and (events := _stored_events(content)):
        return {"events": events}
    if content_type.startswith(framing.JSON_LINES) and content.endswith(b"\n"):
        return {"lines": [_structure(line.data or "") for line in framing.json_lines(content)]}
    if content_type.startswith(framing.AWS_FRAMES):
        with suppress(UnreadableError, LookupError, ValueError):
            frames = framing.aws_frames(content)
            return {
                "frames": [
                    {"headers": frame.headers, "data": _structure(frame.data or "")} for frame in frames
                ]
            }
    try:
        text = content.decode()
    except ValueError:
        return {"base64": base64.b64encode(content).decode()}
    return {"text": text} if isinstance(data := _structure(text), str) else {"json": data}


def _structure(text: str) -> Any:
    """The object or list that `text` spells, or else the text."""
    try:
        return data if isinstance(data := json.loads(text), dict | list) else text
    except (ValueError, RecursionError):
        return text


def _stored_events(content: bytes) -> list[dict[str, Any]]:
    events = []
    # The last event may lack only its blank line, and then some clients act on it.
    for event in framing.server_sent_events(content + b"\n\n"):
        stored: dict[str, Any] = {"event": event.name} if event.name else {}
        if event.data is not None:
            stored["data"] = _structure(event.data)
        if event.end <= len(content) or isinstance(stored.get("data"), dict):
            events.append(stored)
    return events


def _text(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data)


def body_chunks(reply: Reply) -> list[bytes]:
    if "events" in reply:
        return [_event_text(**event).encode() for event in reply["events"]]
    if "lines" in reply:
        return [f"{_text(line)}\n".encode() for line in reply["lines"]]
    if "frames" in reply:
        return [
            framing.aws_frame(frame["headers"], _text(frame["data"]).encode()) for frame in reply["frames"]
        ]
    if "json" in reply:
        return [json.dumps(reply["json"]).encode()]
    return [reply["text"].encode() if "text" in reply else base64.b64decode(reply["base64"])]


def _event_text(event: str | None = None, data: Any = "") -> str:
    lines = _text(data).split("\n")
    return "".join([f"event: {event}\n" if event else "", *(f"data: {line}\n" for line in lines), "\n"])


def masked(value: Any) -> Any:
    """A reply without secrets. Binary data is left alone: by chance it may spell the start of a key."""
    if isinstance(value, dict):
        return {key: item if key in _BINARY else masked(item) for key, item in value.items()}
    return list(map(masked, value)) if isinstance(value, list) else mask(value)


def lasting(value: Any) -> Any:
    """A reply without its own id and times."""
    if isinstance(value, list):
        return list(map(lasting, value))
    if not isinstance(value, dict):
        return value
    kept = {key: item for key, item in value.items() if key not in _VOLATILE}
    return {key: lasting(item) if key in _ENVELOPES else item for key, item in kept.items()}
