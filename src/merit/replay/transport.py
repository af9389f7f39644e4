"""Stands between the SDKs and their HTTP transport, in httpx2 and in httpx."""

import asyncio
import functools
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, closing
from typing import Any, NoReturn, Protocol

import wrapt

from merit.core.runtime.running import judging
from merit.core.secrets.masking import remember
from merit.replay.bodies import body_chunks, sent_body, stored_body
from merit.replay.files import LARGEST_FILE, Reply
from merit.replay.matching import Request
from merit.replay.tape import UNANSWERED, NotRecordedError, Player, Slot, Writer

_SDK_AGENTS = ("OpenAI", "Anthropic")
_KEY_HEADERS = ("authorization", "x-api-key", "api-key")
_KEPT_HEADERS = ("content-type", "location")


class Tapes(Protocol):
    replaying: bool

    def tape_for(self, request: Request) -> tuple[Request, Writer | Player]:
        """The request in canonical form, and the tape of whoever makes it."""


def install(tapes: Tapes) -> None:
    """A client asks for its transport at each request, so this reaches clients that exist already."""

    def patch(http: Any) -> None:
        def choose(own: Callable[..., Any], _: object, args: Any, kwargs: Any) -> _Transport:
            return _Transport(own(*args, **kwargs), http, tapes)

        for client in (http.Client, http.AsyncClient):
            wrapt.wrap_function_wrapper(client, "_transport_for_url", choose)

    for library in ("httpx2", "httpx"):
        wrapt.register_post_import_hook(patch, library)


class _Transport:
    """Under --record a reply is read to its end first, so that it is whole however much the caller reads."""

    def __init__(self, real: Any, http: Any, tapes: Tapes) -> None:
        self._real, self._http, self._tapes = real, http, tapes

    def handle_request(self, request: Any) -> Any:
        if not self._concerns(request):
            return self._real.handle_request(request)
        described, tape = self._tapes.tape_for(_described(request, request.read()))
        if isinstance(tape, Player):
            return self._replayed(request, described, tape) or self._time_out(request)
        with _Taping(self._http, tape.begin(described, _attempt(request))) as taping:
            taping.response = self._real.handle_request(request)
            with closing(taping.response.stream) as stream:
                for chunk in stream:
                    taping.add(chunk)
        return taping.unread()

    async def handle_async_request(self, request: Any) -> Any:
        if not self._concerns(request):
            return await self._real.handle_async_request(request)
        described, tape = self._tapes.tape_for(_described(request, await request.aread()))
        if isinstance(tape, Player):
            if response := self._replayed(request, described, tape):
                return response
            # The caller gave up on this call when it was recorded, so it gets the chance again.
            await asyncio.sleep(request.extensions.get("timeout", {}).get("read") or 600)
            self._time_out(request)
        with _Taping(self._http, tape.begin(described, _attempt(request))) as taping:
            taping.response = await self._real.handle_async_request(request)
            async with aclosing(taping.response.stream) as stream:
                async for chunk in stream:
                    taping.add(chunk)
        return taping.unread()

    def _concerns(self, request: Any) -> bool:
        """A judge's calls are not recorded, since its verdicts are."""
        if judging.get() and not self._tapes.replaying:
            return False
        agent = request.headers.get("user-agent", "")
        return "x-stainless-lang" in request.headers or any(name in agent for name in _SDK_AGENTS)

    def _replayed(self, request: Any, described: Request, player: Player) -> Any:
        try:
            reply = player.reply_to(described, _attempt(request))
            try:
                return None if reply == UNANSWERED else self._response(request, reply)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise player.damaged(described, error) from None
        except NotRecordedError as error:
            # An exception would pass for a broken connection, which SDKs and applications try again.
            refusal = {"error": {"type": "merit_replay", "message": str(error)}}
            return self._http.Response(400, headers={"x-should-retry": "false"}, json=refusal)

    def _response(self, request: Any, reply: Reply) -> Any:
        error = None
        if "error" in reply:
            kind = getattr(self._http, reply["error"])
            if not issubclass(kind, self._http.TransportError):
                raise ValueError(reply["error"])
            error = kind(reply["message"], request=request)
            if "status" not in reply:
                raise error
        headers = {**reply["headers"], "x-should-retry": "false"}
        stream = _stream_class(self._http)(body_chunks(reply), error)
        return self._http.Response(int(reply["status"]), headers=headers, stream=stream)

    def _time_out(self, request: Any) -> NoReturn:
        raise self._http.ReadTimeout("no reply had come when this call was recorded", request=request)


def _described(request: Any, content: bytes) -> Request:
    for name in _KEY_HEADERS:
        remember(request.headers.get(name, "").removeprefix("Bearer "))
    body = sent_body(content, request.headers.get("content-type", ""))
    return {"method": request.method, "path": request.url.raw_path.decode(), **body}


def _attempt(request: Any) -> int:
    count: str = request.headers.get("x-stainless-retry-count", "")
    return int(count) if count.isdecimal() else 0


class _Taping:
    """Gathers one reply into its slot. An error in the body is held until the caller reads that far."""

    def __init__(self, http: Any, slot: Slot) -> None:
        self._http, self._slot = http, slot
        self._chunks: list[bytes] = []
        self._size = 0
        self._error: BaseException | None = None
        self.response: Any = None

    def __enter__(self) -> "_Taping":
        return self

    def add(self, chunk: bytes) -> None:
        self._size += len(chunk)
        if self._size > LARGEST_FILE:
            raise self._http.ReadError(f"a reply of over {LARGEST_FILE >> 20} MB cannot be recorded")
        self._chunks.append(chunk)

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if error and not isinstance(error, Exception):
            return False
        reply = self._reply() if self.response else {}
        if error:
            known = isinstance(error, self._http.TransportError) and hasattr(self._http, type(error).__name__)
            reply |= {"error": type(error).__name__ if known else "NetworkError", "message": str(error)}
        self._slot.fill(reply)
        self._error = error
        return self.response is not None

    def _reply(self) -> Reply:
        status, headers = self.response.status_code, self.response.headers
        # A response that is given its content undoes any compression.
        content = self._http.Response(status, headers=headers, content=b"".join(self._chunks)).content
        kept = {name: headers[name] for name in _KEPT_HEADERS if name in headers}
        return {"status": status, "headers": kept, **stored_body(content, kept.get("content-type", ""))}

    def unread(self) -> Any:
        live, stream = self.response, _stream_class(self._http)(self._chunks, self._error)
        return self._http.Response(
            live.status_code, headers=live.headers, stream=stream, extensions=live.extensions
        )


class _Chunks:
    def __init__(self, chunks: list[bytes], error: BaseException | None) -> None:
        self._chunks, self._error = chunks, error

    def __iter__(self) -> Iterator[bytes]:
        yield from self._chunks
        if self._error:
            raise self._error

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self:
            yield chunk


@functools.cache
def _stream_class(http: Any) -> type[_Chunks]:
    return type("Stream", (_Chunks, http.SyncByteStream, http.AsyncByteStream), {})
