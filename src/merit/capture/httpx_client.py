"""httpx and httpx2, which the OpenAI, Anthropic, Gemini and Ollama SDKs use."""

import asyncio
import functools
import re
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, nullcontext
from typing import Any

from merit.capture import listeners
from merit.capture.exchange import LONGEST_WAIT, Answer, Ending, Exchange, Request
from merit.core.runtime import patches

_END_OF_EVENT = re.compile(rb"\n\r?\n")


def patch(http: Any) -> None:
    def transport_for_url(own: Callable[..., Any], client: object, url: object) -> _Transport:
        return _Transport(own(client, url), http)

    # A client asks for its transport at each request, so this reaches those that exist already.
    for client in (http.Client, http.AsyncClient):
        patches.wrap(client, "_transport_for_url", transport_for_url)


def decompress_with_httpx(encoding: str, content: bytes) -> Iterator[bytes]:
    """For a client that has no way of its own to decompress."""
    import httpx

    return _decompress(httpx, encoding, content)


def _decompress(http: Any, encoding: str, content: bytes) -> Iterator[bytes]:
    pieces: Iterator[bytes] = http.Response(
        200, headers={"content-encoding": encoding}, stream=http.ByteStream(content)
    ).iter_bytes()
    return pieces


class _Transport:
    def __init__(self, real: Any, http: Any) -> None:
        self._real, self._http = real, http

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def handle_request(self, own: Any) -> Any:
        request = self._described(own)
        exchange = None
        if interested := self._wanting(request):
            if request.body is None and request.upload is None:
                request.body = own.read()
            exchange = listeners.offer(request, interested)
        if exchange is None:
            return self._real.handle_request(own)
        with listeners.sending(exchange):
            answer = exchange.answer
            response = self._answered(answer, own) if answer else self._real.handle_request(own)
        return self._watched(response, exchange)

    async def handle_async_request(self, own: Any) -> Any:
        request = self._described(own)
        exchange = None
        if interested := self._wanting(request):
            if request.body is None and request.upload is None:
                request.body = await own.aread()
            exchange = listeners.offer(request, interested)
        if exchange is None:
            return await self._real.handle_async_request(own)
        with listeners.sending(exchange):
            answer = exchange.answer
            if answer and answer.status is None:
                await _wait_if_told(answer, own)
            response = self._answered(answer, own) if answer else await self._real.handle_async_request(own)
        return self._watched(response, exchange)

    def _wanting(self, request: Request) -> list[listeners.Listener]:
        # An ASGI or WSGI app in this process is the system under test, whose route may be `/api/chat`.
        if hasattr(self._real, "app") and not request.is_from_an_sdk:
            return []
        if interested := listeners.wanting(request):
            request.headers = _plain(request.headers)
        return interested

    def _described(self, own: Any) -> Request:
        url = own.url
        request = Request(own.method, url.scheme, url.host, url.port, url.raw_path.decode(), own.headers)
        if isinstance(own.stream, self._http.ByteStream):
            request.body = b"".join(own.stream)
        # An upload of a known length is of files that can be read again.
        elif hasattr(own.stream, "boundary") and "content-length" in own.headers:
            request.upload = own.stream
        return request

    def _answered(self, answer: Answer, own: Any) -> Any:
        error = None
        if answer.error:
            kind = getattr(self._http, answer.error.name, None)
            if not (isinstance(kind, type) and issubclass(kind, self._http.TransportError)):
                kind = self._http.ReadTimeout if answer.error.is_timeout else self._http.NetworkError
            error = kind(answer.error.message, request=own)
            if answer.status is None:
                raise error
        stream = _as_stream(self._http, _AnswerStream)(answer, error, own)
        return self._http.Response(answer.status, headers=answer.headers, stream=stream)

    def _watched(self, response: Any, exchange: Exchange) -> Any:
        if response.is_stream_consumed:
            # A mock's response comes already read.
            exchange.begin_response(response.status_code, _plain(response.headers), None)
            exchange.add(response.content)
            exchange.end(Ending.WHOLE)
        else:
            exchange.begin_response(
                response.status_code, _plain(response.headers), functools.partial(_decompress, self._http)
            )
            response.stream = _as_stream(self._http, _WatchedStream)(response.stream, exchange)
        return response


def _plain(headers: Any) -> dict[str, str]:
    """httpx searches all its headers at each look-up."""
    return dict(headers.items())


async def _wait_if_told(answer: Answer, own: Any) -> None:
    if answer.waits:
        await asyncio.sleep(own.extensions.get("timeout", {}).get("read") or LONGEST_WAIT)


class _WatchedStream:
    def __init__(self, real: Any, exchange: Exchange) -> None:
        self._real, self._exchange = real, exchange
        self._has_events = exchange.content_type.startswith("text/event-stream")

    def _passed_on(self, chunk: bytes) -> Iterator[bytes]:
        """An event at a time, so that the copy has what the application took, however it was packed."""
        start = 0
        ends = [match.end() for match in _END_OF_EVENT.finditer(chunk)] if self._has_events else []
        for end in (*ends, len(chunk)):
            if piece := chunk[start:end]:
                self._exchange.add(piece)
                yield piece
            start = end

    def __iter__(self) -> Iterator[bytes]:
        with self._exchange.ending_on_error():
            for chunk in self._real:
                yield from self._passed_on(chunk)
        self._exchange.end(Ending.WHOLE)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        chunks = aiter(self._real)
        with self._exchange.ending_on_error():
            async with aclosing(chunks) if hasattr(chunks, "aclose") else nullcontext():
                async for chunk in chunks:
                    for piece in self._passed_on(chunk):
                        yield piece
        self._exchange.end(Ending.WHOLE)

    def close(self) -> None:
        self._exchange.end(Ending.CLOSED)
        self._real.close()

    async def aclose(self) -> None:
        self._exchange.end(Ending.CLOSED)
        await self._real.aclose()

    def __del__(self) -> None:
        self._exchange.drop()


class _AnswerStream:
    def __init__(self, answer: Answer, error: Exception | None, own: Any) -> None:
        self._answer, self._error, self._own = answer, error, own
        # An SDK may begin a second iteration to drain the first, as it can with a socket.
        self._chunks = iter(answer.chunks)

    def __iter__(self) -> Iterator[bytes]:
        yield from self._chunks
        if self._error:
            raise self._error

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self._chunks:
            yield chunk
        await _wait_if_told(self._answer, self._own)
        if self._error:
            raise self._error


@functools.cache
def _as_stream(http: Any, kind: type) -> Any:
    """`kind` as a stream of this library, which checks its class."""
    return type(kind.__name__, (kind, http.SyncByteStream, http.AsyncByteStream), {})
