"""Splits a streamed body into its events: server-sent events, JSON lines, or AWS's binary frames.

A stream may be cut anywhere. No client acts on part of an event, so that part is left out.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from merit.protocols.records import UnreadableError

SERVER_SENT_EVENTS = "text/event-stream"
JSON_LINES = "application/x-ndjson"
AWS_FRAMES = "application/vnd.amazon.eventstream"

_BLANK_LINE = re.compile(rb"\n\r?\n")

# A frame is its length, its headers' length, their checksum, the headers, the payload and a last checksum.
_PRELUDE = struct.Struct(">III")
_CHECKSUM = struct.Struct(">I")
_TEXT_HEADER = 7
# The size of a header's value, by its type. Bytes and text give their own size.
_HEADER_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


class Event(NamedTuple):
    """`end` is the offset in the body just past this event. Only an AWS frame has `headers`."""

    name: str | None
    data: str | None
    end: int
    headers: dict[str, str] | None = None


def server_sent_events(content: bytes) -> Iterator[Event]:
    start = 0
    for blank_line in _BLANK_LINE.finditer(content):
        block, start = content[start : blank_line.start()], blank_line.end()
        # Nearly every event is one line of data.
        if block.startswith(b"data: ") and b"\n" not in block:
            yield Event(None, block[6:].removesuffix(b"\r").decode(errors="replace"), start)
            continue
        name, data = None, []
        for line in block.splitlines():
            field, _, value = line.decode(errors="replace").removeprefix("\ufeff").partition(":")
            if field == "data":
                data.append(value.removeprefix(" "))
            elif field == "event":
                name = value.removeprefix(" ")
        if name or data:
            yield Event(name, "\n".join(data) if data else None, start)


def json_lines(content: bytes) -> Iterator[Event]:
    start = 0
    while end := content.find(b"\n", start) + 1:
        if line := content[start:end].strip():
            yield Event(None, line.decode(errors="replace"), end)
        start = end


def aws_frames(content: bytes) -> Iterator[Event]:
    start = 0
    while start + _PRELUDE.size <= len(content):
        size, headers_size, checksum = _PRELUDE.unpack_from(content, start)
        if checksum != zlib.crc32(content[start : start + 8]) or size < _PRELUDE.size + _CHECKSUM.size:
            raise UnreadableError("its event stream is damaged")
        if start + size > len(content):
            return
        payload_start = start + _PRELUDE.size + headers_size
        headers = _text_headers(content[start + _PRELUDE.size : payload_start])
        start += size
        payload = content[payload_start : start - _CHECKSUM.size].decode(errors="replace")
        yield Event(headers.get(":event-type"), payload, start, headers)


def _text_headers(block: bytes) -> dict[str, str]:
    headers, at = {}, 0
    while at < len(block):
        name_end = at + 1 + block[at]
        name, kind = block[at + 1 : name_end].decode(), block[name_end]
        at = name_end + 1
        size = _HEADER_SIZES.get(kind)
        if size is None:
            size = int.from_bytes(block[at : at + 2])
            at += 2
        if kind == _TEXT_HEADER:
            headers[name] = block[at : at + size].decode()
        at += size
    return headers


def aws_frame(headers: dict[str, str], payload: bytes) -> bytes:
    """The bytes of one frame, for a replayed stream."""
    block = b""
    for name, text in headers.items():
        key, value = name.encode(), text.encode()
        block += bytes([len(key)]) + key + bytes([_TEXT_HEADER]) + len(value).to_bytes(2) + value
    sizes = struct.pack(">II", _PRELUDE.size + len(block) + len(payload) + _CHECKSUM.size, len(block))
    frame = sizes + _CHECKSUM.pack(zlib.crc32(sizes)) + block + payload
    return frame + _CHECKSUM.pack(zlib.crc32(frame))
