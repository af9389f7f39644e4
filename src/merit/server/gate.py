"""Refuses a request before its body is parsed: for its key, its size, or a full queue."""

import asyncio
import hashlib
import hmac
import time
from collections.abc import Mapping

from pydantic import BaseModel
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 4_000_000
MAX_QUEUE = 256
_BODY_SECONDS = 60


class Refusal(BaseModel):
    """Why there is no verdict. `code` is for programs, and `detail` for people."""

    code: str
    detail: str


def refusal(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    body = Refusal(code=code, detail=detail.encode(errors="replace").decode()).model_dump_json()
    return Response(body, status, headers, "application/json")


class Gate:
    """Reading routes, which are the health check and the OpenAPI document, are open to all."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app = app
        self._key = _digest(key) if key else None
        # Each request under way with the time of its arrival, oldest first.
        self._queue: dict[object, float] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            await self._app(scope, receive, send)
        elif refused := self._refuse(Headers(scope=scope)):
            await refused(scope, receive, send)
        else:
            place = object()
            self._queue[place] = time.monotonic()
            try:
                await self._pass_on(scope, receive, send)
            finally:
                del self._queue[place]

    def _refuse(self, headers: Headers) -> Response | None:
        scheme, _, key = headers.get("authorization", "").partition(" ")
        if self._key and not (
            hmac.compare_digest(_digest(key.strip()), self._key) and scheme.lower() == "bearer"
        ):
            detail = "send the server's MERIT_API_KEY as `Authorization: Bearer KEY`"
            return refusal(401, "wrong_key", detail, {"WWW-Authenticate": "Bearer"})
        if not self._key and "origin" in headers:
            # Any page that the user has open could otherwise spend the judge's money.
            return refusal(
                403, "from_browser", "a server with no MERIT_API_KEY takes no request from a web page"
            )
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return _too_large()
        if len(self._queue) >= MAX_QUEUE:
            # The longer the queue takes, the less use there is in asking again soon.
            waited = time.monotonic() - next(iter(self._queue.values()))
            wait = {"Retry-After": str(min(1 + int(waited / 4), 30))}
            return refusal(429, "queue_full", f"{MAX_QUEUE} requests are already waiting", wait)
        return None

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                body = await _read_body(Request(scope, receive))
        except (TimeoutError, ClientDisconnect):
            await refusal(408, "slow_body", f"the body did not arrive in {_BODY_SECONDS} s")(
                scope, receive, send
            )
            return
        if body is None:
            await _too_large()(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


async def _read_body(request: Request) -> bytes | None:
    """None if it is too large. A chunked body does not announce its size."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            return None
    return bytes(body)


def _too_large() -> Response:
    return refusal(413, "too_large", f"the body is larger than {MAX_BODY_BYTES:,} bytes")


def _digest(key: str) -> bytes:
    """Digests have one length, so the time to compare them does not give away the key's."""
    return hashlib.sha256(key.encode()).digest()
