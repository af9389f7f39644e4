"""HTTP bodies as readable data, and back."""

import base64
import hashlib
import json
import re
from typing import Any

from merit.core.secrets.masking import mask
from merit.replay.files import Reply

_EVENT_FIELD = re.compile(r"^(event|data): ?(.*)$", re.MULTILINE)
# What a server makes anew for each reply, however alike the replies are.
_VOLATILE = frozenset(
    {
        "id",
        "created",
        "created_at",
        "completed_at",
        "request_id",
        "timings",
        "obfuscation",
        "system_fingerprint",
    }
)
_BINARY = ("base64", "b64_json", "embedding")
_ENVELOPES = ("json", "events", "data", "message", "response")


def sent_body(content: bytes, content_type: str) -> dict[str, Any]:
    if not content:
        return {}
    try:
        return {"body": json.loads(content)}
    except ValueError:
        # An upload, whose parts are divided by a random word.
        if boundary := content_type.partition("boundary=")[2]:
            content = content.replace(boundary.encode(), b"")
        return {"body_sha256": hashlib.sha256(content).hexdigest()}


def stored_body(content: bytes, content_type: str) -> Reply:
    if content_type.startswith("text/event-stream"):
        # The last block is whatever follows the last whole event, and no client acts on it.
        blocks = content.decode(errors="replace").replace("\r\n", "\n").split("\n\n")[:-1]
        return {"events": list(filter(None, map(_event, blocks)))}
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


def _event(block: str) -> dict[str, Any]:
    fields = _EVENT_FIELD.findall(block)
    event = {field: value for field, value in fields if field == "event"}
    if data := [value for field, value in fields if field == "data"]:
        event["data"] = _structure("\n".join(data))
    return event


def body_chunks(reply: Reply) -> list[bytes]:
    if "events" in reply:
        return [_event_text(**event).encode() for event in reply["events"]]
    if "json" in reply:
        return [json.dumps(reply["json"]).encode()]
    return [reply["text"].encode() if "text" in reply else base64.b64decode(reply["base64"])]


def _event_text(event: str | None = None, data: Any = "") -> str:
    lines = (data if isinstance(data, str) else json.dumps(data)).split("\n")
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
    return {k: lasting(v) if k in _ENVELOPES else v for k, v in value.items() if k not in _VOLATILE}
