"""Reads the bytes of a reply, whole or streamed, with its protocol's reader."""

import base64
import json
from dataclasses import dataclass

from merit.protocols import framing
from merit.protocols.records import Completion, Json, Reader, UnreadableError


@dataclass(frozen=True, slots=True)
class Reading:
    """`is_whole` says that the reply's own last event is there. A stream's output began at `first_output`."""

    completion: Completion
    is_whole: bool
    is_stream: bool = False
    first_output: int | None = None


def read_reply(reader: Reader, content: bytes, content_type: str, *, has_ended: bool) -> Reading:
    """Read a successful reply. Unless it `has_ended`, `content` may stop anywhere.

    Raises `UnreadableError`.
    """
    try:
        return _read(reader, content, content_type, has_ended)
    except UnreadableError:
        raise
    except Exception as error:
        raise UnreadableError(f"its JSON has an unknown shape ({type(error).__name__})") from None


def _read(reader: Reader, content: bytes, content_type: str, has_ended: bool) -> Reading:
    if reader.allows_any_content and not content_type.startswith(
        ("application/json", framing.SERVER_SENT_EVENTS)
    ):
        return Reading(reader.read_reply({}), is_whole=has_ended)
    # Servers are loose with the content type, so the body's own start counts first.
    opening = content[:64].removeprefix(b"\xef\xbb\xbf").lstrip()
    if content_type.startswith(framing.AWS_FRAMES) or opening.startswith(b"\0"):
        events = list(framing.aws_frames(content))
    elif opening.startswith((b"data:", b"event:", b"id:", b"retry:", b":")):
        # A last event may lack its blank line.
        events = list(framing.server_sent_events(content + b"\n\n" if has_ended else content))
    else:
        try:
            body = json.loads(content)
        except (ValueError, RecursionError):
            events = _events_of_lines(content, has_ended)
        else:
            if isinstance(body, dict) and not content_type.startswith(framing.JSON_LINES):
                return Reading(reader.read_reply(body), is_whole=body.get("done") is not False)
            # Gemini streams one JSON array unless it is asked for events.
            items = body if isinstance(body, list) else [body]
            events = [framing.Event(None, json.dumps(item), len(content)) for item in items]
    return _read_stream(reader, events, len(content), has_ended)


def _events_of_lines(content: bytes, has_ended: bool) -> list[framing.Event]:
    first_line = content.partition(b"\n")[0].strip()
    if first_line.startswith(b"{") and first_line.endswith(b"}"):
        return list(framing.json_lines(content + b"\n" if has_ended else content))
    if has_ended:
        raise UnreadableError("it is not JSON")
    return []


def _read_stream(reader: Reader, events: list[framing.Event], size: int, has_ended: bool) -> Reading:
    streaming = reader.streaming
    data: list[Json] = []
    is_whole, first_output = False, None
    for event in events:
        if streaming is None:
            raise UnreadableError("it is a stream, which its protocol does not have")
        if event.data == "[DONE]":
            is_whole = True
        elif event.data and event.name not in ("ping", "keepalive"):
            try:
                data.append(_data_of(event))
            except ValueError:
                # An event that ends past the body is where the stream was cut.
                if event.end <= size:
                    raise UnreadableError("one of its events is not JSON") from None
                break
            is_whole = is_whole or streaming.is_last(data[-1])
            if first_output is None and streaming.has_output(data[-1]):
                first_output = event.end
    if streaming and data:
        return Reading(reader.read_reply(streaming.assemble(data)), is_whole, True, first_output)
    if has_ended:
        raise UnreadableError("it has no event")
    return Reading(Completion(), is_whole=False)


def _data_of(event: framing.Event) -> Json:
    data: Json = json.loads(event.data or "")
    if event.headers is None:
        return data
    if event.headers.get(":message-type", "event") != "event":
        return {"type": "error", "error": data}
    if event.name == "chunk":
        # InvokeModel wraps the model's own event.
        return dict(json.loads(base64.b64decode(data["bytes"])))
    return {str(event.name): data}
