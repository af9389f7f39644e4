"""aiohttp, which LiteLLM, aiobotocore and Gemini's async client use."""

import asyncio
import functools
import inspect
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from merit.capture import listeners
from merit.capture.blocking import Headers, bytes_in_memory
from merit.capture.exchange import LARGEST_BODY, LONGEST_WAIT, Answer, ClientError, Ending, Exchange, Request
from merit.capture.httpx_client import decompress_with_httpx
from merit.core.runtime import patches

Function = Callable[..., Any]

_READS = ("read", "readany", "readline", "readuntil", "readexactly", "readchunk")
# These are written in terms of the reads above.
_ITERATORS = ("iter_any", "iter_chunked", "iter_chunks")
_PLAIN_ERRORS = ("ClientPayloadError", "ServerDisconnectedError", "ClientOSError")


def patch(aiohttp: Any) -> None:
    patches.wrap(aiohttp.ClientSession, "_request", functools.partial(_request, aiohttp))


async def _request(aiohttp: Any, send: Function, session: Any, method: str, url: Any, **options: Any) -> Any:
    try:
        address = session._build_url(url)
        if options.get("params"):
            address = address.extend_query(options["params"])
    except (TypeError, ValueError, AssertionError):
        # aiohttp has its own words for what is wrong.
        return await send(session, method, url, **options)
    headers = Headers(session.headers) | Headers(dict(options.get("headers") or {}))
    request = Request(
        method.upper(), address.scheme, address.host or "", address.port, address.raw_path_qs, headers
    )
    if options.get("json") is None:
        request.body = bytes_in_memory(options.get("data"))
    else:
        headers.setdefault("content-type", "application/json")

    exchange = None
    if interested := listeners.wanting(request):
        if request.body is None:
            request.body = await _read_body(aiohttp, session, headers, options)
        exchange = listeners.offer(request, interested)
    if exchange is None:
        return await send(session, method, url, **options)

    # A response that is refused for its status must be seen first.
    check = options.pop("raise_for_status", None)
    check = session.raise_for_status if check is None else check
    with listeners.sending(exchange):
        if exchange.answer:
            response = await _answered(aiohttp, exchange.answer, session, request.method, address)
        else:
            response = await send(session, method, url, raise_for_status=False, **options)
    decompresses = options.get("auto_decompress")
    _watch(response, exchange, session.auto_decompress if decompresses is None else decompresses)
    if callable(check):
        await check(response)
    elif check:
        response.raise_for_status()
    return response


async def _read_body(aiohttp: Any, session: Any, headers: dict[str, str], options: dict[str, Any]) -> bytes:
    """The body that `options` describe. A file or a stream in them is replaced by its bytes."""
    if options.get("json") is not None:
        return str(session.json_serialize(options["json"])).encode()
    data = options["data"]
    try:
        payload = aiohttp.payload.get_payload(data)
    except aiohttp.payload.LookupError:
        payload = data() if isinstance(data, aiohttp.FormData) else aiohttp.FormData(data)()
    pieces: list[bytes] = []

    async def keep(piece: bytes) -> None:
        pieces.append(piece)

    await payload.write(SimpleNamespace(write=keep))
    body = b"".join(pieces)
    options["data"] = aiohttp.BytesPayload(body, content_type=payload.content_type)
    headers.setdefault("content-type", payload.content_type)
    return body


def _error(aiohttp: Any, error: ClientError) -> Exception:
    if error.is_timeout:
        kind = aiohttp.ServerTimeoutError
    else:
        kind = getattr(aiohttp, error.name if error.name in _PLAIN_ERRORS else "ClientConnectionError")
    made: Exception = kind(error.message)
    return made


async def _answered(aiohttp: Any, answer: Answer, session: Any, method: str, address: Any) -> Any:
    from multidict import CIMultiDict, CIMultiDictProxy

    wait = (session.timeout.total or LONGEST_WAIT) if answer.waits else 0
    if answer.error and answer.status is None:
        await asyncio.sleep(wait)
        raise _error(aiohttp, answer.error)

    # The constructor's other parameters change with aiohttp's version, and matter only to a connection.
    names = list(inspect.signature(aiohttp.ClientResponse).parameters)[2:]
    known = {
        "request_info": aiohttp.RequestInfo(address, method, CIMultiDictProxy(CIMultiDict()), address),
        "traces": [],
        "loop": asyncio.get_running_loop(),
        "session": session,
        "stream_writer": SimpleNamespace(output_size=0),
    }
    response = session._response_class(method, address, **{name: known.get(name) for name in names})
    response.status, response.reason, response.version = answer.status, "Replayed", aiohttp.HttpVersion11
    response._headers = CIMultiDictProxy(CIMultiDict(answer.headers))
    response._raw_headers = tuple((name.encode(), value.encode()) for name, value in answer.headers.items())
    response.content = _answer_reader(aiohttp)(answer, wait)
    return response


@functools.cache
def _answer_reader(aiohttp: Any) -> Any:
    class NoConnection:
        connected = True

        def __getattr__(self, name: str) -> Function:
            return lambda *args, **options: None

    class AnswerReader(aiohttp.StreamReader):  # type: ignore[misc]
        """Takes its next chunk when it would wait for the network."""

        def __init__(self, answer: Answer, wait: float) -> None:
            super().__init__(NoConnection(), LARGEST_BODY, loop=asyncio.get_running_loop())
            self._chunks, self._error, self._seconds = iter(answer.chunks), answer.error, wait

        async def _wait(self, reader_name: str) -> None:
            if (chunk := next(self._chunks, None)) is not None:
                self.feed_data(chunk)
            elif self._error:
                await asyncio.sleep(self._seconds)
                raise _error(aiohttp, self._error)
            else:
                self.feed_eof()

    return AnswerReader


def _watch(response: Any, exchange: Exchange, is_decompressed: bool) -> None:
    exchange.begin_response(
        response.status, response.headers, None if is_decompressed else decompress_with_httpx
    )
    if response.content.at_eof():
        exchange.end(Ending.WHOLE)
    response.content = _WatchedReader(response.content, exchange)


class _WatchedReader:
    def __init__(self, real: Any, exchange: Exchange) -> None:
        self._real, self._exchange = real, exchange

    def __getattr__(self, name: str) -> Any:
        if name in _ITERATORS:
            return functools.partial(getattr(type(self._real), name), self)
        found = getattr(self._real, name)
        return functools.partial(self._read, found) if name in _READS else found

    def __aiter__(self) -> Any:
        return type(self._real).__aiter__(self)

    async def _read(self, read: Function, *args: Any, **options: Any) -> Any:
        with self._exchange.ending_on_error():
            got = await read(*args, **options)
        self._keep(got[0] if isinstance(got, tuple) else got)
        return got

    def read_nowait(self, n: int = -1) -> bytes:
        chunk: bytes = self._real.read_nowait(n)
        self._keep(chunk)
        return chunk

    def _keep(self, chunk: bytes) -> None:
        self._exchange.add(chunk)
        if self._real.at_eof():
            self._exchange.end(Ending.WHOLE)

    def set_exception(self, *args: Any) -> None:
        """This is how a response tells its reader that it has been closed."""
        self._exchange.end(Ending.CLOSED)
        self._real.set_exception(*args)

    def __del__(self) -> None:
        self._exchange.drop()
