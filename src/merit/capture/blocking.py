"""What urllib3 and the standard library's client share: plain headers, and bodies that are files."""

import io
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from merit.capture.exchange import Answer, ClientError, Request


def described(
    method: str, scheme: str, host: str, port: int | None, url: str, headers: Any, body: object
) -> Request:
    if url.startswith(("http://", "https://")):
        # The connection is to a proxy.
        parts = urlsplit(url)
        scheme, host, port = parts.scheme, parts.hostname or host, parts.port
        url = f"{parts.path}?{parts.query}".removesuffix("?")
    return Request(method.upper(), scheme, host, port, url, Headers(headers), bytes_in_memory(body))


class Headers(dict[str, str]):
    """Headers for a client that has them as a plain mapping. Look them up in lower case."""

    def __init__(self, given: Mapping[Any, Any] | None) -> None:
        super().__init__((_text(name).lower(), _text(value)) for name, value in (given or {}).items())


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def bytes_in_memory(body: object) -> bytes | None:
    """A request's body, or None if it is a file or a stream."""
    if isinstance(body, str):
        return body.encode(errors="replace")
    if isinstance(body, bytes | bytearray | None):
        return bytes(body or b"")
    return None


def read_body(body: Any) -> bytes:
    """All of a body that is a file or an iterable."""
    pieces = [body.read()] if hasattr(body, "read") else body
    return b"".join(piece.encode() if isinstance(piece, str) else piece for piece in pieces)


def socket_error(error: ClientError) -> OSError:
    if error.is_timeout:
        return TimeoutError(error.message)
    return ConnectionError(error.message)


class AnswerFile(io.RawIOBase):
    """An answer's body, read as from a socket."""

    def __init__(self, answer: Answer) -> None:
        self._chunks, self._error = filter(None, answer.chunks), answer.error
        self._chunk = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._chunk.readinto(buffer)):
            if chunk := next(self._chunks, None):
                self._chunk = io.BytesIO(chunk)
            elif self._error:
                raise socket_error(self._error)
            else:
                break
        return count
